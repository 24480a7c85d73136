/* The search over numbered vertices, on a grid with other rules. Its sources are the request's
 * goals. */
#include "../support/reference_worlds.h"
#include "../support/searches.h"

typedef struct {
    plain_world plain;
    gw_grid arrows;
    gw_link links[20];
    gw_index target, *sources;
    gw_weight limit;
    bool targeted;
} world_request;

static gw_index vertex_of(const request *r, gw_point at)
{
    return map_inside(&r->map, at.x, at.y) ? (gw_index)map_index(&r->map, at) : GW_NO_VERTEX;
}

static void add_arrows(request *r, world_request *w)
{
    const size_t size = (size_t)GW_GRID_BYTES(r->map.width, r->map.height, 3);
    const byte_map arrows = {request_alloc(r, map_area(&r->map)), r->map.width, r->map.height};
    for (size_t i = 0; i < map_area(&arrows); i++)
        arrows.cells[i] = (uint8_t)(random_percent(20) ? 1 + random_below(4) : 0);
    gw_grid_init(&w->arrows, arrows.width, arrows.height, 3, request_alloc(r, size), size);
    map_to_grid(&arrows, &w->arrows);
    w->plain.arrows = arrows.cells;
    w->plain.world.arrows = &w->arrows;
}

static void prepare_paths(request *r)
{
    world_request *const w = r->extra = request_alloc(r, sizeof *w);
    *w = (world_request){.plain.map = &r->map,
                         .sources = request_alloc(r, r->goal_count * sizeof(gw_index)),
                         .limit = GW_WEIGHT_MAX};
    gw_world *const world = &w->plain.world;
    *world = (gw_world){&r->grid, reference_rules(&r->map, r->choice, w->links, COUNT_OF(w->links)),
                        .straight = 1};
    r->size = (size_t)GW_PATHS_BYTES(map_area(&r->map));
    if (r->choice == 0)
        return;
    world->straight = (uint16_t)(1 + random_below(2));
    world->diagonal = (uint16_t)(world->straight + random_below(4));
    world->backward = random_percent(50);
    world->hex = (uint8_t)(world->rules.diagonals ? GW_SQUARES : random_below(GW_HEX_EVEN_Q + 1));
    if (world->hex != GW_SQUARES &&
        (world->hex <= GW_HEX_EVEN_R ? r->map.height : r->map.width) % 2 != 0)
        world->rules.wrap &= world->hex <= GW_HEX_EVEN_R ? GW_WRAP_X : GW_WRAP_Y;
    w->targeted = random_percent(50);
    w->limit = random_percent(20) ? (gw_weight)random_below(60) : w->limit;
    if (random_percent(30))
        add_arrows(r, w);
}

static gw_status begin_paths(request *r, bool whole)
{
    world_request *const w = r->extra;
    gw_paths_query query;
    gw_world_query(&w->plain.world, &query);
    for (size_t i = 0; r->goals != NULL && i < r->goal_count; i++)
        w->sources[i] = vertex_of(r, r->goals[i]);
    w->target = vertex_of(r, r->from);
    query.sources = r->goals != NULL ? w->sources : NULL;
    query.source_count = (gw_index)r->goal_count;
    query.target = w->targeted ? &w->target : NULL;
    query.limit = &w->limit;
    return (whole ? gw_paths_run : gw_paths_start)(r->state, &query, WORKSPACE);
}

static gw_status step_paths(request *r, uint32_t budget)
{
    return gw_paths_step(r->state, budget);
}

static uint32_t check_paths(request *r, gw_status status)
{
    const world_request *const w = r->extra;
    uint32_t *const costs = guarded_alloc(map_area(&r->map) * sizeof *costs);
    uint32_t digest = 0;
    reference_world_costs(&w->plain, GOALS, costs);
    CHECK_EQUAL(status,
                w->targeted && (costs[w->target] == REFERENCE_FAR || costs[w->target] > w->limit)
                    ? GW_UNREACHABLE
                    : GW_OK);
    for (gw_index vertex = 0; vertex < map_area(&r->map); vertex++) {
        gw_weight cost;
        gw_index parent;
        const bool wanted = costs[vertex] != REFERENCE_FAR && costs[vertex] <= w->limit;
        if (gw_paths_at(r->state, vertex, &cost, &parent) != GW_OK) {
            CHECK(!wanted || (w->targeted && vertex != w->target));
        } else if (CHECK(wanted && cost == costs[vertex] &&
                         (parent == GW_NO_VERTEX) == (cost == 0)) &&
                   cost != 0) {
            const gw_point here = map_point(&r->map, vertex);
            const gw_point before = map_point(&r->map, parent);
            CHECK_EQUAL(cost - costs[parent], w->plain.world.backward
                                                  ? reference_move_cost(&w->plain, here, before)
                                                  : reference_move_cost(&w->plain, before, here));
            digest = mix(digest, parent);
        }
    }
    guarded_free(costs);
    return digest;
}

static bool walk_paths(request *r, gw_status status)
{
    (void)status;
    return gw_paths_at(r->state, ((const world_request *)r->extra)->sources[0], NULL, NULL) ==
           GW_OK;
}

static const search worlds[] = {
    {"paths", TO_OPEN, 1, 4, CALLS(paths), .walk = walk_paths, .side_max = 127},
};
REGISTER_SEARCHES(worlds)
