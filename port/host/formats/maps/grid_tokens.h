/* The tokenizer of text grids. It cuts the input into rows of the codes in cell_key.h: one for each
 * character of a line, or one for each number of a table or an array. */
#ifndef GW_FORMATS_GRID_TOKENS_H
#define GW_FORMATS_GRID_TOKENS_H

#include "../../../console/formats/maps/map.h"
#include "cell_key.h"

/* Characters may have a separator after each. */
enum { GW_ROW_CODES_MAX = 2 * GW_MAP_SIDE_MAX };

typedef struct {
    uint32_t line;
    uint32_t indent, count, trailing; /* The codes lie between spaces that are only counted. */
    uint8_t codes[GW_ROW_CODES_MAX];
} gw_token_row;

typedef struct {
    /* The caller fills these in, and zeroes the rest. */
    gw_reader *in;
    const gw_cell_key *key;
    bool numbers;
    bool by_brackets; /* A row of numbers runs on to its closing bracket, across lines. */

    uint8_t depth; /* Of the open brackets. */
    bool has_number;
    uint32_t closed_rows; /* Those that a bracket ended. */
    bool new_layer; /* A bracket has closed around rows, so any further one is of another map. */
} gw_grid_tokens;

/* Reads a row, which may be empty. False at the end of the input, or after an error. */
bool gw_read_token_row(gw_grid_tokens *tokens, gw_token_row *row);

#endif
