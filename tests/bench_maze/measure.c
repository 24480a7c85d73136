/* Runs on the target. Prints a line of mean costs for each set of cases and kind of flood, then
 * the RAM, and "right" if every answer was. */
#include "bench.h"

static const gw_cell centre[] = {{7, 7}, {8, 7}, {7, 8}, {8, 8}};
static GW_MEMORY(walls, GW_MAZE_BYTES(BENCH_SIDE, BENCH_SIDE));
static GW_MEMORY(workspace, GW_MAZE_FLOOD_BYTES(BENCH_SIDE, BENCH_SIDE, GW_MAZE_RING_DEFAULT));
static gw_maze maze;
static gw_maze_flood flood;
static bool wrong;

static void expect(bool condition)
{
    wrong = wrong || !condition;
}

static void put_text(const char *text)
{
    while (*text != '\0')
        machine_put(*text++);
}

static void put_number(uint32_t number)
{
    uint32_t power = 1;
    while (number / power >= 10)
        power *= 10;
    machine_put(' ');
    for (; power != 0; power /= 10)
        machine_put((char)('0' + number / power % 10));
}

static uint8_t index_of(gw_cell cell)
{
    return (uint8_t)(cell.y * BENCH_SIDE + cell.x);
}

static gw_cell cell_at(uint16_t index)
{
    return (gw_cell){index % BENCH_SIDE, (uint8_t)(index / BENCH_SIDE)};
}

static void load(const bench_case *job)
{
    expect(gw_maze_restore(&maze, job->saved, sizeof job->saved) == GW_OK);
    for (uint16_t i = 0; i <= UINT8_MAX; i++) {
        byte_flood_walls[i] = 0;
        for (uint8_t side = 0; side < 4; side++) {
            if (gw_maze_wall(&maze, cell_at(i), side) == GW_MAZE_CLOSED)
                byte_flood_walls[i] |= (uint8_t)(1 << side);
        }
    }
}

/* Each cell up to `reach` must lead one step down the baseline's distances. */
static void compare(uint8_t reach)
{
    for (uint16_t i = 0; i <= UINT8_MAX; i++) {
        const uint8_t distance = byte_flood_distance((uint8_t)i);
        uint8_t heading = GW_MAZE_NORTH;
        if (gw_maze_flood_next(&flood, cell_at(i), &heading))
            expect(byte_flood_distance(index_of(gw_maze_neighbour(cell_at(i), heading))) ==
                   distance - 1);
        else
            expect(distance == 0 || distance > reach);
    }
}

static void measure(const char *name, const GW_ROM bench_case *cases, uint8_t count, bool whole)
{
    uint32_t ours = 0;
    uint32_t plain = 0;
    for (uint8_t i = 0; i < count; i++) {
        const bench_case job = cases[i];
        const uint8_t mouse = index_of(job.mouse);
        load(&job);
        clock_start();
        const gw_status status =
            gw_maze_flood_run(&flood, &maze, job.mouse, centre, 4,
                              whole ? GW_MAZE_WHOLE : GW_MAZE_HOPEFUL, workspace, sizeof workspace);
        ours += clock_read();
        clock_start();
        if (whole)
            byte_flood_whole();
        else
            byte_flood_until(mouse);
        plain += clock_read();
        expect(status == GW_OK && flood.steps == job.steps &&
               byte_flood_distance(mouse) == job.steps);
        compare(whole ? BYTE_FLOOD_UNREACHED - 1 : job.steps);
    }
    put_text(name);
    put_text(whole ? " whole" : " to-mouse");
    put_number(ours / count);
    put_number(plain / count);
    machine_put('\n');
}

void bench_main(void)
{
    gw_maze_init(&maze, BENCH_SIDE, BENCH_SIDE, walls, sizeof walls);
    measure("known", known_cases, BENCH_MAZES, true);
    measure("known", known_cases, BENCH_MAZES, false);
    measure("exploring", exploring_cases, BENCH_MAZES * BENCH_STAGES, true);
    measure("exploring", exploring_cases, BENCH_MAZES * BENCH_STAGES, false);
    put_text("ram");
    put_number(sizeof maze + sizeof walls + sizeof flood + sizeof workspace);
    put_text(wrong ? "\nwrong\n" : "\nright\n");
}
