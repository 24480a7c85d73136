/* fill, route and distance on random maps in every format, against the references. */
#include "../../support/map_files.h"
#include "../../support/printed_path.h"
#include "../../support/trials.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { AMPLE_ARENA = 1 << 17, BOARD_ARENA = 12 * 1024, GOALS = 2, ROUNDS = 20 };

static job_files files;
static memory_file line, want;

typedef struct {
    byte_map map; /* With its walls grown. */
    uint32_t half_radius;
    gw_point from, goals[GOALS];
    bool diagonal;
} question;

static void write_command(const char *name, const question *asked, bool start, bool goals)
{
    line.size = 0;
    file_print(&line, name, 0, 0);
    file_print(&line, " --radius %u.%u", asked->half_radius / 2, asked->half_radius % 2 * 5);
    if (start) {
        file_print(&line, " --from %u,%u", asked->from.x, asked->from.y);
        file_print(&line, " --moves %u", asked->diagonal ? 8 : 4, 0);
    }
    for (size_t i = 0; i < GOALS && goals; i++)
        file_print(&line, " --to %u,%u", asked->goals[i].x, asked->goals[i].y);
}

static bool answers(void)
{
    return CHECK_EQUAL(run_in_memory(&files, line.bytes, RUN_ON_HOST, AMPLE_ARENA), 0);
}

static void check_fill(const question *asked)
{
    uint8_t *const reached = guarded_alloc(map_area(&asked->map));
    const reference_region region =
        reference_flood(&asked->map, asked->from, asked->diagonal, reached);
    guarded_free(reached);
    want.size = 0;
    file_print(&want, "cells %u\nborder %u\n", region.cells, region.border);
    file_print(&want, "box %u,%u", region.box_min.x, region.box_min.y);
    file_print(&want, " %u,%u\n", region.box_max.x, region.box_max.y);
    write_command("fill", asked, true, false);
    CHECK(answers() && strcmp(files.out.bytes, want.bytes) == 0);
}

static void check_distance(const question *asked, const uint32_t *distances)
{
    const byte_map *const map = &asked->map;
    want.size = 0;
    for (size_t i = 0; i < map_area(map); i++) {
        const char *const format = distances[i] != REFERENCE_FAR ? "%u" : map->cells[i] ? "-" : "#";
        file_print(&want, format, distances[i], 0);
        file_print(&want, (i + 1) % map->width == 0 ? "\n" : " ", 0, 0);
    }
    write_command("distance", asked, false, true);
    CHECK(answers() && strcmp(files.out.bytes, want.bytes) == 0);
}

static void check_route(const question *asked, uint32_t distance)
{
    const byte_map *const map = &asked->map;
    write_command("route", asked, true, true);
    if (!answers())
        return;
    if (distance == REFERENCE_FAR) {
        CHECK(strcmp(files.out.bytes, "unreachable\n") == 0);
        return;
    }
    const double length =
        asked->diagonal ? reference_length8(map, asked->from, asked->goals, GOALS) : distance;
    char *rest;
    CHECK(fabs(strtod(files.out.bytes + strlen("length"), &rest) - length) < 0.50001e-6);
    gw_point ends[2] = {{0, 0}, {0, 0}};
    if (CHECK(strncmp(rest, "\npath", 5) == 0))
        CHECK(fabs(printed_path_cost(map, rest + 5, usual_rules(asked->diagonal), ends) - length) <
              1e-9);
    CHECK_EQUAL(map_index(map, ends[0]), map_index(map, asked->from));
    CHECK(map_index(map, ends[1]) == map_index(map, asked->goals[0]) ||
          map_index(map, ends[1]) == map_index(map, asked->goals[1]));
}

