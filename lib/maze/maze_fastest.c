/* The fastest run: Dijkstra's search from the goals, in which a vertex is a wall and an edge is a
 * whole line, so that its time can allow for acceleration.
 *
 * A line is a straight, or a staircase of cells that turn left and right in turn; one of a single
 * cell is a corner. Every route is a chain of lines in just one way, if no straight follows a
 * straight and each turning line that follows another begins with the turn that ended that one.
 * Its time is the sum of the lines' times and of a join for each such pair, which makes two corners
 * a 180, a corner and a staircase a 135, and two staircases a V90.
 *
 * A wall's label is its time to a goal, the way that the run crosses it, and the line that comes
 * next. Keeping only the best label is the one approximation. To make labels of different lines
 * comparable, each straight takes over some time, the toll, from the turns before it.
 *
 * There is no queue: each block of walls knows its least label that is not yet settled. Walls are
 * settled in the order of their labels and then of their numbers. If no run's time fits in a label,
 * the search starts again with a longer unit of time.
 */
#include "maze_fastest.h"

/* The low bits of a label: which way the wall is crossed, and the line that comes next. */
enum {
    FASTEST_BACKWARD = 1, /* Northward or westward. */
    FASTEST_RIGHT = 2,    /* Added to a turning line that begins that way. */
    FASTEST_GOAL = 0,     /* No label is lower, so none replaces this. */
    FASTEST_STRAIGHT = 2,
    FASTEST_CORNER = 4,
    FASTEST_HAIRPIN = 8, /* A corner before another turn, so that none can come before it. */
    FASTEST_STAIRCASE = 12,
    FASTEST_TURNING = 12,
    FASTEST_TIME_SHIFT = 4
};

#define FASTEST_CLOSED 0U
#define FASTEST_UNREACHED UINT16_MAX
#define FASTEST_TOO_LONG (FASTEST_UNREACHED >> FASTEST_TIME_SHIFT)

enum { FASTEST_TIMING, FASTEST_CLEARING, FASTEST_SEEDING, FASTEST_SETTLING };
enum { FASTEST_ARRIVED = GW_MAZE_WEST + 1 };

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
    engine->lines = workspace;
    engine->labels = engine->lines + 2 * GW_MAZE_LINES_(maze->width, maze->height);
    engine->walls = (uint16_t)GW_MAZE_WALLS_(maze->width, maze->height);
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
    engine->unit =
        2 * turn * (uint8_t)(engine->maze->width + engine->maze->height) / FASTEST_TOO_LONG + 1;
    fastest_begin(engine, FASTEST_TIMING);
}

/* ---- The times of lines ---- */

static int16_t fastest_units(const gw_maze_fastest_ *engine, int32_t ms)
{
    const uint32_t rounded = ((uint32_t)(ms < 0 ? -ms : ms) + engine->unit / 2) / engine->unit;
    const int16_t units = (int16_t)(rounded < FASTEST_TOO_LONG ? rounded : FASTEST_TOO_LONG);
    return (int16_t)(ms < 0 ? -units : units);
}

static int32_t fastest_line_time(const gw_maze_fastest_ *engine, uint8_t kind, size_t length)
{
    return (int32_t)gw_maze_motion_time(engine->profile,
                                        (gw_maze_motion){kind, 0, (uint8_t)length});
}

/* `lines` has a pair for each n: a straight of n half cells, and a staircase of n + 1 cells. */
static void fastest_time_lines(gw_maze_fastest_ *engine)
{
    const gw_maze_profile *const profile = engine->profile;
    const size_t n = engine->done++;
    int32_t toll = 0;
    int32_t turns = (int32_t)(n + 1) * profile->turn_tight;
    engine->joins[0] = engine->joins[1] = engine->joins[2] = 0;
    if (profile->diagonals) {
        const int32_t corner = profile->turn_90;
        const int32_t ends = 2 * (int32_t)profile->turn_45;
        const int32_t saved[] = {2 * corner - profile->turn_180,
                                 corner + profile->turn_45 - profile->turn_135,
                                 ends - profile->turn_v90};
        const int32_t most = (corner < ends ? corner : ends) * 3 / 4;
        /* Halfway between what suits a turn before the label and what suits a straight. */
        toll = ((saved[0] + saved[1] + saved[2]) / 3 +
                fastest_line_time(engine, GW_MOTION_STRAIGHT, 2)) /
               2;
        toll = toll < 0 ? 0 : toll > most ? most : toll;
        for (uint8_t i = 0; i < 3; i++)
            engine->joins[i] = fastest_units(engine, toll - saved[i]);
        turns = n == 0 ? corner : ends + fastest_line_time(engine, GW_MOTION_DIAGONAL, n - 1);
    }
    uint16_t *const pair = engine->lines + 2 * n;
    pair[0] =
        (uint16_t)fastest_units(engine, fastest_line_time(engine, GW_MOTION_STRAIGHT, n) + toll);
    pair[1] = (uint16_t)fastest_units(engine, turns - toll);
    if (pair + 2 == engine->labels)
        fastest_begin(engine, FASTEST_CLEARING);
}

