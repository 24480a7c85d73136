/* The general search: whole, as A*, to a target with the fewest bends, and repaired. */
#include "../support/reference_costs.h"
#include "../support/searches.h"

enum { CHANGES_MAX = 6 };

typedef struct {
    costs_case task;
    gw_grid mask;
    void *bends;
    /* A repair's row first searches a map in which these cells have other values. */
    gw_point changed[CHANGES_MAX];
    uint8_t old_values[CHANGES_MAX];
    size_t change_count;
    bool repairing;
} costs_extra;

/* Takes a digit in that base from a choice. */
static uint32_t choose(uint32_t *choice, uint32_t among)
{
    const uint32_t digit = *choice % among;
    *choice /= among;
    return digit;
}

static size_t costs_bytes(const request *r, bool wide)
{
    return map_area(&r->map) * (wide ? sizeof(uint32_t) : sizeof(uint16_t));
}

/* Gives what is left of the choice. */
static uint32_t prepare_prices(request *r)
{
    static const uint16_t prices[][2] = {{5, 7},   {1, 0}, {1, 1},     {2, 3},
                                         {70, 99}, {3, 0}, {100, 137}, {1, 40}};
    costs_extra *const extra = r->extra = request_alloc(r, sizeof *extra);
    uint32_t choice = r->choice;
    const uint16_t *const price = prices[choose(&choice, COUNT_OF(prices))];
    *extra = (costs_extra){
        .task = {.map = &r->map, .query = {.straight = price[0], .diagonal = price[1]}}};
    costs_case *const task = &extra->task;
    task->query.corners = (gw_corners)choose(&choice, 3);
    task->query.outward = choose(&choice, 2) != 0;
    /* The benchmarks' maps can be too large for 16 bits. */
    task->wide = (choose(&choice, 2) != 0) != (map_area(&r->map) > UINT16_MAX / 16);
    task->limit = choose(&choice, 3) == 2 ? r->choice % 61 * price[0] : GW_UNLIMITED;
    task->costs = request_alloc(r, costs_bytes(r, task->wide));
    r->size = (size_t)GW_COSTS_BYTES(r->map.width, r->map.height, r->ring);
    return choice;
}

static void add_starts(request *r, costs_case *task)
{
    uint16_t *const starts = request_alloc(r, r->goal_count * sizeof *starts);
    for (size_t i = 0; i < r->goal_count; i++)
        starts[i] = (uint16_t)(mix(r->choice, (uint32_t)i) * 7919 % 97 * task->query.straight);
    task->query.starts16 = starts;
}

static void prepare_costs(request *r)
{
    uint32_t choice = prepare_prices(r);
    costs_extra *const extra = r->extra;
    if (choose(&choice, 2) != 0)
        add_starts(r, &extra->task);
    if (choose(&choice, 4) == 3) {
        const size_t size = (size_t)GW_GRID_BYTES(r->map.width, r->map.height, 1);
        gw_grid_init(&extra->mask, r->map.width, r->map.height, 1, request_alloc(r, size), size);
        for (size_t i = r->choice % 53; i < map_area(&r->map); i += 53)
            gw_grid_set(&extra->mask, map_point(&r->map, i).x, map_point(&r->map, i).y, 1);
        extra->task.query.target_mask = &extra->mask;
    }
}

static gw_status begin_costs(request *r, bool whole)
{
    costs_case *const task = &((costs_extra *)r->extra)->task;
    task->query.goals = r->goals;
    task->query.goal_count = r->goal_count;
    return costs_case_start(task, r->state, &r->grid, WORKSPACE, whole);
}

static gw_status step_costs(request *r, uint32_t budget)
{
    return gw_costs_step(r->state, budget);
}

static uint32_t leg_budget(const request *r)
{
    return r->ring == RING_AMPLE ? GW_UNLIMITED : r->choice % 8;
}

static uint32_t check_costs_row(request *r, gw_status status)
{
    const costs_case *const task = &((costs_extra *)r->extra)->task;
    const uint32_t digest = check_costs(task, r->state, status);
    if (gw_costs_at(r->state, r->from) != GW_COSTS_NONE32)
        check_costs_legs(task, r->state, r->from, leg_budget(r));
    CHECK(gw_costs_usage(r->state).ring_peak <= r->ring);
    return digest;
}

