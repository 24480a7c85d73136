/* Breadth-first search by dilation, with no queue. The square around the goal is copied from the
 * map, and each ring of the search is one pass over the words that it could touch.
 *
 * The cells of a ring share a colour of the chessboard, and their neighbours have the other. So a
 * pass can work in place, and a cell's position gives bit 0 of its distance. Bit 1 is stored, which
 * is enough to tell a neighbour at d - 1 from one at d + 1. */
#include <gridwave/chase.h>

#include "../core/invariant.h"
#include "../core/status.h"
#include "../core/workspace.h"
#include "../map/plane.h"

/* Every other cell, from the first. 10101010 */
#define EVEN_COLUMNS ((gw_word)(GW_ALL_CELLS / 3))

enum { CHASE_UNREACHED = 2 };

static uint8_t chase_height(const gw_chase_ *chase)
{
    return (uint8_t)(2U * chase->radius + 3U);
}

static gw_chase_pair_ *chase_pair(const gw_chase_ *chase, uint8_t strip, uint8_t y)
{
    return chase->window + (size_t)y * chase->strips + strip;
}

/* Takes in hand the rows of the strip that this ring could touch. */
static void chase_begin_strip(gw_chase_ *chase)
{
    const uint8_t first = (uint8_t)(chase->strip * GW_WORD_BITS);
    const uint8_t last = first | (GW_WORD_BITS - 1);
    const uint8_t goal = chase->goal_x;
    const uint8_t nearest = goal < first ? first : goal > last ? last : goal;
    const uint8_t gap = (uint8_t)(nearest < goal ? goal - nearest : nearest - goal);
    uint8_t reach = (uint8_t)(chase->radius + 1U);
    if (chase->ring != 0) {
        if (gap > chase->ring)
            return;
        reach = (uint8_t)(chase->ring - gap);
    }
    chase->rows = (uint8_t)(2U * reach + 1U);
    chase->pair = chase_pair(chase, chase->strip, (uint8_t)(chase->radius + 1U - reach));
    chase->parity = nearest % 2 == 0 ? EVEN_COLUMNS : (gw_word)~EVEN_COLUMNS;
}

GW_APART void chase_copy(gw_chase_ *chase, uint8_t rows)
{
    const uint16_t x = (uint16_t)(chase->origin.x + chase->strip * (uint16_t)GW_WORD_BITS);
    const uint16_t height = x < chase->map.width ? chase->map.height : 0;
    const gw_word *const strip =
        chase->map.words_ + (height != 0 ? gw_word_at(&chase->map, x, 0) : 0);
    uint16_t y = (uint16_t)(chase->origin.y + (uint8_t)(chase_height(chase) - chase->rows));
    for (gw_chase_pair_ *pair = chase->pair;; pair += chase->strips, y++) {
        pair->reached = 0;
        pair->other = y < height ? strip[y] : 0;
        if (--rows == 0)
            return;
    }
}

GW_APART void chase_dilate(gw_chase_ *chase, uint8_t rows)
{
    const uint8_t strips = chase->strips;
    const gw_word relabelled = gw_all_if(!(chase->ring & 2));
    /* Past a side of the window stands the other end of another row. */
    gw_word linked = 0;
    if (chase->strip != 0)
        linked |= GW_FIRST_CELL;
    if (chase->strip != (uint8_t)(strips - 1U))
        linked |= GW_LAST_CELL;
    gw_word parity = chase->parity;
    gw_chase_pair_ *pair = chase->pair;
    gw_word above = (pair - strips)->reached;
    do {
        const gw_word reached = pair->reached;
        gw_word fresh = gw_without(pair->other, reached) & parity;
        if (fresh != 0) {
            const gw_word sides = gw_carry_right(pair[-1].reached) | gw_carry_left(pair[1].reached);
            fresh &= above | pair[strips].reached | gw_beside(reached) | (sides & linked);
            pair->reached = reached | fresh;
            pair->other ^= fresh & relabelled;
        }
        above = reached;
        parity = (gw_word)~parity;
        pair += strips;
    } while (--rows != 0);
    chase->parity = parity;
}

static void chase_next_strip(gw_chase_ *chase)
{
    if (++chase->strip == chase->strips) {
        chase->strip = 0;
        if (chase->ring == 0) {
            gw_chase_pair_ *const goal =
                chase_pair(chase, chase->goal_x / GW_WORD_BITS, (uint8_t)(chase->radius + 1U));
            goal->reached = gw_bit(chase->goal_x);
            goal->other = gw_without(goal->other, goal->reached);
        }
        if (chase->ring++ == chase->radius) {
            gw_status_store(&chase->status, GW_OK);
            return;
        }
    }
    chase_begin_strip(chase);
}

