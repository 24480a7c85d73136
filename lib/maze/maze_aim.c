/* The explorer's surveys when the best run is the cheapest one, or the fastest. */
#include "maze_fastest.h"
#include "maze_trips.h"

/* A straight of the run. One of no cells ends it. */
static gw_status aim_inspect(gw_maze_explorer *explorer, gw_cell cell, uint8_t side, uint8_t cells)
{
    for (uint8_t left = cells; left != 0; left--)
        cell = gw_maze_explorer_inspect(explorer, cell, side);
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
    const gw_cell from = search->walker.cell;
    const uint8_t cells = gw_maze_costs_leg(search, &state->course, &search->walker);
    return aim_inspect(explorer, from, search->walker.heading, cells);
}

static gw_status aim_survey(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_racer_ *const racer = &state->aim->state_;
    if (state->stage == GW_STAGE_SURVEY) {
        state->stage = GW_STAGE_SEARCH;
        gw_maze_fastest_start(&racer->engine);
    }
    if (state->stage == GW_STAGE_SEARCH) {
        gw_index left = budget;
        const gw_status status = gw_maze_fastest_step(&racer->engine, &left);
        if (status != GW_OK)
            return status;
        state->stage = GW_STAGE_FOUND;
        racer->place = racer->engine.first;
        return GW_RUNNING;
    }
    const gw_maze_tracer_ from = racer->place;
    const uint8_t cells = gw_maze_fastest_leg(&racer->engine, &racer->place);
    return aim_inspect(explorer, from.cell, from.side, cells);
}

gw_status gw_maze_explorer_aim(gw_maze_explorer *explorer, gw_maze_speed_run *run,
                               const gw_maze_profile *profile, void *workspace, size_t size)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_status status = gw_status_load(state->search.status);
    if (status > GW_RUNNING)
        return status;
    *run = (gw_maze_speed_run){0};
    status = gw_maze_fastest_init(&run->state_.engine, state->search.maze, &state->course, profile,
                                  GW_MAZE_HOPEFUL, workspace, size);
    state->survey = aim_survey;
    state->aim = run;
    state->stage = GW_STAGE_LOST;
    explorer->proven = explorer->finished = false;
    return gw_status_store(&state->search.status, status == GW_RUNNING ? GW_OK : status);
}
