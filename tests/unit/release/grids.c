/* Programs on grids and graphs, as version 0.1.0's manual shows them. They never change. */
#include "steps.h"

#include <string.h>

enum { W = 6, H = 3, RING = GW_RING_DEFAULT };

static const char picture[] = "..#.#."
                              "..#.#."
                              "....#.";
static const gw_point from = {0, 0}, goal = {3, 0}, island = {5, 1};

static GW_MEMORY(cells, GW_GRID_BYTES(W, H, 1));
static GW_MEMORY(other_cells, GW_GRID_BYTES(W, H, 4));
static GW_MEMORY(work, 4096);
static gw_grid map, other;

static void set_up(uint8_t other_bits)
{
    CHECK_EQUAL(gw_grid_init(&map, W, H, 1, cells, sizeof cells), GW_OK);
    CHECK_EQUAL(gw_grid_import(&map, picture, W * H, W, &(gw_legend){NULL, '.', '.'}, NULL), GW_OK);
    CHECK_EQUAL(gw_grid_init(&other, W, H, other_bits, other_cells, sizeof other_cells), GW_OK);
}

static bool is_at(gw_point point, uint16_t x, uint16_t y)
{
    return point.x == x && point.y == y;
}

static void grids_and_masks(void)
{
    set_up(1);
    const gw_box box = gw_box_widen((gw_box){{1, 1}, {1, 1}}, 1);
    CHECK(gw_grid_get(&map, 2, 0) == GW_WALL && gw_grid_count(&map, &box) == 7);
    CHECK(gw_grid_copy(&other, &map) == GW_OK && gw_grid_set(&other, 0, 0, GW_WALL) == GW_OK);
    CHECK_EQUAL(gw_grid_combine(&other, &map, GW_AND_NOT, &other, NULL), GW_OK);
    CHECK(gw_grid_paint(&map, &other, GW_WALL, NULL) == GW_OK && gw_grid_count(&map, NULL) == 12);
    gw_point at = {0, 0};
    CHECK(gw_grid_find(&map, &at, NULL) && is_at(at, 1, 0));
    CHECK(gw_grid_fill(&map, GW_OPEN) == GW_OK && gw_grid_set(&map, 0, 0, GW_WALL) == GW_OK);
    CHECK(gw_grid_frontier(&other, &map, NULL) == GW_OK && gw_grid_count(&other, NULL) == 2);
    CHECK(strcmp(gw_status_name(GW_BLOCKED), "GW_BLOCKED") == 0);
}

static void program_memory_and_frames(void)
{
    static const uint8_t tiles[W * H] GW_PROGMEM = {1, 1, 0, 1};
    static const gw_word words[] GW_PROGMEM = {0, 3, 0, 1, 0};
    static const gw_progmem_grid packed = GW_PROGMEM_GRID_V1(words, W, H, 1);
    set_up(1);
    CHECK_EQUAL(
        gw_grid_import_progmem(&other, tiles, sizeof tiles, W, &(gw_legend){NULL, 1, 1}, NULL),
        GW_OK);
    CHECK_EQUAL(gw_grid_count(&other, NULL), 3);
    CHECK(gw_grid_copy_progmem(&other, &packed, NULL) == GW_OK &&
          gw_grid_get(&other, 0, 2) == GW_OPEN);
    uint8_t pixels[W] = {0};
    CHECK(gw_frame_export(&map, pixels, H, 1, GW_FRAME_ROWS_MSB) == GW_OK && pixels[0] == 0xD4);
    CHECK_EQUAL(gw_frame_paint(&other, pixels, H, 1, GW_FRAME_ROWS_LSB | GW_FRAME_INVERTED), GW_OK);
    CHECK(gw_frame_import(&other, pixels, W, W, GW_FRAME_PAGES) == GW_OK &&
          gw_grid_get(&other, 0, 2));
}

static void rings(void)
{
    gw_index items[1];
    gw_index item;
    gw_ring ring;
    gw_ring_init(&ring, items, 1);
    CHECK(gw_ring_push(&ring, 7) && !gw_ring_push(&ring, 8) && ring.usage.ring_overflows == 1);
    CHECK(gw_ring_pop(&ring, &item) && item == 7 && ring.count == 0 && ring.capacity == 1);
}

