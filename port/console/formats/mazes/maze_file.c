/* The formats that list cells, and what all formats share. Messages name a cell as these formats
 * do: X,Y from the bottom left. */
#include "maze_file.h"

#include "maze_draft.h"

enum { MAZ_SIDE = 16, MAZ_ALL_WALLS = 15, MAZ_SOUTH_WEST = 12 };

static bool fail_at_wall(gw_reader *in, uint8_t x, uint8_t y, uint8_t side, gw_text problem)
{
    static const GW_ROM char sides[][6] = {"north", "east", "south", "west"};
    if (gw_fail_begin(in)) {
        gw_write_text(in->log, GW_TEXT("the "));
        gw_write_text(in->log, sides[side]);
        gw_print(in->log, GW_TEXT(" wall of cell %,% "), x, y);
        gw_write_text(in->log, problem);
    }
    return false;
}

static bool fail_at_gap(gw_reader *in, uint8_t x, uint8_t y, uint8_t side)
{
    return fail_at_wall(in, x, y, side,
                        GW_TEXT("is missing: expected a whole maze, walled all round\n"));
}

/* Bit 0 of `walls` is north, and the others follow clockwise. */
static bool put_cell(gw_maze_file *file, uint8_t x, uint8_t y, uint8_t walls)
{
    const gw_cell cell = {x, (uint8_t)(file->draft.height - 1 - y)};
    for (uint8_t side = 0; side < 4; side++, walls >>= 1) {
        const uint8_t wall = walls & 1 ? GW_MAZE_CLOSED : GW_MAZE_OPEN;
        const uint8_t known = gw_maze_wall(&file->draft, cell, side);
        if (gw_maze_set_wall(&file->draft, cell, side, wall) != GW_OK)
            return fail_at_gap(file->in, x, y, side);
        if (known != GW_MAZE_UNKNOWN && known != wall)
            return fail_at_wall(file->in, x, y, side, GW_TEXT("disagrees with an earlier cell\n"));
    }
    if (x >= file->width)
        file->width = (uint8_t)(x + 1);
    if (y >= file->height)
        file->height = (uint8_t)(y + 1);
    return true;
}

static bool read_maz(gw_maze_file *file, int16_t byte)
{
    gw_reader *const in = file->in;
    in->line = 0;
    uint16_t count = 0;
    for (; count < MAZ_SIDE * MAZ_SIDE && byte != GW_END; count++, byte = gw_read_byte(in)) {
        if (byte > MAZ_ALL_WALLS)
            return gw_fail(in, GW_TEXT("byte % is %: expected walls, 0 to 15"), count,
                           (uint8_t)byte);
        if (!put_cell(file, (uint8_t)(count / MAZ_SIDE), count % MAZ_SIDE, (uint8_t)byte))
            return false;
    }
    return (count == MAZ_SIDE * MAZ_SIDE && byte == GW_END) ||
           gw_fail(in,
                   byte == GW_END ? GW_TEXT("a .maz file has 256 bytes, not %")
                                  : GW_TEXT("a .maz file ends after % bytes"),
                   count, 0);
}

static uint8_t read_field(gw_reader *in, gw_text what, uint8_t most)
{
    uint32_t number = 0;
    gw_read_number(in, what, 0, most, &number);
    return (uint8_t)number;
}

/* Gives the number of cells read. */
static uint16_t read_num(gw_maze_file *file)
{
    gw_reader *const in = file->in;
    uint16_t count = 0;
    for (; count != UINT16_MAX && gw_skip_blank_lines(in) != GW_END; count++) {
        const gw_text place = GW_TEXT("a cell's X or Y");
        const uint8_t last = (uint8_t)(file->draft.width - 1);
        const uint8_t x = read_field(in, place, last);
        const uint8_t y = read_field(in, place, last);
        uint8_t walls = 0;
        for (uint8_t bit = 1; bit != 1 << 4; bit = (uint8_t)(bit << 1)) {
            if (read_field(in, GW_TEXT("a wall"), 1) != 0)
                walls |= bit;
        }
        if (gw_expect_line_end(in))
            put_cell(file, x, y, walls);
    }
    return count;
}

/* Copies the maze out of the draft, in which a drawing stands at the top and a list at the bottom.
 * Only a drawing may leave a wall unknown. */
static bool crop_draft(gw_maze_file *file, bool listed)
{
    const uint8_t top = (uint8_t)(listed ? file->draft.height - file->height : 0);
    gw_maze_init(&file->maze, file->width, file->height, file->memory, SIZE_MAX);
    for (uint8_t x = 0; x < file->width; x++) {
        for (uint8_t y = 0; y < file->height; y++) {
            const uint8_t row = (uint8_t)(file->height - 1 - y);
            for (uint8_t side = 0; side < 4; side++) {
                const uint8_t wall =
                    gw_maze_wall(&file->draft, (gw_cell){x, (uint8_t)(top + row)}, side);
                if ((listed && wall == GW_MAZE_UNKNOWN) ||
                    gw_maze_set_wall(&file->maze, (gw_cell){x, row}, side, wall) != GW_OK)
                    return fail_at_gap(file->in, x, y, side);
            }
        }
    }
    return true;
}

static int16_t peek_byte(gw_reader *in)
{
    const int16_t byte = gw_read_byte(in);
    if (byte != GW_END)
        in->at--;
    return byte;
}

static bool has_south_and_west(int16_t byte)
{
    return byte >= MAZ_SOUTH_WEST && byte <= MAZ_ALL_WALLS;
}

/* A .maz starts with a corner cell. One such is also a carriage return, but that cell's north wall
 * makes the next byte look like a corner too. Gives the byte, having read it, or else 0. */
static uint8_t read_maz_corner(gw_reader *in)
{
    if (!has_south_and_west(peek_byte(in)))
        return 0;
    const uint8_t corner = (uint8_t)gw_read_byte(in);
    if (corner != '\r' || has_south_and_west(peek_byte(in)))
        return corner;
    in->after_cr = true;
    in->line++;
    return 0;
}

static bool read_walls(gw_maze_file *file)
{
    gw_reader *const in = file->in;
    const uint8_t corner = read_maz_corner(in);
    uint16_t cells = MAZ_SIDE * MAZ_SIDE;
    if (corner != 0)
        read_maz(file, corner);
    else if (gw_is_digit(gw_skip_blank_lines(in)))
        cells = read_num(file);
    else
        return gw_read_maze_drawing(file) && crop_draft(file, false);
    const uint16_t wanted = (uint16_t)(file->width * file->height);
    return !in->failed && crop_draft(file, true) &&
           (cells == wanted ||
            gw_fail(in, GW_TEXT("expected a line for each of % cells, found %"), wanted, cells));
}

void gw_aim_at_centre(const gw_maze *maze, gw_maze_course *course, gw_cell goals[4])
{
    course->goals = goals;
    course->goal_count = 0;
    for (uint8_t y = (uint8_t)(maze->height - 1) / 2; y <= maze->height / 2; y++) {
        for (uint8_t x = (uint8_t)(maze->width - 1) / 2; x <= maze->width / 2; x++)
            goals[course->goal_count++] = (gw_cell){x, y};
    }
}

bool gw_read_maze(gw_maze_file *file)
{
    file->course.goals = file->goals;
    file->course.cell_cost = 1;
    if (!read_walls(file))
        return false;
    if (!file->has_start)
        file->course.start.y = (uint8_t)(file->height - 1);
    if (file->course.goal_count == 0)
        gw_aim_at_centre(&file->maze, &file->course, file->goals);
    return true;
}
