/* Breadth-first search from the goals, a level at a time.
 *
 * A cell's mark is its shade: 0 until it is reached, then 1, 2, 3, 1... by distance. Neighbours are
 * at most a step apart, so that is enough to tell which is nearer. The marks are two bytes a lane,
 * so `at`, which is twice a lane, finds both its marks and its exits. A ring entry is an `at` and
 * some of that lane's cells: a gw_ring's items and counters would not fit in the 320 bytes.
 *
 * Cells that find the ring full are marked all the same, and their lanes noted as a range. The next
 * level sweeps that range for cells of its shade. Older cells of that shade have no unmarked
 * neighbours, so they do no harm. Taking an entry frees a slot, so a level that has any cells has
 * some in the ring.
 */
#include "maze_parts.h"

#include "../core/bits.h"

#define MAZE_MEMORY_BYTES(bytes) (((bytes) + sizeof(gw_unit_) - 1) & ~(sizeof(gw_unit_) - 1))
_Static_assert(sizeof(void *) > 4 ||
                   sizeof(gw_maze) + MAZE_MEMORY_BYTES(GW_MAZE_BYTES(16, 16)) +
                           sizeof(gw_maze_flood) +
                           MAZE_MEMORY_BYTES(GW_MAZE_FLOOD_BYTES(16, 16, GW_MAZE_RING_DEFAULT)) <=
                       320,
               "a contest maze, its flood and its ring fit in 320 bytes");

enum { MAZE_RING_MAX = 127 };

/* A byte's value in a whole register, which spares a 32-bit CPU from masking it. */
typedef uint_fast8_t maze_byte;

/* The ring lies just before the marks, and a position counts bytes back from them. */
GW_HOT uint8_t *maze_take_slot(const gw_maze_flood *flood, uint8_t *position)
{
    const maze_byte back = *position != 0 ? *position : (maze_byte)(2 * flood->capacity_);
    *position = (uint8_t)(back - 2);
    return flood->marks_ - back;
}

static void maze_spill(gw_maze_flood *flood, uint8_t at)
{
    const uint8_t lane = at / 2;
    flood->overflows_++;
    if (lane < flood->spill_)
        flood->spill_ = lane;
    if (lane >= flood->spill_end_)
        flood->spill_end_ = (uint8_t)(lane + 1);
}

/* Marks and queues new cells. `slack_` is how far the ring is below its peak, so one test serves
 * for both the peak and the capacity. */
GW_HOT void maze_add(gw_maze_flood *flood, uint8_t *marks, maze_byte at, maze_byte cells)
{
    marks[0] |= (uint8_t)(cells & flood->low_);
    marks[1] |= (uint8_t)(cells & flood->high_);
    if (flood->slack_ != 0) {
        flood->slack_--;
    } else if (flood->peak_ != flood->capacity_) {
        flood->peak_++;
    } else {
        maze_spill(flood, (uint8_t)at);
        return;
    }
    uint8_t *const entry = maze_take_slot(flood, &flood->tail_);
    entry[0] = (uint8_t)at;
    entry[1] = (uint8_t)cells;
}

GW_HOT void maze_reach(gw_maze_flood *flood, uint8_t *marks, maze_byte at, maze_byte cells)
{
    cells &= (maze_byte) ~(marks[0] | marks[1]);
    if (cells != 0)
        maze_add(flood, marks, at, cells);
}

GW_COLD void maze_reach_lane(gw_maze_flood *flood, maze_byte at, maze_byte cells)
{
    maze_reach(flood, flood->marks_ + at, at, cells);
}

GW_HOT void maze_expand(gw_maze_flood *flood, maze_byte at, maze_byte cells)
{
    const uint8_t *const exits = flood->exits_ + at;
    uint8_t *const marks = flood->marks_ + at;
    const maze_byte north = cells & exits[GW_EXITS_NORTH];
    if (north != 0)
        maze_reach(flood, marks - 2, (maze_byte)(at - 2), north);
    const maze_byte south = cells & exits[GW_EXITS_SOUTH];
    if (south != 0)
        maze_reach(flood, marks + 2, (maze_byte)(at + 2), south);
    const maze_byte east = cells & exits[GW_EXITS_EAST];
    const maze_byte beside = (uint8_t)(east << 1 | (cells >> 1 & exits[GW_EXITS_EAST]));
    if (beside != 0)
        maze_reach(flood, marks, at, beside);
    if (east & 0x80)
        maze_reach_lane(flood, (maze_byte)(at + flood->strip_), 1);
    if ((cells & 1) && at >= flood->strip_ && (exits[GW_EXITS_EAST - flood->strip_] & 0x80))
        maze_reach_lane(flood, (maze_byte)(at - flood->strip_), 0x80);
}

