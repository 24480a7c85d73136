/* The search runs from the goals to the start, so that its turns lead the way the robot goes. */
#include "../core/status.h"
#include "../core/workspace.h"
#include "../grid/box.h"
#include "jump.h"

#include <gridwave/route8.h>

/* Only the goals at the edge of a zone are queued, so that it costs no more than that edge. */
enum {
    ROUTE8_CLEARING,
    ROUTE8_CLOSING_GOALS,
    ROUTE8_QUEUEING_GOALS, /* Those beside an open cell that is no goal. */
    ROUTE8_OPENING_GOALS,  /* The same ones. */
    ROUTE8_SEARCHING,
    ROUTE8_MEASURING
};

/* ---- Starting ---- */

static void lay_out_jumps(gw_jumps_ *jumps, const gw_grid *map, gw_point target, void *workspace,
                          size_t size)
{
    /* A link can number the turns that fit in so much. */
    const uint64_t wanted = size;
    const size_t usable = (size_t)(wanted < INT32_MAX ? wanted : INT32_MAX);
    jumps->status = GW_RUNNING;
    jumps->rows = map->words_ + 1;
    jumps->closed = (gw_word *)workspace + 1;
    jumps->pitch = gw_pitch(map);
    jumps->width = map->width;
    jumps->target_x = target.x;
    jumps->target_y = target.y;
    jumps->key = jumps->length = 0;
    jumps->link = 0;
    jumps->heap = (void *)((uint8_t *)workspace + GW_WORDS_BYTES_(gw_plane_words(map)));
    jumps->heap_end = jumps->heap;
    jumps->heap_count = 0;
    jumps->pool_end = (void *)((uint32_t *)workspace + usable / sizeof(uint32_t));
    jumps->turns = jumps->pool_end;
    jumps->least_room = (size_t)((uint8_t *)jumps->pool_end - (uint8_t *)jumps->heap);
    jumps->ready_end = jumps->ready + GW_JUMP_READY_; /* So that all goals go in the heap. */
}

gw_status gw_route8_start(gw_route8 *route, const gw_grid *map, gw_point from,
                          const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    gw_route8_state_ *const state = &route->state_;
    route->straights = route->diagonals = 0;
    route->pool_peak = 0;
    route->arrived = false;
    if (!gw_grid_usable(map, 1, 1) || goals == NULL || goal_count == 0)
        return gw_status_store(&state->status, GW_BAD_ARGUMENT);
    const gw_status status = gw_check_open(map, from);
    if (status != GW_RUNNING)
        return gw_status_store(&state->status, status);
    if (!gw_memory_holds(workspace, size,
                         GW_ROUTE8_BYTES(map->width, map->height, GW_ROUTE8_POOL_MIN)))
        return gw_status_store(&state->status, GW_BAD_MEMORY);
    state->phase = ROUTE8_CLEARING;
    state->uncleared = gw_plane_words(map);
    state->goals = goals;
    state->goal_count = goal_count;
    state->passed = 0;
    state->map = *map;
    lay_out_jumps(&state->jumps, map, from, workspace, size);
    return gw_status_store(&state->status, GW_RUNNING);
}

/* ---- The goals ---- */

static void set_closed(const gw_jumps_ *jumps, gw_place place, bool closed)
{
    gw_put_cells(jumps->closed + gw_jump_word(jumps, place), gw_bit(gw_place_x(place)),
                 gw_all_if(closed));
}

/* Whether a way can lead from a goal to the start without passing another. */
static bool is_exposed(const gw_route8_state_ *state, gw_place goal)
{
    for (uint8_t heading = 0; heading < GW_STRAIGHT_HEADINGS; heading++) {
        const gw_place next = gw_place_toward(goal, heading);
        if (gw_is_open(&state->map, gw_place_point(next)) &&
            !gw_jump_is_closed(&state->jumps, next))
            return true;
    }
    return gw_place_x(goal) == state->jumps.target_x && gw_place_y(goal) == state->jumps.target_y;
}

/* Takes one goal through the phase in hand. */
GW_APART gw_status pass_goal(gw_route8_state_ *state)
{
    gw_jumps_ *const jumps = &state->jumps;
    const size_t item = state->passed++;
    jumps->budget--;
    if (item == (state->phase == ROUTE8_OPENING_GOALS ? jumps->heap_count : state->goal_count)) {
        state->passed = 0;
        if (++state->phase == ROUTE8_SEARCHING)
            jumps->ready_end = jumps->ready;
    } else if (state->phase == ROUTE8_OPENING_GOALS) {
        set_closed(jumps, jumps->heap[item].place, false);
    } else {
        const gw_place goal = gw_place_of(state->goals + item);
        if (state->phase == ROUTE8_CLOSING_GOALS) {
            const gw_status status = gw_check_open(&state->map, state->goals[item]);
            if (status != GW_RUNNING)
                return status;
        } else if (is_exposed(state, goal)) {
            set_closed(jumps, goal, false);
            gw_jump_offer(jumps, goal, 0, GW_NO_HEADING);
        }
        set_closed(jumps, goal, true);
    }
    return (gw_status)jumps->status;
}

/* ---- The path ---- */

static void go_to_the_start(gw_route8_state_ *state)
{
    state->at = state->jumps.turns->place;
    state->turn = state->jumps.turns->before;
    state->stretch = 0;
    state->dx = state->dy = 0;
}

