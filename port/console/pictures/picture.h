/* A map with an answer on it, for --draw and --png. Without those, all of this does nothing. */
#ifndef GW_CONSOLE_PICTURE_H
#define GW_CONSOLE_PICTURE_H

#include "../query.h"

typedef struct {
    const gw_query *query;
    gw_grid marks;
    gw_writer *png;
    uint32_t farthest;

    /* A command sets those that it has. */
    const gw_grid *region;
    const uint32_t *distances;
    uint16_t price;        /* What a cell counts in `distances`. */
    const uint32_t *rooms; /* Each cell's number, or 0. */
    const gw_point *nearest;
} gw_picture;

/* What can fail comes before the answer is printed: `take` gets the memory, before the search, and
 * `open` creates the file, after it. */
bool gw_picture_take(gw_job *job, gw_picture *picture, const gw_query *query);
bool gw_picture_open(gw_job *job, gw_picture *picture);

/* Adds a straight piece of the path. `picture` may be null. */
void gw_picture_trace(gw_picture *picture, gw_point from, gw_point to);

gw_exit gw_picture_show(gw_job *job, gw_picture *picture);

#endif
