#include "maze_draft.h"

/* Reads a character, which must be one of two, and gives the wall that it draws, or 0 after an
 * error. Where a space may stand for an open wall, a dot may for one that is not known. */
static uint8_t read_either(gw_reader *in, char one, char other, gw_text what)
{
    const int16_t found = gw_peek(in);
    uint8_t wall = found == ' ' ? GW_MAZE_OPEN : GW_MAZE_CLOSED;
    if (found == '.' && other == ' ')
        wall = GW_MAZE_UNKNOWN;
    else if (found != one && found != other)
        return gw_fail_expected(in, what);
    gw_skip(in);
    return wall;
}

static bool read_post(gw_reader *in)
{
    return read_either(in, 'o', '+', GW_TEXT("a post, o or +")) != 0;
}

static bool fail_too_large(gw_maze_file *file)
{
    return gw_fail(file->in, GW_TEXT("the maze is too large: the limit is % cells a side"),
                   file->draft.width, 0);
}

/* Reads the walls south of the last row. The first line, with no row above it, sets the width. */
static bool read_post_line(gw_maze_file *file)
{
    gw_reader *const in = file->in;
    const bool first = file->height == 0;
    uint8_t x = 0;
    for (; read_post(in) && (first ? x == 0 || gw_peek(in) == '-' : x < file->width); x++) {
        if (x == file->draft.width)
            return fail_too_large(file);
        const char stroke = first || gw_peek(in) == '-' ? '-' : ' ';
        uint8_t wall = GW_MAZE_OPEN;
        for (uint8_t i = 0; i < 3; i++) {
            const uint8_t part = read_either(in, stroke, stroke,
                                             first ? GW_TEXT("---") : GW_TEXT("--- or 3 spaces"));
            if (part != GW_MAZE_OPEN)
                wall = part;
        }
        gw_maze_set_wall(&file->draft, (gw_cell){x, (uint8_t)(file->height - 1)}, GW_MAZE_SOUTH,
                         wall);
    }
    file->width = x;
    return gw_expect_line_end(in);
}

/* `marked` says that the cell has a mark already. Gives whether it has one now. */
static bool read_mark(gw_maze_file *file, gw_cell cell, bool marked)
{
    gw_reader *const in = file->in;
    const int16_t mark = gw_peek(in);
    if (marked && (mark == 'S' || mark == 'G')) {
        gw_fail(in, GW_TEXT("a cell has two marks: a text map is for 'route'"), 0, 0);
    } else if (mark == 'S' && !file->has_start) {
        file->course.start = cell;
        file->has_start = true;
    } else if (mark == 'G' && file->course.goal_count < file->goal_room) {
        file->goals[file->course.goal_count++] = cell;
    } else if (mark == 'G') {
        gw_fail(in, GW_TEXT("too many goals: the limit is %"), file->goal_room, 0);
    } else if (mark != ' ') {
        gw_fail_expected(in, GW_TEXT("a space, a G or the only S"));
    }
    gw_skip(in);
    return marked || mark != ' ';
}

static bool read_cell_line(gw_maze_file *file)
{
    gw_reader *const in = file->in;
    if (file->height == file->draft.height && gw_peek(in) == '|')
        return fail_too_large(file);
    for (uint8_t x = 0;; x++) {
        const bool outer = x == 0 || x == file->width;
        const gw_cell cell = {x, file->height};
        gw_maze_set_wall(
            &file->draft, cell, GW_MAZE_WEST,
            read_either(in, '|', outer ? '|' : ' ',
                        outer ? GW_TEXT("the outer wall, |") : GW_TEXT("| or a space")));
        if (x == file->width)
            break;
        bool marked = false;
        for (uint8_t i = 0; i < 3; i++)
            marked = read_mark(file, cell, marked);
    }
    file->height++;
    return gw_expect_line_end(in);
}

bool gw_read_maze_drawing(gw_maze_file *file)
{
    gw_reader *const in = file->in;
    if (gw_peek(in) != 'o' && gw_peek(in) != '+')
        return gw_fail_expected(in, GW_TEXT("a maze: o---o, .num or .maz"));
    while (read_post_line(file) && (gw_skip_blank_lines(in) != GW_END || file->height == 0) &&
           read_cell_line(file))
        gw_skip_blank_lines(in);
    return !in->failed;
}
