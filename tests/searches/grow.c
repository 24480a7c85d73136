/* Growing walls, and the clearance map. `extra` is the grid that they fill. */
#include "../support/printed_path.h"
#include "../support/searches.h"

#include <string.h>

/* The reference tries every cell in reach, so only a small map can afford a large radius. */
static uint32_t radius_squared(const request *r)
{
    return r->choice == 0 ? 9 : r->choice % (1 + UINT32_C(60000) / (uint32_t)map_area(&r->map));
}

static byte_map map_copy(const byte_map *map)
{
    const byte_map copy = map_alloc(map->width, map->height);
    memcpy(copy.cells, map->cells, map_area(map));
    return copy;
}

static void check_result(const request *r, gw_status status, const byte_map *want)
{
    CHECK_EQUAL(status, GW_OK);
    for (size_t i = 0; i < map_area(want); i++) {
        const gw_point at = map_point(want, i);
        CHECK_EQUAL(gw_grid_get(r->extra, at.x, at.y), want->cells[i]);
    }
    guarded_free(want->cells);
}

DEFINE_CALLS(grow, &r->grid, radius_squared(r), r->extra)

static void prepare_grow(request *r)
{
    const size_t size = (size_t)GW_GRID_BYTES(r->map.width, r->map.height, r->bits);
    r->extra = request_alloc(r, sizeof(gw_grid));
    gw_grid_init(r->extra, r->map.width, r->map.height, r->bits, request_alloc(r, size), size);
    gw_grid_fill(r->extra, 1);
}

static uint32_t check_grow(request *r, gw_status status)
{
    byte_map want = map_copy(&r->map);
    map_thicken(&want, radius_squared(r));
    check_result(r, status, &want);
    return 0;
}

/* The change is a quarter of the map, in which every third cell was a wall before. */
static gw_box changed_box(const request *r)
{
    const gw_point min = {r->map.width / 4, r->map.height / 4};
    return (gw_box){min,
                    {(uint16_t)(min.x + r->map.width / 2), (uint16_t)(min.y + r->map.height / 2)}};
}

static gw_status begin_regrow(request *r, bool whole)
{
    return (whole ? gw_regrow_run : gw_regrow_start)(r->state, &r->grid, radius_squared(r),
                                                     r->extra, changed_box(r));
}

static void prepare_regrow(request *r)
{
    const gw_box box = changed_box(r);
    byte_map before = map_copy(&r->map);
    for (gw_point at = box.min; at.y <= box.max.y; at.y++) {
        for (at.x = box.min.x; at.x <= box.max.x; at.x++)
            before.cells[map_index(&before, at)] = map_index(&before, at) % 3 != 0;
    }
    map_thicken(&before, radius_squared(r));
    prepare_grow(r);
    map_to_grid(&before, r->extra);
    guarded_free(before.cells);
}

static gw_point unit_size(const request *r)
{
    const uint32_t most = r->choice % 8 == 7 ? 70 : 4;
    return r->choice == 0 ? (gw_point){3, 2}
                          : (gw_point){(uint16_t)(1 + r->choice / 8 % most),
                                       (uint16_t)(1 + r->choice / 3 % 6)};
}

DEFINE_CALLS(grow_rect, &r->grid, unit_size(r).x, unit_size(r).y, r->extra)

static uint32_t check_grow_rect(request *r, gw_status status)
{
    const gw_point size = unit_size(r);
    const byte_map want = map_copy(&r->map);
    for (size_t i = 0; i < map_area(&want); i++) {
        const gw_point at = map_point(&want, i);
        for (int32_t cell = 0; cell < size.x * size.y && want.cells[i] != GW_WALL; cell++)
            want.cells[i] = map_get(&r->map, at.x + cell % size.x, at.y + cell / size.x) != GW_WALL
                                ? want.cells[i]
                                : GW_WALL;
    }
    check_result(r, status, &want);
    return 0;
}

enum { CLEARANCE_EXTRA = 5 };

static gw_status begin_clearance(request *r, bool whole)
{
    static gw_margin margins[2];
    margins[0] = (gw_margin){radius_squared(r) / 4, GW_WALL};
    margins[1] = (gw_margin){radius_squared(r), CLEARANCE_EXTRA};
    return (whole ? gw_clearance_run : gw_clearance_start)(r->state, &r->grid, margins,
                                                           COUNT_OF(margins), r->extra, WORKSPACE);
}

static gw_status step_clearance(request *r, uint32_t budget)
{
    return gw_clearance_step(r->state, budget);
}

static void prepare_clearance(request *r)
{
    prepare_grow(r);
    r->size = (size_t)GW_CLEARANCE_BYTES(r->map.width);
}

static uint32_t check_clearance(request *r, gw_status status)
{
    const uint8_t most = (uint8_t)(r->bits == 4 ? GW_COST_MAX : (1U << r->bits) - 1);
    byte_map want = map_copy(&r->map);
    byte_map clear = map_copy(&r->map);
    map_thicken(&want, radius_squared(r) / 4);
    map_thicken(&clear, radius_squared(r));
    for (size_t i = 0; i < map_area(&want); i++) {
        const uint8_t sum = (uint8_t)(want.cells[i] + CLEARANCE_EXTRA);
        if (want.cells[i] != GW_WALL && want.cells[i] < most && clear.cells[i] == GW_WALL)
            want.cells[i] = sum < most ? sum : most;
    }
    guarded_free(clear.cells);
    check_result(r, status, &want);
    return 0;
}

static void refuse_unfit_grids(request *r)
{
    gw_grid *const grown = r->extra;
    gw_grid unfit[] = {*grown, *grown, *grown, r->grid, {0}};
    unfit[0].writable_ = NULL;
    unfit[1].width--;
    unfit[2].bits--;
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        *grown = unfit[i];
        check_refused(r, GW_BAD_ARGUMENT);
    }
}

static const search grows[] = {
    {"grow", TAKES_GRID, 1, 4, CALLS(grow), .own_rules = refuse_unfit_grids},
    {"regrow", TAKES_GRID, 1, 4, sizeof(gw_grow), prepare_regrow, begin_regrow, step_grow,
     check_grow, .own_rules = refuse_unfit_grids},
    {"grow for a rectangle", TAKES_GRID, 1, 4, sizeof(gw_grow_rect), prepare_grow, begin_grow_rect,
     step_grow_rect, check_grow_rect, .own_rules = refuse_unfit_grids},
    {"clearance", ON_GRID, 1, 4, CALLS(clearance), .own_rules = refuse_unfit_grids},
};
REGISTER_SEARCHES(grows)
