#include "maze_fastest.h"

#include "maze_ways.h"

enum {
    FASTEST_TIMING,   /* Fills in the timetable. */
    FASTEST_BOUNDING, /* Finds the margin, which only the exact plan uses. */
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
    const size_t exact_words =
        GW_MAZE_SPEED_RUN_WORDS_(maze->width, maze->height, GW_MAZE_EXACT_SLOTS_);
    if (!gw_maze_fits(workspace, size,
                      (uint16_t)GW_MAZE_COMPACT_RUN_BYTES(maze->width, maze->height)))
        return GW_BAD_MEMORY;
    const gw_maze_words_ words = {
        workspace, .wide = GW_MAZE_HAS_EXACT_ && size >= exact_words * sizeof(uint32_t),
        .six_a_wall = GW_MAZE_HAS_EXACT_ && size >= exact_words * sizeof(uint16_t)};
    engine->maze = maze;
    engine->profile = profile;
    engine->course = *course;
    engine->unknown = unknown;
    engine->lengths = (uint8_t)GW_MAZE_LINES_(maze->width, maze->height);
    engine->times.lines = engine->ways.labels = words;
    engine->ways.labels.first = (uint16_t *)workspace + (words.wide ? 4 : 2) * engine->lengths;
    engine->ways.count = (uint16_t)GW_MAZE_LABELS_(maze->width, maze->height,
                                                   words.six_a_wall ? GW_MAZE_EXACT_SLOTS_ : 1U);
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
    /* A compact label then holds two of the quickest turns for each cell of the width and the
     * height. */
    const gw_maze_profile *const profile = engine->profile;
    const uint16_t quickest =
        profile->turn_45 < profile->turn_90 ? profile->turn_45 : profile->turn_90;
    const uint32_t turn = profile->diagonals ? quickest : profile->turn_tight;
    engine->times.unit = 1;
    if (!gw_maze_keeps_six(&engine->times.lines))
        engine->times.unit += 2 * turn * (uint8_t)(engine->maze->width + engine->maze->height) /
                              GW_MAZE_COMPACT_TOO_LONG;
    engine->best = gw_maze_too_long(&engine->times.lines);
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

/* Moves a way back over a cell that turns by `turn`, and so begins a line of `cells` before `next`.
 */
GW_HOT void step_back(const gw_maze_fastest_ *engine, gw_maze_way_ *way, const gw_maze_way_ *next,
                      int8_t turn, uint8_t cells)
{
    way->heading = gw_maze_turned(way->heading, (int8_t)-turn);
    way->cell = gw_maze_neighbour(way->cell, gw_turn_back(way->heading));
    way->turn = turn;
    way->line = line_before(next, turn, cells);
    way->time = time_before(engine, next, way->line, cells, false);
}

/* ---- The search ---- */

/* A straight of `cells` cells leads from the start to `next`. Ties go to the start's heading. */
static void offer_run(gw_maze_fastest_ *engine, const gw_maze_way_ *next, uint8_t cells)
{
    const gw_maze_time_ time = time_before(engine, next, GW_LINE_STRAIGHT, cells, true);
    if (time >= gw_maze_too_long(&engine->times.lines)) {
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
        step_back(engine, &way, next, turn, cells);
        /* Each cell must keep a way that leads out of it, or the search could miss those beyond.
         * If the last wall refused one, the way that this wall has may be the cell's only one. */
        outcome = gw_maze_ways_offer(&engine->ways, &way, outcome != GW_WAY_OPPOSED);
        turn = (int8_t)-turn;
    }
}

/* A corner or a hairpin that has no label is followed back at once. At most two wait: one of each
 * turn, since a corner gives way to the one hairpin before it. */
static void offer_before(gw_maze_fastest_ *engine, const gw_maze_way_ *settled)
{
    gw_maze_way_ waiting[2] = {*settled};
    for (uint8_t count = 1; count != 0;) {
        const gw_maze_way_ next = waiting[--count];
        for (int8_t turn = -1; turn <= 1; turn++) {
            if (!leads_to(turn, &next))
                continue;
            offer_lines(engine, &next, turn);
            if (gw_maze_ways_omit(&engine->ways, line_before(&next, turn, 1))) {
                GW_ASSERT(count < 2);
                waiting[count] = next;
                step_back(engine, &waiting[count], &next, turn, 1);
                if (!gw_maze_ways_bar(&engine->ways, &waiting[count]))
                    count++;
            }
        }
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
    if (engine->best != gw_maze_too_long(&engine->times.lines))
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
            engine->ways.margin = 0;
            fastest_begin(engine, gw_maze_keeps_six(&engine->times.lines) ? FASTEST_BOUNDING
                                                                          : FASTEST_CLEARING);
        }
    } else if (GW_MAZE_HAS_EXACT_ && engine->stage == FASTEST_BOUNDING) {
        const gw_maze_time_ spread =
            gw_maze_time_spread(&engine->times, engine->lengths, engine->done);
        engine->ways.margin = GW_GREATER_(engine->ways.margin, spread);
        if (++engine->done == engine->lengths)
            fastest_begin(engine, FASTEST_CLEARING);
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

/* Gives the wall that a way comes to in its first cell, with the turn of a way from there. */
static gw_maze_way_ beyond_first_cell(const gw_maze_way_ *way, int8_t turn)
{
    return (gw_maze_way_){gw_maze_neighbour(way->cell, way->heading),
                          gw_maze_turned(way->heading, way->turn), .turn = turn};
}

/* These work out the ways that have no labels, given the cell, the heading and the turn. */
static bool read_corner(const gw_maze_fastest_ *engine, gw_maze_way_ *way)
{
    gw_maze_way_ next = beyond_first_cell(way, 0);
    if (gw_maze_ways_bar(&engine->ways, way) || !gw_maze_ways_read(&engine->ways, &next))
        return false;
    way->line = GW_LINE_CORNER;
    way->time = time_before(engine, &next, GW_LINE_CORNER, 1, false);
    return true;
}

static bool read_hairpin(const gw_maze_fastest_ *engine, gw_maze_way_ *way, bool before_corner)
{
    gw_maze_way_ next = beyond_first_cell(way, way->turn);
    if (gw_maze_ways_bar(&engine->ways, way) ||
        !(before_corner ? read_corner(engine, &next) : gw_maze_ways_read(&engine->ways, &next)) ||
        next.line == GW_LINE_GOAL)
        return false;
    way->line = GW_LINE_HAIRPIN;
    way->time = time_before(engine, &next, GW_LINE_HAIRPIN, 1, false);
    return true;
}

/* The ways from a wall, for each of three turns. */
enum { WAY_LABELLED, WAY_CORNER, WAY_HAIRPIN_TO_CORNER, WAY_HAIRPIN_TO_STAIRCASE, WAY_SORTS };

static bool read_way(const gw_maze_fastest_ *engine, gw_maze_way_ *way, uint8_t choice)
{
    const uint8_t sort = choice % WAY_SORTS;
    way->turn = (int8_t)(choice / WAY_SORTS - 1);
    if (sort == WAY_LABELLED || !GW_MAZE_HAS_EXACT_)
        return gw_maze_ways_read(&engine->ways, way);
    return way->turn != 0 &&
           (sort == WAY_CORNER ? read_corner(engine, way)
                               : read_hairpin(engine, way, sort == WAY_HAIRPIN_TO_CORNER));
}

/* Finds the line that gave a way its time. Gives its cells, and moves the way on to its end. */
static uint8_t follow_line(const gw_maze_fastest_ *engine, gw_maze_way_ *way)
{
    const uint8_t choices = gw_maze_keeps_six(&engine->ways.labels) ? 3 * WAY_SORTS : 1;
    const uint8_t line = way->line;
    const gw_maze_time_ time = way->time;
    int8_t turn = way->turn;
    for (uint8_t cells = 1;; cells++, turn = (int8_t)-turn) {
        GW_ASSERT(cells <= engine->lengths);
        way->cell = gw_maze_neighbour(way->cell, way->heading);
        way->heading = gw_maze_turned(way->heading, turn);
        for (uint8_t choice = 0; choice < choices; choice++) {
            if (read_way(engine, way, choice) && leads_to(turn, way) &&
                line_before(way, turn, cells) == line &&
                time_before(engine, way, line, cells, false) == time)
                return cells;
        }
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
