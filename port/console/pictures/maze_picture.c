#include "maze_picture.h"

#include "../../../lib/core/heading.h"

/* A cell's marks. The run crosses its other two sides where it crosses these of its neighbours. */
enum { MARK_EAST = 1, MARK_SOUTH = 2, MARK_VISITED = 4, MARK_BITS = 3 };

bool gw_maze_picture_take(gw_job *job, gw_maze_picture *picture, const gw_maze *maze,
                          const gw_maze_course *course)
{
    picture->maze = maze;
    picture->course = course;
    return gw_job_grid(job, &picture->marks, maze->width, maze->height, MARK_BITS, 0);
}

static uint8_t marks_of(const gw_maze_picture *picture, gw_cell cell)
{
    return gw_grid_get(&picture->marks, cell.x, cell.y);
}

static void add_mark(gw_maze_picture *picture, gw_cell cell, uint8_t mark)
{
    gw_grid_set(&picture->marks, cell.x, cell.y, marks_of(picture, cell) | mark);
}

void gw_maze_picture_visit(gw_maze_picture *picture, gw_cell cell)
{
    add_mark(picture, cell, MARK_VISITED);
}

bool gw_maze_picture_visited(const gw_maze_picture *picture, gw_cell cell)
{
    return (marks_of(picture, cell) & MARK_VISITED) != 0;
}

static gw_cell owner_of(gw_cell cell, uint8_t side)
{
    return side == GW_MAZE_EAST || side == GW_MAZE_SOUTH ? cell : gw_maze_neighbour(cell, side);
}

static uint8_t mark_for(uint8_t side)
{
    return side == GW_MAZE_EAST || side == GW_MAZE_WEST ? MARK_EAST : MARK_SOUTH;
}

void gw_maze_picture_trace(gw_maze_picture *picture, const gw_maze_leg *leg)
{
    const uint8_t back = gw_turn_back(leg->heading);
    gw_cell cell = leg->to;
    for (uint8_t left = leg->cells; left != 0; left--) {
        add_mark(picture, owner_of(cell, back), mark_for(back));
        cell = gw_maze_neighbour(cell, back);
    }
}

uint8_t gw_maze_picture_sides(const gw_maze_picture *picture, gw_cell cell)
{
    uint8_t sides = 0;
    for (uint8_t side = 0; side < GW_STRAIGHT_HEADINGS; side++) {
        if (marks_of(picture, owner_of(cell, side)) & mark_for(side))
            sides |= (uint8_t)(1U << side);
    }
    return sides;
}

char gw_maze_picture_symbol(const gw_maze_picture *picture, gw_cell cell)
{
    const gw_maze_course *const course = picture->course;
    if (course->start.x == cell.x && course->start.y == cell.y)
        return 'S';
    for (size_t i = 0; i < course->goal_count; i++) {
        if (course->goals[i].x == cell.x && course->goals[i].y == cell.y)
            return 'G';
    }
    return '\0';
}

/* A speed run's drawing also shows the explored cells, and the corner that a diagonal cuts. */
static void draw_race_cell(const gw_maze_options *options, uint8_t marks, bool visited,
                           char inside[3])
{
    enum {
        NORTH = 1 << GW_MAZE_NORTH,
        EAST = 1 << GW_MAZE_EAST,
        SOUTH = 1 << GW_MAZE_SOUTH,
        WEST = 1 << GW_MAZE_WEST
    };
    const bool across = ((marks & NORTH) != 0) != ((marks & SOUTH) != 0) &&
                        ((marks & EAST) != 0) != ((marks & WEST) != 0);
    if (across && !options->no_diagonals) {
        inside[1] = ' ';
        inside[marks & EAST ? 2 : 0] = ((marks & NORTH) != 0) == ((marks & EAST) != 0) ? '\\' : '/';
    } else if (marks == 0 && visited) {
        inside[1] = '.';
    }
}

static char wall_symbol(const gw_maze *maze, gw_cell cell, uint8_t side, char closed)
{
    const uint8_t wall = gw_maze_wall(maze, cell, side);
    return (char)(wall == GW_MAZE_CLOSED ? closed : wall == GW_MAZE_OPEN ? ' ' : '.');
}

/* The three characters between two posts or walls. */
static void draw_between(const gw_job *job, const gw_maze_picture *picture, gw_cell cell,
                         bool posts)
{
    char inside[3] = {' ', ' ', ' '};
    if (posts) {
        inside[1] = wall_symbol(picture->maze, cell, GW_MAZE_NORTH, '-');
        if (inside[1] == '-')
            inside[0] = inside[2] = '-';
    } else if ((inside[1] = gw_maze_picture_symbol(picture, cell)) == '\0') {
        const uint8_t sides = gw_maze_picture_sides(picture, cell);
        inside[1] = sides != 0 ? '*' : ' ';
        if (gw_races(&job->options.maze))
            draw_race_cell(&job->options.maze, sides, gw_maze_picture_visited(picture, cell),
                           inside);
    }
    for (uint8_t i = 0; i < 3; i++)
        gw_write_char(job->out, inside[i]);
}

gw_exit gw_maze_picture_show(gw_job *job, const gw_maze_picture *picture)
{
    const gw_maze *const maze = picture->maze;
    for (uint8_t line = 0; job->options.draw && line <= 2 * maze->height; line++) {
        const bool posts = line % 2 == 0;
        for (gw_cell cell = {0, line / 2};; cell.x++) {
            gw_write_char(job->out,
                          (char)(posts ? 'o' : wall_symbol(maze, cell, GW_MAZE_WEST, '|')));
            if (cell.x == maze->width)
                break;
            draw_between(job, picture, cell, posts);
        }
        gw_write_char(job->out, '\n');
    }
    return !gw_wants_image(job) || job->desktop->save_maze_image(job, picture) ? GW_EXIT_OK
                                                                               : GW_EXIT_FAILED;
}
