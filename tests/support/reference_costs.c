#include "reference_costs.h"

#include "check.h"

#include <stdlib.h>

uint64_t reference_move(const byte_map *map, const gw_costs_query *query, gw_point from,
                        gw_point to)
{
    const int32_t dx = labs((int32_t)to.x - from.x) != 0;
    const int32_t dy = labs((int32_t)to.y - from.y) != 0;
    const int32_t open_sides =
        (map_get(map, from.x, to.y) != 0) + (map_get(map, to.x, from.y) != 0);
    const int32_t needed = query->corners == GW_CORNERS_BOTH ? 2 : query->corners == GW_CORNERS_ONE;
    if (labs((int32_t)to.x - from.x) > 1 || labs((int32_t)to.y - from.y) > 1 || dx + dy == 0 ||
        map_get(map, from.x, from.y) == 0 || map_get(map, to.x, to.y) == 0 ||
        (dx + dy == 2 && (query->diagonal == 0 || open_sides < needed)))
        return REFERENCE_NO_COST;
    const gw_point entered = query->outward ? from : to;
    return (uint64_t)map_get(map, entered.x, entered.y) *
           (dx + dy == 2 ? query->diagonal : query->straight);
}

static gw_point neighbour(gw_point at, uint32_t which)
{
    return (gw_point){(uint16_t)(at.x + which % 3 - 1), (uint16_t)(at.y + which / 3 - 1)};
}

static uint64_t start_of(const gw_costs_query *query, size_t goal)
{
    if (query->starts16 != NULL)
        return query->starts16[goal] == GW_COSTS_NONE16 ? REFERENCE_NO_COST : query->starts16[goal];
    if (query->starts32 != NULL)
        return query->starts32[goal] == GW_COSTS_NONE32 ? REFERENCE_NO_COST : query->starts32[goal];
    return 0;
}

/* A binary heap of cells, from position 1. `position` is 0 for a cell that is not in it. */
typedef struct {
    uint64_t *costs;
    size_t *cells, *position;
    size_t count;
} cell_heap;

static void place_in_heap(cell_heap *heap, size_t cell, size_t position)
{
    heap->cells[position] = cell;
    heap->position[cell] = position;
}

static void lower_in_heap(cell_heap *heap, size_t cell, uint64_t cost)
{
    if (cost >= heap->costs[cell])
        return;
    heap->costs[cell] = cost;
    size_t at = heap->position[cell] != 0 ? heap->position[cell] : ++heap->count;
    for (; at > 1 && heap->costs[heap->cells[at / 2]] > cost; at /= 2)
        place_in_heap(heap, heap->cells[at / 2], at);
    place_in_heap(heap, cell, at);
}

static size_t take_cheapest(cell_heap *heap)
{
    const size_t cheapest = heap->cells[1];
    const size_t last = heap->cells[heap->count--];
    size_t at = 1;
    for (size_t child = 2; child <= heap->count; at = child, child *= 2) {
        child += child < heap->count &&
                 heap->costs[heap->cells[child + 1]] < heap->costs[heap->cells[child]];
        if (heap->costs[heap->cells[child]] >= heap->costs[last])
            break;
        place_in_heap(heap, heap->cells[child], at);
    }
    place_in_heap(heap, last, at);
    return cheapest;
}

uint64_t *reference_costs(const byte_map *map, const gw_costs_query *query)
{
    const size_t area = map_area(map);
    cell_heap heap = {guarded_alloc(area * sizeof(uint64_t)),
                      guarded_alloc((area + 1) * sizeof(size_t)),
                      guarded_alloc(area * sizeof(size_t)), 0};
    for (size_t i = 0; i < area; i++) {
        heap.costs[i] = REFERENCE_NO_COST;
        heap.position[i] = 0;
    }
    for (size_t i = 0; i < (query->goals != NULL ? query->goal_count : area); i++) {
        const size_t cell = query->goals != NULL ? map_index(map, query->goals[i]) : i;
        if (map->cells[cell] != 0)
            lower_in_heap(&heap, cell, start_of(query, i));
    }
    while (heap.count != 0) {
        const size_t cell = take_cheapest(&heap);
        const gw_point at = map_point(map, cell);
        for (uint32_t which = 0; which < 9; which++) {
            const uint64_t move = reference_move(map, query, neighbour(at, which), at);
            if (move != REFERENCE_NO_COST)
                lower_in_heap(&heap, map_index(map, neighbour(at, which)), heap.costs[cell] + move);
        }
    }
    guarded_free(heap.position);
    guarded_free(heap.cells);
    return heap.costs;
}

