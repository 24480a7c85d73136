/* String pulling. From the last waypoint, follow the route to the end of its straight, and then
 * look for the furthest cell that a shortcut reaches, by galloping: strides double until one fails,
 * and then halve. Testing each cell in turn would take quadratic time. If the waypoint before has a
 * shortcut to that cell too, drop the last one and gallop on. Otherwise the cell is a waypoint.
 *
 * To try a drop is to walk the segment before once more, and a run of drops could do so again and
 * again. So they are paid for from an allowance, which ordinary routes never use up.
 *
 * Each waypoint uses up a straight, so the waypoints never overtake the points still to be read. */
#include <gridwave/smooth.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "../grid/plane.h"

/* What a unit of the budget does. */
enum {
    SMOOTH_FOLLOW,  /* Moves `good` along its straight. */
    SMOOTH_ADVANCE, /* Moves `probe` along the route. */
    SMOOTH_TEST,    /* Walks the shortcut to `probe`. */
    SMOOTH_MEASURE  /* Walks the last segment, to add it to the stretch of `probe`. */
};

/* Why a shortcut is tried. The first also checks the route, before any point is overwritten. */
enum { AIM_WHOLE_ROUTE, AIM_DOUBLING, AIM_HALVING, AIM_DROPPING };

/* The allowance: cells of segments for each move of the route. */
enum { DROP_CELLS_PER_MOVE = 8 };

/* Lengths are in 256ths of a cell. A diagonal's is rounded down. */
enum { LENGTH_BITS = 8, HALF_STRAIGHT = 128, HALF_DIAGONAL = 181 };

static int8_t smooth_sign(uint16_t from, uint16_t to)
{
    return (int8_t)((to > from) - (to < from));
}

GW_HOT uint8_t smooth_cell(const gw_smooth_ *smooth, gw_point at)
{
    const gw_grid *const map = &smooth->map;
    return map->bits == 1 ? gw_is_open(map, at) : gw_grid_get(map, at.x, at.y);
}

static void stretch_add(gw_stretch_ *stretch, uint32_t cost, uint8_t dearest)
{
    /* No segment costs this much, so it serves for all greater sums. */
    if (stretch->cost < UINT32_C(1) << 30)
        stretch->cost += cost;
    if (stretch->dearest < dearest)
        stretch->dearest = dearest;
}

/* Makes one move toward the next point, unless it is there already. */
static gw_status stretch_move(const gw_smooth_ *smooth, gw_stretch_ *stretch)
{
    const gw_point from = stretch->at;
    const gw_point to = smooth->points[stretch->next];
    const bool diagonal = from.x != to.x && from.y != to.y;
    if (diagonal && gw_gap(from.x, to.x) != gw_gap(from.y, to.y))
        return GW_BAD_ARGUMENT;
    stretch->at.x = (uint16_t)(from.x + smooth_sign(from.x, to.x));
    stretch->at.y = (uint16_t)(from.y + smooth_sign(from.y, to.y));
    stretch->next += gw_same_point(stretch->at, to);
    const uint8_t entered = smooth_cell(smooth, stretch->at);
    if (entered == GW_WALL)
        return gw_inside(&smooth->map, stretch->at) ? GW_BLOCKED : GW_OUTSIDE;
    if (smooth->map.bits != 1 && !gw_same_point(from, to)) {
        const uint8_t left = smooth_cell(smooth, from);
        stretch_add(stretch,
                    ((uint32_t)left + entered) * (diagonal ? HALF_DIAGONAL : HALF_STRAIGHT),
                    left > entered ? left : entered);
    }
    return GW_RUNNING;
}

/* Begins a segment from a waypoint, counted back from the last. */
static void segment_begin(gw_smooth_ *smooth, uint8_t phase, size_t back, gw_point to)
{
    smooth->from = smooth->points[smooth->kept - 1 - back];
    gw_line_start(&smooth->line, smooth->from, to);
    smooth->to = to;
    smooth->progress = 0;
    smooth->sum = 0;
    smooth->dearest = 0;
    smooth->phase = phase;
}

/* Adds the cell that the segment is in. Progress is measured so that every border is met at a whole
 * number: each column is 2 x down long, and each row 2 x across. Along an axis, each cell is 2. */
