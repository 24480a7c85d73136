/* A maze as a PNG, a pixel at a time. */
#include "../../../console/pictures/maze_picture.h"

#include "../../formats/images/png.h"
#include "../tool.h"

enum {
    MAZE_FLOOR,
    MAZE_EXPLORED,
    MAZE_START,
    MAZE_GOAL,
    MAZE_UNKNOWN_WALL,
    MAZE_WALL,
    MAZE_RUN,
    MAZE_INKS
};

static const uint8_t maze_palette[MAZE_INKS * 3] = {255, 255, 255, 255, 240, 190, 150,
                                                    220, 150, 245, 160, 160, 200, 200,
                                                    200, 48,  48,  48,  0,   110, 235};

/* In pixels. A cell's square has its north and west walls, and its floor lies beyond those. */
enum { MAZE_PITCH = 37, MAZE_THICKNESS = 4 };

typedef struct {
    const gw_maze_picture *picture;
    const gw_maze_options *options;
} maze_canvas;

/* Is the point on the run, in a cell with those marks? It is measured from the cell's centre. */
static bool on_run(const gw_maze_options *options, uint8_t marks, int32_t east, int32_t south)
{
    /* How far the point lies toward each side, in half pixels. The gaps are at MAZE_PITCH. */
    const int32_t toward[] = {-2 * south, 2 * east, 2 * south, -2 * east};
    const int32_t half_width = 4;
    const bool straight = (marks & marks >> 2 & 3) != 0;
    for (uint8_t side = 0; side < 4 && options->speed_run && !straight; side++) {
        const uint8_t next = (side + 1) & 3;
        if (!(marks >> side & marks >> next & 1))
            continue;
        /* A turn at speed goes from gap to gap: round the post, or straight past it. */
        const int32_t a = MAZE_PITCH - toward[side];
        const int32_t b = MAZE_PITCH - toward[next];
        const int32_t off = options->no_diagonals
                                ? (a * a + b * b - MAZE_PITCH * MAZE_PITCH) / (2 * MAZE_PITCH)
                                : (a + b - MAZE_PITCH) * 5 / 7;
        return off >= -half_width && off <= half_width;
    }
    for (uint8_t side = 0; side < 4; side++) {
        const int32_t off = toward[(side + 1) & 3];
        if ((marks >> side & 1) && toward[side] >= -half_width && off >= -half_width &&
            off <= half_width)
            return true;
    }
    return false;
}

static uint8_t maze_ink_at(const void *context, gw_point pixel)
{
    const maze_canvas *const canvas = context;
    const gw_maze_picture *const picture = canvas->picture;
    const gw_cell cell = {(uint8_t)(pixel.x / MAZE_PITCH), (uint8_t)(pixel.y / MAZE_PITCH)};
    const bool west = pixel.x % MAZE_PITCH < MAZE_THICKNESS;
    const bool north = pixel.y % MAZE_PITCH < MAZE_THICKNESS;
    if (west && north)
        return MAZE_WALL;
    if (west || north) {
        const uint8_t wall = gw_maze_wall(picture->maze, cell, west ? GW_MAZE_WEST : GW_MAZE_NORTH);
        if (wall != GW_MAZE_OPEN)
            return wall == GW_MAZE_CLOSED ? MAZE_WALL : MAZE_UNKNOWN_WALL;
    }
    /* In a gap, the pixel belongs to the nearer cell. */
    const int32_t x = pixel.x - MAZE_THICKNESS / 2;
    const int32_t y = pixel.y - MAZE_THICKNESS / 2;
    const gw_cell nearer = {(uint8_t)(x / MAZE_PITCH), (uint8_t)(y / MAZE_PITCH)};
    const uint8_t marks = gw_maze_picture_sides(picture, nearer);
    if (on_run(canvas->options, marks, x % MAZE_PITCH - MAZE_PITCH / 2,
               y % MAZE_PITCH - MAZE_PITCH / 2))
        return MAZE_RUN;
    const char symbol = gw_maze_picture_symbol(picture, nearer);
    if (symbol != '\0')
        return symbol == 'S' ? MAZE_START : MAZE_GOAL;
    return gw_maze_picture_visited(picture, nearer) ? MAZE_EXPLORED : MAZE_FLOOR;
}

bool gw_save_maze_image(gw_job *job, const gw_maze_picture *picture)
{
    const maze_canvas canvas = {picture, &job->options.maze};
    const gw_png image = {(uint16_t)(picture->maze->width * MAZE_PITCH + MAZE_THICKNESS),
                          (uint16_t)(picture->maze->height * MAZE_PITCH + MAZE_THICKNESS),
                          1,
                          maze_palette,
                          MAZE_INKS,
                          maze_ink_at,
                          &canvas};
    const gw_tool *const tool = gw_tool_of(job);
    gw_write_png(tool->image_file, &image);
    return tool->files->close(tool->image_file);
}
