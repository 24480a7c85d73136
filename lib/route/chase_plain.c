/* The chase with 4 moves: breadth-first search by dilation, with no queue. The square around the
 * goal is copied from the map, and each ring of the search is one pass over the words that it could
 * touch.
 *
 * The cells of a ring share a colour of the chessboard, and their neighbours have the other. So a
 * pass can work in place, and a cell's position gives bit 0 of its distance. Bit 1 is stored, which
 * is enough to tell a neighbour at d - 1 from one at d + 1. */
#include "chase.h"

enum { CHASE_UNREACHED = 2 };

static gw_chase_pair_ *chase_pair(const gw_plain_chase_ *chase, uint8_t strip, uint8_t y)
{
    return chase->window + (size_t)y * chase->strips + strip;
}

/* Takes in hand the rows of the strip that this ring could touch. */
static void chase_begin_strip(gw_plain_chase_ *chase)
{
    const uint8_t first = (uint8_t)(chase->strip * GW_WORD_BITS);
    const uint8_t last = first | (GW_WORD_BITS - 1);
    const uint8_t goal = chase->goal.x;
    const uint8_t gap = (uint8_t)(goal < first ? first - goal : goal > last ? goal - last : 0);
    GW_ASSERT(gap <= chase->ring);
    const uint8_t reach = (uint8_t)(chase->ring - gap);
    chase->y = (uint8_t)(chase->goal.y > reach ? chase->goal.y - reach : 1);
    const uint8_t end = (uint8_t)(chase->goal.y + reach + 1U);
    chase->rows = (uint8_t)((end < chase->height ? end : chase->height - 1U) - chase->y);
}

static void chase_copy(const gw_plain_chase_ *chase, const gw_grid *map, gw_chase_pair_ *pair,
                       uint8_t rows)
{
    const uint16_t x = (uint16_t)(chase->origin.x + chase->strip * (uint16_t)GW_WORD_BITS);
    /* The map has a word of walls above and below each strip. */
    const gw_word *word =
        map->words_ + gw_word_at(map, x, (uint16_t)(chase->origin.y + chase->y + 1U)) - 1;
    const uint8_t strips = chase->strips;
    for (; rows != 0; rows--, pair += strips)
        *pair = (gw_chase_pair_){0, *word++};
}

GW_APART void chase_dilate(const gw_plain_chase_ *chase, gw_chase_pair_ *pair, uint8_t rows)
{
    const uint8_t strips = chase->strips;
    const gw_word relabelled = chase->ring & 2 ? 0 : GW_ALL_CELLS;
    /* Past a side of the window stands the other end of another row. */
    const gw_word from_left = chase->strip != 0 ? GW_LAST_CELL : 0;
    const gw_word from_right = chase->strip != (uint8_t)(strips - 1U) ? GW_FIRST_CELL : 0;
    gw_word colour = GW_EVEN_CELLS;
    if ((chase->goal.x ^ chase->goal.y ^ chase->y ^ chase->ring) & 1)
        colour = (gw_word)~colour;
    gw_word above = (pair - strips)->reached;
    gw_chase_pair_ *row = pair - 1; /* The word in hand is row[1], between its neighbours. */
    do {
        gw_chase_pair_ *const below = row + strips;
        const gw_word reached = row[1].reached;
        gw_word fresh = gw_without(row[1].other, reached) & colour;
        if (fresh != 0) {
            gw_word touched = above | below[1].reached | gw_beside(reached);
            if (row[0].reached & from_left)
                touched |= GW_FIRST_CELL;
            if (row[2].reached & from_right)
                touched |= GW_LAST_CELL;
            fresh &= touched;
            row[1].reached = reached | fresh;
            row[1].other ^= fresh & relabelled;
        }
        above = reached;
        colour = (gw_word)~colour;
        row = below;
    } while (--rows != 0);
}

/* False after the last ring. */
static bool chase_next_strip(gw_plain_chase_ *chase)
{
    const uint8_t goal = chase->goal.x;
    chase->strip++;
    if (chase->ring == 0) {
        chase->y = 0;
        chase->rows = chase->height;
        if (chase->strip != chase->strips)
            return true;
        gw_chase_pair_ *const pair = chase_pair(chase, goal / GW_WORD_BITS, chase->goal.y);
        pair->reached = gw_bit(goal);
        pair->other = gw_without(pair->other, pair->reached);
    }
    if (chase->strip == chase->strips ||
        chase->strip > (uint8_t)(goal + chase->ring) / GW_WORD_BITS) {
        if (chase->ring++ == chase->radius)
            return false;
        chase->strip = goal > chase->ring ? (uint8_t)(goal - chase->ring) / GW_WORD_BITS : 0;
    }
    chase_begin_strip(chase);
    return true;
}

