/* Rows of text with a character for each cell of a grid of 1 or 2 bits. */
#ifndef GW_FORMATS_ROWS_H
#define GW_FORMATS_ROWS_H

#include "../io/reader.h"

#include <gridwave/grid.h>

typedef struct {
    gw_text symbols; /* The character of each cell value, from 0. */
    gw_text names;   /* Those characters, as an error lists them. */
    bool spaced;     /* Spaces, and a comma or a semicolon, may follow each cell. */

    /* A character that may stand once, for a cell of value 1; or 0. Reading notes its place. */
    char mark;
    bool marked;
    gw_point mark_at;
} gw_row_symbols;

/* Reads every row of a writable grid, each from a line of its own. */
bool gw_read_rows(gw_reader *in, gw_grid *grid, gw_row_symbols *legend);

/* Writes the first `count` cells of a word of 2-bit cells, as four `symbols`. */
void gw_write_cells(gw_writer *out, const gw_word planes[2], uint8_t count,
                    const uint8_t symbols[4]);

#endif