static gw_status chase_prepare(gw_chase_ *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                               void *workspace, size_t size)
{
    if (!gw_grid_usable(map, 1, 1) || radius > GW_CHASE_RADIUS_MAX)
        return GW_BAD_ARGUMENT;
    chase->map = *map;
    chase->window = workspace;
    chase->radius = (uint8_t)radius;
    chase->strips = (uint8_t)((2U * radius + (2 * GW_WORD_BITS - 1)) / GW_WORD_BITS);
    GW_ASSERT(chase->strips == GW_CHASE_STRIPS_(radius));
    const uint16_t left = (uint16_t)(goal.x - radius);
    chase->origin =
        (gw_point){(uint16_t)(left - left % GW_WORD_BITS), (uint16_t)(goal.y - radius - 1U)};
    chase->goal_x = (uint8_t)(goal.x - chase->origin.x);
    chase->ring = 0;
    chase->strip = 0;
    const gw_status status = gw_check_open(map, goal);
    if (status != GW_RUNNING)
        return status;
    const size_t bytes = (size_t)chase->strips * chase_height(chase) * sizeof(gw_chase_pair_);
    if (!gw_memory_holds(workspace, size, (uint32_t)((bytes + 7U) & ~(size_t)7)))
        return GW_BAD_MEMORY;
    chase_begin_strip(chase);
    return GW_RUNNING;
}

gw_status gw_chase_start(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                         void *workspace, size_t size)
{
    return gw_status_store(&chase->state_.status,
                           chase_prepare(&chase->state_, map, goal, radius, workspace, size));
}

gw_status gw_chase_step(gw_chase *chase, uint32_t budget)
{
    gw_chase_ *const state = &chase->state_;
    gw_index units = gw_step_units(budget);
    while (gw_status_load(state->status) == GW_RUNNING && units != 0) {
        const uint8_t rows = (uint8_t)gw_spend(&units, state->rows);
        if (rows != 0 && state->ring == 0)
            chase_copy(state, rows);
        else if (rows != 0)
            chase_dilate(state, rows);
        state->rows = (uint8_t)(state->rows - rows);
        if (state->rows == 0)
            chase_next_strip(state);
        else
            state->pair += (size_t)rows * state->strips;
    }
    return gw_status_load(state->status);
}

gw_status gw_chase_run(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                       void *workspace, size_t size)
{
    gw_chase_start(chase, map, goal, radius, workspace, size);
    /* The largest window takes far fewer units than even a 16-bit CPU counts. */
    return gw_chase_step(chase, GW_UNLIMITED);
}

/* Bit 1 of the distance of a cell of the map, or CHASE_UNREACHED. */
static uint8_t chase_label(const gw_chase_ *chase, gw_point at)
{
    const uint16_t strip = (uint16_t)(at.x - chase->origin.x) / GW_WORD_BITS;
    const uint16_t y = (uint16_t)(at.y - chase->origin.y);
    if (strip >= chase->strips || y >= chase_height(chase))
        return CHASE_UNREACHED;
    const gw_chase_pair_ *const pair = chase_pair(chase, (uint8_t)strip, (uint8_t)y);
    const gw_word cell = gw_bit(at.x);
    return pair->reached & cell ? (pair->other & cell) != 0 : CHASE_UNREACHED;
}

gw_status gw_chase_next(const gw_chase *chase, gw_point at, gw_point *next)
{
    const gw_chase_ *const state = &chase->state_;
    gw_status status = gw_status_load(state->status);
    if (status != GW_OK)
        return status;
    status = gw_check_open(&state->map, at);
    if (status != GW_RUNNING)
        return status;
    const uint8_t label = chase_label(state, at);
    if (label == CHASE_UNREACHED)
        return GW_UNREACHABLE;
    const uint8_t across = (uint8_t)(at.x - state->origin.x - state->goal_x);
    const uint8_t down = (uint8_t)(at.y - state->origin.y - state->radius - 1);
    if (across == 0 && down == 0) {
        *next = at;
        return GW_OK;
    }
    /* Taking 1 from an even distance changes its bit 1. */
    const uint8_t nearer = label ^ (~(across ^ down) & 1U);
    int8_t dx = 1;
    int8_t dy = 0;
    for (uint8_t turns = 0; turns < 4; turns++) {
        const gw_point beside = {(uint16_t)(at.x + dx), (uint16_t)(at.y + dy)};
        if (chase_label(state, beside) == nearer &&
            gw_check_open(&state->map, beside) == GW_RUNNING) {
            *next = beside;
            return GW_OK;
        }
        const int8_t turned = (int8_t)-dy;
        dy = dx;
        dx = turned;
    }
    return GW_BLOCKED;
}
