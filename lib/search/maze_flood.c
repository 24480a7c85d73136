/* Breadth-first search from the goals, a level at a time.
 *
 * A cell's mark is its shade: 0 until it is reached, then 1, 2, 3, 1... by distance. Neighbours are
 * at most a step apart, so that is enough to tell which is nearer. The marks are two bytes a lane,
 * and the ring follows them; an entry is a lane and some of its cells.
 *
 * Cells that find the ring full are marked all the same, and their lanes noted as a range. The next
 * level sweeps that range for cells of its shade. Older cells of that shade have no unmarked
 * neighbours, so they do no harm.
 */
#include "maze_parts.h"

#define MAZE_MEMORY_BYTES(bytes) (((bytes) + sizeof(gw_unit_) - 1) & ~(sizeof(gw_unit_) - 1))
_Static_assert(sizeof(void *) > 4 ||
                   sizeof(gw_maze) + MAZE_MEMORY_BYTES(GW_MAZE_BYTES(16, 16)) +
                           sizeof(gw_maze_flood) +
                           MAZE_MEMORY_BYTES(GW_MAZE_FLOOD_BYTES(16, 16, GW_MAZE_RING)) <=
                       320,
               "a contest maze, its flood and its ring fit in 320 bytes");

enum { MAZE_CLEARING, MAZE_SEEDING, MAZE_SPREADING };

static uint8_t *maze_ring_slot(const gw_maze_flood *flood, uint8_t slot)
{
    return flood->marks_ + 2 * (flood->maze_->lanes_ + slot);
}

static void maze_spill(gw_maze_flood *flood, uint8_t lane)
{
    flood->overflows_++;
    if (lane < flood->spill_)
        flood->spill_ = lane;
    if (lane >= flood->spill_end_)
        flood->spill_end_ = (uint8_t)(lane + 1);
}

static void maze_reach(gw_maze_flood *flood, uint8_t lane, uint8_t cells)
{
    uint8_t *const marks = flood->marks_ + 2 * lane;
    cells &= (uint8_t) ~(marks[0] | marks[1]);
    if (cells == 0)
        return;
    if (flood->shade_ & 1)
        marks[0] |= cells;
    if (flood->shade_ & 2)
        marks[1] |= cells;
    if (flood->count_ == flood->capacity_) {
        maze_spill(flood, lane);
        return;
    }
    uint8_t *const entry =
        maze_ring_slot(flood, (uint8_t)((flood->head_ + flood->count_) % flood->capacity_));
    entry[0] = lane;
    entry[1] = cells;
    if (++flood->count_ > flood->peak_)
        flood->peak_ = flood->count_;
}

static void maze_expand(gw_maze_flood *flood, uint8_t lane, uint8_t cells)
{
    const uint8_t height = flood->maze_->height;
    const uint8_t *const exits = gw_maze_exits(flood->maze_, flood->options_) + 2 * lane;
    const uint8_t east = cells & exits[GW_EXITS_EAST];
    maze_reach(flood, lane, (uint8_t)(east << 1 | (cells >> 1 & exits[GW_EXITS_EAST])));
    if (cells & exits[GW_EXITS_NORTH])
        maze_reach(flood, (uint8_t)(lane - 1), cells & exits[GW_EXITS_NORTH]);
    if (cells & exits[GW_EXITS_SOUTH])
        maze_reach(flood, (uint8_t)(lane + 1), cells & exits[GW_EXITS_SOUTH]);
    if (east & 0x80)
        maze_reach(flood, (uint8_t)(lane + height), 1);
    if (cells & 1 && lane >= height)
        maze_reach(flood, (uint8_t)(lane - height), exits[GW_EXITS_EAST - 2 * height] & 0x80);
}

static uint8_t maze_shade_before(uint8_t shade)
{
    return shade == 1 ? 3 : (uint8_t)(shade - 1);
}

static uint8_t maze_cells_shaded(const gw_maze_flood *flood, uint8_t lane, uint8_t shade)
{
    const uint8_t *const marks = flood->marks_ + 2 * lane;
    return (uint8_t)((shade & 1 ? marks[0] : ~marks[0]) & (shade & 2 ? marks[1] : ~marks[1]));
}

static void maze_next_level(gw_maze_flood *flood)
{
    if (flood->from_bit_ & ~maze_cells_shaded(flood, flood->from_lane_, 0)) {
        flood->from_bit_ = 0;
        flood->steps = flood->level_;
        if (!(flood->options_ & GW_MAZE_WHOLE))
            flood->status_ = GW_OK;
    }
    if (flood->count_ == 0 && flood->spill_end_ == 0)
        flood->status_ = flood->from_bit_ == 0 ? GW_OK : GW_UNREACHABLE;
    flood->level_++;
    flood->shade_ = flood->shade_ == 3 ? 1 : (uint8_t)(flood->shade_ + 1);
    flood->due_ = flood->count_;
    flood->sweep_ = flood->spill_;
    flood->sweep_end_ = flood->spill_end_;
    flood->spill_ = UINT8_MAX;
    flood->spill_end_ = 0;
}

gw_status gw_maze_flood_step(gw_maze_flood *flood, uint32_t budget)
{
    for (; budget != 0 && flood->status_ == GW_RUNNING; budget--) {
        if (flood->phase_ == MAZE_CLEARING) {
            uint8_t *const marks = flood->marks_ + 2 * flood->sweep_;
            marks[0] = marks[1] = 0;
            if (++flood->sweep_ == flood->maze_->lanes_)
                flood->phase_ = MAZE_SPREADING;
        } else if (flood->goals_left_ != 0) {
            const gw_cell goal = flood->goals_[--flood->goals_left_];
            if (gw_maze_has(flood->maze_, goal))
                maze_reach(flood, gw_maze_lane(flood->maze_, goal), gw_maze_bit(goal));
            else
                flood->status_ = GW_OUTSIDE;
        } else if (flood->due_ != 0) {
            const uint8_t *const entry = maze_ring_slot(flood, flood->head_);
            if (++flood->head_ == flood->capacity_)
                flood->head_ = 0;
            flood->due_--;
            flood->count_--;
            maze_expand(flood, entry[0], entry[1]);
        } else if (flood->sweep_ < flood->sweep_end_) {
            const uint8_t lane = flood->sweep_++;
            maze_expand(flood, lane,
                        maze_cells_shaded(flood, lane, maze_shade_before(flood->shade_)));
        } else {
            maze_next_level(flood);
        }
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
                             .shade_ = 1,
                             .spill_ = UINT8_MAX};
    flood->from_lane_ = gw_maze_lane(maze, from);
    flood->from_bit_ = gw_maze_bit(from);
    const size_t entries = size / 2 - maze->lanes_;
    flood->capacity_ = (uint8_t)(entries < UINT8_MAX ? entries : UINT8_MAX);
    gw_status status = gw_maze_check(maze, from, goals, goal_count);
    if (options > (GW_MAZE_SAFE | GW_MAZE_WHOLE))
        status = GW_BAD_ARGUMENT;
    if (status == GW_RUNNING &&
        !gw_memory_holds(workspace, size,
                         (uint16_t)GW_MAZE_FLOOD_BYTES(8, maze->lanes_, GW_RING_MIN)))
        status = GW_BAD_MEMORY;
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
            maze_shade_of(flood, gw_maze_neighbour(cell, side)) == maze_shade_before(shade)) {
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
    for (uint16_t steps = 0; steps < flood->level_; steps++) {
        if (!gw_maze_flood_next(flood, cell, &heading))
            return steps;
        cell = gw_maze_neighbour(cell, heading);
    }
    return GW_MAZE_NO_DISTANCE;
}
