/* What a field of view promises. tests/searches compares it with the reference. */
#include "../../support/grids.h"

#include <gridwave/mask.h>
#include <gridwave/view.h>

enum { SIDE = 14 };

static gw_grid look(const gw_grid *map, gw_point from, uint32_t radius_squared)
{
    static GW_MEMORY(cells, GW_GRID_BYTES(GW_VIEW_RANGE_MAX + 1, 3, 1));
    static GW_MEMORY(workspace, GW_VIEW_BYTES(GW_VIEW_RANGE_MAX));
    gw_grid seen;
    gw_view view;
    gw_grid_init(&seen, map->width, map->height, 1, cells, sizeof cells);
    CHECK_EQUAL(gw_view_run(&view, map, from, radius_squared, &seen, workspace, sizeof workspace),
                GW_OK);
    return seen;
}

static void sight_is_mutual(void)
{
    static bool sees[SIDE * SIDE][SIDE * SIDE];
    for (uint32_t round = 0; round < 10; round++) {
        const byte_map map = map_random(SIDE, SIDE, 1, 4 * round);
        gw_grid grid = grid_alloc(&map, 1);
        for (size_t i = 0; i < map_area(&map); i++) {
            const gw_grid seen =
                map.cells[i] != GW_WALL ? look(&grid, map_point(&map, i), 100) : (gw_grid){0};
            for (size_t j = 0; j < map_area(&map); j++) {
                sees[i][j] = map.cells[j] != GW_WALL &&
                             gw_grid_get(&seen, (uint16_t)(j % SIDE), (uint16_t)(j / SIDE));
                CHECK(j >= i || sees[i][j] == sees[j][i]);
            }
        }
        grid_free(&grid);
        guarded_free(map.cells);
    }
}

static void all_of_a_room_is_seen_and_nothing_beyond(void)
{
    for (uint32_t round = 0; round < 100; round++) {
        const gw_point far = {(uint16_t)(round == 0 ? GW_VIEW_RANGE_MAX - 2 : 2 + random_below(40)),
                              (uint16_t)(round == 0 ? 2 : 2 + random_below(12))};
        const byte_map map = map_random((uint16_t)(far.x + 3), round == 0 ? 3 : 17, 1, 0);
        gw_grid grid = grid_alloc(&map, 1);
        const gw_box room = {{1, 1}, {(uint16_t)(far.x - 1), (uint16_t)(far.y - 1)}};
        gw_grid_paint(&grid, NULL, GW_WALL, &(gw_box){{0, 0}, far});
        gw_grid_paint(&grid, NULL, GW_OPEN, &room);
        const gw_point from = {(uint16_t)(round == 0 ? 1 : 1 + random_below(room.max.x)),
                               (uint16_t)(1 + random_below(room.max.y))};
        const gw_grid seen = look(&grid, from, UINT32_MAX);
        CHECK_EQUAL(gw_grid_count(&seen, &(gw_box){{0, 0}, far}), (far.x + 1U) * (far.y + 1U));
        CHECK_EQUAL(gw_grid_count(&seen, NULL), (far.x + 1U) * (far.y + 1U));
        grid_free(&grid);
        guarded_free(map.cells);
    }
}

int main(void)
{
    RUN(sight_is_mutual);
    RUN(all_of_a_room_is_seen_and_nothing_beyond);
    return check_finish();
}
