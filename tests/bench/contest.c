/* Whole runs of the tool against the usual solution, on full-size input, from nearly empty maps to
 * crowded ones. The programs and the files are in $BUILD.
 * cpus: host */
#include "harness/bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    GRAZE_SIDE = 500,
    MINEMAP_SIDE = 299,
    RESCUE_SIDE = 200,
    MOST_WALLS = 35,
    MOST_MINES = 6,
    GUARDS = 10
};

#define INPUT "bench-host/contest.in"
#define OURS "bench-host/ours.out"
#define USUAL "bench-host/usual.out"

static char *command_line[3];
static const char *output_name;

/* `crowding` is in thousandths of the most. */
static void write_graze(FILE *file, uint32_t crowding)
{
    const uint32_t start = random_below(GRAZE_SIDE * GRAZE_SIDE);
    fprintf(file, "%d %d\n%u %u\n", GRAZE_SIDE, GRAZE_SIDE, start / GRAZE_SIDE + 1,
            start % GRAZE_SIDE + 1);
    for (uint32_t cell = 0; cell < GRAZE_SIDE * GRAZE_SIDE; cell++) {
        putc(cell != start && random_below(100000) < crowding * MOST_WALLS ? '*' : '.', file);
        if (cell % GRAZE_SIDE == GRAZE_SIDE - 1)
            putc('\n', file);
    }
}

static void write_minemap(FILE *file, uint32_t crowding)
{
    const uint32_t area = MINEMAP_SIDE * MINEMAP_SIDE;
    const uint32_t mines = area * MOST_MINES / 100 * crowding / 1000;
    fprintf(file, "%d %u\n", MINEMAP_SIDE, mines);
    for (uint32_t mine = 0; mine < mines; mine++) {
        const uint32_t cell = (area / 2 + 1 + random_below(area - 1)) % area;
        fprintf(file, "%u %u\n", cell / MINEMAP_SIDE + 1, cell % MINEMAP_SIDE + 1);
    }
}

static void write_rescue(FILE *file, uint32_t crowding)
{
    const uint32_t area = RESCUE_SIDE * RESCUE_SIDE;
    const uint32_t prisoner = random_below(area);
    const uint32_t rescuer = (prisoner + 1 + random_below(area - 1)) % area;
    fprintf(file, "%d %d\n", RESCUE_SIDE, RESCUE_SIDE);
    for (uint32_t cell = 0; cell < area; cell++) {
        const bool wall = random_below(100000) < crowding * MOST_WALLS;
        putc(cell == prisoner         ? 'a'
             : cell == rescuer        ? 'r'
             : wall                   ? '#'
             : random_percent(GUARDS) ? 'x'
                                      : '.',
             file);
        if (cell % RESCUE_SIDE == RESCUE_SIDE - 1)
            putc('\n', file);
    }
}

static FILE *open_file(const char *name, const char *mode)
{
    FILE *const file = fopen(name, mode);
    if (file == NULL) {
        perror(name);
        exit(EXIT_FAILURE);
    }
    return file;
}

static void remove_output(void)
{
    unlink(output_name);
}

static void run_process(void)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, INPUT, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output_name, O_WRONLY | O_CREAT, 0666);
    pid_t process;
    int status = -1;
    if (posix_spawn(&process, command_line[0], &files, NULL, command_line, (char *[]){NULL}) == 0)
        waitpid(process, &status, 0);
    posix_spawn_file_actions_destroy(&files);
    CHECK_EQUAL(status, 0);
}

static uint64_t measure_program(char *program, const char *output)
{
    command_line[0] = program;
    output_name = output;
    return bench_measure(remove_output, run_process);
}

static void compare_outputs(void)
{
    FILE *const ours = open_file(OURS, "r");
    FILE *const theirs = open_file(USUAL, "r");
    int a;
    int b;
    do {
        a = getc(ours);
        b = getc(theirs);
    } while (a == b && a != EOF);
    CHECK_EQUAL(a, b);
    fclose(ours);
    fclose(theirs);
}

static void compare(const char *label, char *command, void (*write_case)(FILE *, uint32_t),
                    uint32_t cases)
{
    FILE *const file = open_file(INPUT, "w");
    if (write_case != write_rescue)
        fprintf(file, "%u\n", cases);
    for (uint32_t number = 1; number <= cases; number++)
        write_case(file, number * 1000 / cases);
    fclose(file);
    command_line[1] = command;
    bench_speed(CELL("On the host", label, "Speed"), measure_program("bench-host/usual", USUAL),
                measure_program("host/gridwave", OURS));
    compare_outputs();
}

void bench_main(void)
{
    const char *const build = getenv("BUILD");
    if (!CHECK(build != NULL && chdir(build) == 0))
        return;
    compare("`graze`, 50 of 500x500", "graze", write_graze, bench_quick ? 5 : 50);
    compare("`minemap`, 100 of 299x299", "minemap", write_minemap, bench_quick ? 10 : 100);
    compare("`rescue`, 100 of 200x200", "rescue", write_rescue, bench_quick ? 10 : 100);
}