/* Writes a random map's file, and gives a question about it. */
static question random_question(map_format format)
{
    static const uint16_t widths[] = {1, 7, 8, 9, 16, 31, 32, 33, 63, 64, 65, 128, 130};
    const uint16_t width = widths[random_below(COUNT_OF(widths))];
    question asked = {.map = map_alloc(width, (uint16_t)(1 + random_below(12)))};
    byte_map *const map = &asked.map;
    const bool costs = format == FORMAT_TEXT && random_percent(60);
    asked.diagonal = !costs && random_percent(50);
    do {
        asked.half_radius = random_percent(30) ? random_below(6) : 0;
        map_scatter(map, random_below(asked.half_radius != 0 ? 6 : 40));
        /* Costs that rise down the map make the reader widen its cells several times. */
        for (size_t i = 0; i < map_area(map) && costs; i++)
            map->cells[i] *= (uint8_t)(1 + random_below((uint32_t)(1 + i * 9 / map_area(map))));
        write_map_file(&files, map, format);
        map_thicken(map, asked.half_radius * asked.half_radius / 4);
    } while (memchr(map->cells, 1, map_area(map)) == NULL);
    asked.from = map_random_open(map);
    for (size_t i = 0; i < GOALS; i++)
        asked.goals[i] = map_random_open(map);
    return asked;
}

static void every_format_gives_the_right_answers(void)
{
    for (uint32_t round = 0; round < ROUNDS * FORMATS; round++) {
        const question asked = random_question((map_format)(round % FORMATS));
        uint32_t *const distances = guarded_alloc(map_area(&asked.map) * sizeof(uint32_t));
        reference_distances(&asked.map, asked.goals, GOALS, distances);
        check_fill(&asked);
        check_distance(&asked, distances);
        check_route(&asked, distances[map_index(&asked.map, asked.from)]);
        guarded_free(distances);
        guarded_free(asked.map.cells);
    }
}

/* Turns a few open cells of a text map into goals, and the first into the start. */
static void add_marks(void)
{
    char mark = 'S';
    for (size_t i = 0; i < files.input.size; i++) {
        if (files.input.bytes[i] == '.' && (mark == 'S' || random_percent(5))) {
            files.input.bytes[i] = mark;
            mark = 'G';
        }
    }
}

static bool a_board_agrees(const char *command)
{
    const uint8_t status = run_in_memory(&files, command, RUN_ON_HOST, AMPLE_ARENA);
    want = files.out;
    CHECK_EQUAL(run_in_memory(&files, command, RUN_REPACK, AMPLE_ARENA), 0);
    files.input = files.out;
    CHECK_EQUAL(run_in_memory(&files, command, RUN_ON_BOARD, AMPLE_ARENA), status);
    CHECK(strcmp(files.out.bytes, want.bytes) == 0);
    return status == 0;
}

static void repacking_changes_no_answer(void)
{
    uint32_t answered[FORMATS] = {0};
    for (uint32_t round = 0; round < ROUNDS / 2 * FORMATS; round++) {
        const map_format format = (map_format)(round % FORMATS);
        const question asked = random_question(format);
        write_command(random_percent(50) ? "route --draw" : "route --draw --unknown open", &asked,
                      true, true);
        const char *command = line.bytes;
        if (format == FORMAT_TEXT) {
            add_marks();
            command = "route --draw";
        } else if (format == FORMAT_ROS) {
            command = "route --world --from -1.25,-0.3 --to -1,-0.2 --nearest --moves 8 --draw "
                      "--unknown open";
        }
        answered[format] += a_board_agrees(command);
        guarded_free(asked.map.cells);
    }
    for (size_t i = 0; i < FORMATS; i++)
        CHECK(answered[i] != 0);
}

/* However little memory there is, a command gives its whole answer or names the limit. */
static void check_short_memory(const char *command)
{
    check_subject = command;
    CHECK_EQUAL(run_in_memory(&files, command, RUN_ON_BOARD, BOARD_ARENA), 0);
    want = files.out;
    size_t size = 8;
    for (; size < BOARD_ARENA && run_in_memory(&files, command, RUN_ON_BOARD, size) != 0; size += 8)
        CHECK(files.out.size == 0 && strstr(files.log.bytes, "limit") != NULL);
    CHECK(size > 8 && strcmp(files.out.bytes, want.bytes) == 0);
}

static void short_memory_is_an_error(void)
{
    static const char *const commands[] = {"fill --draw", "distance",
                                           "route --radius 1 --nearest --draw", "route --moves 8"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        files.input.size = 0;
        file_print(&files.input, "S.....#.G\n...#..#GG\nG.%c....#.\n", i < 3 ? '9' : '.', 0);
        if (i == 1)
            file_print(&files.input, "GGGGGGGGG\nGGGGGGGGG\n", 0, 0);
        check_short_memory(commands[i]);
    }
}

