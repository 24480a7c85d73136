/* A seed fill of one plane, a word at a time, in time linear in the cells that it fills.
 *
 * `marks` begins as a copy of the open cells, and each cell that is filled is removed from it, so
 * one load tells what is still to do. Every filled cell that has an unfilled open neighbour is in a
 * word on the worklist, or has that neighbour joined to one that is.
 */
#ifndef GW_FLOOD_FILL_H
#define GW_FLOOD_FILL_H

#include <gridwave/detail/flood.h>

enum {
    GW_FILL_COPYING,   /* The open cells become the marks; */
    GW_FILL_MERGING,   /* or, in place, they join the bits that are there. */
    GW_FILL_SPREADING, /* Filled cells lose their marks. */
    GW_FILL_INVERTING  /* The open cells' marks are flipped, which leaves those that were filled. */
};

/* Lays a zeroed fill over a 1-bit map. The workspace begins with `planes` planes, of which the
 * first is the marks. False if it will not do. */
bool gw_fill_init(gw_fill_ *fill, const gw_grid *map, bool diagonal, uint8_t planes,
                  void *workspace, size_t size);

/* Has the two planes trade places, so that the caller can derive the open cells from `map`, in the
 * workspace, and lose neither: gw_fill_region then leaves the region in `map`, beside the bits that
 * are there. None of those may be on or beside an open cell. */
static inline void gw_fill_in_place(gw_fill_ *fill, gw_grid *map)
{
    fill->open = fill->marks;
    fill->marks = map->writable_;
    fill->phase = GW_FILL_MERGING;
}

/* The whole job: copies the open cells, spreads from `from`, and inverts the marks into the region.
 * A start in a wall fills nothing. True once it is done, and on every call after that. */
bool gw_fill_region(gw_fill_ *fill, gw_point from, gw_index *budget);

/* Its middle alone, for marks that the caller has set. `spread` gives true when nothing more can be
 * filled. */
void gw_fill_seed(gw_fill_ *fill, gw_index index, gw_word cells);
bool gw_fill_spread(gw_fill_ *fill, gw_index *budget);

/* Lends the worklist, which is empty after a spread and must be so again before the next seed. */
static inline gw_worklist_ *gw_fill_worklist(gw_fill_ *fill)
{
    return &fill->work;
}

static inline gw_usage gw_fill_usage(const gw_fill_ *fill)
{
    return fill->work.ring.usage;
}

#endif
