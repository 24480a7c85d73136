/* Lines, against clipping a segment to each cell's square. */
#include "../../support/grids.h"
#include "../../support/segments.h"

#include <gridwave/sight.h>

static void check_line(gw_point from, gw_point to)
{
    enum { SIDE = 13 };
    bool walked[SIDE][SIDE] = {{false}};
    double progress = 0;
    segment_part part;
    gw_line line;
    gw_line_start(&line, from, to);
    do {
        if (!CHECK(segment_clip(from, to, line.at, &part)))
            return;
        CHECK(!walked[line.at.y][line.at.x] && part.enters == progress);
        CHECK_EQUAL(line.corner, part.enters == part.leaves);
        walked[line.at.y][line.at.x] = true;
        progress = part.leaves;
    } while (gw_line_next(&line));
    CHECK(!gw_line_next(&line) && line.at.x == to.x && line.at.y == to.y);
    for (gw_point at = {0, 0}; at.y < SIDE; at.y++) {
        for (at.x = 0; at.x < SIDE; at.x++)
            CHECK_EQUAL(walked[at.y][at.x], segment_clip(from, to, at, &part));
    }
}

static void a_line_walks_the_cells_that_it_touches_in_order(void)
{
    for (gw_point to = {0, 0}; to.y < 13; to.y++) {
        for (to.x = 0; to.x < 13; to.x++) {
            check_line((gw_point){6, 6}, to);
            check_line(to, (gw_point){0, 12});
        }
    }
}

static void the_longest_line(void)
{
    gw_line line = {0};
    CHECK(!gw_line_next(&line));
    uint32_t cells = 1;
    for (gw_line_start(&line, (gw_point){UINT16_MAX, 0}, (gw_point){0, UINT16_MAX});
         gw_line_next(&line);)
        cells++;
    CHECK_EQUAL(cells, 3 * UINT32_C(65535) + 1);
}

static void check_sight(const byte_map *map, const gw_grid *grid, gw_point from, gw_point to)
{
    const gw_status want = segment_measure(map, from, to).in_sight ? GW_OK : GW_BLOCKED;
    gw_point wall = {0, 0};
    CHECK_EQUAL(gw_sight(grid, to, from, NULL), want);
    CHECK_EQUAL(gw_sight(grid, from, to, &wall), want);
    if (want == GW_OK)
        return;
    segment_part first;
    CHECK(segment_clip(from, to, wall, &first) && map_get(map, wall.x, wall.y) == GW_WALL);
    for (size_t i = 0; i < map_area(map); i++) {
        segment_part part;
        if (map->cells[i] == GW_WALL && segment_clip(from, to, map_point(map, i), &part))
            CHECK(part.enters >= first.enters);
    }
}

static void sight_is_symmetric_and_finds_the_first_wall(void)
{
    for (uint16_t width = 1; width <= 80; width++) {
        const uint8_t bits = (uint8_t)(1 + random_below(4));
        byte_map map = map_random(width, (uint16_t)(1 + random_below(20)), bits, random_below(12));
        gw_grid grid = grid_alloc(&map, bits);
        for (uint32_t i = 0; i < 20; i++)
            check_sight(&map, &grid, map_point(&map, random_below((uint32_t)map_area(&map))),
                        map_point(&map, random_below((uint32_t)map_area(&map))));
        const gw_point origin = {0, 0};
        CHECK_EQUAL(gw_sight(&grid, origin, (gw_point){width, 0}, NULL), GW_OUTSIDE);
        CHECK_EQUAL(gw_sight(&grid, (gw_point){0, map.height}, origin, NULL), GW_OUTSIDE);
        CHECK_EQUAL(gw_sight(&(gw_grid){0}, origin, origin, NULL), GW_BAD_ARGUMENT);
        grid_free(&grid);
        guarded_free(map.cells);
    }
}

int main(void)
{
    RUN(a_line_walks_the_cells_that_it_touches_in_order);
    RUN(the_longest_line);
    RUN(sight_is_symmetric_and_finds_the_first_wall);
    return check_finish();
}
