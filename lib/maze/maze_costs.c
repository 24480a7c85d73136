/* The cheapest run when turns cost something, searched from the goals.
 *
 * An edge is a turn and a whole straight, so a cell needs one cost and not one for each heading.
 * Only at the start does the heading set the turn's price, and no run passes through the start.
 *
 * A cell whose cost falls is flagged until it has passed that on, and the order in which cells do
 * so changes only the time taken. Flagged cells that found the ring full are collected by a cursor
 * that circles the maze.
 */
#include "maze_parts.h"

#define COSTS_NONE ((gw_index)(GW_MAZE_COST_MAX + 1))
#define COSTS_FLAG ((gw_index)(COSTS_NONE + 1))

/* A ring entry is a cell's x and y, which spares a division. */
static gw_index costs_entry(gw_cell cell)
{
    return (gw_index)((gw_index)cell.y << 8 | cell.x);
}

static gw_index *costs_at(const gw_maze_plan *plan, gw_cell cell)
{
    return plan->by_.priced.costs + (uint16_t)(cell.y * plan->maze_->width + cell.x);
}

/* `cost` is at most COSTS_NONE, and so is the sum. */
static gw_index costs_add(gw_index cost, gw_index more)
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

static void costs_offer(gw_maze_plan *plan, gw_cell cell, gw_index cost)
{
    gw_maze_costs_ *const search = &plan->by_.priced;
    gw_index *const known = costs_at(plan, cell);
    const gw_index old = *known;
    if (cost == COSTS_NONE)
        search->overflowed = true;
    if (cost >= (old & COSTS_NONE))
        return;
    *known = cost | COSTS_FLAG;
    if (!(old & COSTS_FLAG) && !gw_ring_push(&search->ring, costs_entry(cell)))
        search->spilled++;
}

/* Offers a flagged cell's cost to each cell that a straight leads to it from. */
static void costs_pass_on(gw_maze_plan *plan, gw_cell origin)
{
    const gw_maze_course *const course = &plan->course_;
    gw_index *const known = costs_at(plan, origin);
    *known &= COSTS_NONE;
    for (uint8_t side = 0; side < 4; side++) {
        gw_index cost = *known;
        for (gw_cell cell = origin; !gw_same_cell(cell, course->start) &&
                                    gw_maze_passable(plan->maze_, cell, side, plan->unknown_);) {
            cell = gw_maze_neighbour(cell, side);
            cost = costs_add(cost, course->cell_cost);
            costs_offer(plan, cell, costs_add_turn(course, cost, cell, side ^ 2));
        }
    }
}

static gw_status costs_work(gw_maze_plan *plan)
{
    gw_maze_costs_ *const search = &plan->by_.priced;
    if (search->uncleared != 0) {
        search->costs[--search->uncleared] = COSTS_NONE;
        return GW_RUNNING;
    }
    if (search->seeded != plan->course_.goal_count) {
        const gw_cell goal = plan->course_.goals[search->seeded++];
        if (!gw_maze_has(plan->maze_, goal))
            return GW_OUTSIDE;
        costs_offer(plan, goal, 0);
        return GW_RUNNING;
    }
    gw_index entry;
    const bool queued = gw_ring_pop(&search->ring, &entry);
    if (!queued) {
        if (search->spilled == 0) {
            plan->cost = *costs_at(plan, plan->course_.start);
            if (plan->cost != COSTS_NONE)
                return GW_OK;
            return search->overflowed ? GW_OVERFLOW : GW_UNREACHABLE;
        }
        gw_cell *const cursor = &search->cursor;
        if (++cursor->x == plan->maze_->width) {
            cursor->x = 0;
            if (++cursor->y == plan->maze_->height)
                cursor->y = 0;
        }
        entry = costs_entry(*cursor);
    }
    const gw_cell cell = {(uint8_t)entry, (uint8_t)(entry >> 8)};
    if (*costs_at(plan, cell) & COSTS_FLAG) {
        if (!queued)
            search->spilled--;
        costs_pass_on(plan, cell);
    }
    return GW_RUNNING;
}

gw_status gw_maze_costs_step(gw_maze_plan *plan, uint32_t budget)
{
    gw_status status = GW_RUNNING;
    for (gw_index left = gw_step_units(budget); left != 0 && status == GW_RUNNING; left--)
        status = costs_work(plan);
    return status;
}

gw_status gw_maze_costs_start(gw_maze_plan *plan, void *workspace, size_t size)
{
    gw_maze_costs_ *const search = &plan->by_.priced;
    const uint16_t cells = (uint16_t)(plan->maze_->width * plan->maze_->height);
    if (!gw_memory_holds(workspace, size, (uint16_t)GW_MAZE_PLAN_BYTES(cells, 1, GW_RING_MIN)))
        return GW_BAD_MEMORY;
    search->costs = workspace;
    search->uncleared = cells;
    const size_t entries = size / sizeof(gw_index) - cells;
    gw_ring_init(&search->ring, search->costs + cells, entries < cells ? (gw_index)entries : cells);
    return GW_RUNNING;
}

void gw_maze_costs_leg(const gw_maze_plan *plan, gw_maze_leg *leg)
{
    const gw_maze_course *const course = &plan->course_;
    const gw_index wanted = *costs_at(plan, leg->to);
    for (uint8_t rank = 0; rank < 4 && wanted != COSTS_NONE; rank++) {
        const uint8_t side = gw_maze_choice(leg->heading, rank);
        gw_cell cell = leg->to;
        gw_index cost = costs_add_turn(course, 0, cell, side);
        for (uint8_t cells = 1; gw_maze_passable(plan->maze_, cell, side, plan->unknown_);
             cells++) {
            cell = gw_maze_neighbour(cell, side);
            if (gw_same_cell(cell, course->start))
                break;
            cost = costs_add(cost, course->cell_cost);
            if (costs_add(cost, *costs_at(plan, cell)) == wanted) {
                *leg = (gw_maze_leg){.to = cell, .heading = side, .cells = cells};
                return;
            }
        }
    }
}
