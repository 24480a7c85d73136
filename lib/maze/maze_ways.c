/* Each cell has two walls, its east one and its south one. */
#include "maze_ways.h"

/* A label is one of these, or a way. */
#define LABEL_CLOSED 0U
#define LABEL_GOAL 1U
#define LABEL_EMPTY UINT16_MAX

/* A way is its time above these bits. */
enum {
    LABEL_BACKWARD = 1, /* It crosses northward or westward. */
    LABEL_RIGHT = 2,    /* Its line begins with a turn that way. */
    LABEL_LINE = 4,     /* Times its line, which takes two bits. */
    LABEL_TIME = 16
};
_Static_assert(GW_MAZE_TOO_LONG == LABEL_EMPTY / LABEL_TIME, "all shorter times fit in a label");

static bool is_backward(uint8_t heading)
{
    return heading == GW_NORTH || heading == GW_WEST;
}

/* The cell may be one step outside the maze, and `side` lead in. The west and north outer
 * walls have numbers that are out of range. */
static uint16_t wall_number(const gw_maze_ways_ *ways, gw_cell cell, uint8_t side)
{
    if (is_backward(side))
        cell = gw_maze_neighbour(cell, side);
    const bool south = side == GW_NORTH || side == GW_SOUTH;
    return cell.x < ways->width ? (uint16_t)(2U * (uint16_t)(cell.y * ways->width + cell.x) + south)
                                : UINT16_MAX;
}

static uint16_t label_of_wall(const gw_maze_ways_ *ways, uint16_t wall)
{
    return wall < ways->count ? ways->labels[wall] : LABEL_CLOSED;
}

static uint16_t *least_of_block(const gw_maze_ways_ *ways, uint16_t wall)
{
    return ways->labels + ways->count + wall / GW_MAZE_BLOCK_WALLS_;
}

void gw_maze_ways_clear_row(gw_maze_ways_ *ways, const gw_maze *maze, uint8_t y, uint8_t unknown)
{
    uint16_t wall = wall_number(ways, (gw_cell){0, y}, GW_EAST);
    for (gw_cell cell = {0, y}; cell.x < maze->width; cell.x++) {
        *least_of_block(ways, wall) = LABEL_EMPTY;
        for (uint8_t side = GW_EAST; side != GW_WEST; side++)
            ways->labels[wall++] =
                gw_maze_passable(maze, cell, side, unknown) ? LABEL_EMPTY : LABEL_CLOSED;
    }
    ways->taken_label = 0;
    ways->overflowed = false;
}

bool gw_maze_ways_mark_goal(const gw_maze_ways_ *ways, gw_cell cell, uint8_t side)
{
    const uint16_t wall = wall_number(ways, cell, side);
    if (label_of_wall(ways, wall) == LABEL_CLOSED)
        return false;
    ways->labels[wall] = LABEL_GOAL;
    return true;
}

uint8_t gw_maze_ways_offer(gw_maze_ways_ *ways, const gw_maze_way_ *way, bool may_oppose)
{
    const uint16_t wall = wall_number(ways, way->cell, way->heading);
    const uint16_t old = label_of_wall(ways, wall);
    if (old == LABEL_CLOSED || old == LABEL_GOAL)
        return GW_WAY_BARRED;
    const uint8_t backward = is_backward(way->heading) ? LABEL_BACKWARD : 0;
    const bool opposed = old != LABEL_EMPTY && (old & LABEL_BACKWARD) != backward;
    uint16_t label = LABEL_EMPTY;
    if (way->time < GW_MAZE_TOO_LONG)
        label = (uint16_t)((uint16_t)way->time * LABEL_TIME +
                           (uint8_t)(way->line * LABEL_LINE + (way->turn > 0 ? LABEL_RIGHT : 0) +
                                     backward));
    else
        ways->overflowed = true;
    GW_ASSERT(label > ways->taken_label);
    if (label >= old || (opposed && !may_oppose))
        return opposed ? GW_WAY_OPPOSED : GW_WAY_COVERED;
    ways->labels[wall] = label;
    uint16_t *const least = least_of_block(ways, wall);
    if (label < *least)
        *least = label;
    return GW_WAY_COVERED;
}

static void unpack_label(uint16_t label, gw_maze_way_ *way)
{
    way->time = (gw_maze_time_)(label / LABEL_TIME);
    way->line = (uint8_t)(label == LABEL_GOAL ? GW_LINE_GOAL : label % LABEL_TIME / LABEL_LINE);
    way->turn = 0;
    if (way->line != GW_LINE_GOAL && way->line != GW_LINE_STRAIGHT)
        way->turn = (label & LABEL_RIGHT) != 0 ? 1 : -1;
}

bool gw_maze_ways_read(const gw_maze_ways_ *ways, gw_maze_way_ *way)
{
    const uint16_t label = label_of_wall(ways, wall_number(ways, way->cell, way->heading));
    GW_ASSERT(label != LABEL_CLOSED);
    unpack_label(label, way);
    return label == LABEL_GOAL ||
           (label != LABEL_EMPTY && ((label & LABEL_BACKWARD) != 0) == is_backward(way->heading));
}

/* Takes the first wall of a block that has the block's least label, and finds the next least. */
static void take_from_block(gw_maze_ways_ *ways, uint16_t *least, uint16_t first)
{
    const uint16_t level = *least;
    const uint16_t *const labels = ways->labels;
    const uint16_t *const untaken =
        labels + (level == ways->taken_label ? ways->taken_wall + 1 : 0);
    const uint16_t *const end =
        labels +
        (ways->count - first < GW_MAZE_BLOCK_WALLS_ ? ways->count : first + GW_MAZE_BLOCK_WALLS_);
    bool found = false;
    uint16_t next = LABEL_EMPTY;
    for (const uint16_t *label = labels + first; label != end; label++) {
        if (*label < level || *label >= next || (*label == level && label < untaken))
            continue;
        if (*label == level && !found) {
            found = true;
            ways->taken_wall = (uint16_t)(label - labels);
        } else {
            next = *label;
        }
    }
    GW_ASSERT(found);
    ways->taken_label = level;
    *least = next;
}

bool gw_maze_ways_take(gw_maze_ways_ *ways, gw_maze_way_ *way)
{
    uint16_t *const blocks = least_of_block(ways, 0);
    const uint16_t *const last = least_of_block(ways, (uint16_t)(ways->count - 1U));
    uint16_t *least = blocks;
    for (uint16_t *block = blocks; block <= last; block++) {
        if (*block < *least)
            least = block;
    }
    if (*least == LABEL_EMPTY)
        return false;
    take_from_block(ways, least, (uint16_t)((least - blocks) * GW_MAZE_BLOCK_WALLS_));

    const uint16_t owner = ways->taken_wall / 2;
    way->cell = (gw_cell){(uint8_t)(owner % ways->width), (uint8_t)(owner / ways->width)};
    way->heading = ways->taken_wall % 2 == 0 ? GW_EAST : GW_SOUTH;
    if ((ways->taken_label & LABEL_BACKWARD) != 0) {
        way->cell = gw_maze_neighbour(way->cell, way->heading);
        way->heading = gw_turn_back(way->heading);
    }
    unpack_label(ways->taken_label, way);
    return true;
}
