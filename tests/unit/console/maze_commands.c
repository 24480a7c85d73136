/* The maze and mouse commands with a board's memory, and speed runs that are cut short. */
#include "../../support/check.h"
#include "../../support/map_files.h"

#include <string.h>

enum { SMALL_ARENA = 4000, LARGE_ARENA = 13000 };

static job_files files;

static void give(const char *text)
{
    files.input.size = 0;
    file_print(&files.input, text, 0, 0);
}

/* A maze with no inner walls, whose first cells are goals. */
static void give_field(uint32_t width, uint32_t height, uint32_t goals)
{
    files.input.size = 0;
    for (uint32_t line = 0; line <= 2 * height; line++) {
        for (uint32_t x = 0; x < width; x++) {
            if (line % 2 == 0)
                file_print(&files.input, line % (2 * height) == 0 ? "o---" : "o   ", 0, 0);
            else
                file_print(&files.input, "%c %c ", x == 0 ? '|' : ' ',
                           line / 2 * width + x < goals ? 'G' : ' ');
        }
        file_print(&files.input, line % 2 == 0 ? "o\n" : "|\n", 0, 0);
    }
}

static bool answers(const char *line, size_t arena, const char *start)
{
    return run_in_memory(&files, line, RUN_ON_BOARD, arena) == 0 &&
           strncmp(files.out.bytes, start, strlen(start)) == 0;
}

static bool refuses(const char *line, size_t arena, const char *message)
{
    return run_in_memory(&files, line, RUN_ON_BOARD, arena) == 1 && files.out.size == 0 &&
           strstr(files.log.bytes, message) != NULL;
}

static void a_small_board_names_its_limits(void)
{
    give_field(16, 16, 64);
    CHECK(answers("maze", SMALL_ARENA, "steps 12\n"));
    give_field(16, 16, 65);
    CHECK(refuses("maze", SMALL_ARENA, "input:10: too many goals: the limit is 64"));
    CHECK(answers("maze --ring 4", LARGE_ARENA, "steps 11\nmoves FFFFFFFFFFF\n"));
    give_field(1, 17, 1);
    CHECK(refuses("maze", SMALL_ARENA, "the limit is 16 cells a side"));
    give_field(1, 16, 1);
    file_print(&files.input, "x\n", 0, 0);
    CHECK(refuses("maze", SMALL_ARENA, "input:34: expected the outer wall, |, found 'x'"));
    give_field(2, 2, 1);
}

/* At the turn speed, 16 cells of 90 mm or 15 of 180 mm. */
static void a_side_over_16_is_half_size(void)
{
    give_field(1, 17, 1);
    CHECK(answers("maze --speed-run --turn-speed 90 --straight-speed 90", LARGE_ARENA,
                  "time 16.000\nrun F16 stop0\n"));
    give_field(1, 16, 1);
    CHECK(answers("maze --speed-run --turn-speed 90 --straight-speed 90", LARGE_ARENA,
                  "time 30.000\nrun F15 stop0\n"));
}

static void survives_faults(const char *line, const char *ending)
{
    const job_kind kind = strncmp(line, "maze", 4) == 0 ? RUN_ON_BOARD : RUN_ON_HOST;
    size_t arena = 0;
    for (; arena < LARGE_ARENA && run_in_memory(&files, line, kind, arena) != 0; arena += 8)
        CHECK(strstr(files.log.bytes, "limit") != NULL);
    CHECK(arena != 0 && (strstr(files.out.bytes, ending) != NULL));
    const uint32_t polls = files.polls;
    for (files.interrupt_at = polls; files.interrupt_at != 0; files.interrupt_at--) {
        CHECK_EQUAL(run_in_memory(&files, line, kind, arena), 1);
        CHECK(strstr(files.log.bytes, "gridwave:") == NULL);
    }
}

static void short_memory_or_an_interruption_fails_the_job(void)
{
    give_field(16, 16, 1);
    survives_faults("maze --speed-run", "\nrun F15 stop0\npath 0,0 0,14.5\n");
    give_field(3, 3, 1);
    survives_faults("maze --speed-run --explore", "\npath 0,0 0,1.5\nvisited 3\n");

    /* A corridor of three cells: to its centre, home, and to its centre again. */
    give("1\n3\ntrue\nfalse\ntrue\nack\nfalse\ntrue\nfalse\ntrue\nack\nack\nack\nfalse\n"
         "true\ntrue\ntrue\nack\nack\nfalse\nack\nfalse\n");
    survives_faults("mouse --speed-run", "\nmoveForwardHalf 2\nwasReset\n");
}

int main(void)
{
    RUN(a_small_board_names_its_limits);
    RUN(a_side_over_16_is_half_size);
    RUN(short_memory_or_an_interruption_fails_the_job);
    return check_finish();
}