static void floods(void)
{
    set_up(1);
    gw_flood flood;
    STEPS(gw_flood_start(&flood, &map, from, GW_FLOOD_4_MOVES, WORK(GW_FLOOD_BYTES(W, H, RING))),
          gw_flood_step, &flood);
    CHECK(flood.cells == 10 && flood.border == 5 && is_at(flood.box_max, 3, 2) &&
          is_at(flood.box_min, 0, 0));
    CHECK_EQUAL(gw_flood_run(&flood, &map, island, GW_FLOOD_8_MOVES | GW_FLOOD_REGION_ONLY, work,
                             sizeof work),
                GW_OK);
    CHECK(gw_grid_count(&flood.region, NULL) == 3 && gw_flood_usage(&flood).ring_overflows == 0);

    gw_regions regions;
    uint32_t labels[W * H];
    STEPS(gw_regions_start(&regions, &map, GW_FLOOD_4_MOVES, labels,
                           WORK(GW_REGIONS_BYTES(W, H, RING))),
          gw_regions_step, &regions);
    CHECK(labels[5] == 2 && gw_regions_usage(&regions).ring_overflows == 0);
    CHECK(gw_regions_run(&regions, &map, GW_FLOOD_8_MOVES, NULL, work, sizeof work) == GW_OK &&
          regions.count == 2);

    gw_nearest nearest;
    STEPS(gw_nearest_start(&nearest, &map, from, &island, 1, WORK(GW_NEAREST_BYTES(W, H, RING))),
          gw_nearest_step, &nearest);
    STEPS(gw_nearest_ties(&nearest, &other), gw_nearest_step, &nearest);
    CHECK(is_at(nearest.point, 3, 1) && gw_grid_count(&other, NULL) == 1);
    STEPS(gw_nearest_start_moves(&nearest, &map, from, GW_FLOOD_8_MOVES, &island, 1, work,
                                 sizeof work),
          gw_nearest_step, &nearest);
    CHECK(gw_nearest_run(&nearest, &map, island, &from, 1, work, sizeof work) == GW_OK &&
          is_at(nearest.point, 5, 0));
    CHECK_EQUAL(gw_nearest_usage(&nearest).ring_overflows, 0);
}

static void routes_and_smoothing(void)
{
    set_up(1);
    gw_route route;
    gw_point points[8] = {from};
    size_t count = 1;
    STEPS(gw_route_start(&route, &map, from, &goal, 1, WORK(GW_ROUTE_BYTES(W, H, 1, RING))),
          gw_route_step, &route);
    for (gw_leg leg; gw_route_next(&route, GW_UNLIMITED, &leg);)
        points[count++] = leg.to;
    CHECK(route.length == 7 && route.arrived && count == 5 && is_at(points[1], 1, 0));
    CHECK_EQUAL(gw_route_run(&route, &map, from, &island, 1, work, sizeof work), GW_UNREACHABLE);
    CHECK_EQUAL(gw_route_usage(&route).ring_overflows, 0);

    gw_smooth smooth;
    STEPS(gw_smooth_start(&smooth, &map, points, count), gw_smooth_step, &smooth);
    CHECK(smooth.count == 4 && gw_smooth_run(&smooth, &map, points + 1, 3) == GW_OK &&
          smooth.count == 3);

    gw_route8 route8;
    gw_leg leg;
    STEPS(gw_route8_start(&route8, &map, from, &goal, 1,
                          WORK(GW_ROUTE8_BYTES(W, H, GW_ROUTE8_POOL_ENOUGH(W, H, 1)))),
          gw_route8_step, &route8);
    while (gw_route8_next(&route8, 1, &leg)) {
    }
    CHECK(route8.straights == 5 && route8.diagonals == 1 && route8.arrived &&
          route8.pool_peak != 0);
    CHECK_EQUAL(gw_route8_run(&route8, &map, from, &island, 1, work, sizeof work), GW_UNREACHABLE);
}

static void fields_chases_and_seeks(void)
{
    set_up(1);
    gw_field field;
    uint32_t distances[W * H];
    gw_point next;
    STEPS(gw_field_start(&field, &map, &goal, 1, distances, WORK(GW_FIELD_BYTES(W, H, 1, RING))),
          gw_field_step, &field);
    CHECK(distances[0] == 7 && distances[5] == GW_NO_DISTANCE &&
          gw_field_usage(&field).ring_overflows == 0);
    CHECK_EQUAL(gw_field_run(&field, &map, (gw_point[]){goal, island}, 2, NULL, work, sizeof work),
                GW_OK);
    CHECK(gw_field_next(&field, from, &next) == GW_OK && is_at(next, 1, 0));

    gw_chase chase;
    STEPS(gw_chase_start(&chase, &map, goal, 6, WORK(GW_CHASE_BYTES(6))), gw_chase_step, &chase);
    CHECK_EQUAL(gw_chase_next(&chase, from, &next), GW_UNREACHABLE);
    CHECK_EQUAL(gw_chase_run(&chase, &map, goal, 7, work, sizeof work), GW_OK);
    CHECK(gw_chase_next(&chase, from, &next) == GW_OK && is_at(next, 1, 0));

    gw_seek seek;
    gw_leg leg;
    gw_grid_set(&other, goal.x, goal.y, 1);
    STEPS(gw_seek_start(&seek, &map, from, &other, WORK(GW_SEEK_BYTES(W, H, RING))), gw_seek_step,
          &seek);
    while (gw_seek_next(&seek, GW_UNLIMITED, &leg)) {
    }
    CHECK(seek.length == 7 && seek.arrived && is_at(seek.point, 3, 0) &&
          gw_seek_usage(&seek).ring_overflows == 0);
    CHECK_EQUAL(gw_seek_run(&seek, &map, island, &other, work, sizeof work), GW_UNREACHABLE);
}

