/* The sizes of version 0.1.0, as a record: none grows but where the changelog says so. */
#include "../../support/check.h"
#include "../../support/random.h"

#include <gridwave/gridwave.h>

static uint64_t words_for(uint64_t bits)
{
    return (bits + GW_WORD_BITS - 1) / GW_WORD_BITS;
}

static uint64_t bytes_of(uint64_t words)
{
    return (words * sizeof(gw_word) + 7) / 8 * 8;
}

static uint64_t set_words(uint64_t items)
{
    return items / GW_WORD_BITS + items / (GW_WORD_BITS * GW_WORD_BITS / 2) + 3;
}

/* Searches of 1-bit maps have a wider border, which tells most on a small or narrow one. */
static uint64_t with_margin(uint64_t bytes, uint32_t w, uint32_t h, uint32_t ring)
{
    return w >= 64 && h >= 64 && ring >= GW_RING_DEFAULT
               ? bytes + bytes * (GW_WORD_BITS == 64 ? 10 : 7) / 100
               : 2 * bytes + bytes / 16 + 64;
}

static void check_map_sizes(uint32_t w, uint32_t h, uint32_t ring)
{
    typedef struct {
        gw_word *labels;
        gw_word cells;
        int32_t place;
    } route_entry;
    const uint64_t plane = words_for(w) * (h + 1) + 1;
    const uint64_t indexes = ring * sizeof(gw_index);
    const uint64_t flood = bytes_of(plane + set_words(plane)) + indexes;
    const uint64_t wave =
        bytes_of(3 * words_for(plane) + 2 * set_words(words_for(plane))) + indexes;
    const uint64_t field = bytes_of(2 * plane + 3 * set_words(plane)) + ring * sizeof(route_entry);
    CHECK(GW_FLOOD_BYTES(w, h, ring) <= flood && GW_NEAREST_BYTES(w, h, ring) <= flood);
    CHECK(GW_GRAZE_BYTES(w, h, ring) <= flood && GW_MINEMAP_BYTES(w, h, ring) <= flood);
    CHECK(GW_WAVE_BYTES(w, h, ring) <= wave && GW_RESCUE_BYTES(w, h, ring) <= wave);
    for (uint32_t bits = 1; bits <= 4; bits++) {
        const uint64_t most =
            bits == 1 ? with_margin(field, w, h, ring) : bytes_of(7 * plane) + wave;
        CHECK(GW_FIELD_BYTES(w, h, bits, ring) <= most && GW_ROUTE_BYTES(w, h, bits, ring) <= most);
        CHECK_EQUAL(GW_GRID_BYTES(w, h, bits), plane * bits * sizeof(gw_word));
    }
    CHECK(GW_ROUTE8_BYTES(w, h, GW_ROUTE8_POOL_MIN) <= bytes_of(plane) + 32);
    CHECK(GW_SEEK_BYTES(w, h, ring) <=
          with_margin(bytes_of(2 * plane + 3 * set_words(plane)) + indexes, w, h, ring));
    CHECK(GW_ROUTE8_POOL_USUAL(w, h) <= (w * h < 12992 ? 8960 : w * h / 16 * 11 + 32));
    CHECK(GW_ROUTE8_POOL_ENOUGH(w, h, ring) <= (uint64_t)w * h * 72 + ring * 64 + 32);
    CHECK(GW_BFS_BYTES(w) <= bytes_of(w / GW_WORD_BITS + 1) + 3 * w * sizeof(gw_index));
    CHECK(GW_GRAPH_BYTES(w, h, false) <= (w + 1 + 2 * h) * sizeof(gw_index));
}

static void check_maze_sizes(uint32_t w, uint32_t h, uint32_t ring)
{
    const uint32_t row_bytes = (w + 7) / 8 * h;
    CHECK(GW_MAZE_BYTES(w, h) <= 6 * row_bytes + 1);
    CHECK(GW_MAZE_FLOOD_BYTES(w, h, ring) <= 2 * (row_bytes + ring));
    CHECK(GW_MAZE_PLAN_BYTES(w, h, ring) <= (w * h + ring) * sizeof(gw_index));
    CHECK_EQUAL(GW_MAZE_SAVED_BYTES(w, h), (w * h + 1) / 2 + (w * h + 3) / 4 + 6);
}

static void no_size_grows(void)
{
    for (uint32_t round = 0; round < 20000; round++) {
        const uint32_t ring = GW_RING_MIN + random_below(1U << random_below(10));
        check_map_sizes(1 + random_below(GW_SIDE_MAX >> random_below(15)),
                        1 + random_below(GW_SIDE_MAX >> random_below(15)), ring);
        check_maze_sizes(1 + random_below(32), 1 + random_below(32), ring);
    }
}

int main(void)
{
    RUN(no_size_grows);
    return check_finish();
}
