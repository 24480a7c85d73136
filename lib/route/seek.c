/* A seek goes by hops (hops.h) from the start, until a level meets a goal. Then it traces the way
 * back, and leaves in each cell of it the heading to the next.
 *
 * It marks only the tiles that it comes near. Every few levels there is a *survey*: before an entry
 * fires, its tile and the eight round that are marked. Up to the next, nothing can leave those. */
#include "../core/set.h"
#include "../core/status.h"
#include "../grid/plane.h"
#include "hops.h"

#include <gridwave/seek.h>

/* A level that is so far on still looks no further than a tile's height. */
enum { SURVEY_MOVES = GW_TILE_ROWS - 2, TILES_AROUND = 9 };

/* What the set of tiles records of each. */
enum { TILE_MARKED, TILE_SURROUNDED, TILE_RECORDS };

enum { SEEK_STARTING, SEEK_SPREADING, SEEK_TRACING };

/* ---- Tiles ---- */

GW_HOT gw_place tile_holding(gw_place place)
{
    return place & ~gw_place_by(0, GW_TILE_COLUMNS - 1, GW_TILE_ROWS - 1);
}

/* True if the record is new. */
static bool note_tile(gw_seek_ *seek, gw_place tile, uint_fast8_t record)
{
    const gw_index number = (gw_index)(gw_place_y(tile) / GW_TILE_ROWS * seek->tiles_across +
                                       gw_place_x(tile) / GW_TILE_COLUMNS);
    return gw_set_add(&seek->tiles, (gw_index)(number * TILE_RECORDS + record));
}

/* The left border is the right one of the row of blocks before, whose tile may not be marked. */
static void mark_left_border(const gw_hops_ *hops, gw_place tile)
{
    const uint8_t right_half = (uint8_t)(gw_hop_mask(1) | gw_hop_mask(GW_PLACE_ROW + 1));
    uint8_t *block = gw_hop_block(hops, tile) - 1;
    for (gw_index y = gw_place_y(tile); y < gw_place_y(tile) + GW_TILE_ROWS && y < hops->rows;
         y += 2) {
        *block |= GW_MARK_FIRST & right_half;
        block += hops->pitch;
    }
}

/* Marks the next of the tiles round `centre`, if it needs that. */
GW_APART void mark_a_tile_around(gw_seek_ *seek)
{
    gw_hops_ *const hops = &seek->hops;
    const uint8_t heading = --seek->around;
    const gw_place tile =
        heading == GW_NO_HEADING
            ? seek->centre
            : gw_place_by(seek->centre, gw_offsets[heading].dx * (int32_t)GW_TILE_COLUMNS,
                          gw_offsets[heading].dy * (int32_t)GW_TILE_ROWS);
    gw_spend(&hops->budget, 1);
    if (gw_place_x(tile) / 2 >= hops->pitch || gw_place_y(tile) >= hops->rows ||
        !note_tile(seek, tile, TILE_MARKED))
        return;
    gw_hops_mark_walls(hops, tile);
    gw_hops_mark_goals(hops, tile, seek->goals);
    if (gw_place_x(tile) == 0)
        mark_left_border(hops, tile);
}

/* Gives the first of some entries that still needs tiles to be marked, or `end`. */
GW_APART const gw_hop_entry *survey(gw_seek_ *seek, const gw_hop_entry *entry,
                                    const gw_hop_entry *end)
{
    if (seek->around != 0) {
        mark_a_tile_around(seek);
        return entry;
    }
    for (; entry != end; entry++) {
        const gw_place tile = tile_holding(gw_hop_place(&seek->hops, *entry));
        if (tile == seek->centre)
            continue;
        seek->centre = tile;
        if (note_tile(seek, seek->centre, TILE_SURROUNDED)) {
            seek->around = TILES_AROUND;
            break;
        }
    }
    return entry;
}

/* ---- Spreading ---- */

static void offer_goal(gw_seek_ *seek, gw_place place, uint32_t moves)
{
    const gw_hops_ *const hops = &seek->hops;
    if (gw_hop_has(hops, seek->goals, place) && gw_hop_has(hops, hops->open, place) &&
        (moves != seek->moves ? moves < seek->moves : place < seek->goal)) {
        seek->goal = place;
        seek->moves = moves;
    }
}

/* Finishes an entry that has met a goal. This is the last level, so no black cell need be claimed.
 * The white ones are, for the trace. */
