/* The options for costs, moves and paths on random maps, against relaxation in floating point. */
#include "../../support/map_files.h"
#include "../../support/printed_path.h"
#include "../../support/trials.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA = 1 << 16, WIDTH_MAX = 20, HEIGHT_MAX = 9, AREA_MAX = WIDTH_MAX * HEIGHT_MAX };
enum { ROUNDS = 150 };

#define PRINTED 0.50001e-6

static job_files files;
static memory_file line;
static uint8_t cells[AREA_MAX];

typedef struct {
    byte_map map;
    move_rules rules;
    gw_point from, goal;
    double costs[AREA_MAX]; /* From `from`. */
} scene;

static void relax(const byte_map *map, move_rules rules, gw_point from, double *costs)
{
    for (size_t i = 0; i < AREA_MAX; i++)
        costs[i] = i == map_index(map, from) ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < map_area(map) * 9; i++) {
            const gw_point at = map_point(map, i / 9);
            const int32_t dx = (int32_t)(i % 3) - 1;
            const int32_t dy = (int32_t)(i / 3 % 3) - 1;
            const double move = move_cost(map, rules, at, dx, dy);
            const int32_t next = (at.y + dy) * map->width + at.x + dx;
            if (move > 0 && costs[i / 9] + move < costs[next] - 1e-9) {
                costs[next] = costs[i / 9] + move;
                changed = true;
            }
        }
    }
}

/* Writes a map's file, and the start of a command line with any rules, or with the usual ones. */
static scene random_scene(const char *command, uint32_t wall_percent, bool any_rules)
{
    static const char *const corners[] = {" --corners any", " --corners one", " --corners both"};
    scene s = {.map = {cells, (uint16_t)(1 + random_below(WIDTH_MAX)),
                       (uint16_t)(1 + random_below(HEIGHT_MAX))},
               .rules = usual_rules(random_percent(70))};
    map_scatter(&s.map, wall_percent);
    const uint32_t dearest = random_percent(50) ? 1 : 9;
    for (size_t i = 0; i < map_area(&s.map); i++)
        cells[i] *= (uint8_t)(1 + random_below(dearest));
    write_map_file(&files, &s.map, FORMAT_TEXT);
    s.from = map_random_open(&s.map);
    s.goal = map_random_open(&s.map);

    line.size = 0;
    file_print(&line, command, 0, 0);
    file_print(&line, " --from %u,%u", s.from.x, s.from.y);
    file_print(&line, " --ring %u --moves %u", 4 + random_below(20), s.rules.diagonal != 0 ? 8 : 4);
    if (any_rules && s.rules.diagonal != 0) {
        s.rules.open_beside = (uint8_t)random_below(3);
        file_print(&line, corners[s.rules.open_beside], 0, 0);
        const uint32_t hundredths = 100 + random_below(101);
        if (random_percent(50)) {
            s.rules.diagonal = hundredths / 100.0;
            file_print(&line, " --diagonal %ue-2", hundredths, 0);
        }
    }
    relax(&s.map, s.rules, s.from, s.costs);
    return s;
}

static bool answers(void)
{
    return CHECK_EQUAL(run_in_memory(&files, line.bytes, RUN_ON_BOARD, ARENA), 0);
}

static bool routes_to(gw_point goal)
{
    file_print(&line, " --to %u,%u", goal.x, goal.y);
    return answers() && strcmp(files.out.bytes, "unreachable\n") != 0;
}

static const char *printed(const char *label)
{
    const char *const found = strstr(files.out.bytes, label);
    return CHECK(found != NULL) ? found + strlen(label) : "\n";
}

static double printed_length(void)
{
    return strtod(printed("length"), NULL);
}

/* Checks that the path is legal, leaves `from` and costs what is printed. Gives its end. */
static gw_point check_path(const scene *s)
{
    gw_point ends[2] = {{0, 0}, {0, 0}};
    CHECK(fabs(printed_path_cost(&s->map, printed("path"), s->rules, ends) - printed_length()) <
          PRINTED);
    CHECK_EQUAL(map_index(&s->map, ends[0]), map_index(&s->map, s->from));
    return ends[1];
}

static void routes_are_the_cheapest(void)
{
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const scene s = random_scene("route", 30, true);
        if (s.rules.diagonal == 0)
            file_print(&line, " --fewest-turns", 0, 0);
        const double least = s.costs[map_index(&s.map, s.goal)];
        if (!CHECK_EQUAL(routes_to(s.goal), least < INFINITY) || least == INFINITY)
            continue;
        CHECK(fabs(printed_length() - least) < PRINTED);
        CHECK_EQUAL(map_index(&s.map, check_path(&s)), map_index(&s.map, s.goal));
    }
}

