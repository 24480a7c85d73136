/* A* over jump points, from the goals to the start, so that parents lead the way the robot goes.
 *
 * Only the queue holds costs. A point may stand in it several times, and a bit a cell says which
 * have been closed. The closed nodes fill the pool from its start, and the queue, a binary heap,
 * from its end.
 */
#include "../engine/jump.h"

#include "../core/workspace.h"

#include <gridwave/route8.h>

/* A convergent of √2: no ratio of smaller numbers lies between the two, so sums of these costs
 * compare exactly as the true lengths do, for any path that a grid can hold. */
#define STRAIGHT_COST UINT32_C(1311738121)
#define DIAGONAL_COST UINT32_C(1855077841)

#define NO_NODE UINT32_MAX

enum { ROUTE8_CLEARING, ROUTE8_SEEDING, ROUTE8_SEARCHING, ROUTE8_COUNTING };

/* Each cell of a diagonal jump probes its two straight parts. */
enum { STAGE_WALK, STAGE_FIRST_PROBE, STAGE_SECOND_PROBE };

typedef struct {
    gw_point at;
    uint32_t parent;
} jump_node;

typedef struct {
    uint64_t estimate; /* The cost so far, and the least that can remain. */
    jump_node node;
} queued_node;

_Static_assert(sizeof(jump_node) == 8 && sizeof(queued_node) == 16, "as the pool macros assume");

static jump_node *closed_node(const gw_route8 *route, uint32_t number)
{
    return (jump_node *)route->pool_ + number;
}

/* From 1. */
static queued_node *queue_slot(const gw_route8 *route, uint32_t place)
{
    return (queued_node *)route->pool_end_ - place;
}

static gw_word *closed_word(const gw_route8 *route, gw_point at)
{
    return route->closed_ + gw_word_at(&route->map_, at.x, at.y);
}

static uint64_t open_ground_cost(gw_point a, gw_point b)
{
    const uint16_t across = gw_gap(a.x, b.x);
    const uint16_t along = gw_gap(a.y, b.y);
    return (uint64_t)(across > along ? across : along) * STRAIGHT_COST +
           (uint64_t)(across > along ? along : across) * (DIAGONAL_COST - STRAIGHT_COST);
}

static int8_t sign_toward(uint16_t from, uint16_t to)
{
    return (int8_t)((to > from) - (to < from));
}

static uint8_t heading_toward(gw_point from, gw_point to)
{
    const int8_t dx = sign_toward(from.x, to.x);
    const int8_t dy = sign_toward(from.y, to.y);
    if (dy == 0)
        return dx > 0 ? GW_RIGHT : GW_LEFT;
    return (uint8_t)(dy > 0 ? GW_DOWN - dx : GW_UP + dx);
}

/* The heap's loops pay a unit of the budget for each level, while it lasts. */
static gw_status enqueue(gw_route8 *route, jump_node node, uint64_t cost, gw_index *budget)
{
    if (*closed_word(route, node.at) & gw_bit(node.at.x))
        return GW_RUNNING;
    const size_t used =
        (size_t)route->nodes_ * sizeof(jump_node) + (size_t)route->queued_ * sizeof(queued_node);
    if ((size_t)((uint8_t *)route->pool_end_ - (uint8_t *)route->pool_) - used <
            sizeof(queued_node) ||
        route->queued_ == INT32_MAX)
        return GW_POOL_FULL;
    if (used + sizeof(queued_node) > route->pool_peak)
        route->pool_peak = used + sizeof(queued_node);

    const queued_node entry = {cost + open_ground_cost(node.at, route->from_), node};
    uint32_t place = ++route->queued_;
    /* Of equals the newest goes first, which tends to be the nearest to the end. */
    for (; place > 1 && entry.estimate <= queue_slot(route, place / 2)->estimate; place /= 2) {
        *queue_slot(route, place) = *queue_slot(route, place / 2);
        gw_spend(budget, 1);
    }
    *queue_slot(route, place) = entry;
    return GW_RUNNING;
}

GW_APART void drop_best(gw_route8 *route, gw_index *budget)
{
    queued_node *const end = queue_slot(route, 0);
    const uint32_t count = --route->queued_;

    const queued_node last = *(end - count - 1);
    uint32_t place = 1;
    gw_index levels = 1;
    for (uint32_t child = 2; child <= count; place = child, child *= 2, levels++) {
        /* The slot past the heap still holds `last`, so a lone child needs no special case. */
        child += (end - child - 1)->estimate < (end - child)->estimate;
        if (last.estimate <= (end - child)->estimate)
            break;
        *(end - place) = *(end - child);
    }
    *(end - place) = last;
    gw_spend(budget, levels);
}