/* The time from the beginning of a line of `cells` cells that leads to the label `after`, or if
 * that is 0, into a goal's centre. A straight may begin on the start's centre. */
static uint16_t fastest_time(const gw_maze_fastest_ *engine, bool turning, uint8_t cells,
                             uint16_t after, bool from_start)
{
    int16_t time;
    if (turning) {
        time = (int16_t)engine->lines[2 * cells - 1];
        if ((after & FASTEST_TURNING) && time != FASTEST_TOO_LONG)
            time = (int16_t)(time + engine->joins[(cells > 1) + ((after & FASTEST_TURNING) ==
                                                                 FASTEST_STAIRCASE)]);
    } else {
        const uint8_t short_by =
            engine->profile->diagonals ? 2 : (uint8_t)((after == 0) + from_start);
        time = (int16_t)engine->lines[2 * (2 * cells - short_by)];
    }
    return (uint16_t)((after >> FASTEST_TIME_SHIFT) + (uint16_t)(time < 1 ? 1 : time));
}

static int8_t fastest_first_turn(uint16_t label)
{
    return (int8_t)(!(label & FASTEST_TURNING) ? 0 : label & FASTEST_RIGHT ? 1 : -1);
}

/* May a line lead to the label `after`, if its last cell has that turn? */
static bool fastest_leads_to(int8_t turn, uint16_t after)
{
    const int8_t next = fastest_first_turn(after);
    if (turn == 0 || next == 0)
        return turn != next;
    return turn == next && (after & FASTEST_TURNING) != FASTEST_HAIRPIN;
}

static uint8_t fastest_line(int8_t first_turn, uint8_t cells, uint16_t after)
{
    if (first_turn == 0)
        return cells == 1 && after == 0 ? FASTEST_GOAL : FASTEST_STRAIGHT;
    const uint8_t corner = after & FASTEST_TURNING ? FASTEST_HAIRPIN : FASTEST_CORNER;
    return (uint8_t)((cells == 1 ? corner : FASTEST_STAIRCASE) |
                     (first_turn > 0 ? FASTEST_RIGHT : 0));
}

/* ---- Walls: two a cell, its east one and its south one ---- */

static uint8_t fastest_crossing(uint8_t heading)
{
    return (heading + 1) & 2 ? 0 : FASTEST_BACKWARD;
}

/* For an outer wall, the number of another outer wall, or one that is out of range. */
static uint16_t fastest_wall(const gw_maze_fastest_ *engine, gw_cell cell, uint8_t side)
{
    const uint8_t width = engine->maze->width;
    uint16_t owner = (uint16_t)(cell.y * width + cell.x);
    if (fastest_crossing(side))
        owner = (uint16_t)(owner - (side & 1 ? 1U : width));
    return (uint16_t)(2U * owner + !(side & 1));
}

static uint16_t fastest_label(const gw_maze_fastest_ *engine, uint16_t wall)
{
    return wall < engine->walls ? engine->labels[wall] : FASTEST_CLOSED;
}

static uint16_t *fastest_least(const gw_maze_fastest_ *engine, uint16_t wall)
{
    return engine->labels + engine->walls + wall / GW_MAZE_BLOCK_WALLS_;
}

static gw_cell fastest_owner(const gw_maze_fastest_ *engine, uint16_t wall)
{
    const uint8_t width = engine->maze->width;
    return (gw_cell){(uint8_t)(wall / 2 % width), (uint8_t)(wall / 2 / width)};
}