/* Breadth first, where a move is a whole straight leg that stays on cheapest ways. */
uint32_t reference_fewest_legs(const byte_map *map, const gw_costs_query *query, gw_point from)
{
    uint64_t *const costs = reference_costs(map, query);
    uint32_t *const legs = guarded_alloc(map_area(map) * sizeof *legs);
    size_t *const queue = guarded_alloc(map_area(map) * sizeof *queue);
    for (size_t i = 0; i < map_area(map); i++)
        legs[i] = UINT32_MAX;
    size_t head = 0;
    size_t tail = 1;
    legs[queue[0] = map_index(map, from)] = 0;
    for (; costs[queue[head]] != 0; head++) {
        for (uint32_t which = 1; which < 9; which += 2) {
            for (gw_point at = map_point(map, queue[head]);; at = neighbour(at, which)) {
                const uint64_t move = reference_move(map, query, at, neighbour(at, which));
                const size_t next = map_index(map, neighbour(at, which));
                if (move == REFERENCE_NO_COST || costs[next] + move != costs[map_index(map, at)])
                    break;
                if (legs[next] == UINT32_MAX)
                    legs[queue[tail++] = next] = legs[queue[head]] + 1;
            }
        }
    }
    const uint32_t fewest = legs[queue[head]];
    guarded_free(queue);
    guarded_free(legs);
    guarded_free(costs);
    return fewest;
}

gw_status costs_case_start(const costs_case *task, gw_costs *search, const gw_grid *grid,
                           void *workspace, size_t size, bool whole)
{
    if (task->wide) {
        return (whole ? gw_costs_run32 : gw_costs_start32)(search, grid, &task->query, task->limit,
                                                           task->costs, workspace, size);
    }
    return (whole ? gw_costs_run16 : gw_costs_start16)(search, grid, &task->query, task->limit,
                                                       task->costs, workspace, size);
}

static uint64_t cost_written(const costs_case *task, size_t cell)
{
    const gw_costs_query array = {.starts16 = task->wide ? NULL : task->costs,
                                  .starts32 = task->wide ? task->costs : NULL};
    return start_of(&array, cell);
}

static bool is_target(const costs_case *task, gw_point at)
{
    const gw_costs_query *const query = &task->query;
    return (query->target != NULL && query->target->x == at.x && query->target->y == at.y) ||
           (query->target_mask != NULL && gw_grid_get(query->target_mask, at.x, at.y) != 0);
}

static bool is_guided(const costs_case *task)
{
    return task->query.route_only && task->query.target != NULL && task->query.target_mask == NULL;
}

static bool may_end_at(const costs_case *task, gw_point at)
{
    const gw_costs_query *const query = &task->query;
    const size_t cell = map_index(task->map, at);
    if (query->goals == NULL)
        return start_of(query, cell) == cost_written(task, cell);
    for (size_t i = 0; i < query->goal_count; i++) {
        if (map_index(task->map, query->goals[i]) == cell &&
            start_of(query, i) == cost_written(task, cell))
            return true;
    }
    return false;
}

static bool is_tight(const costs_case *task, gw_point from, gw_point to)
{
    const uint64_t move = reference_move(task->map, &task->query, from, to);
    return move != REFERENCE_NO_COST && cost_written(task, map_index(task->map, to)) ==
                                            cost_written(task, map_index(task->map, from)) - move;
}

