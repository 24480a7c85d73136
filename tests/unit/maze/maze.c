/* A maze's walls, and their saved form. */
#include "../../support/maze_trials.h"

#include <string.h>

static bool has_walls(const gw_maze *maze, const plain_maze *want)
{
    static plain_maze got;
    plain_from_maze(&got, maze);
    bool same = got.width == want->width && got.height == want->height;
    for (uint8_t y = 0; y < got.height; y++)
        same = same && memcmp(got.walls[y], want->walls[y], 4U * got.width) == 0;
    return same;
}

static void set_random_walls(maze_trial *t)
{
    for (uint32_t i = 0; i < 200; i++) {
        const gw_cell cell = {(uint8_t)random_below(t->maze.width),
                              (uint8_t)random_below(t->maze.height)};
        const uint8_t side = (uint8_t)random_below(4);
        const uint8_t wall = (uint8_t)(GW_MAZE_UNKNOWN + random_below(3));
        const bool allowed = wall == GW_MAZE_CLOSED || plain_has(&t->plain, plain_step(cell, side));
        CHECK_EQUAL(gw_maze_set_wall(&t->maze, cell, side, wall), allowed ? GW_OK : GW_BLOCKED);
        plain_set(&t->plain, cell, side, wall);
    }
    CHECK(has_walls(&t->maze, &t->plain));

    CHECK_EQUAL(gw_maze_init(&t->maze, t->plain.width, t->plain.height, t->maze.planes_,
                             GW_MAZE_BYTES(t->plain.width, t->plain.height)),
                GW_OK);
    plain_fill(&t->plain, t->plain.width, t->plain.height, GW_MAZE_UNKNOWN);
    CHECK(has_walls(&t->maze, &t->plain));
}

static void a_wall_is_set_for_both_cells(void)
{
    try_mazes(set_random_walls, 40, GW_MAZE_SIDE_MAX, true);
}

static void bad_arguments_are_refused(void)
{
    GW_MEMORY(memory, GW_MAZE_BYTES(9, 3) + 1);
    const size_t size = GW_MAZE_BYTES(9, 3);
    gw_maze maze;
    CHECK_EQUAL(gw_maze_init(&maze, 0, 3, memory, size), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_init(&maze, 9, 0, memory, size), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_init(&maze, GW_MAZE_SIDE_MAX + 1, 3, memory, SIZE_MAX), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_init(&maze, 9, 256 + 3, memory, SIZE_MAX), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_init(&maze, 9, 3, NULL, size), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_maze_init(&maze, 9, 3, (uint8_t *)memory + 1, size), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_maze_init(&maze, 9, 3, memory, size - 1), GW_BAD_MEMORY);
    uint8_t bytes[GW_MAZE_SAVED_BYTES(9, 3)];
    CHECK_EQUAL(gw_maze_set_wall(&maze, (gw_cell){0, 0}, 0, GW_MAZE_CLOSED), GW_OUTSIDE);
    CHECK_EQUAL(gw_maze_save(&maze, bytes, sizeof bytes), GW_BAD_ARGUMENT);

    CHECK_EQUAL(gw_maze_init(&maze, 9, 3, memory, size), GW_OK);
    CHECK_EQUAL(gw_maze_set_wall(&maze, (gw_cell){9, 0}, GW_MAZE_WEST, GW_MAZE_OPEN), GW_OUTSIDE);
    CHECK_EQUAL(gw_maze_set_wall(&maze, (gw_cell){1, 1}, 4, GW_MAZE_OPEN), GW_BAD_ARGUMENT);
    for (uint8_t other = 0; other < 4; other++)
        CHECK_EQUAL(gw_maze_set_wall(&maze, (gw_cell){1, 1}, 0, other), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_set_wall(&maze, (gw_cell){1, 1}, 0, GW_MAZE_CLOSED + 1), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_wall(&maze, (gw_cell){255, 1}, GW_MAZE_EAST), GW_MAZE_CLOSED);
    CHECK_EQUAL(gw_maze_wall(&maze, (gw_cell){1, 1}, 4), GW_MAZE_CLOSED);
    CHECK_EQUAL(gw_maze_save(&maze, bytes, sizeof bytes - 1), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_maze_save(&maze, NULL, sizeof bytes), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_maze_restore(&maze, NULL, sizeof bytes), GW_DAMAGED);
}

static void save_and_restore(maze_trial *t)
{
    const size_t size = GW_MAZE_SAVED_BYTES(t->maze.width, t->maze.height);
    uint8_t *const bytes = guarded_alloc(size);
    CHECK_EQUAL(gw_maze_save(&t->maze, bytes, size), GW_OK);
    static plain_maze other;
    plain_scatter(&other, t->maze.width, t->maze.height, 50, 30);
    plain_to_maze(&other, &t->maze);
    CHECK_EQUAL(gw_maze_restore(&t->maze, bytes, size), GW_OK);
    CHECK(has_walls(&t->maze, &t->plain));
    guarded_free(bytes);
}

