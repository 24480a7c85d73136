#include "maze_fastest.h"

#include "maze_ways.h"

enum {
    FASTEST_TIMING,   /* Fills in the timetable. */
    FASTEST_CLEARING, /* Copies the walls, so that nothing later needs the maze. */
    FASTEST_MARKING,  /* Marks the walls of the goals, */
    FASTEST_SEEDING,  /* and offers the lines that lead to them. */
    FASTEST_SETTLING
};

gw_status gw_maze_fastest_init(gw_maze_fastest_ *engine, const gw_maze *maze,
                               const gw_maze_course *course, const gw_maze_profile *profile,
                               uint8_t unknown, void *workspace, size_t size)
{
    if (unknown > GW_MAZE_SAFE || !gw_maze_profile_is_sound(profile))
        return GW_BAD_ARGUMENT;
    const gw_status status = gw_maze_check(maze, course);
    if (status != GW_RUNNING)
        return status;
    if (!gw_maze_fits(workspace, size,
                      (uint16_t)GW_MAZE_SPEED_RUN_BYTES(maze->width, maze->height)))
        return GW_BAD_MEMORY;
    engine->maze = maze;
    engine->profile = profile;
    engine->course = *course;
    engine->unknown = unknown;
    engine->lengths = (uint8_t)GW_MAZE_LINES_(maze->width, maze->height);
    engine->times.lines = workspace;
    engine->ways.labels = (uint16_t *)workspace + 2 * engine->lengths;
    engine->ways.count = (uint16_t)GW_MAZE_WALLS_(maze->width, maze->height);
    engine->ways.width = maze->width;
    return GW_RUNNING;
}

static void fastest_begin(gw_maze_fastest_ *engine, uint8_t stage)
{
    engine->stage = stage;
    engine->done = 0;
}

void gw_maze_fastest_start(gw_maze_fastest_ *engine)
{
    /* A label then holds two of the quickest turns for each cell of the width and the height. */
    const gw_maze_profile *const profile = engine->profile;
    const uint16_t quickest =
        profile->turn_45 < profile->turn_90 ? profile->turn_45 : profile->turn_90;
    const uint32_t turn = profile->diagonals ? quickest : profile->turn_tight;
    engine->times.unit =
        2 * turn * (uint8_t)(engine->maze->width + engine->maze->height) / GW_MAZE_TOO_LONG + 1;
    engine->best = GW_MAZE_TOO_LONG;
    fastest_begin(engine, FASTEST_TIMING);
}

/* ---- Lines ---- */

/* May a line lead to a way, if its last cell has that turn? */
static bool leads_to(int8_t turn, const gw_maze_way_ *next)
{
    if (turn == 0)
        return next->line != GW_LINE_STRAIGHT;
    return next->turn == 0 || (turn == next->turn && next->line != GW_LINE_HAIRPIN);
}

static uint8_t line_before(const gw_maze_way_ *next, int8_t turn, uint8_t cells)
{
    if (turn == 0)
        return GW_LINE_STRAIGHT;
    if (cells > 1)
        return GW_LINE_STAIRCASE;
    return next->turn == 0 ? GW_LINE_CORNER : GW_LINE_HAIRPIN;
}

static gw_maze_time_ time_before(const gw_maze_fastest_ *engine, const gw_maze_way_ *next,
                                 uint8_t line, uint8_t cells, bool from_start)
{
    return (gw_maze_time_)(next->time +
                           gw_maze_line_time(&engine->times, line, cells, next->line, from_start));
}

/* ---- The search ---- */

/* A straight of `cells` cells leads from the start to `next`. Ties go to the start's heading. */
static void offer_run(gw_maze_fastest_ *engine, const gw_maze_way_ *next, uint8_t cells)
{
    const gw_maze_time_ time = time_before(engine, next, GW_LINE_STRAIGHT, cells, true);
    if (time >= GW_MAZE_TOO_LONG) {
        engine->ways.overflowed = true;
    } else if (time < engine->best ||
               (time == engine->best && next->heading == engine->course.heading &&
                engine->first.side != next->heading)) {
        engine->best = time;
        engine->first =
            (gw_maze_tracer_){engine->course.start, next->heading, (uint8_t)(cells - 1), 0, *next};
    }
}

/* Offers each line that leads to `next`, and whose last cell turns by `turn`. */
static void offer_lines(gw_maze_fastest_ *engine, const gw_maze_way_ *next, int8_t turn)
{
    gw_maze_way_ way = *next;
    uint8_t outcome = GW_WAY_COVERED;
    for (uint8_t cells = 1; outcome != GW_WAY_BARRED; cells++) {
        if (turn == 0 && gw_same_cell(way.cell, engine->course.start))
            offer_run(engine, next, cells);
        way.heading = gw_maze_turned(way.heading, (int8_t)-turn);
        way.cell = gw_maze_neighbour(way.cell, gw_turn_back(way.heading));
        way.turn = turn;
        way.line = line_before(next, turn, cells);
        way.time = time_before(engine, next, way.line, cells, false);
        /* Each cell must keep a way that leads out of it, or the search could miss those beyond.
         * If the last wall refused one, the way that this wall has may be the cell's only one. */
        outcome = gw_maze_ways_offer(&engine->ways, &way, outcome != GW_WAY_OPPOSED);
        turn = (int8_t)-turn;
    }
}