static bool leg_of_costs(request *r, uint32_t budget, gw_leg *leg)
{
    return gw_costs_leg(r->state, budget, leg) == GW_RUNNING;
}

DEFINE_USAGE(costs)

static void prepare_a_star(request *r)
{
    uint32_t choice = prepare_prices(r);
    costs_case *const task = &((costs_extra *)r->extra)->task;
    if (choose(&choice, 2) != 0)
        add_starts(r, task);
    task->query.target = &r->from;
    task->query.route_only = true;
}

static void prepare_bends(request *r)
{
    prepare_prices(r);
    costs_extra *const extra = r->extra;
    extra->task.query.diagonal = 0;
    extra->task.query.target = &r->from;
    extra->bends = request_alloc(r, costs_bytes(r, extra->task.wide));
}

static gw_status begin_bends(request *r, bool whole)
{
    const costs_extra *const extra = r->extra;
    begin_costs(r, false);
    const gw_status status =
        gw_costs_fewest_bends(r->state, extra->bends, costs_bytes(r, extra->task.wide));
    return whole ? request_finish(r, status, GW_UNLIMITED) : status;
}

static uint32_t check_bends(request *r, gw_status status)
{
    const costs_case *const task = &((costs_extra *)r->extra)->task;
    if (status == GW_OK) {
        CHECK_EQUAL(check_costs_legs(task, r->state, r->from, leg_budget(r)),
                    reference_fewest_legs(&r->map, &task->query, r->from));
    }
    return check_costs(task, r->state, status);
}

static void prepare_repair(request *r)
{
    uint32_t choice = prepare_prices(r);
    costs_extra *const extra = r->extra;
    if (choose(&choice, 2) != 0)
        add_starts(r, &extra->task);
    for (uint32_t i = 0; i <= r->choice % CHANGES_MAX; i++) {
        const uint32_t hash = mix(r->choice, i) * UINT32_C(2654435761) >> 4;
        const gw_point at = map_point(&r->map, (size_t)(hash % map_area(&r->map)));
        bool is_goal = false;
        for (size_t goal = 0; goal < r->goal_count; goal++)
            is_goal |= same_point(at, r->goals[goal]);
        extra->changed[extra->change_count] = at;
        extra->old_values[extra->change_count] = (uint8_t)((hash >> 20) % (1U << r->bits));
        extra->change_count += !is_goal;
    }
}

/* The contracts may make the grid read-only, and it is put back as it was. */
static void set_changed_cells(request *r, bool old)
{
    const costs_extra *const extra = r->extra;
    gw_grid grid = r->grid;
    grid.writable_ = (gw_word *)grid.words_;
    for (size_t i = 0; i < extra->change_count; i++) {
        const gw_point at = extra->changed[i];
        gw_grid_set(&grid, at.x, at.y, old ? extra->old_values[i] : map_get(&r->map, at.x, at.y));
    }
}

static gw_status begin_repair(request *r, bool whole)
{
    costs_extra *const extra = r->extra;
    const gw_status status = begin_costs(r, false);
    extra->repairing = status != GW_RUNNING;
    if (status == GW_RUNNING)
        set_changed_cells(r, true);
    return whole ? request_finish(r, status, GW_UNLIMITED) : status;
}

static gw_status step_repair(request *r, uint32_t budget)
{
    costs_extra *const extra = r->extra;
    const gw_status status = gw_costs_step(r->state, budget);
    if (status == GW_RUNNING || extra->repairing)
        return status;
    extra->repairing = true;
    set_changed_cells(r, false);
    return gw_costs_repair(r->state, extra->changed, extra->change_count);
}

#define COSTS(prepare, begin, step, check) \
    1, 4, sizeof(gw_costs), prepare, begin, step, check, .leg = leg_of_costs, .usage = usage_costs

static const search general[] = {
    {"costs", TO_OPEN, COSTS(prepare_costs, begin_costs, step_costs, check_costs_row)},
    {"costs, route only", FROM_OPEN | TO_OPEN,
     COSTS(prepare_a_star, begin_costs, step_costs, check_costs_row)},
    {"fewest bends", FROM_OPEN | TO_OPEN,
     COSTS(prepare_bends, begin_bends, step_costs, check_bends)},
    {"costs and repair", TO_OPEN,
     COSTS(prepare_repair, begin_repair, step_repair, check_costs_row)},
};
REGISTER_SEARCHES(general)
