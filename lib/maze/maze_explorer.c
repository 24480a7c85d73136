/* A trip from the start either meets a closed wall that was unknown, or follows the best hopeful
 * run to its end and so proves it. Exploring therefore ends. Nothing is searched again until a wall
 * has changed or a trip is over. */
#include "maze_parts.h"

#include <gridwave/maze_explorer.h>

gw_status gw_maze_explorer_init(gw_maze_explorer *explorer, gw_maze *maze,
                                const gw_maze_course *course, void *workspace, size_t size)
{
    *explorer = (gw_maze_explorer){0};
    explorer->maze_ = maze;
    explorer->course_ = *course;
    explorer->move.to = course->start;
    explorer->move.heading = course->heading;
    const gw_status status = gw_maze_proof_start(&explorer->proof_, maze, course, workspace, size);
    explorer->status_ = (uint8_t)(status == GW_RUNNING ? GW_OK : status);
    return (gw_status)explorer->status_;
}

gw_status gw_maze_explorer_start(gw_maze_explorer *explorer, uint8_t sensed)
{
    if (explorer->status_ > GW_RUNNING)
        return (gw_status)explorer->status_;
    if (sensed > (GW_SENSED_LEFT | GW_SENSED_FRONT | GW_SENSED_RIGHT)) {
        explorer->status_ = GW_BAD_ARGUMENT;
        return GW_BAD_ARGUMENT;
    }
    const gw_maze_leg *const at = &explorer->move;
    for (uint8_t turn = 3; turn < 6; turn++, sensed >>= 1) {
        const uint8_t side = (at->heading + turn) & 3;
        const uint8_t wall = sensed & 1 ? GW_MAZE_CLOSED : GW_MAZE_OPEN;
        if (gw_maze_wall(explorer->maze_, at->to, side) != wall &&
            gw_maze_set_wall(explorer->maze_, at->to, side, wall) == GW_OK)
            explorer->on_trip_ = false;
    }
    if (!explorer->on_trip_)
        gw_maze_proof_replan(&explorer->proof_, &explorer->course_, GW_MAZE_SAFE);
    explorer->status_ = GW_RUNNING;
    return GW_RUNNING;
}

static gw_status explorer_plan_trip(gw_maze_explorer *explorer)
{
    gw_maze_course trip = explorer->course_;
    /* From the start it is the course itself, heading and all, that needs to be proven. */
    if (!gw_same_cell(explorer->move.to, trip.start)) {
        trip.start = explorer->move.to;
        trip.heading = explorer->move.heading;
    }
    if (explorer->homeward_ || explorer->proven) {
        trip.goals = &explorer->course_.start;
        trip.goal_count = 1;
    }
    explorer->on_trip_ = true;
    explorer->leg_.to = trip.start;
    explorer->leg_.cells = 0;
    return gw_maze_proof_replan(&explorer->proof_, &trip, GW_MAZE_HOPEFUL);
}

static gw_status explorer_drive(gw_maze_explorer *explorer)
{
    gw_maze_leg *const move = &explorer->move;
    move->turn = 0;
    move->cells = 0;
    explorer->finished = gw_same_cell(move->to, explorer->leg_.to) &&
                         !gw_maze_plan_next(&explorer->proof_.plan_, &explorer->leg_);
    if (explorer->finished) {
        if (explorer->proven)
            return GW_OK;
        explorer->homeward_ = !explorer->homeward_;
        return explorer_plan_trip(explorer);
    }
    const uint8_t heading = explorer->leg_.heading;
    move->turn = gw_maze_turn(move->heading, heading);
    move->heading = heading;
    if (gw_maze_wall(explorer->maze_, move->to, heading) == GW_MAZE_OPEN) {
        move->to = gw_maze_neighbour(move->to, heading);
        move->cells = 1;
    }
    return GW_OK;
}

static gw_status explorer_advance(gw_maze_explorer *explorer, uint32_t budget)
{
    const bool proving = !explorer->on_trip_;
    const gw_status status = proving ? gw_maze_proof_step(&explorer->proof_, budget)
                                     : gw_maze_plan_step(&explorer->proof_.plan_, budget);
    if (status != GW_OK)
        return status;
    if (!proving)
        return explorer_drive(explorer);
    explorer->proven = explorer->proof_.proven;
    return explorer_plan_trip(explorer);
}

gw_status gw_maze_explorer_step(gw_maze_explorer *explorer, uint32_t budget)
{
    if (explorer->status_ == GW_RUNNING && budget != 0)
        explorer->status_ = (uint8_t)explorer_advance(explorer, budget);
    return (gw_status)explorer->status_;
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
    return gw_maze_proof_usage(&explorer->proof_);
}
