#include "maze_picture.h"

/* The Uno has room for one bit a cell, which first says "visited" and then "on the run". */
enum { MARKS_PER_BYTE = GW_WITH_MAPS ? 1 : 8 };

uint8_t gw_maze_picture_mark(const gw_maze_picture *picture, gw_cell cell, uint8_t marks)
{
    const uint16_t index = (uint16_t)(cell.y * picture->maze->width + cell.x);
    uint8_t *const byte = picture->marks + index / MARKS_PER_BYTE;
    const uint8_t own = (uint8_t)(GW_WITH_MAPS ? UINT8_MAX : 1U << index % 8);
    const uint8_t before = *byte & own;
    if (marks != 0)
        *byte |= GW_WITH_MAPS ? marks : own;
    return before;
}

static uint16_t marks_bytes(const gw_maze *maze)
{
    return (uint16_t)((maze->width * maze->height + MARKS_PER_BYTE - 1) / MARKS_PER_BYTE);
}

static void clear_marks(const gw_maze_picture *picture)
{
    for (uint16_t left = marks_bytes(picture->maze); left != 0;)
        picture->marks[--left] = 0;
}

bool gw_maze_picture_take(gw_job *job, gw_maze_picture *picture, const gw_maze *maze,
                          const gw_maze_course *course)
{
    picture->maze = maze;
    picture->course = course;
    picture->marks = gw_job_take(job, marks_bytes(maze));
    if (picture->marks != NULL)
        clear_marks(picture);
    return picture->marks != NULL;
}

bool gw_maze_picture_open(gw_job *job, gw_maze_picture *picture)
{
    if (!GW_WITH_MAPS)
        clear_marks(picture);
    const char *path = NULL;
    GW_IN_TOOL(path = job->options.png;)
    if (path == NULL)
        return true;
    if (job->files == NULL)
        return gw_fail(job->in, GW_TEXT("there are no files here for --png"), 0, 0);
    picture->png = job->files->create(path);
    return picture->png != NULL;
}

void gw_maze_picture_trace(gw_maze_picture *picture, const gw_maze_leg *leg)
{
    const uint8_t back = leg->heading ^ 2;
    gw_cell cell = leg->to;
    for (uint8_t left = leg->cells; left != 0; left--) {
        gw_maze_picture_mark(picture, cell, GW_WITH_MAPS ? (uint8_t)(1U << back) : 1);
        cell = gw_maze_neighbour(cell, back);
        if (GW_WITH_MAPS)
            gw_maze_picture_mark(picture, cell, (uint8_t)(1U << leg->heading));
    }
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

#if GW_WITH_MAPS
/* A speed run's drawing also shows the explored cells, and the corner that a diagonal cuts. */
static void draw_race_cell(const gw_maze_options *options, uint8_t marks, char inside[3])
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
    } else if (marks == GW_MAZE_MARK_VISITED) {
        inside[1] = '.';
    }
}
#endif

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
        const uint8_t marks = gw_maze_picture_mark(picture, cell, 0);
        inside[1] = marks & (GW_WITH_MAPS ? GW_MAZE_MARK_SIDES : UINT8_MAX) ? '*' : ' ';
#if GW_WITH_MAPS
        if (job->options.maze.speed_run)
            draw_race_cell(&job->options.maze, marks, inside);
#endif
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
#if GW_TOOL
    if (picture->png != NULL) {
        gw_write_maze_png(picture, &job->options.maze);
        if (!job->files->close(picture->png))
            return GW_EXIT_FAILED;
    }
#endif
    return GW_EXIT_OK;
}