static uint8_t heading_bit(uint8_t heading, int8_t eighths)
{
    return (uint8_t)(1U << gw_turn(heading, eighths));
}

/* The headings in which a shortest path that arrives like this can go on. */
static uint8_t onward_headings(const gw_route8 *route, jump_node node)
{
    if (node.parent == NO_NODE)
        return UINT8_MAX;
    const uint8_t heading = heading_toward(closed_node(route, node.parent)->at, node.at);
    uint8_t headings = heading_bit(heading, 0);
    for (int8_t side = -1; side <= 1; side = (int8_t)(side + 2)) {
        if (heading % 2 != 0)
            headings |= heading_bit(heading, side);
        else if (gw_is_open(&route->map_, gw_move(node.at, gw_turn(heading, (int8_t)(2 * side)))) &&
                 !gw_is_open(&route->map_, gw_move(node.at, gw_turn(heading, (int8_t)(3 * side)))))
            headings |= heading_bit(heading, side) | heading_bit(heading, (int8_t)(2 * side));
    }
    return headings;
}

GW_APART gw_status close_best(gw_route8 *route, gw_index *budget)
{
    if (route->queued_ == 0)
        return GW_UNREACHABLE;
    const queued_node best = *queue_slot(route, 1);
    drop_best(route, budget);
    const gw_point at = best.node.at;
    if (*closed_word(route, at) & gw_bit(at.x))
        return GW_RUNNING;
    *closed_word(route, at) |= gw_bit(at.x);
    route->node_ = route->nodes_++;
    *closed_node(route, route->node_) = best.node;
    route->origin_ = at;
    route->cost_ = best.estimate - open_ground_cost(at, route->from_);
    route->headings_ = onward_headings(route, best.node);
    if (gw_same_point(at, route->from_))
        route->phase_ = ROUTE8_COUNTING;
    return GW_RUNNING;
}

static gw_jump_result jump_diagonally(gw_route8 *route, gw_index *budget)
{
    const gw_grid *const map = &route->map_;
    const uint8_t heading = route->heading_;
    while (*budget != 0) {
        if (route->stage_ == STAGE_WALK) {
            --*budget;
            const gw_point from = route->walker_;
            const gw_point to = gw_move(from, heading);
            if (!gw_is_open(map, to) || !gw_is_open(map, (gw_point){from.x, to.y}) ||
                !gw_is_open(map, (gw_point){to.x, from.y}))
                return GW_JUMP_WALL;
            route->walker_ = to;
            if (gw_same_point(to, route->from_))
                return GW_JUMP_FOUND;
            route->stage_ = STAGE_FIRST_PROBE;
        } else {
            const bool first = route->stage_ == STAGE_FIRST_PROBE;
            const gw_jump_result result = gw_jump(
                map, &route->probe_, gw_turn(heading, first ? -1 : 1), route->from_, budget);
            if (result != GW_JUMP_WALL)
                return result;
            route->stage_ = first ? STAGE_SECOND_PROBE : STAGE_WALK;
        }
        route->probe_ = route->walker_;
    }
    return GW_JUMP_PAUSED;
}

/* Goes on with the jump under way, or begins the next from the last closed node. */
static gw_status jump_onward(gw_route8 *route, gw_index *budget)
{
    if (route->heading_ == GW_NO_HEADING) {
        route->heading_ = (uint8_t)gw_first(route->headings_);
        route->walker_ = route->origin_;
        route->stage_ = STAGE_WALK;
    }
    const gw_jump_result result =
        route->heading_ % 2 != 0
            ? jump_diagonally(route, budget)
            : gw_jump(&route->map_, &route->walker_, route->heading_, route->from_, budget);
    if (result == GW_JUMP_PAUSED)
        return GW_RUNNING;
    route->headings_ = (uint8_t)gw_drop_first(route->headings_);
    route->heading_ = GW_NO_HEADING;
    if (result == GW_JUMP_WALL)
        return GW_RUNNING;
    return enqueue(route, (jump_node){route->walker_, route->node_},
                   route->cost_ + open_ground_cost(route->origin_, route->walker_), budget);
}