static void distances_stop_at_the_limit(void)
{
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const scene s = random_scene("distance", 20, true);
        const uint32_t limit = random_percent(50) ? random_below(20) : 999999999;
        file_print(&line, " --limit %u", limit, 0);
        if (!answers())
            continue;
        const char *word = files.out.bytes;
        for (size_t i = 0; i < map_area(&s.map); i++, word += strcspn(word, " \n") + 1) {
            if (s.costs[i] > limit + 1e-9)
                CHECK_EQUAL(*word, cells[i] != 0 ? '-' : '#');
            else
                CHECK(*word != '-' && fabs(strtod(word, NULL) - s.costs[i]) < 1e-5);
        }
    }
}

static uint32_t squared_gap(gw_point a, gw_point b)
{
    return (uint32_t)((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static void the_nearest_cell_is_the_cheapest_tie(void)
{
    for (uint32_t round = 0; round < 2 * ROUNDS; round++) {
        const scene s = random_scene("route --nearest", 35, true);
        const gw_point goal = map_point(&s.map, random_below((uint32_t)map_area(&s.map)));
        size_t best = map_index(&s.map, s.from);
        for (size_t i = 0; i < map_area(&s.map); i++) {
            const int64_t farther = (int64_t)squared_gap(map_point(&s.map, i), goal) -
                                    squared_gap(map_point(&s.map, best), goal);
            if (s.costs[i] < INFINITY &&
                (farther < 0 || (farther == 0 && s.costs[i] < s.costs[best])))
                best = i;
        }
        CHECK(routes_to(goal));
        CHECK(fabs(printed_length() - s.costs[best]) < PRINTED);
        CHECK_EQUAL(squared_gap(check_path(&s), goal), squared_gap(map_point(&s.map, best), goal));
    }
}

static void a_start_in_the_margin_is_led_out(void)
{
    uint32_t led_out = 0;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const scene s = random_scene("route --nearest --radius 1.5", 8, true);
        uint8_t grown_cells[AREA_MAX];
        byte_map grown = {memcpy(grown_cells, cells, sizeof cells), s.map.width, s.map.height};
        map_thicken(&grown, 2);
        size_t way_out = map_index(&s.map, s.from);
        double least = INFINITY;
        uint32_t ties = 0;
        for (size_t i = 0; i < map_area(&s.map); i++) {
            if (grown_cells[i] == 0 || s.costs[i] > least + 1e-9)
                continue;
            ties = s.costs[i] < least - 1e-9 ? 1 : ties + 1;
            least = s.costs[i];
            way_out = i;
        }
        const gw_point goal = map_point(&s.map, way_out);
        file_print(&line, " --to %u,%u", goal.x, goal.y);
        if (least == INFINITY) {
            CHECK_EQUAL(run_in_memory(&files, line.bytes, RUN_ON_BOARD, ARENA), 1);
            CHECK(strstr(files.log.bytes, "no way out") != NULL);
        } else if (answers()) {
            CHECK(grown_cells[map_index(&s.map, check_path(&s))] != 0);
            CHECK(ties > 1 || fabs(printed_length() - least) < PRINTED);
            led_out += least > 0;
        }
    }
    CHECK(led_out > ROUNDS / 10);
}

/* Whether the segment meets the cell's closed square: no axis separates them. */
static bool touches(gw_point a, gw_point b, gw_point cell)
{
    const int32_t dx = b.x - a.x;
    const int32_t dy = b.y - a.y;
    return (cell.x - a.x) * (cell.x - b.x) <= 0 && (cell.y - a.y) * (cell.y - b.y) <= 0 &&
           2 * abs(dx * (cell.y - a.y) - dy * (cell.x - a.x)) <= abs(dx) + abs(dy);
}

static void smooth_paths_touch_no_wall(void)
{
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const bool clear = random_percent(30);
        const scene s = random_scene(clear ? "route --clearance 2" : "route", 15, false);
        if (!routes_to(s.goal))
            continue;
        const double unsmoothed = printed_length();
        check_path(&s);
        file_print(&line, " --smooth", 0, 0);
        answers();
        double length = 0;
        gw_point at = s.from;
        for (const char *text = printed("path"); *text == ' ';) {
            char *rest;
            const uint16_t x = (uint16_t)strtoul(text, &rest, 10);
            const gw_point next = {x, (uint16_t)strtoul(rest + 1, &rest, 10)};
            for (size_t i = 0; i < map_area(&s.map); i++)
                CHECK(cells[i] != 0 || !touches(at, next, map_point(&s.map, i)));
            length += sqrt(squared_gap(at, next));
            at = next;
            text = rest;
        }
        CHECK_EQUAL(squared_gap(at, s.goal), 0);
        uint8_t dearest = 0;
        for (size_t i = 0; i < map_area(&s.map); i++)
            dearest = cells[i] > dearest ? cells[i] : dearest;
        CHECK(printed_length() > length - 2 * PRINTED &&
              printed_length() < dearest * length + 2 * PRINTED);
        CHECK(printed_length() <= unsmoothed);
    }
}

int main(void)
{
    RUN(routes_are_the_cheapest);
    RUN(distances_stop_at_the_limit);
    RUN(the_nearest_cell_is_the_cheapest_tie);
    RUN(a_start_in_the_margin_is_led_out);
    RUN(smooth_paths_touch_no_wall);
    return check_finish();
}