static void saved_walls_come_back(void)
{
    try_mazes(save_and_restore, 40, GW_MAZE_SIDE_MAX, true);
}

/* These bytes may be in someone's EEPROM, so they must never change. */
static const uint8_t golden[] = {0x4D, 0x01, 0x03, 0x03, 0x81, 0x42, 0x20, 0xA8, 0x0A, 0xF0, 0x07};

static void each_version_opens_for_ever(void)
{
    static plain_maze want;
    plain_fill(&want, 3, 3, GW_MAZE_UNKNOWN);
    gw_maze maze = maze_alloc(&want);
    plain_set(&want, (gw_cell){0, 0}, GW_MAZE_EAST, GW_MAZE_OPEN);
    plain_set(&want, (gw_cell){1, 0}, GW_MAZE_SOUTH, GW_MAZE_CLOSED);
    plain_set(&want, (gw_cell){0, 2}, GW_MAZE_NORTH, GW_MAZE_OPEN);
    plain_set(&want, (gw_cell){2, 2}, GW_MAZE_WEST, GW_MAZE_CLOSED);
    CHECK_EQUAL(gw_maze_restore(&maze, golden, sizeof golden), GW_OK);
    CHECK(has_walls(&maze, &want));

    /* The same walls in version 2, with the first driven through and the second hit. */
    static const uint8_t sure[] = {0x4D, 0x02, 0x03, 0x03, 0x81, 0x42, 0x20,
                                   0xA8, 0x0A, 0x09, 0x00, 0x00, 0x9C, 0xAE};
    uint8_t roomy[sizeof sure + 5] = {0};
    CHECK_EQUAL(GW_MAZE_SAVED_BYTES(3, 3), sizeof sure);
    CHECK(gw_maze_restore(&maze, sure, sizeof sure) == GW_OK && has_walls(&maze, &want));
    CHECK(gw_maze_save(&maze, roomy, sizeof roomy) == GW_OK &&
          memcmp(roomy, sure, sizeof sure) == 0);
    CHECK_EQUAL(gw_maze_restore(&maze, roomy, sizeof roomy), GW_OK);
    CHECK(gw_maze_restore(&maze, golden, sizeof golden) == GW_OK &&
          gw_maze_save(&maze, roomy, sizeof roomy) == GW_OK);
    CHECK_EQUAL(roomy[9], 0);
    maze_free(&maze);
}

static void damage_changes_nothing(void)
{
    /* With true checksums: a wall of 3, an open outer wall, version 3, and a sure wall that is
     * unknown. */
    static const uint8_t unsound[][GW_MAZE_SAVED_BYTES(3, 3)] = {
        {0x4D, 0x01, 0x03, 0x03, 0x81, 0x42, 0x20, 0xB8, 0x0A, 0xF3, 0x74},
        {0x4D, 0x01, 0x03, 0x03, 0x81, 0x42, 0x20, 0xA8, 0x09, 0xC0, 0x64},
        {0x4D, 0x03, 0x03, 0x03, 0x81, 0x42, 0x20, 0xA8, 0x0A, 0x00, 0x00, 0x00, 0xDA, 0x76},
        {0x4D, 0x02, 0x03, 0x03, 0x81, 0x42, 0x20, 0xA8, 0x0A, 0x02, 0x00, 0x00, 0x6C, 0x5F}};
    static plain_maze before;
    plain_fill(&before, 3, 3, GW_MAZE_CLOSED);
    gw_maze maze = maze_alloc(&before);
    for (size_t i = 0; i < COUNT_OF(unsound); i++)
        CHECK_EQUAL(gw_maze_restore(&maze, unsound[i], sizeof unsound[i]), GW_DAMAGED);
    for (size_t i = 0; i < sizeof golden; i++) {
        CHECK_EQUAL(gw_maze_restore(&maze, golden, i), GW_DAMAGED);
        for (uint32_t change = 1; change <= UINT8_MAX; change++) {
            uint8_t bytes[sizeof golden];
            memcpy(bytes, golden, sizeof bytes);
            bytes[i] ^= (uint8_t)change;
            CHECK_EQUAL(gw_maze_restore(&maze, bytes, sizeof bytes), GW_DAMAGED);
        }
    }
    CHECK(has_walls(&maze, &before));
    maze_free(&maze);

    for (uint8_t width = 3; width <= 9; width += 6) {
        plain_fill(&before, width, 1, GW_MAZE_CLOSED);
        maze = maze_alloc(&before);
        CHECK_EQUAL(gw_maze_restore(&maze, golden, sizeof golden), GW_BAD_ARGUMENT);
        CHECK(has_walls(&maze, &before));
        maze_free(&maze);
    }
}

int main(void)
{
    RUN(a_wall_is_set_for_both_cells);
    RUN(bad_arguments_are_refused);
    RUN(saved_walls_come_back);
    RUN(each_version_opens_for_ever);
    RUN(damage_changes_nothing);
    return check_finish();
}