static void segment_add(gw_smooth_ *smooth, uint8_t cost)
{
    const uint32_t across = gw_gap(smooth->from.x, smooth->to.x);
    const uint32_t down = gw_gap(smooth->from.y, smooth->to.y);
    const uint32_t columns = gw_gap(smooth->from.x, smooth->line.at.x);
    const uint32_t rows = gw_gap(smooth->from.y, smooth->line.at.y);
    uint32_t leaves = 2 * (columns + rows) + 1;
    if (across != 0 && down != 0) {
        const uint32_t by_side = (2 * columns + 1) * down;
        const uint32_t by_end = (2 * rows + 1) * across;
        leaves = by_side < by_end ? by_side : by_end;
    }
    if (columns == across && rows == down)
        leaves = across != 0 && down != 0 ? 2 * across * down : leaves - 1;
    GW_ASSERT(leaves >= smooth->progress);
    smooth->sum += cost * (leaves - smooth->progress);
    smooth->progress = leaves;
    if (smooth->dearest < cost)
        smooth->dearest = cost;
}

/* The cost of a segment that has been walked, rounded down or up. */
static uint32_t segment_cost(const gw_smooth_ *smooth, bool up)
{
    if (smooth->progress == 0)
        return 0;
    const uint32_t across = gw_gap(smooth->from.x, smooth->to.x);
    const uint32_t down = gw_gap(smooth->from.y, smooth->to.y);
    const uint64_t squared = (uint64_t)(across * across + down * down) << 2 * LENGTH_BITS;
    uint32_t length = 0;
    for (uint32_t bit = UINT32_C(1) << (15 + LENGTH_BITS); bit != 0; bit /= 2) {
        if ((uint64_t)(length | bit) * (length | bit) <= squared)
            length |= bit;
    }
    return (uint32_t)(smooth->sum * (length + up) / smooth->progress) + up;
}

static void smooth_follow_from(gw_smooth_ *smooth, gw_point waypoint)
{
    smooth->good = (gw_stretch_){waypoint, smooth->good.next, 0, 0};
    smooth->dx = 0;
    smooth->dy = 0;
    smooth->phase = SMOOTH_FOLLOW;
}

static void smooth_keep(gw_smooth_ *smooth)
{
    const gw_point at = smooth->good.at;
    if (!gw_same_point(at, smooth->points[smooth->kept - 1])) {
        GW_ASSERT(smooth->kept < smooth->good.next);
        smooth->points[smooth->kept++] = at;
    }
    if (smooth->good.next == smooth->given)
        gw_status_store(&smooth->status, GW_OK);
    smooth_follow_from(smooth, at);
}

/* Whether there is a waypoint to drop, and the allowance pays for trying. */
static bool smooth_affords_drop(gw_smooth_ *smooth)
{
    if (smooth->kept == 1)
        return false;
    const gw_point *const before = smooth->points + smooth->kept - 2;
    const uint32_t cells =
        (uint32_t)gw_gap(before[0].x, before[1].x) + gw_gap(before[0].y, before[1].y);
    if (cells > smooth->allowance)
        return false;
    smooth->allowance -= cells;
    return true;
}

/* Tries a cell that is `stride` moves on. When there is none, tries to drop the last waypoint. */
static void smooth_stride(gw_smooth_ *smooth, uint8_t aim, uint32_t stride)
{
    smooth->probe = smooth->good;
    if (stride != 0 && smooth->good.next != smooth->given) {
        smooth->aim = aim;
        smooth->stride = stride;
        smooth->moves = stride;
        smooth->phase = SMOOTH_ADVANCE;
    } else if (!smooth_affords_drop(smooth)) {
        smooth_keep(smooth);
    } else {
        smooth->aim = AIM_DROPPING;
        if (smooth->map.bits == 1)
            segment_begin(smooth, SMOOTH_TEST, 1, smooth->probe.at);
        else
            segment_begin(smooth, SMOOTH_MEASURE, 1, smooth->points[smooth->kept - 1]);
    }
}

static void smooth_accept(gw_smooth_ *smooth)
{
    smooth->good = smooth->probe;
    if (smooth->aim == AIM_DROPPING) {
        GW_ASSERT(smooth->kept > 1);
        smooth->kept--;
        smooth_stride(smooth, AIM_DOUBLING, 1);
    } else {
        smooth_stride(smooth, smooth->aim,
                      smooth->aim == AIM_DOUBLING ? smooth->stride * 2 : smooth->stride / 2);
    }
}

