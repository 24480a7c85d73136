/* Against other libraries, each on its own kind of map, made beforehand. libtcod's diagonals cut
 * corners, so its routes can be shorter.
 * cpus: host */
#include "harness/plain.h"
#include "harness/scene.h"
#include "host/opencv.h"

#include <leptonica/allheaders.h>
#include <libtcod/libtcod.h>
#include <math.h>
#include <string.h>

enum { SIDE = 512, ROUTES = 16 };

#define AGAINST(row) CELL("On the host", row, "Speed")

static request r;
static uint32_t region;
static uint8_t image[SIDE * SIDE];
static PIX *pix;
static L_STACK *stack;
static TCOD_path_t their_path;
static TCOD_dijkstra_t their_field;

static void load_opencv(void)
{
    memcpy(image, r.map.cells, map_area(&r.map));
}

static void run_opencv(void)
{
    CHECK_EQUAL(opencv_flood(image, r.map.width, r.map.height, r.from), region);
}

static void load_leptonica(void)
{
    for (size_t i = 0; i < map_area(&r.map); i++)
        pixSetPixel(pix, map_point(&r.map, i).x, map_point(&r.map, i).y, r.map.cells[i]);
}

static void run_leptonica(void)
{
    pixSeedfill4(pix, stack, r.from.x, r.from.y);
}

/* It erases the region from the image. From some seeds it misses part of a maze, so it gets the one
 * that Leptonica itself would give it: the region's first cell. */
static uint64_t measure_leptonica(void)
{
    l_int32 before;
    l_int32 after;
    size_t first = 0;
    while (plain_walk(r.from = map_point(&r.map, first)) == PLAIN_NOWHERE)
        first++;
    pix = pixCreate(r.map.width, r.map.height, 1);
    stack = lstackCreate(SIDE);
    stack->auxstack = lstackCreate(SIDE);
    load_leptonica();
    pixCountPixels(pix, &before, NULL);
    const uint64_t cost = bench_measure(load_leptonica, run_leptonica);
    pixCountPixels(pix, &after, NULL);
    CHECK_EQUAL(before - after, region);
    lstackDestroy(&stack, 1);
    pixDestroy(&pix);
    return cost;
}

static void compare_floods(const scene *on)
{
    scene_request(&r, on, "flood", 0, 1, GW_RING_DEFAULT);
    region = plain_field(&r.from, 1);
    const uint64_t ours = request_cost(&r);
    check_answer(&r, GW_OK);
    const uint64_t opencv = bench_measure(load_opencv, run_opencv);
    const uint64_t leptonica = measure_leptonica();
    bench_speed(AGAINST("Flood: the faster of OpenCV and Leptonica"),
                opencv < leptonica ? opencv : leptonica, ours);
    request_close(&r);
}

static void run_astar(void)
{
    CHECK(TCOD_path_compute(their_path, r.from.x, r.from.y, r.goals->x, r.goals->y));
}

static void compare_routes(const scene *on, TCOD_map_t their_map)
{
    uint64_t ours = 0;
    uint64_t theirs = 0;
    their_path = TCOD_path_new_using_map(their_map, (float)sqrt(2));
    for (size_t route = 0; route < (bench_quick ? 1 : ROUTES); route++) {
        scene_request(&r, on, "route8", 2 * route, 1, RING_AMPLE);
        ours += request_cost(&r);
        theirs += bench_measure(NULL, run_astar);
        check_answer(&r, r.search->begin(&r, true));
        request_close(&r);
    }
    bench_speed(AGAINST("Route with 8 moves: libtcod's A*"), theirs, ours);
    TCOD_path_delete(their_path);
}

static void run_dijkstra(void)
{
    TCOD_dijkstra_compute(their_field, r.goals->x, r.goals->y);
}

static void compare_fields(const scene *on, TCOD_map_t their_map)
{
    their_field = TCOD_dijkstra_new(their_map, 0);
    scene_request(&r, on, "field with distances", 0, 1, GW_RING_DEFAULT);
    const uint64_t ours = request_cost(&r);
    bench_speed(AGAINST("Field with `distances`: libtcod's Dijkstra"),
                bench_measure(NULL, run_dijkstra), ours);
    check_answer(&r, GW_OK);
    CHECK_EQUAL(lroundf(TCOD_dijkstra_get_distance(their_field, r.from.x, r.from.y)),
                plain_route(r.from, r.goals, 1));
    request_close(&r);
    TCOD_dijkstra_delete(their_field);
}

static void compare(const scene *on)
{
    TCOD_map_t their_map = TCOD_map_new(on->map.width, on->map.height);
    for (size_t i = 0; i < map_area(&on->map); i++) {
        const gw_point at = map_point(&on->map, i);
        TCOD_map_set_properties(their_map, at.x, at.y, true, on->map.cells[i] != 0);
    }
    compare_floods(on);
    compare_routes(on, their_map);
    compare_fields(on, their_map);
    TCOD_map_delete(their_map);
}

void bench_main(void)
{
    for_each_map(bench_quick ? SIDE / 4 : SIDE, compare);
}
