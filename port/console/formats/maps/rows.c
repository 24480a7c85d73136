#include "rows.h"

#include "../../../../lib/grid/plane.h"

#if GW_FAST_TEXT
#include "symbols.h"

/* Takes a word's cells straight from the buffer if they are all ordinary symbols. */
static bool read_plain_word(gw_reader *in, const gw_grid *grid, const gw_row_symbols *legend,
                            gw_point at, gw_word planes[2])
{
    /* A peeked first cell is still in the buffer, just behind. */
    const bool peeked = in->held > ' ' && in->held < 0x80;
    if ((!peeked && in->held != GW_NOTHING_HELD) || in->after_cr || in->end - in->at < GW_WORD_BITS)
        return false;
    const uint8_t *const text = in->at - peeked;
    const gw_word cells = gw_strip_cells(grid, at.x);
    planes[0] = gw_match(text, legend->symbols[1]) & cells;
    planes[1] = 0;
    if (grid->bits == 2) {
        const gw_word threes = gw_match(text, legend->symbols[3]) & cells;
        planes[0] |= threes;
        planes[1] = threes | (gw_match(text, legend->symbols[2]) & cells);
    }
    if (gw_without(cells, planes[0] | planes[1] | gw_match(text, legend->symbols[0])) != 0)
        return false;
    in->at = text + gw_last(cells) + 1;
    in->held = GW_NOTHING_HELD;
    return true;
}
#endif

static bool fail_on_cell(gw_reader *in, const gw_grid *grid, const gw_row_symbols *legend,
                         gw_point at)
{
    const int16_t found = gw_peek(in);
    const int16_t next = gw_skip_spaces(in);
    if (next == GW_END && at.x == 0)
        return gw_fail(in, GW_TEXT("the input ends after % rows, expected %"), at.y, grid->height);
    if (next == GW_END || next == '\n')
        return gw_fail(in, GW_TEXT("the row has % cells, expected %"), at.x, grid->width);
    if (gw_fail_begin(in)) {
        gw_print(in->log, GW_TEXT("cell % of the row: expected "), at.x + 1U, 0);
        gw_write_text(in->log, legend->names);
        gw_fail_found(in, found);
    }
    return false;
}

/* Skips what may follow a cell that is spaced. */
static void skip_after_cell(gw_reader *in)
{
    const int16_t next = gw_skip_spaces(in);
    if (next == ',' || next == ';') {
        gw_skip(in);
        gw_skip_spaces(in);
    }
}

static bool read_cell(gw_reader *in, const gw_grid *grid, gw_row_symbols *legend, gw_point at,
                      uint8_t *value)
{
    const int16_t next = gw_peek(in);
    if (legend->mark != 0 && next == legend->mark) {
        if (legend->marked && gw_fail_begin(in)) {
            gw_write_text(in->log, GW_TEXT("expected only one '"));
            gw_write_char(in->log, legend->mark);
            gw_print(in->log, GW_TEXT("', found a second in cell % of the row\n"), at.x + 1U, 0);
        }
        legend->marked = true;
        legend->mark_at = at;
        *value = 1;
    } else {
        for (*value = 0; legend->symbols[*value] != next;) {
            if (legend->symbols[++*value] == '\0')
                return fail_on_cell(in, grid, legend, at);
        }
    }
    gw_skip(in);
    if (legend->spaced)
        skip_after_cell(in);
    return !in->failed;
}

static bool read_word_of_cells(gw_reader *in, const gw_grid *grid, gw_row_symbols *legend,
                               gw_point at, gw_word planes[2])
{
#if GW_FAST_TEXT
    if (read_plain_word(in, grid, legend, at, planes)) {
        if (legend->spaced)
            skip_after_cell(in);
        return true;
    }
#endif
    planes[0] = 0;
    planes[1] = 0;
    for (gw_word cell = 1; cell != 0 && at.x < grid->width; cell = gw_right(cell), at.x++) {
        uint8_t value;
        if (!read_cell(in, grid, legend, at, &value))
            return false;
        planes[0] |= cell & gw_all_if(value & 1);
        planes[1] |= cell & gw_all_if(value & 2);
    }
    return true;
}

static bool end_row(gw_reader *in, const gw_grid *grid)
{
    const int16_t next = gw_skip_spaces(in);
    if (next != '\n' && next != GW_END && gw_fail_begin(in)) {
        gw_print(in->log, GW_TEXT("expected the row to end after % cells"), grid->width, 0);
        gw_fail_found(in, next);
    }
    return !in->failed;
}

bool gw_read_rows(gw_reader *in, gw_grid *grid, gw_row_symbols *legend)
{
    const gw_index words = gw_plane_words(grid);
    for (gw_point at = {0, 0}; at.y < grid->height; at.y++) {
        gw_skip_blank_lines(in);
        for (at.x = 0; at.x < grid->width; at.x = (uint16_t)(at.x + GW_WORD_BITS)) {
            gw_word planes[2];
            if (!read_word_of_cells(in, grid, legend, at, planes))
                return false;
            gw_word *const word = grid->writable_ + gw_word_at(grid, at.x, at.y);
            word[0] = planes[0];
            if (grid->bits == 2)
                word[words] = planes[1];
        }
        if (!end_row(in, grid))
            return false;
    }
    return true;
}

void gw_write_cells(gw_writer *out, const gw_word planes[2], uint8_t count,
                    const uint8_t symbols[4])
{
#if GW_FAST_TEXT
    if (out->end - out->at >= GW_WORD_BITS) {
        gw_expand(out->at, planes, symbols);
        out->at += count;
        return;
    }
#endif
    for (gw_word cell = 1; count != 0; count--, cell = gw_right(cell))
        gw_write_char(out, (char)symbols[gw_two_bits(planes, cell)]);
}
