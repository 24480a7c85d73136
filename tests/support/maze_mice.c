#include "maze_mice.h"

#include "random.h"

static GW_MEMORY(walls, GW_MAZE_BYTES(PLAIN_SIDE, PLAIN_SIDE));
static GW_MEMORY(workspace, GW_MAZE_SPEED_RUN_BYTES(PLAIN_SIDE, PLAIN_SIDE));
static plain_maze seen;   /* What the sensors show, when they do not err. */
static plain_maze driven; /* Its open walls are those that the mouse has passed. */

static bool same_cell(gw_cell a, gw_cell b)
{
    return a.x == b.x && a.y == b.y;
}

static uint8_t sense(const plain_mouse *mouse, gw_maze_leg at)
{
    uint8_t sensed = plain_sense(&seen, at.to, at.heading);
    for (uint32_t side = GW_SENSED_LEFT; side <= GW_SENSED_RIGHT; side *= 2) {
        const uint32_t odds = (sensed & side) != 0 ? mouse->false_openings : mouse->false_walls;
        if (odds != 0 && random_below(odds) == 0)
            sensed ^= (uint8_t)side;
    }
    return sensed;
}

static void hide_walls(const plain_mouse *mouse)
{
    seen = *mouse->truth;
    for (uint32_t hidden = 0, tries = 0; hidden < mouse->unseen_walls && tries < 1000; tries++) {
        const gw_cell cell = {(uint8_t)random_below(seen.width),
                              (uint8_t)random_below(seen.height)};
        const uint8_t side = (uint8_t)random_below(4);
        hidden +=
            plain_has(&seen, plain_step(cell, side)) && !plain_passable(&seen, cell, side, true);
        plain_set(&seen, cell, side, GW_MAZE_OPEN);
    }
}

/* Gives the cells that it made before any wall. */
static uint8_t drive(plain_mouse *mouse, gw_maze_leg *at, gw_maze_leg move)
{
    at->heading = (uint8_t)(at->heading + 4 + move.turn) % 4;
    mouse->astray |= move.cells > 1 && !mouse->stretches;
    for (uint8_t i = 0; i < move.cells; i++) {
        mouse->astray |= gw_maze_wall(&mouse->maze, at->to, at->heading) != GW_MAZE_OPEN;
        if (!plain_passable(mouse->truth, at->to, at->heading, true))
            return i;
        plain_set(&driven, at->to, at->heading, GW_MAZE_OPEN);
        at->to = plain_step(at->to, at->heading);
        mouse->cells++;
        mouse->digest = mouse->digest * 33 + at->heading;
    }
    return move.cells;
}

static void set_out(plain_mouse *mouse, gw_maze_explorer *explorer, gw_maze_speed_run *run)
{
    const uint8_t width = mouse->truth->width;
    const uint8_t height = mouse->truth->height;
    const uint32_t ring = mouse->ring != 0 ? mouse->ring : GW_MAZE_RING_EXPLORER;
    const size_t size = mouse->course->turn_cost != 0 ? GW_MAZE_PLAN_BYTES(width, height, ring)
                                                      : GW_MAZE_FLOOD_BYTES(width, height, ring);
    /* At the end of the array, where a sanitizer sees a step beyond. */
    uint8_t *const memory = (uint8_t *)workspace + (sizeof workspace - size) / 8 * 8;
    gw_maze_init(&mouse->maze, width, height, walls, sizeof walls);
    gw_maze_explorer_init(explorer, &mouse->maze, mouse->course, memory, size);
    if (mouse->aim != NULL)
        gw_maze_explorer_aim(explorer, run, mouse->aim, workspace, sizeof workspace);
    if (mouse->trusts)
        gw_maze_explorer_trust(explorer);
    hide_walls(mouse);
    plain_fill(&driven, width, height, GW_MAZE_CLOSED);
}

gw_status plain_explore(plain_mouse *mouse)
{
    const gw_maze_leg start = {.to = mouse->course->start, .heading = mouse->course->heading};
    gw_maze_explorer explorer;
    gw_maze_speed_run run;
    set_out(mouse, &explorer, &run);
    gw_maze_leg at = start;
    gw_status status = GW_OK;
    while (status == GW_OK && !explorer.finished && !mouse->astray) {
        mouse->entered |= plain_is_goal(mouse->course, at.to);
        status = gw_maze_explorer_start(&explorer, sense(mouse, at));
        while (status == GW_RUNNING)
            status =
                gw_maze_explorer_step(&explorer, mouse->budget != 0 ? mouse->budget : GW_UNLIMITED);
        if (mouse->stretches)
            gw_maze_explorer_stretch(&explorer);
        const uint8_t made = status == GW_OK ? drive(mouse, &at, explorer.move) : UINT8_MAX;
        if (made < explorer.move.cells) {
            status = mouse->gets_lost ? gw_maze_explorer_undo(&explorer, 2)
                                      : gw_maze_explorer_blocked(&explorer, made);
            mouse->crashes++;
            at = mouse->gets_lost ? start : at;
        }
        mouse->astray |= status == GW_OK && (!same_cell(at.to, explorer.move.to) ||
                                             at.heading != explorer.move.heading);
        mouse->moves += !explorer.finished;
        mouse->astray |= mouse->moves > 200U * mouse->maze.width * mouse->maze.height;
    }
    mouse->astray |= status == GW_OK && (!explorer.proven || !same_cell(at.to, start.to));
    mouse->usage = gw_maze_explorer_usage(&explorer);
    return status;
}