static void advance_plain_chase(gw_chase_ *state, gw_index units)
{
    gw_plain_chase_ *const chase = &state->by.plain;
    while (units != 0) {
        const uint8_t rows = units < chase->rows ? (uint8_t)units : chase->rows;
        gw_chase_pair_ *const pair = chase_pair(chase, chase->strip, chase->y);
        units -= rows;
        if (chase->ring == 0)
            chase_copy(chase, &state->map, pair, rows);
        else
            chase_dilate(chase, pair, rows);
        chase->y = (uint8_t)(chase->y + rows);
        chase->rows = (uint8_t)(chase->rows - rows);
        if (chase->rows == 0 && !chase_next_strip(chase)) {
            gw_status_store(&state->status, GW_OK);
            return;
        }
    }
}

/* Bit 1 of the distance of a cell of the map, or CHASE_UNREACHED. */
static uint8_t chase_label(const gw_plain_chase_ *chase, gw_point at)
{
    const uint16_t strip = (uint16_t)(at.x - chase->origin.x) / GW_WORD_BITS;
    const uint16_t y = (uint16_t)(at.y - chase->origin.y);
    if (strip >= chase->strips || y >= chase->height)
        return CHASE_UNREACHED;
    const gw_chase_pair_ *const pair = chase_pair(chase, (uint8_t)strip, (uint8_t)y);
    const gw_word cell = gw_bit(at.x);
    return (pair->reached & cell) != 0 ? (pair->other & cell) != 0 : CHASE_UNREACHED;
}

static gw_status next_in_plain_chase(const gw_chase_ *chase, gw_point at, gw_point *next)
{
    const gw_plain_chase_ *const state = &chase->by.plain;
    const uint8_t label = chase_label(state, at);
    if (label == CHASE_UNREACHED)
        return GW_UNREACHABLE;
    const uint8_t across = (uint8_t)(at.x - state->origin.x - state->goal.x);
    const uint8_t down = (uint8_t)(at.y - state->origin.y - state->goal.y);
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
            gw_chase_check(&chase->map, beside) == GW_RUNNING) {
            *next = beside;
            return GW_OK;
        }
        const int8_t turned = (int8_t)-dy;
        dy = dx;
        dx = turned;
    }
    return GW_BLOCKED;
}

static gw_status chase_prepare(gw_chase_ *state, const gw_grid *map, gw_point goal, uint16_t radius,
                               void *workspace, size_t size)
{
    gw_plain_chase_ *const chase = &state->by.plain;
    if (!gw_grid_usable(map, 1, 1) || radius > GW_CHASE_RADIUS_MAX)
        return GW_BAD_ARGUMENT;
    const gw_status status = gw_chase_check(map, goal);
    if (status != GW_RUNNING)
        return status;
    state->map = *map;
    state->advance = advance_plain_chase;
    state->find_next = next_in_plain_chase;
    const gw_chase_window window = gw_chase_window_round(map, goal, radius);
    chase->window = workspace;
    chase->origin = (gw_point){window.origin.x, (uint16_t)(window.origin.y - 1U)};
    chase->goal.x = (uint8_t)(goal.x - chase->origin.x);
    chase->goal.y = (uint8_t)(goal.y - chase->origin.y);
    chase->strips = (uint8_t)window.strips;
    chase->rows = chase->height = (uint8_t)(window.rows + 2U);
    chase->radius = (uint8_t)radius;
    chase->ring = chase->strip = chase->y = 0;
    const size_t bytes = (size_t)chase->strips * chase->height * sizeof(gw_chase_pair_);
    return gw_memory_holds(workspace, size, GW_ALIGNED_BYTES_(bytes)) ? GW_RUNNING : GW_BAD_MEMORY;
}

gw_status gw_chase_start(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                         void *workspace, size_t size)
{
    return gw_status_store(&chase->state_.status,
                           chase_prepare(&chase->state_, map, goal, radius, workspace, size));
}

gw_status gw_chase_run(gw_chase *chase, const gw_grid *map, gw_point goal, uint16_t radius,
                       void *workspace, size_t size)
{
    gw_chase_start(chase, map, goal, radius, workspace, size);
    /* The largest window takes far fewer units than even a 16-bit CPU counts. */
    return gw_chase_step(chase, GW_UNLIMITED);
}