/* Copies a row's walls, so that nothing later needs the maze. */
static void fastest_clear_row(gw_maze_fastest_ *engine)
{
    const gw_maze *const maze = engine->maze;
    gw_cell cell = {0, (uint8_t)engine->done++};
    for (uint16_t wall = fastest_wall(engine, cell, GW_MAZE_EAST); cell.x < maze->width; wall++) {
        const uint8_t side = wall % 2 == 0 ? GW_MAZE_EAST : GW_MAZE_SOUTH;
        engine->labels[wall] = gw_maze_passable(maze, cell, side, engine->unknown)
                                   ? FASTEST_UNREACHED
                                   : FASTEST_CLOSED;
        *fastest_least(engine, wall) = FASTEST_UNREACHED;
        cell.x = (uint8_t)(cell.x + wall % 2);
    }
    if (engine->done == maze->height) {
        engine->level = 0;
        engine->best = FASTEST_UNREACHED;
        engine->overflowed = false;
        fastest_begin(engine, FASTEST_SEEDING);
    }
}

/* ---- The search ---- */

static uint16_t fastest_make_label(gw_maze_fastest_ *engine, uint16_t time, uint8_t low_bits)
{
    if (time < FASTEST_TOO_LONG)
        return (uint16_t)(time << FASTEST_TIME_SHIFT | low_bits);
    engine->overflowed = true;
    return FASTEST_UNREACHED;
}

/* Offers each line whose last cell is `cell`, where it turns by `turn` and leaves with `heading`,
 * for the label `after`. */
static void fastest_offer_lines(gw_maze_fastest_ *engine, gw_cell cell, uint8_t heading,
                                int8_t turn, uint16_t after)
{
    bool leads_out = true;
    for (uint8_t cells = 1;; cells++) {
        if (turn == 0 && gw_same_cell(cell, engine->course.start)) {
            const uint16_t label =
                fastest_make_label(engine, fastest_time(engine, false, cells, after, true),
                                   heading != engine->course.heading);
            if (label < engine->best) {
                engine->best = label;
                engine->first = (gw_maze_tracer_){cell, heading, (uint8_t)(cells - 1), 0};
            }
        }
        heading = (uint8_t)(heading - turn) & 3;
        const uint16_t wall = fastest_wall(engine, cell, heading ^ 2);
        const uint16_t old = fastest_label(engine, wall);
        if (old == FASTEST_CLOSED)
            return;
        const uint8_t crossing = fastest_crossing(heading);
        const uint16_t label =
            fastest_make_label(engine, fastest_time(engine, turn != 0, cells, after, false),
                               fastest_line(turn, cells, after) | crossing);
        GW_ASSERT(label > engine->level);
        const bool opposed = old != FASTEST_UNREACHED && (old & FASTEST_BACKWARD) != crossing;
        /* Unless the wall before leads out of this cell, an opposed label may be the last that
         * does. Each cell must keep one, or the search could miss the cells beyond it. */
        const bool taken = label < old && (leads_out || !opposed);
        leads_out = taken || !opposed;
        if (taken) {
            uint16_t *const least = fastest_least(engine, wall);
            engine->labels[wall] = label;
            if (label < *least)
                *least = label;
        }
        cell = gw_maze_neighbour(cell, heading ^ 2);
        turn = (int8_t)-turn;
    }
}

static gw_status fastest_seed(gw_maze_fastest_ *engine)
{
    const gw_cell goal = engine->course.goals[engine->done++];
    if (!gw_maze_has(engine->maze, goal))
        return GW_OUTSIDE;
    if (gw_same_cell(goal, engine->course.start)) {
        engine->best = 0;
        engine->first = (gw_maze_tracer_){goal, FASTEST_ARRIVED, 0, 0};
    }
    for (uint8_t heading = 0; heading < 4; heading++)
        fastest_offer_lines(engine, goal, heading, 0, 0);
    if (engine->done == engine->course.goal_count)
        fastest_begin(engine, FASTEST_SETTLING);
    return GW_RUNNING;
}

/* Settles the next wall, as `done` and `level`. False if none can improve on the best run. */
static bool fastest_take_wall(gw_maze_fastest_ *engine)
{
    uint16_t *const blocks = fastest_least(engine, 0);
    const uint16_t *const last = fastest_least(engine, (uint16_t)(engine->walls - 1));
    uint16_t *least = blocks;
    uint16_t level = engine->best;
    for (uint16_t *block = blocks; block <= last; block++) {
        if (*block < level) {
            level = *block;
            least = block;
        }
    }
    if (level == engine->best)
        return false;
    const uint16_t *label = engine->labels + (least - blocks) * GW_MAZE_BLOCK_WALLS_;
    const uint16_t *const end = least == last ? blocks : label + GW_MAZE_BLOCK_WALLS_;
    const uint16_t *const unsettled =
        engine->labels + (level == engine->level ? engine->done + 1 : 0);
    const uint16_t *taken = NULL;
    uint16_t next = FASTEST_UNREACHED;
    for (; label != end; label++) {
        const uint16_t value = *label;
        if (value < level || value >= next || (value == level && label < unsettled))
            continue;
        if (value == level && taken == NULL)
            taken = label;
        else
            next = value;
    }
    GW_ASSERT(taken != NULL);
    *least = next;
    engine->level = level;
    /* cppcheck-suppress nullPointerArithmetic ; the block holds its least label */
    engine->done = (size_t)(taken - engine->labels);
    return true;
}

