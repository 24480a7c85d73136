/* Grids as sets, against the same done a cell at a time. */
#include "../../support/grids.h"

#include <gridwave/mask.h>

/* Three random grids with the same sides, and a box. `want` has the cells of `to`. */
typedef struct {
    byte_map want, first, second;
    gw_grid to, a, b;
    const gw_box *box;
} scene;

static uint8_t any_bits(void)
{
    return (uint8_t)(1 + random_below(4));
}

static void try_scenes(void (*test)(scene *), uint8_t to_bits, uint8_t a_bits)
{
    for (uint16_t round = 0; round < 280; round++) {
        const uint16_t width = (uint16_t)(1 + round / 2);
        const uint16_t height = (uint16_t)(1 + random_below(7));
        const uint8_t bits[] = {to_bits ? to_bits : any_bits(), a_bits ? a_bits : any_bits(),
                                any_bits()};
        scene s = {.want = map_random(width, height, bits[0], 50),
                   .first = map_random(width, height, bits[1], random_below(101)),
                   .second = map_random(width, height, bits[2], 50)};
        s.to = grid_alloc(&s.want, bits[0]);
        s.a = grid_alloc(&s.first, bits[1]);
        s.b = grid_alloc(&s.second, bits[2]);
        gw_box box = box_random(&s.want);
        if (random_percent(20))
            box.max = (gw_point){UINT16_MAX, (uint16_t)random_below(10)};
        if (random_percent(10))
            box.min.x = (uint16_t)random_below(200);
        s.box = round % 2 ? &box : NULL;
        test(&s);
        CHECK(grid_equals(&s.to, &s.want));
        grid_free(&s.to);
        grid_free(&s.a);
        grid_free(&s.b);
        guarded_free(s.want.cells);
        guarded_free(s.first.cells);
        guarded_free(s.second.cells);
    }
}

static void try_combine(scene *s)
{
    const gw_operation operation = (gw_operation)random_below(3);
    const bool in_place = random_percent(30);
    CHECK_EQUAL(gw_grid_combine(&s->to, in_place ? &s->to : &s->a, operation, &s->b, s->box),
                GW_OK);
    for (size_t i = 0; i < map_area(&s->want); i++) {
        const bool a = (in_place ? s->want.cells : s->first.cells)[i] != 0;
        const bool b = s->second.cells[i] != 0;
        const bool results[] = {[GW_AND] = a && b, [GW_OR] = a || b, [GW_AND_NOT] = a && !b};
        if (box_holds(s->box, map_point(&s->want, i)))
            s->want.cells[i] = results[operation];
    }
}

static bool unset_on_map(const byte_map *map, int32_t x, int32_t y)
{
    return map_inside(map, x, y) && map_get(map, x, y) == 0;
}

static void try_frontier(scene *s)
{
    const byte_map *const region = &s->first;
    CHECK_EQUAL(gw_grid_frontier(&s->to, &s->a, s->box), GW_OK);
    for (size_t i = 0; i < map_area(region); i++) {
        const gw_point at = map_point(region, i);
        if (box_holds(s->box, at))
            s->want.cells[i] =
                region->cells[i] &&
                (unset_on_map(region, at.x - 1, at.y) || unset_on_map(region, at.x + 1, at.y) ||
                 unset_on_map(region, at.x, at.y - 1) || unset_on_map(region, at.x, at.y + 1));
    }
}

static void try_paint(scene *s)
{
    const uint8_t value = (uint8_t)random_below(1U << s->to.bits);
    const gw_grid *const masks[] = {NULL, &s->a, &s->to};
    const uint32_t choice = random_below(3);
    CHECK_EQUAL(gw_grid_paint(&s->to, masks[choice], value, s->box), GW_OK);
    for (size_t i = 0; i < map_area(&s->want); i++) {
        const uint8_t masked[] = {1, s->first.cells[i], s->want.cells[i]};
        if (masked[choice] && box_holds(s->box, map_point(&s->want, i)))
            s->want.cells[i] = value;
    }
}

