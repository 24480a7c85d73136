/* What version 0.1.0 stored. Never write those files again: users keep the like. */
#include "../../support/trials.h"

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

static void a_saved_maze_opens_whole_and_saves_its_walls(void)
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
    uint8_t again[GW_MAZE_SAVED_BYTES(WIDTH, HEIGHT)];
    CHECK_EQUAL(gw_maze_save(&maze, again, sizeof again), GW_OK);
    CHECK(memcmp(again + 2, saved_maze + 2, sizeof saved_maze - 4) ==
          0); /* All but the version and the CRC. */
}

#include "../../cases/packed-v1.inc"

static void a_packed_grid_opens_whole(void)
{
    const byte_map map =
        map_parse("5#7#879764.938.6...#39.24.5..7.2#.982.88..553...9..8..9.##.466..7.2#.#/"
                  "2..#.##955.567#.##9#37#.337..#.7#92.482#259.3.7.5..8.93#4#4#83.5788#9#/"
                  ".2..#45#.##74.#6##.8.6.77#3.7..542..75#9#362..6.83#9..75.682..2#..92#.");
    gw_grid want = grid_alloc(&map, 4);
    CHECK(packed_v1.width == 70 && packed_v1.height == 3 && packed_v1.bits == 4);
    CHECK_EQUAL(sizeof packed_v1_words, GW_GRID_BYTES(70, 3, 4));
    CHECK(memcmp(packed_v1_words, want.words_, sizeof packed_v1_words) == 0);
    for (size_t i = 0; i < map_area(&map); i++) {
        const gw_point at = map_point(&map, i);
        CHECK_EQUAL(gw_grid_get(&packed_v1, at.x, at.y), map.cells[i]);
    }
    grid_free(&want);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(a_saved_maze_opens_whole_and_saves_its_walls);
    RUN(a_packed_grid_opens_whole);
    return check_finish();
}
