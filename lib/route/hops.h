/* Breadth-first search of a 1-bit map, two moves at a *hop*: for a field from several goals, for
 * distances, and for a seek.
 *
 * Only a chessboard's black cells are queued, which are a and d of each block (hop_marks.h). To
 * *fire* one is to claim each white cell beside it, and at once the three black cells beyond that.
 * That is still breadth-first: a black cell at distance n claims white ones at n + 1, and black
 * ones at n + 2.
 *
 *       2
 *     2 1 2         to claim a cell is to give it the label of its distance, if it is open and
 *   2 1 0 1 2       has none
 *     2 1 2
 *       2
 *
 * Neighbours' distances differ by at most 1, so three labels take turns. A seek has one source,
 * which it makes black. Then only even levels fire, and two labels will do.
 *
 * The ring holds the level that is firing, the next, and the one being made. A batch fires only as
 * many as are sure to find room, so the inner loop tests for neither room nor wrap. To make room,
 * the newest entries are *spilled*: their group of 16x2 cells goes in a set for their label. When
 * that label fires, so does each cell of the group that has it and still has somewhere to go.
 */
#ifndef GW_ROUTE_HOPS_H
#define GW_ROUTE_HOPS_H

#include "../core/invariant.h"
#include "../core/workspace.h"
#include "hop_marks.h"

/* An entry is an offset: from `base` to the block before its cell's, and negated for corner d.
 * Distances need x and y as well, so with those it is the cell's place. */
typedef uint32_t gw_hop_entry;

GW_UNROLLED gw_place gw_hop_place(const gw_hops_ *hops, gw_hop_entry entry)
{
    if (hops->distances != NULL)
        return entry;
    const gw_index corner = entry > INT32_MAX;
    const gw_index block = (gw_index)((corner != 0 ? 0U - entry : entry) + 1U - GW_HOP_HEADER_);
    const gw_index row = block / (gw_index)hops->pitch;
    return gw_place_by(0, (int32_t)(2 * (block - row * hops->pitch) + corner),
                       (int32_t)(2 * row + corner));
}

/* Lays out the workspace, as GW_HOPS_BYTES_ does. False if it will not do. The caller sets `top`
 * and `fire`, and marks the tiles. */
bool gw_hops_start(gw_hops_ *hops, const gw_grid *map, bool one_source, void *workspace,
                   size_t size);

/* Claims a cell, if it is open and unmarked, and queues it if it is black. */
bool gw_hops_plant(gw_hops_ *hops, gw_place place);

/* Ends a level that has nothing left to fire. */
void gw_hops_turn(gw_hops_ *hops);

/* Spends `hops->budget`. True once nothing is left to fire, or the level has ended after `stopping`
 * was set. */
bool gw_hops_spread(gw_hops_ *hops);

gw_usage gw_hops_usage(const gw_hops_ *hops);

/* ---- The inner loop, which is compiled for each job, and in that for each black corner ---- */

typedef enum { GW_HOP_FIELD, GW_HOP_DISTANCES, GW_HOP_SEEK } gw_hop_job;

typedef struct {
    gw_hop_job job;
    int_fast8_t corner; /* The column and the row, in its block, of the cell that fires. */
    uint8_t *line;      /* The block before that cell's, moved by `row` rows of blocks. */
    int_fast8_t row;
    gw_hop_entry *tail;
    uint8_t *base; /* These are copies, which a store to the marks cannot change. */
    ptrdiff_t pitch;
    gw_place from; /* The rest is for distances: the cell, where its distance is, and the next. */
    uint32_t *distance, white_distance;
    ptrdiff_t width;
} gw_hop;

typedef enum { GW_HOP_TAKEN, GW_HOP_CLAIMED, GW_HOP_GOAL } gw_hop_outcome;

/* Whether a block has one bit, or either of two side by side. */
GW_HOT bool gw_hop_any(uint32_t marks, uint32_t mask)
{
#if GW_FEW_REGISTERS
    /* Shifts push out the other bits, and need no register for the mask. */
    const uint_fast8_t above = (uint_fast8_t)__builtin_clz(mask);
    const uint_fast8_t below = (uint_fast8_t)__builtin_ctz(mask);
    if (below == 6 && above == 24)
        return marks >> below != 0;
    marks <<= above;
    if (below == 0)
        return marks != 0;
    if (above + below == 31)
        return (int32_t)marks < 0;
    GW_PIN(marks);
    return marks >> (above + below) != 0;
#else
    return (marks & mask) != 0;
#endif
}

/* The line of the blocks that hold the cells `dy` from the one that fires. */
GW_UNROLLED uint8_t *gw_hop_line(const gw_hop *hop, int_fast8_t dy)
{
    const int_fast8_t rows = (int_fast8_t)((hop->corner + dy + 2) / 2 - 1 - hop->row);
    if (rows == 0)
        return hop->line;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GCC makes shorter code of it for a Cortex-M0. */
    uint8_t *const above = (uint8_t *)((uintptr_t)hop->line - (uintptr_t)hop->pitch);
    uint8_t *line = rows > 0 ? hop->line + hop->pitch : above;
    GW_PIN(line);
    return line;
}

