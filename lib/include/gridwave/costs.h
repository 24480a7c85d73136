/* The general search: the least cost between every cell and the nearest of the goals, written to
 * the caller's array. It has 4 or 8 moves on maps of 1 to 4 bits, and can stop early or be
 * repaired.
 *
 * A move costs its price times the value of the cell that it enters. The array has a number for
 * each cell, row by row, of 16 or 32 bits. Once the search has ended, every number in it is exact,
 * or else is NONE: a wall, or a cell that is cut off or past where the search stopped. The
 * exception is `route_only`.
 *
 *     const gw_costs_query range = {.goals = &unit, .goal_count = 1,
 *                                   .straight = 2, .diagonal = 3, .outward = true};
 *     gw_costs_run16(&search, &map, &range, 12, array, workspace, sizeof workspace);
 */
#ifndef GW_COSTS_H
#define GW_COSTS_H

#include "grid.h"
#include "rules.h"

#define GW_COSTS_NONE16 UINT16_MAX
#define GW_COSTS_NONE32 UINT32_MAX

/* The largest costs that an array can hold. */
#define GW_COSTS_MAX16 (UINT16_MAX - 2U)
#define GW_COSTS_MAX32 (UINT32_MAX - 2U)

/* What to search for. Members that are left out are 0 or null, which turns them off. The search
 * copies this, but what it points to must last for as long as the search is used. */
typedef struct {
    const gw_point *goals;
    size_t goal_count;

    /* A starting value for each goal, in either width, which adds to the cost of a way to it.
     * Without `goals`, a value for each cell, row by row and apart from the search's own array:
     * every open cell whose value is not NONE is then a goal. */
    const uint16_t *starts16;
    const uint32_t *starts32;

    /* Stop once the cost is known of `target`, or of the cheapest cell that is not 0 in
     * `target_mask`, a grid with the map's sides. No cheaper cell is left out. */
    const gw_point *target;
    const gw_grid *target_mask;

    /* The prices of moves, such as 1 and 1, 2 and 3, or 70 and 99. `straight` is at least 1.
     * `diagonal` is at least `straight`, or is 0 for 4 moves. */
    uint16_t straight, diagonal;
    gw_corners corners;

    /* A cell's cost is that of the way from it to a goal, or if `outward`, from a goal to it. */
    bool outward;

    /* With `target` and no mask, asks only for the way between that and the goals. The search is
     * then A*, and far quicker. Read it with gw_costs_at and the walks: the array's numbers off
     * that way are unspecified. Which of equally cheap ways it finds can depend on the ring. */
    bool route_only;
} gw_costs_query;

#include "detail/costs.h"

typedef struct {
    /* Results, after GW_OK, and the box after GW_UNREACHABLE too. */
    gw_point found; /* The target. Of those that cost the same, the first in reading order. */
    gw_point box_min, box_max; /* Every cell outside this box is NONE. */

    gw_costs_state_ state_;
} gw_costs;

/* The workspace for either width, with a queue of `ring` entries. */
#define GW_COSTS_BYTES(width, height, ring) \
    (GW_COSTS_QUEUE_BYTES_(GW_PLANE_WORDS_(width, height)) + GW_U32_(ring) * GW_COSTS_ROOM_)

GW_BEGIN_

/* Cells that cost more than `limit` are not searched. GW_UNLIMITED is no limit. `costs` has room
 * for width x height numbers and need not be cleared. The map is left unchanged.
 *
 * Fails with GW_BAD_ARGUMENT (the map, the query, or no array), GW_OUTSIDE or GW_BLOCKED (the
 * target) or GW_BAD_MEMORY. It is a step that gives GW_OUTSIDE or GW_BLOCKED for a goal. Otherwise
 * it ends with GW_OK, with GW_UNREACHABLE if it met no target within the limit, or with GW_OVERFLOW
 * if the limit is above the array's MAX and a cell is too. A unit of the budget is about a cell. */
gw_status gw_costs_start16(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                           uint32_t limit, uint16_t *costs, void *workspace, size_t size);
gw_status gw_costs_start32(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                           uint32_t limit, uint32_t *costs, void *workspace, size_t size);
gw_status gw_costs_step(gw_costs *search, uint32_t budget);
gw_status gw_costs_run16(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                         uint32_t limit, uint16_t *costs, void *workspace, size_t size);
gw_status gw_costs_run32(gw_costs *search, const gw_grid *map, const gw_costs_query *query,
                         uint32_t limit, uint32_t *costs, void *workspace, size_t size);
gw_usage gw_costs_usage(const gw_costs *search);

/* Starts another search with the same map, array and workspace; step it as usual. The map's cells
 * may have changed, but nothing else may have written to the other two. Where `start` clears the
 * whole array, this clears only the last search's box, so with a limit or a target its work does
 * not grow with the map. On terrain, `route_only` also reads the map's words up to a cost of 1. */
gw_status gw_costs_restart(gw_costs *search, const gw_costs_query *query, uint32_t limit);

/* Starts to bring the array up to date after the map's `changed` cells have been set; step it as
 * usual. The list must name them all, and last until the search has ended. The result is that of a
 * restart with the same query and limit, and is one where that is the cheaper way: after a change
 * that reaches far, and for a search that has a target or did not end with GW_OK.
 * Cells outside the map are ignored. Fails with GW_BAD_ARGUMENT (no list). */
gw_status gw_costs_repair(gw_costs *search, const gw_point *changed, size_t count);

/* Call this between a start or restart and its first step, and the paths from gw_costs_leg have the
 * fewest bends that a cheapest path can have. `bends` is scratch memory of the same type and length
 * as the search's array, and `size` is its bytes. It serves until the next restart.
 * Ends the search with GW_BAD_ARGUMENT (8 moves, starting values, or too late) or GW_BAD_MEMORY.
 * With 16 bits, a cell whose path has more than 16,382 bends is a GW_OVERFLOW. */
gw_status gw_costs_fewest_bends(gw_costs *search, void *bends, size_t size);

/* The rest read a search that has ended with GW_OK or GW_UNREACHABLE. */

/* A cell's cost. It is GW_COSTS_NONE32, for either width, if none is known exactly. */
uint32_t gw_costs_at(const gw_costs *search, gw_point at);

/* Sets `next` to a neighbour on a cheapest way between `at` and a goal, or to `at` where that way
 * ends, and gives GW_OK. Otherwise gives the search's own error (GW_BAD_ARGUMENT while it runs),
 * GW_OUTSIDE, GW_UNREACHABLE or GW_BLOCKED: `at` is a wall, or a change to the map has cut the way
 * or made it dearer. Whatever has changed, a walk ends and makes only legal moves. It takes
 * constant time, except that where a way ends it looks through a list of goals that have starting
 * values. */
gw_status gw_costs_next(const gw_costs *search, gw_point at, gw_point *next);

/* Follows such a way. It replaces `leg` with the straight leg that comes after it, and gives
 * GW_RUNNING; or gives GW_OK at the goal, or an error of gw_costs_next. Each cell takes a unit of
 * the budget, so a longer leg comes in pieces; a budget of 0 counts as 1.
 *
 *     gw_leg leg = {.to = from};
 *     while ((status = gw_costs_leg(&search, GW_UNLIMITED, &leg)) == GW_RUNNING)
 *         drive(leg);
 */
gw_status gw_costs_leg(const gw_costs *search, uint32_t budget, gw_leg *leg);

GW_END_

#endif