static void try_count_and_find(scene *s)
{
    uint32_t count = 0;
    gw_point at = {0, 0};
    for (size_t i = 0; i < map_area(&s->first); i++) {
        if (s->first.cells[i] == 0 || !box_holds(s->box, map_point(&s->first, i)))
            continue;
        count++;
        CHECK(gw_grid_find(&s->a, &at, s->box) && map_index(&s->first, at) == i);
        at.x++;
    }
    CHECK(!gw_grid_find(&s->a, &at, s->box));
    CHECK_EQUAL(gw_grid_count(&s->a, s->box), count);
}

static void each_call_matches_its_definition(void)
{
    try_scenes(try_combine, 1, 0);
    try_scenes(try_frontier, 1, 1);
    try_scenes(try_paint, 0, 0);
    try_scenes(try_count_and_find, 1, 0);
}

static void the_widest_grid(void)
{
    byte_map map = map_random(GW_SIDE_MAX, 1, 1, 100);
    gw_grid region = grid_alloc(&map, 1);
    gw_grid frontier = grid_alloc(&map, 1);
    gw_grid_paint(&region, NULL, 1, &(gw_box){{GW_SIDE_MAX - 3, 0}, {UINT16_MAX, UINT16_MAX}});
    gw_grid_frontier(&frontier, &region, NULL);
    gw_point at = {0, 0};
    CHECK(gw_grid_find(&frontier, &at, NULL) && at.x == GW_SIDE_MAX - 3);
    CHECK(gw_grid_count(&region, NULL) == 3 && gw_grid_count(&frontier, NULL) == 1);
    grid_free(&frontier);
    grid_free(&region);
    guarded_free(map.cells);
}

static void a_box_widens_as_far_as_coordinates_go(void)
{
    const gw_box box = gw_box_widen((gw_box){{2, 9}, {65534, 9}}, 3);
    CHECK(box.min.x == 0 && box.min.y == 6 && box.max.x == 65535 && box.max.y == 12);
    CHECK(!box_holds((gw_box[]){gw_box_widen((gw_box){{5, 5}, {4, 5}}, 3)}, (gw_point){5, 5}));
}

static void bad_arguments_change_nothing(void)
{
    byte_map map = map_random(9, 3, 1, 50);
    gw_grid grid = grid_alloc(&map, 1);
    gw_grid deep = grid_alloc(&map, 2);
    gw_grid none = {0};
    gw_grid read_only = GW_GRID_PACKED_V1(deep.words_, 9, 3, 1);
    const gw_grid narrow = GW_GRID_PACKED_V1(deep.words_, 8, 3, 1);
    const gw_grid low = GW_GRID_PACKED_V1(deep.words_, 9, 2, 1);
    const gw_grid *const misfits[] = {&none, &narrow, &low};
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        CHECK_EQUAL(gw_grid_combine(&grid, misfits[i], GW_OR, &deep, NULL), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_grid_combine(&grid, &deep, GW_OR, misfits[i], NULL), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_grid_frontier(&grid, misfits[i], NULL), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_grid_paint(&grid, misfits[i], 0, NULL), GW_BAD_ARGUMENT);
    }
    gw_grid *const unwritable[] = {&none, &read_only, &deep};
    for (size_t i = 0; i < COUNT_OF(unwritable); i++) {
        CHECK_EQUAL(gw_grid_combine(unwritable[i], &grid, GW_OR, &grid, NULL), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_grid_frontier(unwritable[i], &grid, NULL), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_grid_paint(unwritable[i], NULL, i == 2 ? 4 : 0, NULL), GW_BAD_ARGUMENT);
    }
    CHECK_EQUAL(gw_grid_combine(&grid, &grid, (gw_operation)3, &grid, NULL), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_grid_frontier(&grid, &grid, NULL), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_grid_frontier(&grid, &deep, NULL), GW_BAD_ARGUMENT);
    CHECK(gw_grid_count(&none, NULL) == 0 && !gw_grid_find(&none, &(gw_point){0, 0}, NULL));
    CHECK(grid_equals(&grid, &map) && grid_equals(&deep, &map));
    grid_free(&deep);
    grid_free(&grid);
    guarded_free(map.cells);
}

int main(void)
{
    RUN(each_call_matches_its_definition);
    RUN(the_widest_grid);
    RUN(a_box_widens_as_far_as_coordinates_go);
    RUN(bad_arguments_change_nothing);
    return check_finish();
}