GW_UNROLLED gw_hop_outcome gw_hop_claim(const gw_hop *hop, uint8_t *line, int_fast8_t dx,
                                        int_fast8_t dy)
{
    const int_fast8_t x = (int_fast8_t)(hop->corner + dx + 2);
    const uint_fast8_t cell = (uint_fast8_t)(x % 2 + (hop->corner + dy + 2) % 2 * 2);
    const uint32_t mask = 3U << 2 * cell;
    const uint32_t marks = line[x / 2];
    if (gw_hop_any(marks, hop->job == GW_HOP_SEEK ? mask & GW_MARK_FIRST : mask))
        return GW_HOP_TAKEN;
    if (hop->job == GW_HOP_SEEK && gw_hop_any(marks, mask & GW_MARK_GOAL))
        return GW_HOP_GOAL;
    line[x / 2] = (uint8_t)(marks + hop->base[cell]);
    return GW_HOP_CLAIMED;
}

/* These three give false as soon as they meet a goal. */
GW_UNROLLED bool gw_hop_land(gw_hop *hop, int_fast8_t dx, int_fast8_t dy)
{
    uint8_t *const line = gw_hop_line(hop, dy);
    const gw_hop_outcome outcome = gw_hop_claim(hop, line, dx, dy);
    if (outcome != GW_HOP_CLAIMED)
        return outcome != GW_HOP_GOAL;
    if (hop->job != GW_HOP_DISTANCES) {
        const int_fast8_t x = (int_fast8_t)(hop->corner + dx + 2);
        const ptrdiff_t offset = x % 2 == 0 ? line - hop->base : hop->base - line;
        *hop->tail++ = (gw_hop_entry)(x % 2 == 0 ? offset + (x / 2 - 1) : offset - (x / 2 - 1));
    } else {
        *hop->tail++ = gw_place_by(hop->from, dx, dy);
    }
    return true;
}

GW_UNROLLED bool gw_hop_through(gw_hop *hop, int_fast8_t dx, int_fast8_t dy)
{
    GW_PIN(hop->line);
    hop->line = gw_hop_line(hop, dy);
    hop->row = (int_fast8_t)((hop->corner + dy + 2) / 2 - 1);
    const gw_hop_outcome outcome = gw_hop_claim(hop, hop->line, dx, dy);
    if (outcome != GW_HOP_CLAIMED)
        return outcome != GW_HOP_GOAL;
    if (hop->job == GW_HOP_DISTANCES)
        hop->distance[dx + dy * hop->width] = hop->white_distance;
    return gw_hop_land(hop, (int_fast8_t)(dx + dy), (int_fast8_t)(dy + dx)) &&
           gw_hop_land(hop, (int_fast8_t)(dx - dy), (int_fast8_t)(dy - dx)) &&
           gw_hop_land(hop, (int_fast8_t)(2 * dx), (int_fast8_t)(2 * dy));
}

/* The white cell in another row of blocks comes last, so that the line moves only once. */
GW_UNROLLED bool gw_hop_around(gw_hop *hop, uint8_t *line, int_fast8_t corner)
{
    const int_fast8_t inward = corner == 0 ? 1 : -1;
    hop->line = line;
    hop->row = 0;
    hop->corner = corner;
    return gw_hop_through(hop, inward, 0) && gw_hop_through(hop, 0, inward) &&
           gw_hop_through(hop, (int_fast8_t)-inward, 0) &&
           gw_hop_through(hop, 0, (int_fast8_t)-inward);
}

GW_UNROLLED uint32_t *gw_hop_distance(const gw_hops_ *hops, gw_place place)
{
    return hops->distances + (size_t)(gw_place_y(place) - 1U) * hops->width + gw_place_x(place);
}

/* Fires some entries, which is at least one. Gives `end`, or the entry that met a goal. */
GW_HOT const gw_hop_entry *gw_hops_fire(gw_hops_ *hops, const gw_hop_entry *entry,
                                        const gw_hop_entry *end, gw_hop_job job)
{
    gw_hop_entry **const volatile tail = &hops->tail; /* So that it waits outside the registers. */
    gw_hop hop;
    hop.job = job;
    hop.tail = hops->tail;
    hop.base = hops->base;
    hop.pitch = (ptrdiff_t)hops->pitch;
    hop.white_distance = hops->level - 1U;
    hop.width = (ptrdiff_t)hops->width;
    uint32_t *const distances = hops->distances;
    do {
        const gw_hop_entry from = hop.from = *entry++;
        GW_PIN(entry);
        bool clear;
        if (job == GW_HOP_DISTANCES) {
            const size_t x = gw_place_x(from);
            const size_t y = gw_place_y(from);
            uint8_t *const line =
                hop.base + y / 2 * (size_t)hop.pitch + x / 2 + (GW_HOP_HEADER_ - 1);
            hop.distance = distances + (y - 1) * (size_t)hop.width + x;
            *hop.distance = hop.white_distance - 1U;
            clear = from % 2 == 0 ? gw_hop_around(&hop, line, 0) : gw_hop_around(&hop, line, 1);
        } else {
            clear = from <= INT32_MAX ? gw_hop_around(&hop, hop.base + from, 0)
                                      : gw_hop_around(&hop, hop.base - (int32_t)from, 1);
        }
        if (!clear) {
            entry--;
            break;
        }
    } while (entry != end);
    *tail = hop.tail;
    return entry;
}

#endif
