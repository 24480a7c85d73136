/* The mouse makes trips, and each follows a hopeful flood from the trip's end. New walls can only
 * lengthen the way, so the labels stay good until the mouse is stuck; then it tries a sidestep, and
 * only then floods again.
 *
 * A survey chooses the next trip. It finds the best hopeful run, which is proven if none of its
 * walls is unknown, and otherwise sends the mouse to the last such wall. That trip makes a wall
 * known, so exploring ends.
 *
 * A survey and a flood may each cover the whole maze, so no move pays for both. The survey is made
 * one move early, when the labels have just given the last step of a trip. If the only unknown
 * walls are those that this step will show, the mouse turns for home and surveys again on the way.
 */
#include "maze_trips.h"

#include "../core/bits.h"

/* Walls that shut the mouse off are forgotten. If it then finds walls and no opening, and is shut
 * off again, it believes them. */
enum { EXPLORER_TRUSTING, EXPLORER_DOUBTING, EXPLORER_CONFIRMING };

/* An entry of the log is a bit for each side that the reading changed, the heading that the mouse
 * took then, and whether it left the cell. */
enum { EXPLORER_LOG_HEADING = 4, EXPLORER_LOG_LEFT = 0x40 };

/* These keep any one move short. */
enum {
    EXPLORER_NEAR = 3,     /* After a flood of so few steps, the same move can afford a survey. */
    EXPLORER_LONG = 80,    /* A run of more steps than this is inspected by the next move. */
    EXPLORER_UNKNOWNS = 10 /* An inspection by steps ends when it has met so many unknown walls. */
};

static void explorer_go_to_start(gw_maze_explorer *explorer)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    explorer->move.to = state->course.start;
    explorer->move.heading = state->course.heading;
}

extern inline gw_status gw_maze_explorer_init(gw_maze_explorer *explorer, gw_maze *maze,
                                              const gw_maze_course *course, void *workspace,
                                              size_t size);

gw_status gw_maze_explorer_open_(gw_maze_explorer *explorer, gw_maze *maze,
                                 const gw_maze_course *course, void *workspace, size_t size,
                                 gw_maze_survey_ *survey)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    *explorer = (gw_maze_explorer){0};
    state->course = *course;
    state->survey = survey;
    explorer_go_to_start(explorer);
    const gw_status status = gw_maze_search_init(&state->search, maze, course, workspace, size);
    return gw_status_store(&state->search.status, status == GW_RUNNING ? GW_OK : status);
}

/* ---- Readings ---- */

GW_APART void explorer_log(gw_maze_exploring_ *state, uint8_t entry)
{
    for (uint8_t *slot = state->log; slot != state->log + GW_MAZE_UNDO_MAX; slot++) {
        const uint8_t older = *slot;
        *slot = entry;
        entry = older;
    }
}

/* True if it changed the wall. */
static bool explorer_read(gw_maze_explorer *explorer, uint8_t side, uint8_t wall)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    const uint8_t known = gw_maze_read(state->search.maze, explorer->move.to, side, wall);
    if (known == wall)
        return false;
    if (known != GW_MAZE_UNKNOWN) {
        explorer->proven = false;
        state->stage = GW_STAGE_LOST;
    } else if (wall == GW_MAZE_OPEN) {
        state->belief = EXPLORER_TRUSTING;
    } else if (state->belief == EXPLORER_DOUBTING) {
        state->belief = EXPLORER_CONFIRMING;
    }
    if (state->trip == GW_TRIP_NONE)
        state->trip = GW_TRIP_GOALS;
    return true;
}

gw_status gw_maze_explorer_start(gw_maze_explorer *explorer, uint8_t sensed)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    const gw_status status = gw_status_load(state->search.status);
    if (status > GW_RUNNING)
        return status;
    if (sensed > (GW_SENSED_LEFT | GW_SENSED_FRONT | GW_SENSED_RIGHT))
        return gw_status_store(&state->search.status, GW_BAD_ARGUMENT);
    if (status == GW_RUNNING) {
        /* The last move was never chosen. */
        explorer->proven = false;
        state->stage = GW_STAGE_LOST;
    }
    uint8_t changed = 0;
    for (uint8_t turn = 3; turn < 6; turn++, sensed >>= 1) {
        const uint8_t side = (explorer->move.heading + turn) & 3;
        if (explorer_read(explorer, side, sensed & 1 ? GW_MAZE_CLOSED : GW_MAZE_OPEN))
            changed |= (uint8_t)(1 << side);
    }
    explorer_log(state, changed);
    /* If an inspection was put off, the move goes back, which needs no labels. */
    explorer->move.cells = state->stage == GW_STAGE_FOUND;
    explorer->move.turn = (int8_t)(2 * explorer->move.cells);
    explorer->finished = false;
    return gw_status_store(&state->search.status, GW_RUNNING);
}