GW_APART void look_for_goals(gw_seek_ *seek, gw_place from)
{
    gw_hops_ *const hops = &seek->hops;
    hops->stopping = true;
    gw_spend(&hops->budget, 4);
    for (uint8_t first = 0; first < GW_STRAIGHT_HEADINGS; first++) {
        const gw_place white = gw_place_toward(from, first);
        if (!gw_hop_has(hops, hops->open, white))
            continue;
        offer_goal(seek, white, hops->level - 1U);
        gw_hops_plant(hops, white);
        for (uint8_t second = 0; second < GW_STRAIGHT_HEADINGS; second++)
            offer_goal(seek, gw_place_toward(white, second), hops->level);
    }
}

GW_APART const gw_hop_entry *fire_to_goal(gw_hops_ *hops, const gw_hop_entry *entry,
                                          const gw_hop_entry *end)
{
    return gw_hops_fire(hops, entry, end, GW_HOP_SEEK);
}

static const gw_hop_entry *fire_seeking(gw_hops_ *hops, const gw_hop_entry *entry,
                                        const gw_hop_entry *end)
{
    gw_seek_ *const seek = (gw_seek_ *)hops;
    if (hops->level >= seek->next_survey) {
        if (hops->level != seek->next_survey)
            seek->next_survey += SURVEY_MOVES;
        else if ((end = survey(seek, entry, end)) == entry)
            return entry;
    }
    entry = fire_to_goal(hops, entry, end);
    if (entry != end)
        look_for_goals(seek, gw_hop_place(hops, *entry++));
    return entry;
}

/* ---- Tracing ---- */

/* Each label serves a black level and the white one after it. */
GW_HOT uint_fast8_t label_at(uint32_t moves)
{
    return moves / 2 % 2 == 0 ? GW_MARK_FIRST : GW_MARK_THIRD;
}

/* If a cell has the label, puts a heading there instead. */
GW_HOT bool leave_heading(const gw_hops_ *hops, gw_place place, uint32_t label, uint32_t heading)
{
    if (gw_place_x(place) >= hops->width)
        return false;
    uint8_t *const block = gw_hop_block(hops, place);
    const uint_fast8_t shift = gw_hop_shift(place);
    if ((*block ^ label) >> shift << 30 != 0 ||
        (label == GW_MARK_FIRST && !gw_hop_has(hops, hops->open, place)))
        return false;
    *block ^= (uint8_t)((label >> shift ^ heading) % 4 << shift);
    return true;
}

/* Tries straight on, then the two turns, and last the way back. That is right only from the goal:
 * elsewhere the cell behind holds a heading, but one of the other three has the label. */
GW_APART void trace_back(gw_seek_ *seek)
{
    const uint32_t last = seek->moves - gw_spend(&seek->hops.budget, gw_step_units(seek->moves));
    uint8_t onward = seek->heading;
    gw_place at = seek->at;
    while (seek->moves != last) {
        const uint32_t label = label_at(--seek->moves);
        uint8_t heading = onward;
        for (uint8_t rank = 1;
             !leave_heading(&seek->hops, at - gw_place_moves[heading], label, heading); rank++) {
            GW_ASSERT(rank < GW_STRAIGHT_HEADINGS);
            heading = gw_heading_by_rank(onward, rank);
        }
        onward = heading;
        at -= gw_place_moves[heading];
    }
    seek->heading = onward;
    seek->at = at;
}

GW_HOT uint8_t heading_at(const gw_hops_ *hops, gw_place place)
{
    return (uint8_t)(*gw_hop_block(hops, place) >> gw_hop_shift(place)) % 4U;
}

/* ---- The public calls ---- */

