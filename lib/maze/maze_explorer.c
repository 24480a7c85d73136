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
 *
 * maze_retrace.h says what follows the proof.
 */
#include "maze_retrace.h"

/* Walls that shut the mouse off are forgotten. If it then finds walls and no opening, and is shut
 * off again, they are confirmed. A sensor can err twice at one gap, so it believes them only after
 * several such looks. Those that it hit then get one. */
enum { EXPLORER_CONFIRMATIONS = 3 };
enum {
    EXPLORER_TRUSTING,  /* It has found an opening since it last forgot any. */
    EXPLORER_DOUBTING,  /* It has forgotten some, and has learnt nothing since. */
    EXPLORER_CONFIRMING /* It has since found only walls. */
};

enum { TURN_BACK = 2 };

/* After a flood of so few steps, the same move can afford a survey. */
enum { EXPLORER_NEAR = 3 };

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

/* The labels and the proof are of no more use. */
static void explorer_lose_way(gw_maze_explorer *explorer)
{
    explorer->proven = explorer->state_.retrace.on = false;
    explorer->state_.stage = GW_STAGE_LOST;
}

void gw_maze_explorer_trust(gw_maze_explorer *explorer)
{
    explorer->state_.trusts = true;
    if (explorer->state_.retrace.on)
        explorer_lose_way(explorer);
}

/* While a move is being chosen, only its turn and its cells are set. */
static void explorer_plan_move(gw_maze_explorer *explorer, int8_t turn, uint8_t cells)
{
    explorer->move.turn = turn;
    explorer->move.cells = cells;
}

/* ---- Readings ---- */

/* Begins an entry for the cell where the mouse is. */
GW_APART void explorer_log_cell(gw_maze_explorer *explorer)
{
    gw_maze_visit_ *const log = explorer->state_.log;
    for (uint8_t i = GW_MAZE_UNDO_MAX - 1; i != 0; i--)
        log[i] = log[i - 1];
    log[0] = (gw_maze_visit_){explorer->move.to, 0};
}

static void explorer_log_side(gw_maze_explorer *explorer, uint8_t side)
{
    explorer->state_.log[0].sides |= (uint8_t)(1U << side);
}

/* True if it changed the wall. */
static bool explorer_read(gw_maze_explorer *explorer, uint8_t side, uint8_t wall)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    const uint8_t known = gw_maze_read(state->search.maze, explorer->move.to, side, wall);
    if (gw_wall_of(known) == wall || known == GW_WALL_HIT)
        return false;
    if (known != GW_MAZE_UNKNOWN) {
        explorer_lose_way(explorer);
    } else if (wall == GW_MAZE_OPEN) {
        state->belief = EXPLORER_TRUSTING;
        state->confirmations = 0;
        /* The safe plan may now take another run that is as good. */
        if (state->retrace.on && state->trip == GW_TRIP_HOME) {
            explorer->proven = false;
            state->stage = GW_STAGE_SURVEY;
        }
    } else if (state->belief == EXPLORER_DOUBTING) {
        state->belief = EXPLORER_CONFIRMING;
    }
    if (state->trip == GW_TRIP_NONE)
        state->trip = GW_TRIP_GOALS;
    return true;
}

/* The last move has been made. */
static void explorer_note_driven(gw_maze_explorer *explorer)
{
    const uint8_t back = gw_turn_back(explorer->move.heading);
    gw_cell cell = explorer->move.to;
    for (; explorer->move.cells != 0; explorer->move.cells--) {
        if (gw_maze_read(explorer->state_.search.maze, cell, back, GW_WALL_SET | GW_WALL_DRIVEN) !=
            GW_WALL_DRIVEN)
            explorer->state_.hits_doubted = false;
        cell = gw_maze_neighbour(cell, back);
    }
}

gw_status gw_maze_explorer_start(gw_maze_explorer *explorer, uint8_t sensed)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    const gw_status status = gw_status_load(state->search.status);
    if (gw_maze_explorer_failed(status))
        return status;
    if (sensed > (GW_SENSED_LEFT | GW_SENSED_FRONT | GW_SENSED_RIGHT))
        return gw_status_store(&state->search.status, GW_BAD_ARGUMENT);
    if (status == GW_RUNNING)
        explorer_lose_way(explorer); /* The last move was never chosen. */
    else
        explorer_note_driven(explorer);
    explorer_log_cell(explorer);
    uint8_t side = gw_turn_left(explorer->move.heading);
    for (uint8_t sensor = GW_SENSED_LEFT; sensor <= (uint8_t)GW_SENSED_RIGHT; sensor *= 2) {
        if (explorer_read(explorer, side, (sensed & sensor) != 0 ? GW_MAZE_CLOSED : GW_MAZE_OPEN))
            explorer_log_side(explorer, side);
        side = gw_turn_right(side);
    }
    /* If an inspection was put off, the move goes back, which needs no labels. */
    if (state->stage == GW_STAGE_FOUND)
        explorer_plan_move(explorer, TURN_BACK, 1);
    else
        explorer_plan_move(explorer, 0, 0);
    explorer->finished = false;
    return gw_status_store(&state->search.status, GW_RUNNING);
}