static void costs(void)
{
    set_up(1);
    gw_costs search;
    uint16_t narrow[W * H];
    uint32_t wide[W * H];
    uint32_t bends[W * H];
    const gw_costs_query king = {.goals = &goal,
                                 .goal_count = 1,
                                 .straight = 2,
                                 .diagonal = 3,
                                 .corners = GW_CORNERS_ANY,
                                 .outward = true};
    const gw_costs_query rook = {.goals = &goal, .goal_count = 1, .target = &from, .straight = 1};
    STEPS(gw_costs_start16(&search, &map, &king, 5, narrow, WORK(GW_COSTS_BYTES(W, H, RING))),
          gw_costs_step, &search);
    CHECK(narrow[2 * W + 2] == 5 && narrow[0] == GW_COSTS_NONE16 && is_at(search.box_min, 2, 0) &&
          is_at(search.box_max, 3, 2));
    STEPS(gw_costs_restart(&search, &king, GW_UNLIMITED), gw_costs_step, &search);
    CHECK_EQUAL(gw_costs_at(&search, from), 11);
    CHECK(gw_costs_run16(&search, &map, &rook, GW_COSTS_MAX16, narrow, work, sizeof work) ==
              GW_OK &&
          is_at(search.found, 0, 0));

    CHECK_EQUAL(gw_costs_start32(&search, &map, &rook, GW_COSTS_MAX32, wide, work, sizeof work),
                GW_RUNNING);
    STEPS(gw_costs_fewest_bends(&search, bends, sizeof bends), gw_costs_step, &search);
    uint8_t legs = 0;
    for (gw_leg leg = {.to = from}; gw_costs_leg(&search, GW_UNLIMITED, &leg) == GW_RUNNING;)
        legs++;
    CHECK(legs == 3 && gw_costs_usage(&search).ring_overflows == 0);

    const gw_point door = {2, 0};
    gw_point next;
    CHECK(gw_costs_run32(&search, &map, &king, GW_UNLIMITED, wide, work, sizeof work) == GW_OK &&
          wide[5] == GW_COSTS_NONE32);
    gw_grid_set(&map, door.x, door.y, GW_OPEN);
    STEPS(gw_costs_repair(&search, &door, 1), gw_costs_step, &search);
    CHECK(wide[0] == 6 && gw_costs_next(&search, from, &next) == GW_OK && is_at(next, 1, 0));
}

static void margins_and_sight(void)
{
    set_up(1);
    gw_grow grow;
    STEPS(gw_grow_start(&grow, &map, 1, &other), gw_grow_step, &grow);
    CHECK_EQUAL(gw_grid_count(&other, NULL), 4);
    gw_grid_set(&map, 2, 1, GW_OPEN);
    STEPS(gw_regrow_start(&grow, &map, 1, &other, (gw_box){{2, 1}, {2, 1}}), gw_grow_step, &grow);
    CHECK_EQUAL(gw_grid_count(&other, NULL), 6);
    CHECK(gw_regrow_run(&grow, &map, 1, &other, (gw_box){from, from}) == GW_OK &&
          gw_grow_run(&grow, &map, 0, &other) == GW_OK);

    set_up(4);
    const gw_margin margins[GW_MARGINS_MAX] = {{1, 5}, {4, 2}};
    gw_clearance clearance;
    STEPS(gw_clearance_start(&clearance, &map, margins, 2, &other, WORK(GW_CLEARANCE_BYTES(W))),
          gw_clearance_step, &clearance);
    CHECK(gw_grid_get(&other, 1, 0) == 6 && gw_grid_get(&other, 0, 0) == 3);
    CHECK(gw_clearance_run(&clearance, &map, margins, 1, &other, work, sizeof work) == GW_OK &&
          gw_grid_get(&other, 0, 0) == 1);

    gw_point wall;
    gw_line line;
    CHECK(gw_sight(&map, from, goal, &wall) == GW_BLOCKED && is_at(wall, 2, 0));
    gw_line_start(&line, from, (gw_point){1, 1});
    CHECK(gw_line_next(&line) && is_at(line.at, 1, 0) && line.corner);
}