GW_HOT bool maze_from_reached(const gw_maze_flood *flood)
{
    const uint8_t *const marks = flood->marks_ + flood->from_at_;
    return (flood->from_bit_ & (marks[0] | marks[1])) != 0;
}

/* Moves on to the level that has just been marked. False if the flood ends there. */
GW_HOT bool maze_next_level(gw_maze_flood *flood)
{
    if (!maze_from_reached(flood))
        flood->steps++;
    else if (!(flood->options_ & GW_MAZE_WHOLE))
        return false;
    /* The shade's two bits, each in all eight cells, run 01, 10, 11, 01... */
    const uint8_t high = flood->high_;
    flood->high_ = high ^ flood->low_;
    flood->low_ = high;
    if (flood->spill_end_ != 0) {
        flood->sweep_ = flood->spill_;
        flood->sweep_end_ = flood->spill_end_;
        flood->spill_ = UINT8_MAX;
        flood->spill_end_ = 0;
    }
    flood->due_ = (uint8_t)(flood->peak_ - flood->slack_);
    return flood->due_ != 0;
}

/* The cells of a lane that have the shade before the one being given. */
static uint8_t maze_cells_due(const gw_maze_flood *flood, maze_byte at)
{
    const uint8_t *const marks = flood->marks_ + at;
    return (uint8_t) ~((marks[0] ^ flood->low_ ^ flood->high_) | (marks[1] ^ flood->low_));
}

/* False once the flood has ended. */
GW_COLD bool maze_spread(gw_maze_flood *flood, maze_byte budget)
{
    do {
        maze_byte at;
        maze_byte cells;
        if (flood->due_ == 0 && flood->sweep_ != flood->sweep_end_) {
            at = (maze_byte)(2 * flood->sweep_++);
            cells = maze_cells_due(flood, at);
        } else if (flood->due_ != 0 || maze_next_level(flood)) {
            flood->due_--;
            flood->slack_++;
            const uint8_t *const entry = maze_take_slot(flood, &flood->head_);
            at = entry[0];
            cells = entry[1];
        } else {
            return false;
        }
        maze_expand(flood, at, cells);
    } while (--budget != 0);
    return true;
}

static void maze_clear(gw_maze_flood *flood, uint8_t lanes)
{
    flood->uncleared_ = (uint8_t)(flood->uncleared_ - lanes);
    for (uint8_t *marks = flood->marks_ + 2 * flood->uncleared_; lanes != 0; lanes--) {
        *marks++ = 0;
        *marks++ = 0;
    }
}

static void maze_seed(gw_maze_flood *flood)
{
    const gw_cell goal = flood->goals_[--flood->goals_left_];
    if (gw_maze_has(flood->maze_, goal))
        maze_reach_lane(flood, (maze_byte)(2 * gw_maze_lane(flood->maze_, goal)),
                        gw_maze_bit(goal));
    else
        flood->status_ = GW_OUTSIDE;
}

gw_status gw_maze_flood_step(gw_maze_flood *flood, uint32_t budget)
{
    for (gw_index left = gw_step_units(budget); left != 0 && flood->status_ == GW_RUNNING;) {
        const uint8_t once_clear = flood->goals_left_ != 0 ? 1 : UINT8_MAX;
        const uint8_t units =
            (uint8_t)gw_spend(&left, flood->uncleared_ != 0 ? flood->uncleared_ : once_clear);
        if (flood->uncleared_ != 0)
            maze_clear(flood, units);
        else if (flood->goals_left_ != 0)
            maze_seed(flood);
        else if (!maze_spread(flood, units))
            flood->status_ = maze_from_reached(flood) ? GW_OK : GW_UNREACHABLE;
    }
    return (gw_status)flood->status_;
}

