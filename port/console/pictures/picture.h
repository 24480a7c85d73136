/* A map with an answer on it, for --draw and --png. Without those, all of this does nothing. */
#ifndef GW_CONSOLE_PICTURE_H
#define GW_CONSOLE_PICTURE_H

#include "../query.h"

typedef struct gw_picture {
    const gw_query *query;
    gw_grid marks;
    uint32_t farthest;

    /* A command sets those that it has. */
    const gw_grid *region;
    const uint32_t *distances;
    uint16_t price;        /* What a cell counts in `distances`. */
    const uint32_t *rooms; /* Each cell's number, or 0. */
    const gw_point *nearest;
} gw_picture;

/* Takes its memory. That can fail, so it comes before the search. */
bool gw_picture_take(gw_job *job, gw_picture *picture, const gw_query *query);

/* Adds a straight piece of the path. `picture` may be null. */
void gw_picture_trace(gw_picture *picture, gw_point from, gw_point to);

/* Or one cell of it. */
void gw_picture_pass(gw_picture *picture, gw_point at);

gw_exit gw_picture_show(gw_job *job, gw_picture *picture);

/* For an image: a cell's ink, how many inks there are, and the colour of each in the 256-colour
 * palette of terminals. */
uint8_t gw_picture_ink(const gw_picture *picture, gw_point at);
uint8_t gw_picture_inks(const gw_picture *picture);
uint8_t gw_ink_colour(uint8_t number);

#endif