bool plain_drove_its_run(const plain_mouse *mouse)
{
    const gw_maze_course *const course = mouse->course;
    gw_maze_plan plan;
    gw_maze_speed_run run;
    bool drove = GW_OK == (mouse->aim != NULL
                               ? gw_maze_speed_run_run(&run, &mouse->maze, course, mouse->aim,
                                                       GW_MAZE_SAFE, workspace, sizeof workspace)
                               : gw_maze_plan_run(&plan, &mouse->maze, course, GW_MAZE_SAFE,
                                                  workspace, sizeof workspace));
    gw_cell cell = course->start;
    gw_maze_leg leg = {0};
    while (mouse->aim != NULL ? gw_maze_speed_run_next(&run, &leg)
                              : gw_maze_plan_next(&plan, &leg)) {
        for (uint8_t i = 0; i < leg.cells; i++, cell = plain_step(cell, leg.heading))
            drove = drove && plain_passable(&driven, cell, leg.heading, true);
    }
    for (; leg.cells != 0 && gw_maze_wall(&mouse->maze, cell, leg.heading) == GW_MAZE_OPEN &&
           plain_is_goal(course, plain_step(cell, leg.heading));
         cell = plain_step(cell, leg.heading))
        drove = drove && plain_passable(&driven, cell, leg.heading, true);
    return drove;
}

static bool learn(gw_maze *maze, const plain_maze *truth, gw_maze_leg at)
{
    bool learnt = false;
    for (uint8_t turn = 3; turn < 6; turn++) {
        const uint8_t side = (at.heading + turn) % 4;
        learnt |= gw_maze_wall(maze, at.to, side) == GW_MAZE_UNKNOWN;
        gw_maze_set_wall(maze, at.to, side, truth->walls[at.to.y][at.to.x][side]);
    }
    return learnt;
}

uint32_t plain_shuttle(const plain_maze *truth, const gw_maze_course *course)
{
    gw_maze maze;
    gw_maze_init(&maze, truth->width, truth->height, walls, sizeof walls);
    gw_maze_leg at = {.to = course->start, .heading = course->heading};
    gw_maze_proof proof = {0};
    bool homeward = false;
    for (uint32_t moves = 0;; moves++) {
        if (learn(&maze, truth, at))
            gw_maze_proof_run(&proof, &maze, course, workspace, sizeof workspace);
        const bool home = same_cell(at.to, course->start);
        if (home && proof.proven)
            return moves;
        homeward = !home && (homeward || proof.proven || plain_is_goal(course, at.to));
        gw_maze_course trip = *course;
        trip.start = at.to;
        trip.heading = home ? course->heading : at.heading;
        trip.goals = homeward ? &course->start : course->goals;
        trip.goal_count = homeward ? 1 : course->goal_count;
        gw_maze_plan plan;
        gw_maze_leg leg = {0};
        gw_maze_plan_run(&plan, &maze, &trip, GW_MAZE_HOPEFUL, workspace, sizeof workspace);
        if (!gw_maze_plan_next(&plan, &leg))
            return moves;
        at.heading = leg.heading;
        if (gw_maze_wall(&maze, at.to, at.heading) == GW_MAZE_OPEN)
            at.to = plain_step(at.to, at.heading);
    }
}

uint32_t plain_planned_cost(const plain_maze *truth, const gw_maze *known,
                            const gw_maze_course *course)
{
    gw_maze_plan plan;
    if (gw_maze_plan_run(&plan, known, course, GW_MAZE_SAFE, workspace, sizeof workspace) != GW_OK)
        return PLAIN_NO_WAY;
    gw_cell cell = course->start;
    for (gw_maze_leg leg = {0}; gw_maze_plan_next(&plan, &leg);) {
        for (uint8_t i = 0; i < leg.cells; i++) {
            if (!plain_passable(truth, cell, leg.heading, true))
                return PLAIN_NO_WAY;
            cell = plain_step(cell, leg.heading);
        }
    }
    return plan.cost;
}
