/* Works out from the start of a text grid how all of its rows are to be read. */
#ifndef GW_FORMATS_GRID_SURVEY_H
#define GW_FORMATS_GRID_SURVEY_H

#include "../io/lookahead.h"
#include "grid_heading.h"

typedef struct {
    gw_grid_heading heading;
    bool by_brackets;
    bool flat; /* All the cells are within one pair of brackets. */
    bool seen[GW_CODES];
    uint32_t usual_gap; /* The empty lines between all rows, if the text is double-spaced. */

    /* Whether spaces at the ends of a line are cells. If so, the rows span these columns. */
    bool aligned;
    uint32_t left, right;

    uint8_t step; /* 2 if a separator follows each character, or else 1. */
    bool spaces_are_cells;
    bool punctuated; /* All rows have as many separators or quotes, which may be no cells. */
} gw_grid_survey;

/* `row` is for scratch. */
gw_grid_survey gw_survey_grid(const gw_lookahead *ahead, const gw_cell_key *key, gw_token_row *row);

#endif
