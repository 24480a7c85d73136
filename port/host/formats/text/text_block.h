/* A text map is one block of rows. This finds it among the lines, for either grammar of a row. */
#ifndef GW_FORMATS_TEXT_BLOCK_H
#define GW_FORMATS_TEXT_BLOCK_H

#include "cells.h"

/* An aside looks like no row: it is a title, a comment or a rule. */
typedef enum { GW_LINE_EMPTY, GW_LINE_ASIDE, GW_LINE_ROW } gw_line_kind;

typedef struct gw_block gw_block;

struct gw_block {
    /* A grammar fills these in, and zeroes the rest. */
    gw_cells *cells;
    gw_line_kind (*judge)(const gw_block *block, gw_span line);
    bool (*fits_beside)(const gw_block *block, gw_span aside, gw_span row);
    bool has_two_columns; /* So a line of two numbers may be a row. */

    gw_span *rows;
    uint32_t count;
    gw_span heading;               /* The aside just above the rows. Its line is 0 if none is. */
    uint32_t sides_line, sides[2]; /* A line above them that gives the two sides, or 0. */
};

/* With --lines, no line is an aside. The rows last until the next call. */
bool gw_find_block(gw_block *block, gw_span text);

/* Builds the map, and checks it against any sides that a line gave. */
bool gw_build_block(const gw_block *block, bool (*add_row)(const gw_block *block, gw_span row));

/* Whether a line begins as a comment does: with one of # % ; and a space, or as in C. */
bool gw_begins_comment(gw_span line);

/* The grammars. Each builds the map. An array's gives false with no error if the text has none. */
bool gw_read_characters(gw_cells *cells, gw_span text);
bool gw_read_table(gw_cells *cells, gw_span text);
bool gw_read_array(gw_cells *cells, gw_span text, uint32_t *flat_array_line);

/* How many lines are rows of numbers with separators. 0 if more seem to be of characters. */
uint32_t gw_count_table_rows(gw_span text, uint32_t least_fields);

#endif