gw_status gw_maze_explorer_undo(gw_maze_explorer *explorer, uint8_t cells)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    const gw_status status = gw_status_load(state->search.status);
    if (status > GW_RUNNING || cells > GW_MAZE_UNDO_MAX)
        return status > GW_RUNNING ? status : GW_BAD_ARGUMENT;
    gw_cell cell = explorer->move.to;
    for (uint8_t i = 0; i < GW_MAZE_UNDO_MAX; i++) {
        uint8_t entry = i < cells ? state->log[i] : 0;
        state->log[i] = 0;
        if (entry & EXPLORER_LOG_LEFT) {
            const uint8_t heading = entry >> EXPLORER_LOG_HEADING & 3;
            cell = gw_maze_neighbour(cell, heading ^ 2);
            entry |= (uint8_t)(1 << heading);
        }
        for (uint8_t side = 0; side < 4; side++) {
            /* The search only reads the maze, but init was given one that may be changed. */
            if (entry >> side & 1)
                gw_maze_set_wall((gw_maze *)state->search.maze, cell, side, GW_MAZE_UNKNOWN);
        }
    }
    explorer_go_to_start(explorer);
    explorer->proven = explorer->finished = false;
    state->trip = GW_TRIP_GOALS;
    state->stage = GW_STAGE_LOST;
    state->belief = EXPLORER_TRUSTING;
    return gw_status_store(&state->search.status, GW_OK);
}

/* ---- Moves ---- */

/* While a move is being chosen, only its turn and its cells are set. This is where it ends. */
GW_APART gw_cell explorer_destination(const gw_maze_leg *move)
{
    return move->cells == 0 ? move->to
                            : gw_maze_neighbour(move->to, (uint8_t)(move->heading + move->turn));
}

static uint8_t explorer_left_by(uint8_t heading)
{
    return (uint8_t)(EXPLORER_LOG_LEFT | heading << EXPLORER_LOG_HEADING);
}

static void explorer_give_move(gw_maze_explorer *explorer)
{
    gw_maze_leg *const move = &explorer->move;
    move->to = explorer_destination(move);
    move->heading = (uint8_t)(move->heading + move->turn) & 3;
    if (move->cells != 0)
        explorer->state_.log[0] |= explorer_left_by(move->heading);
}

static bool explorer_knows_cell(const gw_maze *maze, gw_cell cell)
{
    for (uint8_t side = 0; side < 4; side++) {
        if (gw_maze_wall(maze, cell, side) == GW_MAZE_UNKNOWN)
            return false;
    }
    return true;
}

void gw_maze_explorer_stretch(gw_maze_explorer *explorer)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_search_ *const search = &state->search;
    gw_maze_leg *const move = &explorer->move;
    if (gw_status_load(search->status) != GW_OK || state->stage != GW_STAGE_FOLLOW ||
        (state->trip == GW_TRIP_HOME && !explorer->proven))
        return;
    /* The last step of a trip is left to the move that makes the survey. */
    for (gw_maze_walker_ next = search->walker;
         next.steps > !explorer->proven && explorer_knows_cell(search->maze, next.cell) &&
         gw_maze_levels_descend(search, &next, GW_MAZE_SAFE, 1) && next.heading == move->heading;
         move->cells++) {
        search->walker = next;
        move->to = next.cell;
        explorer_log(state, explorer_left_by(move->heading));
    }
}

/* `spent` says that this move has had its large search. */
static gw_status explorer_follow(gw_maze_explorer *explorer, bool spent)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_search_ *const search = &state->search;
    gw_maze_leg *const move = &explorer->move;
    GW_ASSERT(gw_same_cell(search->walker.cell, move->to));
    if (search->walker.steps == 0) {
        explorer->finished = explorer->proven;
        if (explorer->finished)
            return GW_OK;
        state->stage = GW_STAGE_SURVEY;
        return GW_RUNNING;
    }
    state->stage = GW_STAGE_LOST;
    if (!gw_maze_levels_descend(search, &search->walker, GW_MAZE_HOPEFUL, 1) &&
        !gw_maze_levels_sidestep(search))
        return GW_RUNNING;
    move->turn = gw_maze_turn(move->heading, search->walker.heading);
    if (gw_maze_wall(search->maze, move->to, search->walker.heading) != GW_MAZE_OPEN)
        return GW_OK;
    move->cells = 1;
    if (!explorer->proven &&
        (state->trip == GW_TRIP_HOME ? !spent
                                     : state->trip == GW_TRIP_WALL && search->walker.steps == 0)) {
        state->stage = GW_STAGE_SURVEY;
        return GW_RUNNING;
    }
    state->stage = GW_STAGE_FOLLOW;
    return GW_OK;
}