/* Reading an image takes no more than its map, so each later need is in turn the one that fails. */
static void short_memory_after_reading_is_an_error(void)
{
    static const char *const commands[] = {"fill --from 0,0 --draw", "distance --to 0,0 --draw",
                                           "rooms --draw", "route --from 0,0 --to 0,1 --nearest",
                                           "route --from 0,0 --to 0,0 --radius 0.5 --clearance 2"};
    files.input.size = 0;
    file_print(&files.input, "P1 1 16\n0100000000000000\n", 0, 0);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        check_short_memory(commands[i]);
}

static void a_board_has_no_files_and_is_sent_no_bad_job(void)
{
    files.input.size = 0;
    file_print(&files.input, "S.G\n", 0, 0);
    CHECK_EQUAL(run_in_memory(&files, "route --png a.png", RUN_ON_BOARD, BOARD_ARENA), 2);
    CHECK(files.out.size == 0 && strstr(files.log.bytes, "unknown option") != NULL);
    CHECK_EQUAL(run_in_memory(&files, "route --corners any", RUN_REPACK, AMPLE_ARENA), 2);
    CHECK(files.out.size == 0 && strstr(files.log.bytes, "needs --moves 8") != NULL);
    CHECK_EQUAL(run_in_memory(&files, "route --world", RUN_REPACK, AMPLE_ARENA), 1);
    CHECK(files.out.size == 0 && strstr(files.log.bytes, "needs a ROS map") != NULL);
}

static void a_small_board_holds_128_by_128(void)
{
    byte_map map = map_alloc(128, 128);
    map_generate(&map, MAP_ROOMS);
    const question asked = {map, 0, map_random_open(&map), {map_random_open(&map)}, false};
    write_map_file(&files, &map, FORMAT_TEXT);
    write_command("route", &asked, true, false);
    file_print(&line, " --to %u,%u", asked.goals[0].x, asked.goals[0].y);
    CHECK_EQUAL(run_in_memory(&files, line.bytes, RUN_ON_BOARD, BOARD_ARENA), 0);
    guarded_free(map.cells);
}

/* The sanitizers and the arena's guards watch these runs. */
static void damage_gives_an_answer_or_one_message(void)
{
    for (uint32_t round = 0; round < 2 * ROUNDS * FORMATS; round++) {
        const question asked = random_question((map_format)(round % FORMATS));
        memory_file *const file = &files.input;
        const uint32_t span = file->size > 30 && random_percent(50) ? 30 : (uint32_t)file->size;
        if (random_percent(30))
            file->size = random_below(span);
        else
            file->bytes[random_below(span)] = (char)random_below(256);
        write_command("fill", &asked, true, false);
        const uint8_t status = run_in_memory(&files, line.bytes, RUN_ON_HOST, AMPLE_ARENA);
        CHECK_EQUAL(status, files.out.size == 0);
        const char *const message = files.log.bytes;
        CHECK_EQUAL(strcspn(message, "\n\r\033") + status, strlen(message));
        guarded_free(asked.map.cells);
    }
}

static void colour_adds_only_escapes(void)
{
    files.input.size = 0;
    file_print(&files.input, "S3#\n..G\n", 0, 0);
    CHECK_EQUAL(run_in_memory(&files, "route --draw", RUN_IN_COLOUR, BOARD_ARENA), 0);
    CHECK(strstr(files.out.bytes, "m#\033[0m\n") != NULL);
    want.size = 0;
    for (const char *c = files.out.bytes; *c != '\0'; c++) {
        if (*c == '\033')
            c += strspn(c + 1, "[0123456789;") + 1;
        else
            file_print(&want, "%c", (uint8_t)*c, 0);
    }
    CHECK(strcmp(want.bytes, "length 3\npath 0,0 0,1 2,1\nS3#\n**G\n") == 0);
}

int main(void)
{
    RUN(every_format_gives_the_right_answers);
    RUN(repacking_changes_no_answer);
    RUN(short_memory_is_an_error);
    RUN(short_memory_after_reading_is_an_error);
    RUN(a_board_has_no_files_and_is_sent_no_bad_job);
    RUN(a_small_board_holds_128_by_128);
    RUN(damage_gives_an_answer_or_one_message);
    RUN(colour_adds_only_escapes);
    return check_finish();
}
