/* Routes with 8 moves against libtcod's A*, over the Moving AI scenarios that $SCENARIOS lists, and
 * the distance field against its Dijkstra. libtcod's diagonals cut corners. */
#include "scene.h"

#include <gridwave/route8.h>

#include <libtcod/libtcod.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS = 20000, SAMPLES = 60, QUICK_SAMPLES = 3, PATH_BYTES = 1024 };

/* Its map has 3 bytes a cell. A* adds two floats and a direction, and Dijkstra two integers. */
enum { ASTAR_CELL_BYTES = 12, DIJKSTRA_CELL_BYTES = 11 };

typedef struct {
    gw_point from, to;
    double length;
} scenario;

static scenario rows[MOST_ROWS];
static gw_route8 route;
static TCOD_map_t their_map;
static TCOD_path_t their_path;
static TCOD_dijkstra_t their_field;

static FILE *open_file(const char *path)
{
    FILE *const file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

static void read_map(const char *path)
{
    FILE *const file = open_file(path);
    bool whole = fscanf(file, " type octile height %hu width %hu map", &scene.map.height,
                        &scene.map.width) == 2 &&
                 scene.map.width <= SCENE_SIDE_MAX && scene.map.height <= SCENE_SIDE_MAX;
    for (size_t i = 0; whole && i < map_area(&scene.map); i++) {
        char cell = 0;
        whole = fscanf(file, " %c", &cell) == 1;
        scene.map.cells[i] = strchr(".GS", cell) != NULL;
    }
    fclose(file);
    if (!whole) {
        fprintf(stderr, "%s: not a Moving AI map\n", path);
        exit(EXIT_FAILURE);
    }
    scene_load();
}

/* Loads the scenarios' map, which lies beside them, and gives its name in `path`. */
static size_t read_scenarios(const char *name, char path[2 * PATH_BYTES])
{
    FILE *const file = open_file(name);
    char map[PATH_BYTES] = "";
    size_t count = 0;
    for (char line[PATH_BYTES]; count < MOST_ROWS && fgets(line, sizeof line, file) != NULL;) {
        scenario *const row = &rows[count];
        count += sscanf(line, "%*u %1023s %*u %*u %hu %hu %hu %hu %lf", map, &row->from.x,
                        &row->from.y, &row->to.x, &row->to.y, &row->length) == 6 &&
                 row->length > 0;
    }
    fclose(file);
    const char *const folder_end = strrchr(name, '/');
    const char *const base = strrchr(map, '/');
    snprintf(path, (size_t)2 * PATH_BYTES, "%.*s%s",
             folder_end != NULL ? (int)(folder_end - name + 1) : 0, name,
             base != NULL ? base + 1 : map);
    read_map(path);
    return count;
}

static void load_their_map(void)
{
    their_map = TCOD_map_new(scene.map.width, scene.map.height);
    for (size_t i = 0; i < map_area(&scene.map); i++) {
        const gw_point at = map_point(&scene.map, i);
        TCOD_map_set_properties(their_map, at.x, at.y, true, scene.map.cells[i] != 0);
    }
}

static void run_route8(void)
{
    gw_route8_run(&route, &scene.grid, scene.from, &scene.to, 1, scene.workspace,
                  GW_ROUTE8_BYTES(scene.grid.width, scene.grid.height, 8 * map_area(&scene.map)));
}

static void run_astar(void)
{
    bench_check("libtcod A*",
                TCOD_path_compute(their_path, scene.from.x, scene.from.y, scene.to.x, scene.to.y),
                true);
}

static void compare_scenarios(const char *name, size_t samples)
{
    char path[2 * PATH_BYTES];
    const size_t count = read_scenarios(name, path);
    load_their_map();
    their_path = TCOD_path_new_using_map(their_map, (float)sqrt(2));
    bench_figure ours = {0, 0};
    bench_figure theirs = {0, (uint32_t)map_area(&scene.map) * ASTAR_CELL_BYTES};
    for (size_t sample = 0; sample < samples; sample++) {
        const scenario *const row = &rows[(2 * sample + 1) * count / (2 * samples)];
        scene.from = row->from;
        scene.to = row->to;
        ours.cost += bench_measure(NULL, run_route8) / samples;
        theirs.cost += bench_measure(NULL, run_astar) / samples;
        bench_check(name, fabs(route.straights + sqrt(2) * route.diagonals - row->length) <= 0.01,
                    true);
        const uint32_t ram = 2 * GW_GRID_BYTES(scene.grid.width, scene.grid.height, 1) +
                             (uint32_t)(route.pool_peak + sizeof route);
        ours.ram = ram > ours.ram ? ram : ours.ram;
    }
    const char *const base = strrchr(path, '/');
    bench_compare(base != NULL ? base + 1 : path, ours, theirs);
    TCOD_path_delete(their_path);
    TCOD_map_delete(their_map);
}

static void run_dijkstra(void)
{
    TCOD_dijkstra_compute(their_field, scene.from.x, scene.from.y);
}

static bench_figure scene_dijkstra(void)
{
    const uint64_t cost = bench_measure(NULL, run_dijkstra);
    bench_check("libtcod Dijkstra",
                (uint64_t)lroundf(TCOD_dijkstra_get_distance(their_field, scene.to.x, scene.to.y)),
                scene.distance);
    return (bench_figure){cost, (uint32_t)map_area(&scene.map) * DIJKSTRA_CELL_BYTES};
}

static void compare_fields(bool quick)
{
    bench_table("Distance field against libtcod's Dijkstra",
                "Map|gridwave|libtcod|Speed|gridwave bytes|libtcod bytes");
    for (uint32_t kind = 0; kind < MAP_KINDS; kind++) {
        bench_figure figures[2];
        scene_generate((map_kind)kind, quick ? 64 : SCENE_SIDE);
        load_their_map();
        their_field = TCOD_dijkstra_new(their_map, 0);
        scene_average(quick ? 1 : 4, (scene_job *const[]){scene_field, scene_dijkstra}, figures, 2);
        bench_compare(map_kind_names[kind], figures[0], figures[1]);
        TCOD_dijkstra_delete(their_field);
        TCOD_map_delete(their_map);
    }
}

void bench_main(bool quick)
{
    char *const list = getenv("SCENARIOS");
    const char *name = list != NULL ? strtok(list, " ") : NULL;
    if (name != NULL)
        bench_table("Route with 8 moves against libtcod's A*",
                    "Map|gridwave|libtcod|Speed|gridwave bytes|libtcod bytes");
    for (; name != NULL; name = strtok(NULL, " "))
        compare_scenarios(name, quick ? QUICK_SAMPLES : SAMPLES);
    compare_fields(quick);
}