gw_status gw_seek_start(gw_seek *seek, const gw_grid *map, gw_point from, const gw_grid *goals,
                        void *workspace, size_t size)
{
    gw_seek_ *const state = &seek->state_;
    gw_hops_ *const hops = &state->hops;
    seek->point.x = seek->point.y = 0;
    seek->length = 0;
    seek->arrived = false;
    state->phase = SEEK_STARTING;
    if (!gw_grid_usable(map, 1, 1) || !gw_grid_usable(goals, 1, 1) || !gw_same_sides(goals, map))
        return gw_status_store(&state->status, GW_BAD_ARGUMENT);
    const gw_status status = gw_check_open(map, from);
    if (status != GW_RUNNING)
        return gw_status_store(&state->status, status);
    const gw_index records = (gw_index)GW_TILE_RECORDS_(map->width, map->height);
    const size_t own = (size_t)GW_WORDS_BYTES_(GW_SET_WORDS_(records));
    if (!gw_memory_holds(workspace, size, (uint32_t)own) ||
        !gw_hops_start(hops, map, true, (uint8_t *)workspace + own, size - own))
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    hops->top = (from.x + from.y) % 2 == 0 ? 2 : 1; /* The start is black. */
    hops->fire = fire_seeking;
    gw_set_init(&state->tiles, workspace, records);
    state->tiles_across = (gw_index)(map->width / GW_TILE_COLUMNS + 1U);
    state->goals = goals->words_;
    state->at = gw_place_by(gw_place_of(&from), 0, hops->top);
    state->centre = tile_holding(state->at);
    state->around = TILES_AROUND;
    state->next_survey = 2 + SURVEY_MOVES;
    state->moves = UINT32_MAX;
    state->heading = GW_WEST;
    offer_goal(state, state->at, 0);
    return gw_status_store(&state->status, GW_RUNNING);
}

static gw_status seek_work(gw_seek *seek)
{
    gw_seek_ *const state = &seek->state_;
    gw_hops_ *const hops = &state->hops;
    if (state->phase == SEEK_TRACING) {
        trace_back(state);
        return state->moves == 0 ? GW_OK : GW_RUNNING;
    }
    if (state->phase == SEEK_STARTING && state->moves != 0) {
        mark_a_tile_around(state);
        if (state->around == 0) {
            gw_hops_plant(hops, state->at);
            state->phase = SEEK_SPREADING;
        }
    } else if (state->moves == 0 || gw_hops_spread(hops)) {
        if (state->moves == UINT32_MAX)
            return GW_UNREACHABLE;
        seek->point = gw_place_point(gw_place_by(state->goal, 0, -hops->top));
        seek->length = state->moves;
        state->at = state->goal;
        state->phase = SEEK_TRACING;
    }
    return GW_RUNNING;
}

gw_status gw_seek_step(gw_seek *seek, uint32_t budget)
{
    gw_seek_ *const state = &seek->state_;
    gw_status status = gw_status_load(state->status);
    if (status != GW_RUNNING || budget == 0)
        return status;
    state->hops.budget = gw_step_units(budget);
    while (status == GW_RUNNING && state->hops.budget != 0)
        status = seek_work(seek);
    return gw_status_store(&state->status, status);
}

gw_status gw_seek_run(gw_seek *seek, const gw_grid *map, gw_point from, const gw_grid *goals,
                      void *workspace, size_t size)
{
    gw_status status = gw_seek_start(seek, map, from, goals, workspace, size);
    while (status == GW_RUNNING)
        status = gw_seek_step(seek, GW_UNLIMITED);
    return status;
}

gw_usage gw_seek_usage(const gw_seek *seek)
{
    if (seek->state_.phase == SEEK_STARTING)
        return (gw_usage){0, 0};
    gw_usage usage = gw_hops_usage(&seek->state_.hops);
    /* The macro counts the ring in indexes. */
    enum { PLACE_BYTES = sizeof(gw_place) };
    usage.ring_peak *= PLACE_BYTES > sizeof(gw_index) ? 2 : 1;
    return usage;
}

bool gw_seek_next(gw_seek *seek, uint32_t budget, gw_leg *leg)
{
    gw_seek_ *const state = &seek->state_;
    const gw_hops_ *const hops = &state->hops;
    if (gw_status_load(state->status) != GW_OK)
        return false;
    gw_place at = state->at;
    seek->arrived = at == state->goal;
    if (seek->arrived)
        return false;
    const uint8_t heading = heading_at(hops, at);
    const gw_place move = gw_place_moves[heading];
    uint16_t moves = 0;
    while (gw_hop_has(hops, hops->open, at + move)) {
        at += move;
        if (++moves >= budget || at == state->goal || heading_at(hops, at) != heading)
            break;
    }
    if (moves == 0)
        return false;
    state->at = at;
    leg->to.x = (uint16_t)gw_place_x(at);
    leg->to.y = (uint16_t)(gw_place_y(at) - hops->top);
    leg->moves = moves;
    leg->dx = gw_offsets[heading].dx;
    leg->dy = gw_offsets[heading].dy;
    return true;
}