/* Finds the walk's next stretch. Toward a turn the way is straight first, and then diagonal. */
GW_APART void aim_at_turn(gw_route8_state_ *state)
{
    const gw_jump_turn_ *const next = state->jumps.pool_end - state->turn;
    const gw_place from = state->at;
    const gw_index across = gw_gap(gw_place_x(from), gw_place_x(next->place));
    const gw_index along = gw_gap(gw_place_y(from), gw_place_y(next->place));
    state->dx = (int8_t)(across < along ? 0 : gw_place_x(next->place) > gw_place_x(from) ? 1 : -1);
    state->dy = (int8_t)(along < across ? 0 : next->place > from ? 1 : -1);
    state->stretch = across == along ? across : gw_gap(across, along);
    if (across == along || across == 0 || along == 0)
        state->turn = next->before;
}

/* Adds the moves up to the next turn to the length. */
GW_APART gw_status measure_stretch(gw_route8 *route)
{
    gw_route8_state_ *const state = &route->state_;
    state->jumps.budget--;
    if (state->turn == 0) {
        go_to_the_start(state);
        if (state->turn != 0)
            aim_at_turn(state);
        return GW_OK;
    }
    const gw_jump_turn_ *const next = state->jumps.pool_end - state->turn;
    const gw_index across = gw_gap(gw_place_x(state->at), gw_place_x(next->place));
    const gw_index along = gw_gap(gw_place_y(state->at), gw_place_y(next->place));
    route->diagonals += across < along ? across : along;
    route->straights += gw_gap(across, along);
    state->at = next->place;
    state->turn = next->before;
    return GW_RUNNING;
}

static gw_status route8_work(gw_route8 *route)
{
    gw_route8_state_ *const state = &route->state_;
    gw_jumps_ *const jumps = &state->jumps;
    if (state->phase == ROUTE8_MEASURING)
        return measure_stretch(route);
    if (state->phase == ROUTE8_CLEARING) {
        if (gw_clear_some(jumps->closed - 1, &state->uncleared, &jumps->budget))
            state->phase = ROUTE8_CLOSING_GOALS;
        return GW_RUNNING;
    }
    const gw_status status =
        state->phase == ROUTE8_SEARCHING ? gw_jump_search(jumps) : pass_goal(state);
    route->pool_peak =
        (size_t)((uint8_t *)jumps->pool_end - (uint8_t *)jumps->heap) - jumps->least_room;
    if (status != GW_OK)
        return status;
    go_to_the_start(state);
    state->phase = ROUTE8_MEASURING;
    return GW_RUNNING;
}

gw_status gw_route8_step(gw_route8 *route, uint32_t budget)
{
    gw_route8_state_ *const state = &route->state_;
    gw_status status = gw_status_load(state->status);
    if (status != GW_RUNNING || budget == 0)
        return status;
    state->jumps.budget = gw_step_units(budget);
    while (status == GW_RUNNING && state->jumps.budget != 0)
        status = route8_work(route);
    return gw_status_store(&state->status, status);
}

gw_status gw_route8_run(gw_route8 *route, const gw_grid *map, gw_point from, const gw_point *goals,
                        size_t goal_count, void *workspace, size_t size)
{
    gw_status status = gw_route8_start(route, map, from, goals, goal_count, workspace, size);
    while (status == GW_RUNNING)
        status = gw_route8_step(route, GW_UNLIMITED);
    return status;
}

/* How many of `most` moves along the stretch keep clear of walls and their corners. */
GW_APART gw_index clear_moves(const gw_route8_state_ *state, gw_index most)
{
    const gw_jumps_ *const jumps = &state->jumps;
    const gw_word *word = jumps->rows + gw_jump_word(jumps, state->at);
    gw_word cell = gw_bit(gw_place_x(state->at));
    const ptrdiff_t dy = (ptrdiff_t)state->dy;
    gw_index left = most;
    do {
        if (dy != 0 && (word[dy] & cell) == 0)
            break;
        if (state->dx != 0) {
            cell = state->dx > 0 ? gw_right(cell) : gw_left(cell);
            if (cell == 0) {
                cell = state->dx > 0 ? GW_FIRST_CELL : GW_LAST_CELL;
                word += state->dx * (ptrdiff_t)jumps->pitch;
            }
            if ((word[0] & word[dy] & cell) == 0)
                break;
        }
        word += dy;
    } while (--left != 0);
    return most - left;
}

bool gw_route8_next(gw_route8 *route, uint32_t budget, gw_leg *leg)
{
    gw_route8_state_ *const state = &route->state_;
    if (gw_status_load(state->status) != GW_OK)
        return false;
    const gw_index most = budget == 0 ? 1 : gw_step_units(budget);
    gw_index moves = 0;
    const int_fast8_t dx = state->dx;
    const int_fast8_t dy = state->dy;
    while (state->stretch != 0 && state->dx == dx && state->dy == dy) {
        const gw_index made =
            clear_moves(state, state->stretch < most - moves ? state->stretch : most - moves);
        moves += made;
        state->at += made * gw_place_by(0, dx, dy);
        state->stretch -= made;
        if (state->stretch != 0)
            break;
        if (state->turn != 0)
            aim_at_turn(state);
        if (moves == most)
            break;
    }
    route->arrived = state->stretch == 0;
    if (moves == 0)
        return false;
    leg->to.x = (uint16_t)gw_place_x(state->at);
    leg->to.y = (uint16_t)gw_place_y(state->at);
    leg->moves = (uint16_t)moves;
    leg->dx = (int8_t)dx;
    leg->dy = (int8_t)dy;
    return true;
}