gw_status gw_maze_explorer_undo(gw_maze_explorer *explorer, uint8_t cells)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    const gw_status status = gw_status_load(state->search.status);
    if (gw_maze_explorer_failed(status))
        return status;
    if (cells > GW_MAZE_UNDO_MAX)
        return GW_BAD_ARGUMENT;
    for (uint8_t i = 0; i < GW_MAZE_UNDO_MAX; i++) {
        gw_maze_visit_ *const visit = &state->log[i];
        for (uint8_t side = 0; side < GW_STRAIGHT_HEADINGS && i < cells; side++) {
            if ((visit->sides >> side & 1) != 0 &&
                gw_maze_known(state->search.maze, visit->cell, side) != GW_WALL_HIT)
                gw_maze_read(state->search.maze, visit->cell, side, GW_WALL_SET | GW_MAZE_UNKNOWN);
        }
        visit->sides = 0;
    }
    explorer_go_to_start(explorer);
    explorer_plan_move(explorer, 0, 0);
    explorer_lose_way(explorer);
    explorer->finished = false;
    state->trip = GW_TRIP_GOALS;
    state->belief = EXPLORER_TRUSTING;
    state->confirmations = 0;
    return gw_status_store(&state->search.status, GW_OK);
}

gw_status gw_maze_explorer_blocked(gw_maze_explorer *explorer, uint8_t cells_made)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_leg *const move = &explorer->move;
    const gw_status status = gw_status_load(state->search.status);
    if (gw_maze_explorer_failed(status))
        return status;
    if (status == GW_RUNNING || cells_made >= move->cells)
        return GW_BAD_ARGUMENT;
    for (; move->cells != cells_made; move->cells--)
        move->to = gw_maze_neighbour(move->to, gw_turn_back(move->heading));
    explorer_note_driven(explorer);
    gw_maze_read(state->search.maze, move->to, move->heading, GW_WALL_SET | GW_WALL_HIT);
    explorer_plan_move(explorer, 0, 0);
    explorer_lose_way(explorer);
    return GW_OK;
}

/* ---- Moves ---- */

static void explorer_give_move(gw_maze_explorer *explorer)
{
    gw_maze_leg *const move = &explorer->move;
    move->to = gw_maze_explorer_destination(explorer);
    move->heading = gw_maze_turned(move->heading, move->turn);
    if (move->cells != 0)
        explorer_log_side(explorer, move->heading);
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
    const uint16_t spared = explorer->proven ? 0 : 1;
    gw_maze_walker_ next = search->walker;
    while (next.steps > spared && explorer_knows_cell(search->maze, next.cell) &&
           gw_maze_levels_descend(search, &next, GW_MAZE_SAFE, 1) &&
           next.heading == move->heading) {
        search->walker = next;
        explorer_log_cell(explorer);
        explorer_log_side(explorer, move->heading);
        move->to = next.cell;
        move->cells++;
    }
}

/* Whether the move that has just been planned is to make a survey too. */
static bool explorer_surveys_now(const gw_maze_explorer *explorer, bool spent)
{
    const gw_maze_exploring_ *const state = &explorer->state_;
    if (explorer->proven || state->retrace.on)
        return false;
    if (state->trip == GW_TRIP_HOME)
        return !spent;
    return state->trip == GW_TRIP_WALL && state->search.walker.steps == 0;
}

/* `spent` says that this move has had its large search. */
static gw_status explorer_follow(gw_maze_explorer *explorer, bool spent)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_search_ *const search = &state->search;
    const gw_maze_leg *const move = &explorer->move;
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
    /* The mouse only turns toward a wall that it has yet to see. */
    const bool open = gw_maze_wall(search->maze, move->to, search->walker.heading) == GW_MAZE_OPEN;
    explorer_plan_move(explorer, gw_maze_turn(move->heading, search->walker.heading), open ? 1 : 0);
    if (!open)
        return GW_OK;
    if (explorer_surveys_now(explorer, spent)) {
        state->stage = GW_STAGE_SURVEY;
        return GW_RUNNING;
    }
    state->stage = GW_STAGE_FOLLOW;
    return GW_OK;
}

static void explorer_begin_doubt(gw_maze_exploring_ *state, bool hits)
{
    state->stage = hits ? GW_STAGE_DOUBT_HITS : GW_STAGE_DOUBT;
    state->doubted = (gw_cell){0, 0};
    state->forgot = false;
}