static gw_status fastest_settle(gw_maze_fastest_ *engine)
{
    if (!fastest_take_wall(engine)) {
        if (engine->best != FASTEST_UNREACHED)
            return GW_OK;
        if (!engine->overflowed)
            return GW_UNREACHABLE;
        engine->unit += engine->unit / 2 + 1;
        fastest_begin(engine, FASTEST_TIMING);
        return GW_RUNNING;
    }
    const uint16_t label = engine->level;
    gw_cell before = fastest_owner(engine, (uint16_t)engine->done);
    uint8_t heading = engine->done % 2 == 0 ? GW_MAZE_EAST : GW_MAZE_SOUTH;
    if (label & FASTEST_BACKWARD) {
        before = gw_maze_neighbour(before, heading);
        heading ^= 2;
    }
    for (int8_t turn = -1; turn <= 1; turn++) {
        if (fastest_leads_to(turn, label))
            fastest_offer_lines(engine, before, heading, turn, label);
    }
    return GW_RUNNING;
}

gw_status gw_maze_fastest_step(gw_maze_fastest_ *engine, gw_index *budget)
{
    gw_status status = GW_RUNNING;
    for (; *budget != 0 && status == GW_RUNNING; --*budget) {
        if (engine->stage == FASTEST_TIMING)
            fastest_time_lines(engine);
        else if (engine->stage == FASTEST_CLEARING)
            fastest_clear_row(engine);
        else if (engine->stage == FASTEST_SEEDING)
            status = fastest_seed(engine);
        else
            status = fastest_settle(engine);
    }
    return status;
}

/* ---- Following the run ---- */

/* The cells of the line that gave `label`, and whose first is that of `place`. One that leads into
 * a goal has no label at its end, and is taken to go on as far as it can. */
static uint8_t fastest_find_line(const gw_maze_fastest_ *engine, gw_maze_tracer_ place,
                                 uint16_t label)
{
    const bool corner = place.turn != 0 && (label & FASTEST_TURNING) != FASTEST_STAIRCASE;
    for (uint8_t cells = 1;; cells++) {
        place.side = (uint8_t)(place.side + place.turn) & 3;
        const uint16_t after = fastest_label(engine, fastest_wall(engine, place.cell, place.side));
        if (corner || after == FASTEST_CLOSED)
            return cells;
        if ((place.turn == 0 || cells > 1) && fastest_leads_to(place.turn, after) &&
            (after & FASTEST_BACKWARD) == fastest_crossing(place.side) &&
            fastest_time(engine, place.turn != 0, cells, after, false) ==
                label >> FASTEST_TIME_SHIFT)
            return cells;
        place.cell = gw_maze_neighbour(place.cell, place.side);
        place.turn = (int8_t)-place.turn;
    }
}

uint8_t gw_maze_fastest_leg(const gw_maze_fastest_ *engine, gw_maze_tracer_ *place)
{
    const uint8_t heading = place->side;
    uint8_t cells = 0;
    for (; place->side == heading && heading != FASTEST_ARRIVED; cells++) {
        const uint16_t label = fastest_label(engine, fastest_wall(engine, place->cell, heading));
        GW_ASSERT(label != FASTEST_CLOSED);
        place->cell = gw_maze_neighbour(place->cell, heading);
        if ((label & (FASTEST_TURNING | FASTEST_STRAIGHT)) == FASTEST_GOAL) {
            place->side = FASTEST_ARRIVED;
            continue;
        }
        if (place->cells == 0) {
            place->turn = fastest_first_turn(label);
            place->cells = fastest_find_line(engine, *place, label);
        }
        place->side = (uint8_t)(heading + place->turn) & 3;
        place->turn = (int8_t)-place->turn;
        place->cells--;
    }
    return cells;
}