static void smooth_reject(gw_smooth_ *smooth)
{
    if (smooth->aim == AIM_WHOLE_ROUTE)
        smooth_follow_from(smooth, smooth->points[0]);
    else if (smooth->aim == AIM_DROPPING)
        smooth_keep(smooth);
    else
        smooth_stride(smooth, AIM_HALVING, smooth->stride / 2);
}

static void smooth_follow(gw_smooth_ *smooth)
{
    gw_stretch_ *const good = &smooth->good;
    if (good->next != smooth->given) {
        const gw_point to = smooth->points[good->next];
        const int8_t dx = smooth_sign(good->at.x, to.x);
        const int8_t dy = smooth_sign(good->at.y, to.y);
        if (smooth->dx == 0 && smooth->dy == 0) {
            smooth->dx = dx;
            smooth->dy = dy;
        }
        if (gw_same_point(good->at, to) || (dx == smooth->dx && dy == smooth->dy)) {
            gw_status_store(&smooth->status, stretch_move(smooth, good));
            return;
        }
    }
    smooth_stride(smooth, AIM_DOUBLING, 1);
}

static void smooth_advance(gw_smooth_ *smooth)
{
    gw_status_store(&smooth->status, stretch_move(smooth, &smooth->probe));
    if (smooth->aim == AIM_WHOLE_ROUTE)
        smooth->allowance += DROP_CELLS_PER_MOVE;
    if (smooth->probe.next == smooth->given ||
        (smooth->aim != AIM_WHOLE_ROUTE && --smooth->moves == 0))
        segment_begin(smooth, SMOOTH_TEST, 0, smooth->probe.at);
}

static void smooth_walk(gw_smooth_ *smooth)
{
    const bool terrain = smooth->map.bits != 1;
    const uint8_t cost = smooth_cell(smooth, smooth->line.at);
    if (terrain && !smooth->line.corner)
        segment_add(smooth, cost);
    if (smooth->phase == SMOOTH_MEASURE) {
        if (!gw_line_next(&smooth->line)) {
            stretch_add(&smooth->probe, segment_cost(smooth, false), smooth->dearest);
            segment_begin(smooth, SMOOTH_TEST, 1, smooth->probe.at);
        }
    } else if (cost == GW_WALL || smooth->dearest > smooth->probe.dearest) {
        smooth_reject(smooth);
    } else if (!gw_line_next(&smooth->line)) {
        if (!terrain || segment_cost(smooth, true) <= smooth->probe.cost)
            smooth_accept(smooth);
        else
            smooth_reject(smooth);
    }
}

gw_status gw_smooth_start(gw_smooth *smooth, const gw_grid *map, gw_point *points, size_t count)
{
    gw_smooth_ *const state = &smooth->state_;
    *smooth = (gw_smooth){0};
    if (!gw_grid_usable(map, 1, 4) || points == NULL || count == 0)
        return GW_BAD_ARGUMENT;
    state->map = *map;
    state->points = points;
    state->given = count;
    state->kept = 1;
    state->good = (gw_stretch_){points[0], 1, 0, 0};
    state->probe.at = points[0];
    state->aim = AIM_WHOLE_ROUTE;
    state->phase = SMOOTH_ADVANCE;
    return gw_status_store(&state->status, gw_check_open(map, points[0]));
}

gw_status gw_smooth_step(gw_smooth *smooth, uint32_t budget)
{
    gw_smooth_ *const state = &smooth->state_;
    for (; gw_status_load(state->status) == GW_RUNNING && budget != 0; budget--) {
        if (state->phase == SMOOTH_FOLLOW)
            smooth_follow(state);
        else if (state->phase == SMOOTH_ADVANCE)
            smooth_advance(state);
        else
            smooth_walk(state);
    }
    if (gw_status_load(state->status) == GW_OK)
        smooth->count = state->kept;
    return gw_status_load(state->status);
}

gw_status gw_smooth_run(gw_smooth *smooth, const gw_grid *map, gw_point *points, size_t count)
{
    gw_status status = gw_smooth_start(smooth, map, points, count);
    while (status == GW_RUNNING)
        status = gw_smooth_step(smooth, GW_UNLIMITED);
    return status;
}
