/* Every search keeps to the bound that design.md claims for it, with little to spare, so that a
 * change which only wastes work fails here. */
#include "../support/searches.h"

#include <stdio.h>

/* What a bound grows with. */
typedef enum {
    BY_CELLS,
    BY_MOVES_LOG,  /* The moves from the start to the goal, times their logarithm. */
    BY_NEAR_CELLS, /* The cells that are no farther from the start than a goal, and no others. */
    BY_NOTHING     /* It does not grow with the map. */
} growth;

typedef struct {
    map_kind kind;
    uint8_t goals;
    uint32_t ring;
    bool near; /* The goal is a few cells from the start. */
} scene;

static const scene scenes[] = {{MAP_OPEN, 1, GW_RING_DEFAULT, false},
                               {MAP_WALLS_30, 4, GW_RING_DEFAULT, false},
                               {MAP_ROOMS, 40, GW_RING_MIN, false},
                               {MAP_MAZE, 1, GW_RING_DEFAULT, false},
                               {MAP_WALLS_10, 1, GW_RING_DEFAULT, true}};

static const uint16_t sides[] = {47, 191};

typedef struct {
    const char *name;
    growth by;
    uint32_t most[COUNT_OF(scenes)]; /* Units for each 1,000 of that, at either size. */
} bound;

static const bound bounds[] = {
#include "bounds.inc"
};

static uint32_t times_log(uint32_t number)
{
    uint32_t halvings = 1;
    for (uint32_t rest = number; rest > 1; rest /= 2)
        halvings++;
    return number * halvings;
}

static uint32_t measure_of(const request *r, growth by)
{
    const uint32_t cells = (uint32_t)map_area(&r->map);
    if (by == BY_NOTHING || by == BY_CELLS)
        return by == BY_NOTHING ? 1000 : cells;
    uint32_t *const distances = request_distances(r, &r->from, 1);
    uint32_t nearest = REFERENCE_FAR;
    for (size_t i = 0; i < (by == BY_MOVES_LOG ? 1 : r->goal_count); i++) {
        const uint32_t distance = distances[map_index(&r->map, r->goals[i])];
        nearest = distance < nearest ? distance : nearest;
    }
    uint32_t near_cells = 0;
    for (size_t i = 0; i < cells; i++)
        near_cells += distances[i] <= nearest && distances[i] != REFERENCE_FAR;
    guarded_free(distances);
    return by == BY_NEAR_CELLS ? near_cells : times_log(nearest != REFERENCE_FAR ? nearest : 1);
}

static void open_cell(request *r, gw_point *point, uint32_t x, uint32_t y)
{
    *point = (gw_point){(uint16_t)x, (uint16_t)y};
    r->map.cells[map_index(&r->map, *point)] = GW_OPEN;
}

/* The points stand in the same places at both sizes, on cells that a maze has open too. */
static void place_points(request *r, const scene *where)
{
    const uint32_t x = r->map.width / 8U * 2;
    const uint32_t y = r->map.height / 8U * 2;
    open_cell(r, &r->from, x, y);
    if (where->near)
        open_cell(r, &r->goals[0], x + 6, y + 4);
    else
        open_cell(r, &r->goals[0], 3 * x, 2 * y);
}

static uint32_t units_per_1000(const search *which, growth by, const scene *where, uint16_t side)
{
    request r;
    if (which->side_max != 0 && side == sides[0])
        side = which->side_max / 2;
    random_seed(side);
    request_init(&r, which, side, side, where->goals);
    request_generate(&r, where->kind);
    place_points(&r, where);
    r.ring = where->ring;
    request_prepare(&r);
    const uint32_t measure = measure_of(&r, by);
    uint64_t units = 0;
    gw_status status = which->begin(&r, false);
    for (; status == GW_RUNNING; units++)
        status = which->step(&r, 1);
    CHECK(status == GW_OK || status == GW_UNREACHABLE);
    request_close(&r);
    return measure != 0 ? (uint32_t)(units * 1000 / measure) : UINT32_MAX;
}

static void check_bound(const search *which, const bound *claimed)
{
    uint32_t seen[COUNT_OF(scenes)] = {0};
    bool held = true;
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        for (size_t size = 0; size < COUNT_OF(sides); size++) {
            const uint32_t units = units_per_1000(which, claimed->by, &scenes[i], sides[size]);
            seen[i] = units > seen[i] ? units : seen[i];
        }
        /* A bound that has grown slack would hide the next waste. */
        held = held && seen[i] <= claimed->most[i] && claimed->most[i] <= seen[i] + seen[i] / 3 + 2;
    }
    if (!CHECK(held)) {
        printf("  %s took", which->name);
        for (size_t i = 0; i < COUNT_OF(scenes); i++)
            printf(" %u", seen[i]);
        printf("\n");
    }
}

static void each_search_keeps_to_its_bound(void)
{
    CHECK_EQUAL(COUNT_OF(bounds), search_count);
    for (size_t i = 0; i < COUNT_OF(bounds); i++)
        check_bound(search_named(bounds[i].name), &bounds[i]);
}

int main(void)
{
    RUN(each_search_keeps_to_its_bound);
    return check_finish();
}