static gw_status explorer_flood(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    gw_maze_search_ *const search = &state->search;
    const bool goals = state->trip == GW_TRIP_GOALS;
    if (state->stage == GW_STAGE_LOST) {
        state->stage = GW_STAGE_FLOOD;
        search->options = GW_MAZE_HOPEFUL;
        gw_maze_levels_start(search, explorer->move.to, explorer->move.heading,
                             goals ? state->course.goal_count : 1);
    }
    const gw_cell *const end = state->trip == GW_TRIP_WALL ? &state->target : &state->course.start;
    const gw_status status = gw_maze_levels_step(search, goals ? state->course.goals : end, budget);
    if (status != GW_UNREACHABLE)
        return status;
    if (state->trip == GW_TRIP_WALL) {
        state->trip = GW_TRIP_HOME;
        state->stage = GW_STAGE_LOST;
    } else {
        explorer_lose_way(explorer);
        const bool confirmed = state->belief == EXPLORER_CONFIRMING;
        if (confirmed && state->confirmations < (uint8_t)EXPLORER_CONFIRMATIONS)
            state->confirmations++;
        explorer_begin_doubt(
            state, confirmed && (state->trusts || state->confirmations == EXPLORER_CONFIRMATIONS));
    }
    return GW_RUNNING;
}

static gw_status explorer_doubt(gw_maze_exploring_ *state)
{
    const bool hits = state->stage == GW_STAGE_DOUBT_HITS;
    if (hits && state->hits_doubted)
        return GW_UNREACHABLE;
    if (!gw_maze_levels_doubt(&state->search, &state->doubted, hits, &state->forgot))
        return GW_RUNNING;
    if (!state->forgot) {
        explorer_begin_doubt(state, true);
        return hits ? GW_UNREACHABLE : GW_RUNNING;
    }
    /* The second look begins where the mouse stands. */
    state->hits_doubted = state->hits_doubted || hits;
    state->belief = EXPLORER_DOUBTING;
    state->stage = GW_STAGE_LOST;
    return GW_OK;
}

static gw_status explorer_retrace(gw_maze_explorer *explorer)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    explorer_plan_move(
        explorer, gw_maze_turn(explorer->move.heading, gw_maze_retrace_next(&state->retrace)), 1);
    state->stage = state->retrace.way.count != 0 ? GW_STAGE_RETRACE : GW_STAGE_REWIND;
    return GW_OK;
}

/* The safe plan has been inspected. */
static void explorer_choose_gap(gw_maze_explorer *explorer)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    GW_ASSERT(explorer->move.cells == 0);
    gw_maze_retrace_run_out(explorer);
    const bool on_run = state->retrace.way.count != 0;
    explorer->proven = !state->has_target;
    state->trip = state->has_target && !on_run ? GW_TRIP_WALL : GW_TRIP_HOME;
    state->stage = on_run ? GW_STAGE_RETRACE : GW_STAGE_LOST;
}

static gw_status explorer_choose_trip(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    if (state->stage == GW_STAGE_SURVEY)
        state->search.options = state->retrace.on ? GW_MAZE_SAFE : GW_MAZE_HOPEFUL;
    if (state->stage == GW_STAGE_FOUND) {
        state->stage = GW_STAGE_INSPECT;
        state->unknowns = 0;
        explorer->proven = true;
        state->has_target = false;
        gw_maze_retrace_begin(state);
    }
    const gw_status status = state->survey(explorer, budget);
    uint8_t trip = GW_TRIP_HOME;
    if (status == GW_UNREACHABLE) {
        /* One of the next two trips will meet the walls that are to blame. */
        if (gw_same_cell(gw_maze_explorer_destination(explorer), state->course.start))
            trip = GW_TRIP_GOALS;
    } else if (status != GW_OK || state->stage == GW_STAGE_FOUND) {
        return status;
    } else if (state->retrace.on) {
        explorer_choose_gap(explorer);
        return GW_RUNNING;
    } else if (state->has_target) {
        trip = GW_TRIP_WALL;
    }
    if (state->trip == GW_TRIP_NONE && !explorer->proven)
        trip = GW_TRIP_GOALS;
    state->trip = trip;
    state->retrace.on = explorer->proven && !state->trusts;
    explorer->proven = explorer->proven && state->trusts;
    state->stage = state->retrace.on ? GW_STAGE_SURVEY : GW_STAGE_LOST;
    return explorer->move.cells != 0 ? GW_OK : GW_RUNNING;
}

static gw_status explorer_advance(gw_maze_explorer *explorer, uint8_t budget)
{
    gw_maze_exploring_ *const state = &explorer->state_;
    bool spent = false;
    if (state->stage >= GW_STAGE_FIRST_OF_SURVEY)
        return explorer_choose_trip(explorer, budget);
    if (state->stage == GW_STAGE_RETRACE)
        return explorer_retrace(explorer);
    if (state->stage == GW_STAGE_DOUBT || state->stage == GW_STAGE_DOUBT_HITS)
        return explorer_doubt(state);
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
