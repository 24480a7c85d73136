/* Every search against its reference, on a map, ring and budget of the fuzzer's choosing. */
#include "../support/searches.h"
#include "fuzz.h"

#include <string.h>

enum { AREA_MOST = 6000, CORRIDOR_MOST = 1500, GOALS_MOST = 6 };

/* Half of the maps are blocks, and the others long strips that lie or stand. */
static void take_sides(span *input, request *r, const search *which)
{
    const uint32_t shape = take(input, 4);
    const uint32_t along = 1 + take(input, shape < 2 ? 200 : CORRIDOR_MOST);
    const uint32_t across = 1 + take(input, 80) % (AREA_MOST / along);
    request_init(r, which, (uint16_t)(shape % 2 ? across : along),
                 (uint16_t)(shape % 2 ? along : across), 1 + take(input, GOALS_MOST));
}

static gw_point take_point(span *input, const byte_map *map)
{
    const uint16_t x = (uint16_t)take(input, map->width);
    return (gw_point){x, (uint16_t)take(input, map->height)};
}

/* The rest of the input draws walls and corridors, across or down. */
static void draw_lines(span *input, byte_map *map, uint8_t most_cost)
{
    while (input->size != 0) {
        gw_point at = take_point(input, map);
        const uint32_t pen = take(input, 256);
        const uint8_t cost = (uint8_t)(pen / 2 % (most_cost + 1U));
        for (uint32_t left = 1 + take(input, 256); left != 0 && map_inside(map, at.x, at.y);
             left--) {
            map->cells[map_index(map, at)] = cost;
            ++*(pen % 2 ? &at.x : &at.y);
        }
    }
}

/* Searches take short cuts through rows that look alike, which chance alone seldom makes. */
static void repeat_rows(byte_map *map)
{
    for (size_t row = map->width; row < map_area(map); row += map->width) {
        if (random_percent(80))
            memcpy(map->cells + row, map->cells + row - map->width, map->width);
        if (random_percent(30))
            map->cells[row + random_below(map->width)] ^= 1;
    }
}

static void take_request(span *input, request *r, const search *which)
{
    byte_map *const map = &r->map;
    random_seed(take(input, 1U << 16));
    take_sides(input, r, which);
    r->choice = 1 + take(input, 1U << 16);
    const uint32_t kind = take(input, 2 * MAP_KINDS);
    if (kind < MAP_KINDS)
        map_generate(map, (map_kind)kind);
    else
        map_scatter(map, take(input, 101));
    if (kind >= MAP_KINDS + MAP_KINDS / 2)
        repeat_rows(map);
    r->bits = (uint8_t)(which->most_bits - take(input, which->most_bits - which->least_bits + 1U));
    request_add_costs(r, take(input, 101));
    r->from = take_point(input, map);
    for (size_t i = 0; i < r->goal_count; i++)
        r->goals[i] = take_point(input, map);
    draw_lines(input, map, request_cost_max(r));
    for (size_t i = 0; i <= r->goal_count; i++) {
        uint8_t *const cell = &map->cells[map_index(map, i == 0 ? r->from : r->goals[i - 1])];
        *cell = *cell != 0 ? *cell : 1;
    }
}

static gw_status run(span input, const search *which, trial with, uint32_t *digest)
{
    request r;
    take_request(&input, &r, which);
    r.ring = with.ring;
    request_prepare(&r);
    const gw_status status = request_finish(&r, which->begin(&r, false), with.budget);
    *digest = check_answer(&r, status);
    request_close(&r);
    REQUIRE(check_held());
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    span input = {data, size};
    const search *const which = searches[take(&input, (uint32_t)search_count)];
    const trial with = take_trial(&input);
    uint32_t digest;
    uint32_t ample_digest;
    if (run(input, which, with, &digest) != GW_POOL_FULL && digest != 0) {
        run(input, which, (trial){RING_AMPLE, GW_UNLIMITED}, &ample_digest);
        REQUIRE(digest == ample_digest);
    }
    return 0;
}