static gw_status explorer_flood(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_search_ *const search = &state->search;
    const bool goals = state->trip == GW_TRIP_GOALS;
    if (state->stage == GW_STAGE_LOST) {
        state->stage = GW_STAGE_FLOOD;
        if (state->trip != GW_TRIP_WALL)
            state->target = state->course.start;
        gw_maze_levels_start(search, explorer->move.to, explorer->move.heading,
                             goals ? state->course.goal_count : 1);
    }
    const gw_status status =
        gw_maze_levels_step(search, goals ? state->course.goals : &state->target, budget);
    if (status != GW_UNREACHABLE)
        return status;
    if (state->trip == GW_TRIP_WALL) {
        state->trip = GW_TRIP_HOME;
        state->stage = GW_STAGE_LOST;
    } else if (state->belief != EXPLORER_CONFIRMING) {
        explorer->proven = false;
        state->belief = EXPLORER_DOUBTING;
        state->stage = GW_STAGE_DOUBT;
        search->walker.cell = (gw_cell){0, 0};
    } else {
        return GW_UNREACHABLE;
    }
    return GW_RUNNING;
}

/* ---- Surveys ---- */

gw_cell gw_maze_explorer_inspect(gw_maze_explorer *explorer, gw_cell cell, uint8_t side)
{
    const gw_cell beyond = gw_maze_neighbour(cell, side);
    if (gw_maze_wall(explorer->state_.search.maze, cell, side) == GW_MAZE_UNKNOWN) {
        const gw_cell mouse = explorer_destination(&explorer->move);
        const bool here = gw_same_cell(cell, mouse);
        explorer->proven = false;
        /* A mouse that is about to enter either cell will see the wall in any case. */
        if (explorer->move.cells == 0 || !(here || gw_same_cell(beyond, mouse)))
            explorer->state_.target = here ? beyond : cell;
    }
    return beyond;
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
        if (walker->steps > EXPLORER_LONG && explorer->move.cells != 0)
            return GW_OK;
    } else if (!gw_maze_levels_descend(search, walker, GW_MAZE_SAFE, budget)) {
        /* Of equal ways, one that is known leaves less to visit. Here there is none. */
        const gw_cell from = walker->cell;
        if (!gw_maze_levels_descend(search, walker, GW_MAZE_HOPEFUL, 1)) {
            /* If it was put off, a new wall may have cut the run. */
            if (walker->steps != 0)
                explorer->proven = false;
            return GW_OK;
        }
        gw_maze_explorer_inspect(explorer, from, walker->heading);
        if (++state->unknowns == EXPLORER_UNKNOWNS)
            return GW_OK;
    }
    return GW_RUNNING;
}

static gw_status explorer_choose_trip(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    if (state->stage == GW_STAGE_FOUND) {
        state->stage = GW_STAGE_INSPECT;
        state->unknowns = 0;
        explorer->proven = true;
        state->target = state->course.start;
    }
    const gw_status status = state->survey(explorer, budget);
    uint8_t trip = GW_TRIP_HOME;
    if (status == GW_UNREACHABLE) {
        /* One of the next two trips will meet the walls that are to blame. */
        if (gw_same_cell(explorer_destination(&explorer->move), state->course.start))
            trip = GW_TRIP_GOALS;
    } else if (status != GW_OK || state->stage == GW_STAGE_FOUND) {
        return status;
    } else if (!gw_same_cell(state->target, state->course.start)) {
        trip = GW_TRIP_WALL;
    }
    state->trip = state->trip == GW_TRIP_NONE && !explorer->proven ? GW_TRIP_GOALS : trip;
    state->stage = GW_STAGE_LOST;
    return explorer->move.cells != 0 ? GW_OK : GW_RUNNING;
}

static gw_status explorer_advance(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    bool spent = false;
    if (state->stage >= GW_STAGE_SURVEY)
        return explorer_choose_trip(explorer, budget);
    if (state->stage == GW_STAGE_DOUBT) {
        if (!gw_maze_levels_doubt(&state->search))
            return GW_RUNNING;
        /* The second look begins where the mouse stands. */
        state->stage = GW_STAGE_LOST;
        return GW_OK;
    }
    if (state->stage != GW_STAGE_FOLLOW) {
        const gw_status status = explorer_flood(explorer, budget);
        if (status != GW_OK)
            return status;
        spent = state->search.walker.steps > EXPLORER_NEAR;
    }
    return explorer_follow(explorer, spent);
}

gw_status gw_maze_explorer_step(gw_maze_explorer *explorer, uint32_t budget)
{
    uint8_t *const stored = &explorer->state_.search.status;
    gw_status status = gw_status_load(*stored);
    const uint8_t units = gw_maze_units(budget);
    if (status == GW_RUNNING && units != 0) {
        status = explorer_advance(explorer, units);
        if (status == GW_OK)
            explorer_give_move(explorer);
    }
    return gw_status_store(stored, status);
}

gw_status gw_maze_explorer_run(gw_maze_explorer *explorer, uint8_t sensed)
{
    gw_status status = gw_maze_explorer_start(explorer, sensed);
    while (status == GW_RUNNING)
        status = gw_maze_explorer_step(explorer, GW_UNLIMITED);
    return status;
}

gw_usage gw_maze_explorer_usage(const gw_maze_explorer *explorer)
{
    return gw_maze_search_usage(&explorer->state_.search);
}
