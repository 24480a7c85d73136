/* The cheapest run when turns cost something: a label-correcting search from the goals.
 *
 * An edge is a turn and a whole straight, so a cell needs one cost and not one for each heading.
 * Only at the start does the heading set the turn's price, and no run passes through the start.
 *
 * A cell whose cost falls is flagged until it has passed that on, and the order in which cells do
 * so changes only the time taken. Flagged cells that found the ring full are collected by a cursor
 * that circles the maze.
 */
#include "maze_search.h"

#define COSTS_NONE ((gw_index)(GW_MAZE_COST_MAX + 1))
#define COSTS_FLAG ((gw_index)(COSTS_NONE + 1))
#define COSTS_MASK ((gw_index)(COSTS_FLAG - 1))

static gw_index *costs_all(const gw_maze_search_ *search)
{
    return (gw_index *)(void *)search->memory + search->capacity;
}

GW_APART gw_index *costs_at(const gw_maze_search_ *search, gw_cell cell)
{
    return costs_all(search) + (uint16_t)(cell.y * search->maze->width + cell.x);
}

/* `cost` is at most COSTS_NONE, and so is the sum. */
GW_APART gw_index costs_add(gw_index cost, gw_index more)
{
    return more < COSTS_NONE - cost ? (gw_index)(cost + more) : COSTS_NONE;
}

/* Adds the price of turning in `cell`, so as to leave it by `side`. */
static gw_index costs_add_turn(const gw_maze_course *course, gw_index cost, gw_cell cell,
                               uint8_t side)
{
    if (gw_same_cell(cell, course->start)) {
        if (side == course->heading)
            return cost;
        if (side == gw_turn_back(course->heading))
            cost = costs_add(cost, course->turn_cost);
    }
    return costs_add(cost, course->turn_cost);
}

/* Gives the cost that the cell had. */
static gw_index costs_offer(gw_maze_search_ *search, gw_cell cell, gw_index cost)
{
    gw_maze_costs_ *const costs = &search->by.costs;
    gw_index *const known = costs_at(search, cell);
    const gw_index old = *known;
    if (cost == COSTS_NONE)
        costs->overflowed = true;
    if (cost < (old & COSTS_MASK)) {
        *known = cost | COSTS_FLAG;
        if (old & COSTS_FLAG) {
            /* It is waiting already. */
        } else if (costs->count == search->capacity) {
            costs->spilled++;
            gw_maze_search_overflow(search);
        } else {
            uint8_t tail = (uint8_t)(costs->head + costs->count);
            if (tail >= search->capacity)
                tail = (uint8_t)(tail - search->capacity);
            search->memory[2 * tail] = cell.x;
            search->memory[2 * tail + 1] = cell.y;
            if (2 * ++costs->count > search->peak)
                search->peak = (uint8_t)(2 * costs->count);
        }
    }
    return old & COSTS_MASK;
}

/* Offers a cell's cost to each cell that a straight leads to it from. A cell that is no dearer than
 * the straight so far ends it, because that cell makes the better offers to those beyond. */
static void costs_pass_on(gw_maze_search_ *search, const gw_maze_course *course, gw_cell origin,
                          gw_index origin_cost)
{
    for (uint8_t side = 0; side < 4; side++) {
        gw_index cost = origin_cost;
        gw_cell cell = origin;
        while (!gw_same_cell(cell, course->start) &&
               gw_maze_passable(search->maze, cell, side, search->options)) {
            cell = gw_maze_neighbour(cell, side);
            cost = costs_add(cost, course->cell_cost);
            if (costs_offer(search, cell, costs_add_turn(course, cost, cell, gw_turn_back(side))) <=
                cost)
                break;
        }
    }
}

static gw_cell costs_take_queued(gw_maze_search_ *search)
{
    gw_maze_costs_ *const costs = &search->by.costs;
    const gw_cell cell = {search->memory[2 * costs->head], search->memory[2 * costs->head + 1]};
    costs->count--;
    if (++costs->head == search->capacity)
        costs->head = 0;
    return cell;
}

static gw_cell costs_move_cursor(gw_maze_search_ *search)
{
    gw_cell *const cursor = &search->by.costs.cursor;
    if (++cursor->x == search->maze->width) {
        cursor->x = 0;
        if (++cursor->y == search->maze->height)
            cursor->y = 0;
    }
    return *cursor;
}

/* One unit. GW_OK once no cell is flagged. */
static gw_status costs_work(gw_maze_search_ *search, const gw_maze_course *course)
{
    gw_maze_costs_ *const costs = &search->by.costs;
    if (costs->uncleared != 0) {
        costs_all(search)[--costs->uncleared] = COSTS_NONE;
        return GW_RUNNING;
    }
    if (search->goals_left != 0) {
        const gw_cell goal = course->goals[--search->goals_left];
        if (!gw_maze_has(search->maze, goal))
            return GW_OUTSIDE;
        costs_offer(search, goal, 0);
        return GW_RUNNING;
    }
    const bool queued = costs->count != 0;
    if (!queued && costs->spilled == 0)
        return GW_OK;
    const gw_cell cell = queued ? costs_take_queued(search) : costs_move_cursor(search);
    gw_index *const known = costs_at(search, cell);
    GW_ASSERT(!queued || (*known & COSTS_FLAG));
    if (*known & COSTS_FLAG) {
        if (!queued)
            costs->spilled--;
        *known &= COSTS_MASK;
        costs_pass_on(search, course, cell, *known);
    }
    return GW_RUNNING;
}

void gw_maze_costs_start(gw_maze_search_ *search, const gw_maze_course *course)
{
    search->goals_left = course->goal_count;
    search->walker.cell = course->start;
    search->walker.heading = course->heading;
    search->by.costs =
        (gw_maze_costs_){.uncleared = (uint16_t)(search->maze->width * search->maze->height),
                         .cursor = course->start};
}

gw_status gw_maze_costs_step(gw_maze_search_ *search, const gw_maze_course *course, uint8_t budget,
                             gw_index *cost)
{
    gw_status status = GW_RUNNING;
    for (; budget != 0 && status == GW_RUNNING; budget--)
        status = costs_work(search, course);
    if (status != GW_OK)
        return status;
    *cost = *costs_at(search, course->start);
    if (*cost != COSTS_NONE)
        return GW_OK;
    return search->by.costs.overflowed ? GW_OVERFLOW : GW_UNREACHABLE;
}

uint8_t gw_maze_costs_leg(const gw_maze_search_ *search, const gw_maze_course *course,
                          gw_maze_walker_ *walker)
{
    const gw_index wanted = *costs_at(search, walker->cell);
    for (uint8_t rank = 0; rank < 4 && wanted != COSTS_NONE; rank++) {
        const uint8_t side = gw_heading_by_rank(walker->heading, rank);
        gw_cell cell = walker->cell;
        gw_index cost = costs_add_turn(course, 0, cell, side);
        for (uint8_t cells = 1; gw_maze_passable(search->maze, cell, side, search->options);
             cells++) {
            cell = gw_maze_neighbour(cell, side);
            if (gw_same_cell(cell, course->start))
                break;
            cost = costs_add(cost, course->cell_cost);
            if (costs_add(cost, *costs_at(search, cell)) == wanted) {
                walker->cell = cell;
                walker->heading = side;
                return cells;
            }
        }
    }
    return 0;
}