static void offer_before(gw_maze_fastest_ *engine, const gw_maze_way_ *next)
{
    for (int8_t turn = -1; turn <= 1; turn++) {
        if (leads_to(turn, next))
            offer_lines(engine, next, turn);
    }
}

/* Takes one side of a goal: to mark it, or to offer the lines that enter by it. */
static gw_status visit_goal(gw_maze_fastest_ *engine)
{
    const gw_cell goal = engine->course.goals[engine->done / GW_STRAIGHT_HEADINGS];
    const uint8_t side = engine->done % GW_STRAIGHT_HEADINGS;
    if (!gw_maze_has(engine->maze, goal))
        return GW_OUTSIDE;
    if (gw_same_cell(goal, engine->course.start)) {
        engine->best = 0;
        engine->first.side = GW_NO_HEADING;
    }
    if (gw_maze_ways_mark_goal(&engine->ways, goal, side) && engine->stage == FASTEST_SEEDING) {
        const gw_maze_way_ way = {gw_maze_neighbour(goal, side), gw_turn_back(side), GW_LINE_GOAL,
                                  0, 0};
        offer_before(engine, &way);
    }
    if (++engine->done / GW_STRAIGHT_HEADINGS == engine->course.goal_count)
        fastest_begin(engine,
                      engine->stage == FASTEST_MARKING ? FASTEST_SEEDING : FASTEST_SETTLING);
    return GW_RUNNING;
}

static gw_status settle_way(gw_maze_fastest_ *engine)
{
    gw_maze_way_ way;
    if (gw_maze_ways_take(&engine->ways, &way) && way.time < engine->best) {
        offer_before(engine, &way);
        return GW_RUNNING;
    }
    if (engine->best != GW_MAZE_TOO_LONG)
        return GW_OK;
    if (!engine->ways.overflowed)
        return GW_UNREACHABLE;
    /* No run's time fits in a label, so the search begins again with a longer unit. */
    engine->times.unit += engine->times.unit / 2 + 1;
    fastest_begin(engine, FASTEST_TIMING);
    return GW_RUNNING;
}

static gw_status fastest_work(gw_maze_fastest_ *engine)
{
    if (engine->stage == FASTEST_TIMING) {
        gw_maze_time_lines(&engine->times, engine->profile, engine->done);
        if (++engine->done == engine->lengths) {
            gw_maze_time_joins(&engine->times, engine->profile);
            fastest_begin(engine, FASTEST_CLEARING);
        }
    } else if (engine->stage == FASTEST_CLEARING) {
        gw_maze_ways_clear_row(&engine->ways, engine->maze, (uint8_t)engine->done, engine->unknown);
        if (++engine->done == engine->maze->height)
            fastest_begin(engine, FASTEST_MARKING);
    } else {
        return engine->stage == FASTEST_SETTLING ? settle_way(engine) : visit_goal(engine);
    }
    return GW_RUNNING;
}

gw_status gw_maze_fastest_step(gw_maze_fastest_ *engine, gw_index *budget)
{
    gw_status status = GW_RUNNING;
    for (; *budget != 0 && status == GW_RUNNING; --*budget)
        status = fastest_work(engine);
    return status;
}

/* ---- Following the run ---- */

/* Finds the line that gave a way its time. Gives its cells, and moves the way on to its end. */
static uint8_t follow_line(const gw_maze_fastest_ *engine, gw_maze_way_ *way)
{
    const uint8_t line = way->line;
    const gw_maze_time_ time = way->time;
    int8_t turn = way->turn;
    for (uint8_t cells = 1;; cells++, turn = (int8_t)-turn) {
        way->cell = gw_maze_neighbour(way->cell, way->heading);
        way->heading = gw_maze_turned(way->heading, turn);
        if (gw_maze_ways_read(&engine->ways, way) && leads_to(turn, way) &&
            line_before(way, turn, cells) == line &&
            time_before(engine, way, line, cells, false) == time)
            return cells;
    }
}

uint8_t gw_maze_fastest_leg(const gw_maze_fastest_ *engine, gw_maze_tracer_ *place)
{
    const uint8_t heading = place->side;
    uint8_t cells = 0;
    for (; place->side == heading && heading != GW_NO_HEADING; cells++) {
        place->cell = gw_maze_neighbour(place->cell, heading);
        if (place->cells == 0 && place->next.line == GW_LINE_GOAL) {
            place->side = GW_NO_HEADING;
            continue;
        }
        if (place->cells == 0) {
            place->turn = place->next.turn;
            place->cells = follow_line(engine, &place->next);
        }
        place->side = gw_maze_turned(heading, place->turn);
        place->turn = (int8_t)-place->turn;
        place->cells--;
    }
    return cells;
}
