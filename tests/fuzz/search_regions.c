/* The flood, what stands on it, and growing walls. */
#include "search.h"

#include "../support/printed_path.h"

#include <gridwave/gridwave.h>

static uint8_t reached[1 << 14];

static void require_cells(const gw_grid *grid, const byte_map *map, const uint8_t *cells)
{
    for (size_t i = 0; i < map_area(map); i++)
        REQUIRE(gw_grid_get(grid, map_point(map, i).x, map_point(map, i).y) == cells[i]);
}

void compare_flood(problem *task)
{
    const byte_map *const map = &task->map;
    const uint8_t options = task->choice % 4;
    give_workspace(task, GW_FLOOD_BYTES(map->width, map->height, task->with.ring));
    gw_flood flood;
    gw_status status =
        gw_flood_start(&flood, &task->grid, task->from, options, task->workspace, task->size);
    STEP_TO_END(status, gw_flood_step, &flood, task->with.budget);
    REQUIRE(status == GW_OK && gw_flood_usage(&flood).ring_peak <= task->with.ring);
    const reference_region want =
        reference_flood(map, task->from, options & GW_FLOOD_8_MOVES, reached);
    require_cells(&flood.region, map, reached);
    if (options & GW_FLOOD_REGION_ONLY)
        return;
    REQUIRE(flood.cells == want.cells && flood.border == want.border);
    REQUIRE(map_index(map, flood.box_min) == map_index(map, want.box_min));
    REQUIRE(map_index(map, flood.box_max) == map_index(map, want.box_max));
}

void compare_graze(problem *task)
{
    give_workspace(task, GW_GRAZE_BYTES(task->map.width, task->map.height, task->with.ring));
    gw_graze graze;
    gw_status status = gw_graze_start(&graze, &task->grid, task->from, task->workspace, task->size);
    STEP_TO_END(status, gw_graze_step, &graze, task->with.budget);
    REQUIRE(status == GW_OK);
    REQUIRE(graze.bullets == reference_flood(&task->map, task->from, false, reached).border);
}

/* The map's walls are the mines, in a field whose sides are made odd. */
void compare_minemap(problem *task)
{
    const byte_map mines = map_alloc(task->map.width | 1U, task->map.height | 1U);
    for (size_t i = 0; i < map_area(&mines); i++) {
        const gw_point at = map_point(&mines, i);
        mines.cells[i] = map_inside(&task->map, at.x, at.y) && !map_get(&task->map, at.x, at.y);
    }
    mines.cells[map_area(&mines) / 2] = 0;
    gw_grid grid = grid_alloc(&mines, 1);
    give_workspace(task, GW_MINEMAP_BYTES(mines.width, mines.height, task->with.ring));
    gw_minemap minemap;
    gw_status status = gw_minemap_start(&minemap, &grid, task->workspace, task->size);
    STEP_TO_END(status, gw_minemap_step, &minemap, task->with.budget);
    REQUIRE(status == GW_OK);
    static char picture[sizeof reached];
    reference_minemap(&mines, picture);
    for (size_t i = 0; i < map_area(&mines); i++) {
        const gw_point at = map_point(&mines, i);
        REQUIRE("?.#*"[gw_minemap_get(&minemap, at.x, at.y)] == picture[i]);
    }
    grid_free(&grid);
    guarded_free(mines.cells);
}

static int32_t squared_to_goals(const problem *task, gw_point at)
{
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < task->goal_count; i++) {
        const int32_t dx = task->goals[i].x - at.x;
        const int32_t dy = task->goals[i].y - at.y;
        if (dx * dx + dy * dy < least)
            least = dx * dx + dy * dy;
    }
    return least;
}

void compare_nearest(problem *task)
{
    const byte_map *const map = &task->map;
    task->goals[0] = map_point(map, task->choice % map_area(map)); /* It may be a wall. */
    give_workspace(task, GW_NEAREST_BYTES(map->width, map->height, task->with.ring));
    gw_nearest nearest;
    gw_status status = gw_nearest_start(&nearest, &task->grid, task->from, task->goals,
                                        task->goal_count, task->workspace, task->size);
    STEP_TO_END(status, gw_nearest_step, &nearest, task->with.budget);
    REQUIRE(status == GW_OK && map_inside(map, nearest.point.x, nearest.point.y));
    reference_flood(map, task->from, false, reached);
    const size_t found = map_index(map, nearest.point);
    const int32_t least = squared_to_goals(task, nearest.point);
    REQUIRE(reached[found]);
    for (size_t i = 0; i < map_area(map); i++)
        REQUIRE(!reached[i] || squared_to_goals(task, map_point(map, i)) >= least + (i < found));
}

void compare_grow(problem *task)
{
    /* The reference tries every cell in reach, so only a small map can afford a large radius. */
    const uint32_t radius_squared = task->choice % (uint32_t)(1 + 60000 / map_area(&task->map));
    gw_grid grown = grid_alloc(&task->map, task->grid.bits);
    gw_grid_fill(&grown, 1);
    gw_grow grow;
    gw_status status = gw_grow_start(&grow, &task->grid, radius_squared, &grown);
    STEP_TO_END(status, gw_grow_step, &grow, task->with.budget);
    REQUIRE(status == GW_OK);
    map_thicken(&task->map, radius_squared);
    require_cells(&grown, &task->map, task->map.cells);
    grid_free(&grown);
}
