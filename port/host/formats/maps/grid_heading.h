/* Finds where a text grid's rows begin, below any titles, comments and a line with its sides. */
#ifndef GW_FORMATS_GRID_HEADING_H
#define GW_FORMATS_GRID_HEADING_H

#include "grid_tokens.h"

typedef struct {
    gw_reader rows; /* The preview, at the first row or at empty lines before it. */
    bool numbers;   /* The rows are a table or an array. */

    /* These are lines, or 0 for none. */
    uint32_t doubtful_title; /* It could have been a row. */
    uint32_t sides_line;
    uint32_t sides[2];
} gw_grid_heading;

/* In either order. */
static inline bool gw_sides_are(const gw_grid_heading *heading, uint32_t a, uint32_t b)
{
    const uint32_t *const sides = heading->sides;
    return (sides[0] == a && sides[1] == b) || (sides[0] == b && sides[1] == a);
}

/* `row` is for scratch. With `may_have_sides` false, two numbers are a row. */
gw_grid_heading gw_find_grid_heading(gw_reader preview, const gw_cell_key *key, bool may_have_sides,
                                     gw_token_row *row);

#endif
