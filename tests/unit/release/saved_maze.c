/* A maze that version 0.1.0 saved. Never write its file again: users keep the like.
 * tests/unit/host/tool/packed.c does the same for a packed grid. */
#include "../../support/check.h"

#include <gridwave/maze.h>

#include <string.h>

enum { WIDTH = 17, HEIGHT = 16 };

static const uint8_t saved_maze[] = {
#include "../../cases/saved-maze-v1.inc"
};

/* What was set before saving. */
static uint8_t wall_at(gw_cell cell, uint8_t side)
{
    if (side == GW_MAZE_EAST ? cell.x == WIDTH - 1 : cell.y == HEIGHT - 1)
        return GW_MAZE_CLOSED;
    return (uint8_t)(GW_MAZE_UNKNOWN +
                     (cell.x * cell.x + 5 * cell.y + cell.x * cell.y / 4 + side) % 3);
}

static void a_saved_maze_opens_whole_and_saves_the_same(void)
{
    GW_MEMORY(memory, GW_MAZE_BYTES(WIDTH, HEIGHT));
    gw_maze maze;
    CHECK_EQUAL(gw_maze_init(&maze, WIDTH, HEIGHT, memory, sizeof memory), GW_OK);
    CHECK_EQUAL(gw_maze_restore(&maze, saved_maze, sizeof saved_maze), GW_OK);
    for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const gw_cell cell = {(uint8_t)(i % WIDTH), (uint8_t)(i / WIDTH)};
        CHECK_EQUAL(gw_maze_wall(&maze, cell, GW_MAZE_EAST), wall_at(cell, GW_MAZE_EAST));
        CHECK_EQUAL(gw_maze_wall(&maze, cell, GW_MAZE_SOUTH), wall_at(cell, GW_MAZE_SOUTH));
    }
    uint8_t again[sizeof saved_maze];
    CHECK_EQUAL(gw_maze_save(&maze, again, sizeof again), GW_OK);
    CHECK(memcmp(again, saved_maze, sizeof again) == 0);
}

int main(void)
{
    RUN(a_saved_maze_opens_whole_and_saves_the_same);
    return check_finish();
}
