/* The explorer's surveys, for the run with the fewest steps, the cheapest and the fastest. */
#include "maze_fastest.h"
#include "maze_retrace.h"

/* These keep any one move short. */
enum {
    SURVEY_LONG = 80,    /* A run of more steps than this is inspected by the next move. */
    SURVEY_UNKNOWNS = 10 /* An inspection by steps ends when it has met so many unknown walls. */
};

/* For each wall of the run that may be unknown, or that may not be driven, in order. Gives the cell
 * beyond. */
static gw_cell survey_inspect(gw_maze_explorer *explorer, gw_cell cell, uint8_t side)
{
    const gw_cell beyond = gw_maze_neighbour(cell, side);
    if (explorer->state_.retrace.on) {
        gw_maze_retrace_gap(explorer, cell, side);
    } else if (gw_maze_wall(explorer->state_.search.maze, cell, side) == GW_MAZE_UNKNOWN) {
        const gw_cell mouse = gw_maze_explorer_destination(explorer);
        const bool here = gw_same_cell(cell, mouse);
        explorer->proven = false;
        /* A mouse that is about to enter either cell will see the wall in any case. */
        if (explorer->move.cells == 0 || !(here || gw_same_cell(beyond, mouse))) {
            explorer->state_.target = here ? beyond : cell;
            explorer->state_.has_target = true;
        }
    }
    return beyond;
}

static void survey_rewind(gw_maze_exploring_ *state)
{
    state->stage = GW_STAGE_FOUND;
    state->search.walker.cell = state->course.start;
    state->search.walker.heading = state->course.heading;
}

gw_status gw_maze_survey_steps_(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_search_ *const search = &state->search;
    gw_maze_walker_ *const walker = &search->walker;
    if (state->stage == GW_STAGE_SURVEY) {
        state->stage = GW_STAGE_SEARCH;
        gw_maze_levels_start(search, state->course.start, state->course.heading,
                             state->course.goal_count);
    } else if (state->stage == GW_STAGE_SEARCH) {
        const gw_status status = gw_maze_levels_step(search, state->course.goals, budget);
        if (status != GW_OK)
            return status;
        state->stage = GW_STAGE_FOUND;
        if (walker->steps > SURVEY_LONG && explorer->move.cells != 0)
            return GW_OK;
    } else if (state->stage == GW_STAGE_REWIND) {
        survey_rewind(state);
        walker->label = gw_maze_levels_label(search, walker->cell);
    } else if (state->retrace.on) {
        for (; budget != 0; budget--) {
            const gw_cell from = walker->cell;
            if (!gw_maze_levels_descend(search, walker, GW_MAZE_SAFE, 1))
                return GW_OK;
            gw_maze_retrace_gap(explorer, from, walker->heading);
        }
    } else if (!gw_maze_levels_descend(search, walker, GW_MAZE_SAFE, budget)) {
        /* Of equal ways, one that is known leaves less to visit. Here there is none. */
        const gw_cell from = walker->cell;
        if (!gw_maze_levels_descend(search, walker, GW_MAZE_HOPEFUL, 1)) {
            /* If it was put off, a new wall may have cut the run. */
            if (walker->steps != 0)
                explorer->proven = false;
            return GW_OK;
        }
        survey_inspect(explorer, from, walker->heading);
        if (++state->unknowns == SURVEY_UNKNOWNS)
            return GW_OK;
    }
    return GW_RUNNING;
}

/* A straight of the run. One of no cells ends it. */
static gw_status survey_inspect_leg(gw_maze_explorer *explorer, gw_cell cell, uint8_t side,
                                    uint8_t cells)
{
    for (uint8_t left = cells; left != 0; left--)
        cell = survey_inspect(explorer, cell, side);
    return cells == 0 ? GW_OK : GW_RUNNING;
}

gw_status gw_maze_survey_costs_(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_search_ *const search = &state->search;
    if (state->stage == GW_STAGE_SURVEY) {
        state->stage = GW_STAGE_SEARCH;
        gw_maze_search_start(search, &state->course);
    }
    if (state->stage == GW_STAGE_SEARCH) {
        gw_index cost;
        const gw_status status = gw_maze_search_step(search, &state->course, budget, &cost);
        if (status != GW_OK)
            return status;
        state->stage = GW_STAGE_FOUND;
        return GW_RUNNING;
    }
    if (state->course.turn_cost == 0)
        return gw_maze_survey_steps_(explorer, budget);
    if (state->stage == GW_STAGE_REWIND) {
        survey_rewind(state);
        return GW_RUNNING;
    }
    const gw_cell from = search->walker.cell;
    const uint8_t cells = gw_maze_costs_leg(search, &state->course, &search->walker);
    return survey_inspect_leg(explorer, from, search->walker.heading, cells);
}

static gw_status survey_speed(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_racer_ *const racer = &state->aim->state_;
    if (state->stage == GW_STAGE_SURVEY) {
        state->stage = GW_STAGE_SEARCH;
        racer->engine.unknown = state->search.options;
        gw_maze_fastest_start(&racer->engine);
    }
    if (state->stage == GW_STAGE_SEARCH) {
        gw_index left = budget;
        const gw_status status = gw_maze_fastest_step(&racer->engine, &left);
        if (status != GW_OK)
            return status;
        state->stage = GW_STAGE_REWIND;
    }
    if (state->stage == GW_STAGE_REWIND) {
        state->stage = GW_STAGE_FOUND;
        racer->place = racer->engine.first;
        return GW_RUNNING;
    }
    const gw_maze_tracer_ from = racer->place;
    const uint8_t cells = gw_maze_fastest_leg(&racer->engine, &racer->place);
    return survey_inspect_leg(explorer, from.cell, from.side, cells);
}

gw_status gw_maze_explorer_aim(gw_maze_explorer *explorer, gw_maze_speed_run *run,
                               const gw_maze_profile *profile, void *workspace, size_t size)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_status status = gw_status_load(state->search.status);
    if (gw_maze_explorer_failed(status))
        return status;
    *run = (gw_maze_speed_run){0};
    status = gw_maze_fastest_init(&run->state_.engine, state->search.maze, &state->course, profile,
                                  GW_MAZE_HOPEFUL, workspace, size);
    state->survey = survey_speed;
    state->aim = run;
    state->stage = GW_STAGE_LOST;
    explorer->proven = explorer->finished = state->retrace.on = false;
    return gw_status_store(&state->search.status, status == GW_RUNNING ? GW_OK : status);
}