GW_APART gw_status seed_goal(gw_route8 *route, gw_index *budget)
{
    const gw_point goal = *route->goals_++;
    --*budget;
    if (--route->goals_left_ == 0)
        route->phase_ = ROUTE8_SEARCHING;
    const gw_status status = gw_check_open(&route->map_, goal);
    return status != GW_RUNNING ? status : enqueue(route, (jump_node){goal, NO_NODE}, 0, budget);
}

/* The stretch from `node_` to its parent. False at the goal. */
static bool stretch_ahead(const gw_route8 *route, gw_leg *leg)
{
    const jump_node node = *closed_node(route, route->node_);
    if (node.parent == NO_NODE)
        return false;
    const gw_point to = closed_node(route, node.parent)->at;
    const uint16_t moves = to.x != node.at.x ? gw_gap(to.x, node.at.x) : gw_gap(to.y, node.at.y);
    *leg = (gw_leg){to, moves, sign_toward(node.at.x, to.x), sign_toward(node.at.y, to.y)};
    return true;
}

GW_APART gw_status count_stretch(gw_route8 *route, gw_index *budget)
{
    gw_leg leg;
    --*budget;
    if (!stretch_ahead(route, &leg)) {
        route->node_ = route->nodes_ - 1;
        return GW_OK;
    }
    *(leg.dx != 0 && leg.dy != 0 ? &route->diagonals : &route->straights) += leg.moves;
    route->node_ = closed_node(route, route->node_)->parent;
    return GW_RUNNING;
}

gw_status gw_route8_step(gw_route8 *route, uint32_t budget)
{
    gw_index units = gw_step_units(budget);
    gw_status status = route->status_;
    while (status == GW_RUNNING && units != 0) {
        if (route->phase_ == ROUTE8_SEARCHING)
            status = route->headings_ != 0 ? jump_onward(route, &units) : close_best(route, &units);
        else if (route->phase_ == ROUTE8_COUNTING)
            status = count_stretch(route, &units);
        else if (route->phase_ == ROUTE8_SEEDING)
            status = seed_goal(route, &units);
        else if (gw_clear_some(route->closed_, &route->uncleared_, &units))
            route->phase_ = ROUTE8_SEEDING;
    }
    route->status_ = status;
    return status;
}

static gw_status lay_out_pool(gw_route8 *route, void *workspace, size_t size)
{
    const uint32_t plane = GW_ROUTE8_BYTES(route->map_.width, route->map_.height, 0);
    if (!gw_memory_holds(workspace, size, plane + GW_ROUTE8_POOL_MIN))
        return GW_BAD_MEMORY;
    route->closed_ = workspace;
    route->uncleared_ = gw_plane_words(&route->map_);
    route->pool_ = (uint8_t *)workspace + plane;
    route->pool_end_ = (uint8_t *)workspace + (size - size % sizeof(uint64_t));
    return GW_RUNNING;
}

gw_status gw_route8_start(gw_route8 *route, const gw_grid *map, gw_point from,
                          const gw_point *goals, size_t goal_count, void *workspace, size_t size)
{
    *route = (gw_route8){.map_ = *map,
                         .goals_ = goals,
                         .goals_left_ = goal_count,
                         .from_ = from,
                         .heading_ = GW_NO_HEADING,
                         .status_ = GW_BAD_ARGUMENT};
    if (gw_grid_usable(map, 1, 1) && goals != NULL && goal_count != 0)
        route->status_ = gw_check_open(map, from);
    if (route->status_ == GW_RUNNING)
        route->status_ = lay_out_pool(route, workspace, size);
    return route->status_;
}

gw_status gw_route8_run(gw_route8 *route, const gw_grid *map, gw_point from, const gw_point *goals,
                        size_t goal_count, void *workspace, size_t size)
{
    gw_status status = gw_route8_start(route, map, from, goals, goal_count, workspace, size);
    while (status == GW_RUNNING)
        status = gw_route8_step(route, GW_UNLIMITED);
    return status;
}

bool gw_route8_next(gw_route8 *route, uint32_t budget, gw_leg *leg)
{
    if (route->status_ != GW_OK || !stretch_ahead(route, leg))
        return false;
    for (uint32_t taken = 1;; taken++) {
        route->node_ = closed_node(route, route->node_)->parent;
        gw_leg more;
        if (taken >= budget || !stretch_ahead(route, &more) || more.dx != leg->dx ||
            more.dy != leg->dy)
            return true;
        leg->to = more.to;
        leg->moves = (uint16_t)(leg->moves + more.moves);
    }
}
