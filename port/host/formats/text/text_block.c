#include "text_block.h"

bool gw_begins_comment(gw_span line)
{
    gw_skip_white(&line);
    const int64_t first = gw_take_character(&line);
    const int64_t second = gw_take_character(&line);
    if (gw_is_among(first, "#%;"))
        return second == ' ' || second == '\t' || second == GW_END;
    return (first == '/' && (second == '/' || second == '*')) || (first == '*' && second == '/');
}

/* Two numbers, with a space, a separator or an x between. A spreadsheet adds separators after. */
static bool gives_sides(gw_span line, uint32_t sides[2])
{
    if (!gw_take_whole(&line, &sides[0]))
        return false;
    line.at += gw_is_among(gw_skip_white(&line), "x,;");
    if (!gw_take_whole(&line, &sides[1]))
        return false;
    while (gw_is_among(gw_skip_white(&line), ",;"))
        line.at++;
    return line.at == line.end && sides[0] != 0 && sides[1] != 0;
}

/* Rows follow each other, or else there is the same gap after every one. */
static bool check_gaps(const gw_block *block, uint32_t step, uint32_t lines_below)
{
    for (uint32_t y = 1; y < block->count; y++) {
        const uint32_t gap = block->rows[y].line - block->rows[y - 1].line;
        if (gap != step || (gap > 1 && block->count == 2 && lines_below == 0))
            return gw_fail_at(block->cells->in, block->rows[gap > 1 ? y - 1 : 0].line + 1,
                              "an empty line parts two blocks of rows: " GW_PICK_LINES, 0, 0);
    }
    return true;
}

static bool check_neighbour(const gw_block *block, gw_span aside, gw_span row, uint32_t step)
{
    const uint32_t distance = aside.line < row.line ? row.line - aside.line : aside.line - row.line;
    return aside.line == 0 || distance > step || !block->fits_beside(block, aside, row) ||
           gw_fail_at(block->cells->in, aside.line, GW_DOUBTFUL_ROW, 0, 0);
}

bool gw_find_block(gw_block *block, gw_span text)
{
    static gw_span rows[GW_MAP_SIDE_MAX];
    gw_reader *const in = block->cells->in;
    const bool picked = block->cells->options->lines.first != 0;
    gw_span below = {0};
    uint32_t empty_below = 0;
    block->rows = rows;
    for (gw_span line; gw_take_line(&text, &line);) {
        const gw_line_kind kind = block->judge(block, line);
        if (kind == GW_LINE_EMPTY) {
            empty_below++;
        } else if (block->count == 0 && !picked && !block->has_two_columns &&
                   block->sides_line == 0 && gives_sides(line, block->sides)) {
            block->sides_line = line.line;
        } else if (kind == GW_LINE_ASIDE && !picked) {
            block->heading = block->count == 0 ? line : block->heading;
            below = block->count != 0 && below.line == 0 ? line : below;
        } else if (below.line != 0) {
            return gw_fail_at(
                in, below.line,
                "this line parts two blocks of rows, or is a row of other symbols: " GW_PICK_LINES,
                0, 0);
        } else if (block->count == GW_MAP_SIDE_MAX) {
            return gw_fail_at(in, line.line, GW_SIDE_PASSED, GW_MAP_SIDE_MAX, 0);
        } else {
            rows[block->count++] = line;
            empty_below = 0;
        }
    }
    if (block->count == 0)
        return gw_fail_at(in, GW_GREATER_(block->heading.line, 1),
                          GW_EXPECTED_MAP ", found no row of cells", 0, 0);
    const uint32_t step = block->count > 1 ? rows[1].line - rows[0].line : 1;
    return picked || (check_gaps(block, step, empty_below) &&
                      check_neighbour(block, block->heading, rows[0], step) &&
                      check_neighbour(block, below, rows[block->count - 1], step));
}

bool gw_build_block(const gw_block *block, bool (*add_row)(const gw_block *block, gw_span row))
{
    const gw_cells *const cells = block->cells;
    const uint32_t *const sides = block->sides;
    for (uint32_t y = 0; y < block->count; y++) {
        cells->in->line = block->rows[y].line;
        if (!add_row(block, block->rows[y]) || !gw_end_row(block->cells))
            return false;
    }
    return gw_build_map(block->cells) &&
           (block->sides_line == 0 || (sides[0] == cells->width && sides[1] == cells->y) ||
            (sides[1] == cells->width && sides[0] == cells->y) ||
            gw_fail_at(
                cells->in, block->sides_line,
                "this line gives other sides than the map's, which has % rows of % cells: " GW_PICK_LINES,
                cells->y, cells->width));
}