static uint32_t check_cell(const costs_case *task, const gw_costs *search, size_t cell)
{
    const gw_point at = map_point(task->map, cell);
    const bool hidden = is_guided(task) && gw_costs_at(search, at) == GW_COSTS_NONE32;
    const uint64_t cost = hidden ? REFERENCE_NO_COST : cost_written(task, cell);
    gw_point next;
    const gw_status status = gw_costs_next(search, at, &next);
    CHECK_EQUAL(gw_costs_at(search, at), (uint32_t)cost);
    CHECK(cost_written(task, cell) == REFERENCE_NO_COST ||
          (at.x >= search->box_min.x && at.x <= search->box_max.x && at.y >= search->box_min.y &&
           at.y <= search->box_max.y));
    if (cost == REFERENCE_NO_COST) {
        CHECK_EQUAL(status, task->map->cells[cell] == 0 ? GW_BLOCKED : GW_UNREACHABLE);
        return 0;
    }
    CHECK_EQUAL(status, GW_OK);
    CHECK(map_index(task->map, next) == cell ? may_end_at(task, at) : is_tight(task, at, next));
    return (uint32_t)(cost + map_index(task->map, next));
}

uint32_t check_costs(const costs_case *task, const gw_costs *search, gw_status status)
{
    const byte_map *const map = task->map;
    const uint64_t most = task->wide ? GW_COSTS_MAX32 : GW_COSTS_MAX16;
    const uint64_t limit = task->limit < most ? task->limit : most;
    uint64_t *const want = reference_costs(map, &task->query);
    uint64_t needed = limit;
    size_t found = SIZE_MAX;
    bool too_large = false;
    for (size_t i = map_area(map); i-- != 0;) {
        too_large |= task->limit > most && want[i] > most && want[i] != REFERENCE_NO_COST;
        if (want[i] <= needed && is_target(task, map_point(map, i)))
            needed = want[found = i];
    }
    const bool seeks = task->query.target != NULL || task->query.target_mask != NULL;
    const gw_status missed = too_large ? GW_OVERFLOW : seeks ? GW_UNREACHABLE : GW_OK;
    uint32_t digest = 0;
    /* A* also counts what remains, and that can pass 32 bits first. */
    if (is_guided(task) && task->wide && task->limit > most && missed == GW_UNREACHABLE &&
        found == SIZE_MAX && status == GW_OVERFLOW) {
        guarded_free(want);
        return CHECK(task->query.starts32 != NULL);
    }
    bool right = CHECK_EQUAL(status, found != SIZE_MAX ? GW_OK : missed);
    for (size_t i = 0; right && i < map_area(map); i++) {
        if (is_guided(task)) {
            const uint32_t given = gw_costs_at(search, map_point(map, i));
            right =
                CHECK(given == GW_COSTS_NONE32 ? i != found : given == want[i] && given <= limit);
            continue;
        }
        /* Cells that cost less than a move more than the target may be there too. */
        const uint64_t got = cost_written(task, i);
        const bool extra =
            got != REFERENCE_NO_COST && want[i] <= limit && want[i] < needed + task->query.straight;
        right = CHECK_EQUAL(got, want[i] <= needed || extra ? want[i] : REFERENCE_NO_COST);
    }
    guarded_free(want);
    if (!right || status == GW_OVERFLOW)
        return 0;
    CHECK(found == SIZE_MAX || map_index(map, search->found) == found);
    for (size_t i = 0; i < map_area(map); i++)
        digest = digest * 33 + check_cell(task, search, i);
    return is_guided(task) ? (uint32_t)needed : digest; /* Its way can depend on the ring. */
}

uint32_t check_costs_legs(const costs_case *task, const gw_costs *search, gw_point from,
                          uint32_t budget)
{
    uint32_t lines = 0;
    gw_leg leg = {.to = from};
    gw_status status;
    for (gw_leg last = leg; (status = gw_costs_leg(search, budget, &leg)) == GW_RUNNING;
         last = leg) {
        const bool bends = leg.dx != last.dx || leg.dy != last.dy;
        lines += bends;
        CHECK(leg.moves != 0 && (leg.moves <= budget || leg.moves == 1));
        CHECK(bends || last.moves >= budget);
        for (uint16_t move = 0; move < leg.moves; move++) {
            const gw_point to = {(uint16_t)(from.x + leg.dx), (uint16_t)(from.y + leg.dy)};
            if (!CHECK(is_tight(task, from, to)))
                return 0;
            from = to;
        }
        if (!CHECK(from.x == leg.to.x && from.y == leg.to.y))
            return 0;
    }
    CHECK(status == GW_OK && may_end_at(task, leg.to));
    return lines;
}
