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

#include "../core/bits.h"

#define COSTS_NONE ((gw_index)(GW_MAZE_COST_MAX + 1))
#define COSTS_FLAG ((gw_index)(COSTS_NONE + 1))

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
        if ((side ^ course->heading) == 2)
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
    if (cost < (old & COSTS_NONE)) {
        *known = cost | COSTS_FLAG;
        if (old & COSTS_FLAG) {
            /* It is waiting already. */
        } else if (costs->count == search->capacity) {
            costs->waiting++;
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
    return old & COSTS_NONE;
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
            if (costs_offer(search, cell, costs_add_turn(course, cost, cell, side ^ 2)) <= cost)
                break;
        }
    }
}

/* One unit. GW_OK once no cell is flagged. */
static gw_status costs_work(gw_maze_search_ *search, const gw_maze_course *course)
{
    gw_maze_costs_ *const costs = &search->by.costs;
    if (search->goals_left == course->goal_count && costs->waiting != 0) {
        costs_all(search)[--costs->waiting] = COSTS_NONE;
        return GW_RUNNING;
    }
    if (search->goals_left != 0) {
        const gw_cell goal = course->goals[--search->goals_left];
        if (!gw_maze_has(search->maze, goal))
            return GW_OUTSIDE;
        costs_offer(search, goal, 0);
        return GW_RUNNING;
    }
    gw_cell cell;
    const bool queued = costs->count != 0;
    if (queued) {
        cell = (gw_cell){search->memory[2 * costs->head], search->memory[2 * costs->head + 1]};
        costs->count--;
        if (++costs->head == search->capacity)
            costs->head = 0;
    } else if (costs->waiting != 0) {
        gw_cell *const cursor = &search->walker.cell;
        if (++cursor->x == search->maze->width) {
            cursor->x = 0;
            if (++cursor->y == search->maze->height)
                cursor->y = 0;
        }
        cell = *cursor;
    } else {
        return GW_OK;
    }
    gw_index *const known = costs_at(search, cell);
    GW_ASSERT(!queued || (*known & COSTS_FLAG));
    if (*known & COSTS_FLAG) {
        if (!queued)
            costs->waiting--;
        *known &= COSTS_NONE;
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
        (gw_maze_costs_){.waiting = (uint16_t)(search->maze->width * search->maze->height)};
}

gw_status gw_maze_costs_step(gw_maze_search_ *search, const gw_maze_course *course, uint8_t budget,
                             gw_index *cost)
{
    gw_status status = GW_RUNNING;
    for (; budget != 0 && status == GW_RUNNING; budget--)
        status = costs_work(search, course);
    if (status != GW_OK)
        return status;
    search->walker.cell = course->start;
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
        const uint8_t side = gw_maze_choice(walker->heading, rank);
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