gw_status gw_maze_flood_start(gw_maze_flood *flood, const gw_maze *maze, gw_cell from,
                              const gw_cell *goals, size_t goal_count, uint8_t options,
                              void *workspace, size_t size)
{
    *flood = (gw_maze_flood){.maze_ = maze,
                             .goals_ = goals,
                             .marks_ = workspace,
                             .goals_left_ = goal_count,
                             .options_ = options,
                             .low_ = UINT8_MAX,
                             .spill_ = UINT8_MAX};
    gw_status status = gw_maze_check(maze, from, goals, goal_count);
    if (options > (GW_MAZE_SAFE | GW_MAZE_WHOLE))
        status = GW_BAD_ARGUMENT;
    if (status == GW_RUNNING &&
        !gw_memory_holds(workspace, size,
                         (uint16_t)GW_MAZE_FLOOD_BYTES(8, maze->lanes_, GW_RING_MIN)))
        status = GW_BAD_MEMORY;
    if (status == GW_RUNNING) {
        const size_t entries = size / 2 - maze->lanes_;
        flood->capacity_ = (uint8_t)(entries < MAZE_RING_MAX ? entries : MAZE_RING_MAX);
        flood->marks_ += 2 * flood->capacity_;
        flood->exits_ = gw_maze_exits(maze, options);
        flood->strip_ = (uint8_t)(2 * maze->height);
        flood->uncleared_ = maze->lanes_;
        flood->from_at_ = (uint8_t)(2 * gw_maze_lane(maze, from));
        flood->from_bit_ = gw_maze_bit(from);
    }
    flood->status_ = (uint8_t)status;
    return status;
}

gw_status gw_maze_flood_run(gw_maze_flood *flood, const gw_maze *maze, gw_cell from,
                            const gw_cell *goals, size_t goal_count, uint8_t options,
                            void *workspace, size_t size)
{
    gw_status status =
        gw_maze_flood_start(flood, maze, from, goals, goal_count, options, workspace, size);
    while (status == GW_RUNNING)
        status = gw_maze_flood_step(flood, GW_UNLIMITED);
    return status;
}

gw_usage gw_maze_flood_usage(const gw_maze_flood *flood)
{
    return (gw_usage){flood->peak_, flood->overflows_};
}

static uint8_t maze_shade_of(const gw_maze_flood *flood, gw_cell cell)
{
    if ((flood->status_ != GW_OK && flood->status_ != GW_UNREACHABLE) ||
        !gw_maze_has(flood->maze_, cell))
        return 0;
    const uint8_t *const marks = flood->marks_ + 2 * gw_maze_lane(flood->maze_, cell);
    const uint8_t bit = gw_maze_bit(cell);
    return (uint8_t)(((marks[0] & bit) ? 1 : 0) | ((marks[1] & bit) ? 2 : 0));
}

bool gw_maze_flood_next(const gw_maze_flood *flood, gw_cell cell, uint8_t *heading)
{
    const uint8_t shade = maze_shade_of(flood, cell);
    for (uint8_t rank = 0; rank < 4 && shade != 0; rank++) {
        const uint8_t side = gw_maze_choice(*heading, rank);
        if (gw_maze_passable(flood->maze_, cell, side, flood->options_) &&
            maze_shade_of(flood, gw_maze_neighbour(cell, side)) == (shade == 1 ? 3 : shade - 1)) {
            *heading = side;
            return true;
        }
    }
    return false;
}

uint16_t gw_maze_flood_distance(const gw_maze_flood *flood, gw_cell cell)
{
    if (maze_shade_of(flood, cell) == 0)
        return GW_MAZE_NO_DISTANCE;
    uint8_t heading = GW_MAZE_NORTH;
    /* The limit ends the walk even if a wall has been opened since the flood. */
    for (uint16_t steps = 0; steps < GW_MAZE_SIDE_MAX * GW_MAZE_SIDE_MAX; steps++) {
        if (!gw_maze_flood_next(flood, cell, &heading))
            return steps;
        cell = gw_maze_neighbour(cell, heading);
    }
    return GW_MAZE_NO_DISTANCE;
}