static void set_up_prison(void)
{
    set_up(GW_RESCUE_BITS);
    gw_grid_copy(&other, &map);
    gw_grid_set(&other, from.x, from.y, GW_WAVE_SOURCE(GW_RESCUE_BITS));
    gw_grid_set(&other, 2, 2, GW_RESCUE_GUARD);
}

static void waves_and_contests(void)
{
    gw_wave wave;
    set_up_prison();
    STEPS(gw_wave_start(&wave, &other, goal, WORK(GW_WAVE_BYTES(W, H, RING))), gw_wave_step, &wave);
    CHECK(wave.cost == 8 && gw_wave_usage(&wave).ring_overflows == 0);
    CHECK_EQUAL(gw_wave_run(&wave, &other, island, work, sizeof work), GW_UNREACHABLE);

    gw_rescue rescue;
    set_up_prison();
    STEPS(gw_rescue_start(&rescue, &other, goal, WORK(GW_RESCUE_BYTES(W, H, RING))), gw_rescue_step,
          &rescue);
    CHECK(rescue.time == 8 && gw_rescue_usage(&rescue).ring_overflows == 0);
    CHECK_EQUAL(gw_rescue_run(&rescue, &other, island, work, sizeof work), GW_UNREACHABLE);

    gw_graze graze;
    STEPS(gw_graze_start(&graze, &map, from, WORK(GW_GRAZE_BYTES(W, H, RING))), gw_graze_step,
          &graze);
    CHECK(graze.bullets == 5 && gw_graze_usage(&graze).ring_overflows == 0);
    CHECK(gw_graze_run(&graze, &map, island, work, sizeof work) == GW_OK && graze.bullets == 3);

    gw_minemap minemap;
    gw_grid_init(&other, 3, 3, 1, other_cells, sizeof other_cells);
    gw_grid_set(&other, 0, 0, 1);
    STEPS(gw_minemap_start(&minemap, &other, WORK(GW_MINEMAP_BYTES(3, 3, RING))), gw_minemap_step,
          &minemap);
    CHECK(gw_minemap_get(&minemap, 1, 1) == GW_MINEMAP_WARNING &&
          gw_minemap_usage(&minemap).ring_overflows == 0);
    gw_grid_fill(&other, 0);
    CHECK(gw_minemap_run(&minemap, &other, work, sizeof work) == GW_OK &&
          gw_minemap_get(&minemap, 0, 0) == GW_MINEMAP_CLEAR);
}

static void graphs(void)
{
    static GW_MEMORY(lists, GW_GRAPH_BYTES(4, 2, false));
    const gw_edge edges[] = {{0, 1}, {2, 1}};
    gw_graph graph;
    gw_bfs bfs;
    gw_index path[3];
    CHECK_EQUAL(gw_graph_build(&graph, 4, edges, 2, false, lists, sizeof lists), GW_OK);
    STEPS(gw_bfs_start(&bfs, &graph, 0, WORK(GW_BFS_BYTES(4))), gw_bfs_step, &bfs);
    CHECK(bfs.reached == 3 && bfs.order[2] == 2 && bfs.depth[2] == 2 &&
          bfs.parent[3] == GW_NO_VERTEX);
    CHECK(gw_bfs_run(&bfs, &graph, 2, work, sizeof work) == GW_OK &&
          gw_bfs_path(&bfs, 0, path, 3) == GW_OK && path[1] == 1);
    gw_grid_init(&other, 3, 3, 1, other_cells, sizeof other_cells);
    gw_grid_set(&other, 2, 0, 1);
    STEPS(gw_bfs_start_matrix(&bfs, &other, 0, work, sizeof work), gw_bfs_step, &bfs);
    CHECK(bfs.reached == 2 && gw_bfs_run_matrix(&bfs, &other, 2, work, sizeof work) == GW_OK &&
          bfs.reached == 1);
}

int main(void)
{
    RUN(grids_and_masks);
    RUN(program_memory_and_frames);
    RUN(rings);
    RUN(floods);
    RUN(routes_and_smoothing);
    RUN(fields_chases_and_seeks);
    RUN(costs);
    RUN(margins_and_sight);
    RUN(waves_and_contests);
    RUN(graphs);
    return check_finish();
}
