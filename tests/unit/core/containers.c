/* The grid, the ring, the set and the worklist. */
#include "../../../lib/core/worklist.h"
#include "../../support/trials.h"

#include <gridwave/ring.h>

#include <string.h>

static void check_cells(const gw_grid *grid, const byte_map *map)
{
    for (int32_t y = 0; y <= map->height; y++) {
        for (int32_t x = 0; x <= map->width; x++)
            CHECK_EQUAL(gw_grid_get(grid, (uint16_t)x, (uint16_t)y), map_get(map, x, y));
    }
}

static void a_grid_holds_what_was_set_filled_or_copied(void)
{
    for (uint16_t width = 1; width <= 130; width++) {
        const uint8_t bits = (uint8_t)(1 + random_below(4));
        byte_map map = map_alloc(width, (uint16_t)(1 + random_below(5)));
        memset(map.cells, (int)random_below(1U << bits), map_area(&map));
        gw_grid grid = grid_alloc(&map, bits);
        gw_grid filled = grid_alloc(&map, bits);
        CHECK_EQUAL(gw_grid_fill(&filled, (uint8_t)((1U << bits) - 1)), GW_OK);
        CHECK_EQUAL(gw_grid_fill(&filled, map.cells[0]), GW_OK);
        CHECK(memcmp(grid.words_, filled.words_, GW_GRID_BYTES(width, map.height, bits)) == 0);

        gw_grid wider = grid_alloc(&map, 4);
        gw_grid_fill(&wider, 15);
        for (size_t i = 0; i < map_area(&map); i++)
            map.cells[i] = (uint8_t)random_below(1U << bits);
        map_to_grid(&map, &grid);
        check_cells(&grid, &map);
        CHECK_EQUAL(gw_grid_copy(&wider, &grid), GW_OK);
        check_cells(&wider, &map);
        for (size_t i = 0; i < map_area(&map); i++)
            map.cells[i] = map.cells[i] != 0;
        gw_grid flat = grid_alloc(&map, 1);
        gw_grid_fill(&flat, 1);
        CHECK_EQUAL(gw_grid_copy(&flat, &wider), GW_OK);
        check_cells(&flat, &map);
        grid_free(&flat);
        grid_free(&wider);
        grid_free(&filled);
        grid_free(&grid);
        guarded_free(map.cells);
    }
}

static void a_ring_is_first_in_first_out(void)
{
    for (gw_index capacity = 0; capacity < 9; capacity++) {
        gw_index *const items = guarded_alloc(capacity * sizeof(gw_index));
        gw_ring ring;
        gw_ring_init(&ring, items, capacity);
        gw_index pushed = 0;
        gw_index popped = 0;
        uint32_t refused = 0;
        for (uint32_t round = 0; round < 2000; round++) {
            gw_index item = 0;
            if (random_percent(50)) {
                const bool room = pushed - popped < capacity;
                CHECK_EQUAL(gw_ring_push(&ring, pushed), room);
                pushed += room;
                refused += !room;
            } else if (CHECK_EQUAL(gw_ring_pop(&ring, &item), pushed != popped) &&
                       pushed != popped) {
                CHECK_EQUAL(item, popped++);
            }
            CHECK_EQUAL(ring.count, pushed - popped);
        }
        CHECK_EQUAL(ring.usage.ring_peak, capacity);
        CHECK_EQUAL(ring.usage.ring_overflows, refused);
        guarded_free(items);
    }
}

static void the_overflow_count_does_not_wrap(void)
{
    gw_ring ring;
    gw_ring_init(&ring, NULL, 9);
    ring.usage.ring_overflows = UINT32_MAX;
    CHECK(!gw_ring_push(&ring, 1));
    CHECK_EQUAL(ring.usage.ring_overflows, UINT32_MAX);
}

/* Twice over, in memory that starts as junk. */
static void check_set(uint32_t items, uint32_t percent)
{
    gw_word *const words = guarded_alloc(GW_SET_WORDS_(items) * sizeof(gw_word));
    uint8_t *const held = guarded_alloc(items);
    gw_set_ set;
    gw_set_init(&set, words, items);
    for (uint8_t round = 0; round < 2; round++) {
        for (gw_index item = items; item-- > 0;) {
            held[item] = random_percent(percent) || item == 0 || item == items - 1;
            for (uint8_t times = 0; times < 2 * held[item]; times++)
                CHECK_EQUAL(gw_set_add(&set, item), times == 0);
        }
        for (gw_index item = 0; item < items; item++) {
            if (held[item] && CHECK(gw_set_any(&set))) {
                CHECK_EQUAL(gw_set_first(&set), item);
                CHECK_EQUAL(gw_set_take(&set), item);
            }
        }
        CHECK(!gw_set_any(&set));
    }
    guarded_free(held);
    guarded_free(words);
}

static void a_set_gives_each_item_once_in_rising_order(void)
{
    for (uint32_t items = 1; items < 600; items++)
        check_set(items, 100);
    for (uint32_t items = 600; items < 300000; items += items / 7)
        check_set(items, 3);
}

/* The ring is still full of this round's items when the next round's only one comes. */
static void a_round_may_have_spilled_whole(void)
{
    static const gw_index first_round[] = {1, 2, 3, 4, 0};
    const size_t size = GW_WORDS_BYTES_(2 * GW_SET_WORDS_(8)) + GW_RING_BYTES_(GW_RING_MIN);
    void *const workspace = guarded_alloc(size);
    gw_rounds_ rounds = {0};
    gw_index item;
    CHECK(gw_rounds_init(&rounds, workspace, size, 0, 8));
    for (size_t i = 0; i < COUNT_OF(first_round); i++)
        gw_worklist_put(&rounds.next, first_round[i]);
    CHECK(gw_rounds_turn(&rounds));
    gw_worklist_put(&rounds.next, 7);
    for (gw_index wanted = 0; wanted < COUNT_OF(first_round); wanted++)
        CHECK(gw_rounds_take(&rounds, &item) && item == wanted);
    CHECK(!gw_rounds_take(&rounds, &item) && gw_rounds_turn(&rounds));
    CHECK(gw_rounds_take(&rounds, &item) && item == 7);
    CHECK(!gw_rounds_take(&rounds, &item) && !gw_rounds_turn(&rounds));
    guarded_free(workspace);
}

int main(void)
{
    RUN(a_grid_holds_what_was_set_filled_or_copied);
    RUN(a_ring_is_first_in_first_out);
    RUN(the_overflow_count_does_not_wrap);
    RUN(a_set_gives_each_item_once_in_rising_order);
    RUN(a_round_may_have_spilled_whole);
    return check_finish();
}
