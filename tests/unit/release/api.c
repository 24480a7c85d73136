/* The API of version 0.1.0, as a record: no function changes its type, and no size grows. */
#include "../../support/check.h"
#include "../../support/random.h"

#include <gridwave/gridwave.h>

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `result` is a type. */
#define HAS(result, name, ...) CHECK(_Generic(name, result(*)(__VA_ARGS__) : true, default : false))

static void functions_keep_their_types(void)
{
    HAS(gw_status, gw_field_start, gw_field *, const gw_grid *, const gw_point *, size_t,
        uint32_t *, void *, size_t);
    HAS(gw_status, gw_field_step, gw_field *, uint32_t);
    HAS(gw_status, gw_field_run, gw_field *, const gw_grid *, const gw_point *, size_t, uint32_t *,
        void *, size_t);
    HAS(gw_usage, gw_field_usage, const gw_field *);
    HAS(gw_status, gw_field_next, const gw_field *, gw_point, gw_point *);
    HAS(gw_status, gw_flood_start, gw_flood *, const gw_grid *, gw_point, uint8_t, void *, size_t);
    HAS(gw_status, gw_flood_step, gw_flood *, uint32_t);
    HAS(gw_status, gw_flood_run, gw_flood *, const gw_grid *, gw_point, uint8_t, void *, size_t);
    HAS(gw_usage, gw_flood_usage, const gw_flood *);
    HAS(gw_status, gw_frame_import, gw_grid *, const void *, size_t, size_t, uint8_t);
    HAS(gw_status, gw_frame_export, const gw_grid *, void *, size_t, size_t, uint8_t);
    HAS(gw_status, gw_frame_paint, const gw_grid *, void *, size_t, size_t, uint8_t);
    HAS(gw_status, gw_graph_build, gw_graph *, gw_index, const gw_edge *, gw_index, bool, void *,
        size_t);
    HAS(gw_status, gw_bfs_start, gw_bfs *, const gw_graph *, gw_index, void *, size_t);
    HAS(gw_status, gw_bfs_start_matrix, gw_bfs *, const gw_grid *, gw_index, void *, size_t);
    HAS(gw_status, gw_bfs_step, gw_bfs *, uint32_t);
    HAS(gw_status, gw_bfs_run, gw_bfs *, const gw_graph *, gw_index, void *, size_t);
    HAS(gw_status, gw_bfs_run_matrix, gw_bfs *, const gw_grid *, gw_index, void *, size_t);
    HAS(gw_status, gw_bfs_path, const gw_bfs *, gw_index, gw_index *, gw_index);
    HAS(gw_status, gw_graze_start, gw_graze *, const gw_grid *, gw_point, void *, size_t);
    HAS(gw_status, gw_graze_step, gw_graze *, uint32_t);
    HAS(gw_status, gw_graze_run, gw_graze *, const gw_grid *, gw_point, void *, size_t);
    HAS(gw_usage, gw_graze_usage, const gw_graze *);
    HAS(gw_status, gw_grid_init, gw_grid *, uint16_t, uint16_t, uint8_t, void *, size_t);
    HAS(gw_status, gw_grid_fill, gw_grid *, uint8_t);
    HAS(gw_status, gw_grid_copy, gw_grid *, const gw_grid *);
    HAS(gw_status, gw_grid_set, gw_grid *, uint16_t, uint16_t, uint8_t);
    HAS(uint8_t, gw_grid_get, const gw_grid *, uint16_t, uint16_t);
    HAS(gw_status, gw_grow_start, gw_grow *, const gw_grid *, uint32_t, gw_grid *);
    HAS(gw_status, gw_grow_step, gw_grow *, uint32_t);
    HAS(gw_status, gw_grow_run, gw_grow *, const gw_grid *, uint32_t, gw_grid *);
    HAS(gw_status, gw_maze_init, gw_maze *, uint16_t, uint16_t, void *, size_t);
    HAS(uint8_t, gw_maze_wall, const gw_maze *, gw_cell, uint8_t);
    HAS(gw_status, gw_maze_set_wall, gw_maze *, gw_cell, uint8_t, uint8_t);
    HAS(gw_cell, gw_maze_neighbour, gw_cell, uint8_t);
    HAS(gw_status, gw_maze_save, const gw_maze *, uint8_t *, size_t);
    HAS(gw_status, gw_maze_restore, gw_maze *, const uint8_t *, size_t);
    HAS(gw_status, gw_maze_explorer_init, gw_maze_explorer *, gw_maze *, const gw_maze_course *,
        void *, size_t);
    HAS(gw_status, gw_maze_explorer_start, gw_maze_explorer *, uint8_t);
    HAS(gw_status, gw_maze_explorer_step, gw_maze_explorer *, uint32_t);
    HAS(gw_status, gw_maze_explorer_run, gw_maze_explorer *, uint8_t);
    HAS(gw_usage, gw_maze_explorer_usage, const gw_maze_explorer *);
    HAS(gw_status, gw_maze_flood_start, gw_maze_flood *, const gw_maze *, gw_cell, const gw_cell *,
        size_t, uint8_t, void *, size_t);
    HAS(gw_status, gw_maze_flood_step, gw_maze_flood *, uint32_t);
    HAS(gw_status, gw_maze_flood_run, gw_maze_flood *, const gw_maze *, gw_cell, const gw_cell *,
        size_t, uint8_t, void *, size_t);
    HAS(gw_usage, gw_maze_flood_usage, const gw_maze_flood *);
    HAS(bool, gw_maze_flood_next, const gw_maze_flood *, gw_cell, uint8_t *);
    HAS(uint16_t, gw_maze_flood_distance, const gw_maze_flood *, gw_cell);
    HAS(gw_status, gw_maze_plan_start, gw_maze_plan *, const gw_maze *, const gw_maze_course *,
        uint8_t, void *, size_t);
    HAS(gw_status, gw_maze_plan_step, gw_maze_plan *, uint32_t);
    HAS(gw_status, gw_maze_plan_run, gw_maze_plan *, const gw_maze *, const gw_maze_course *,
        uint8_t, void *, size_t);
    HAS(gw_usage, gw_maze_plan_usage, const gw_maze_plan *);
    HAS(bool, gw_maze_plan_next, const gw_maze_plan *, gw_maze_leg *);
    HAS(gw_status, gw_maze_proof_start, gw_maze_proof *, const gw_maze *, const gw_maze_course *,
        void *, size_t);
    HAS(gw_status, gw_maze_proof_step, gw_maze_proof *, uint32_t);
    HAS(gw_status, gw_maze_proof_run, gw_maze_proof *, const gw_maze *, const gw_maze_course *,
        void *, size_t);
    HAS(gw_usage, gw_maze_proof_usage, const gw_maze_proof *);
    HAS(gw_status, gw_minemap_start, gw_minemap *, gw_grid *, void *, size_t);
    HAS(gw_status, gw_minemap_step, gw_minemap *, uint32_t);
    HAS(gw_status, gw_minemap_run, gw_minemap *, gw_grid *, void *, size_t);
    HAS(gw_usage, gw_minemap_usage, const gw_minemap *);
    HAS(gw_minemap_cell, gw_minemap_get, const gw_minemap *, uint16_t, uint16_t);
    HAS(gw_status, gw_nearest_start, gw_nearest *, const gw_grid *, gw_point, const gw_point *,
        size_t, void *, size_t);
    HAS(gw_status, gw_nearest_step, gw_nearest *, uint32_t);
    HAS(gw_status, gw_nearest_run, gw_nearest *, const gw_grid *, gw_point, const gw_point *,
        size_t, void *, size_t);
    HAS(gw_usage, gw_nearest_usage, const gw_nearest *);
    HAS(gw_status, gw_rescue_start, gw_rescue *, gw_grid *, gw_point, void *, size_t);
    HAS(gw_status, gw_rescue_step, gw_rescue *, uint32_t);
    HAS(gw_status, gw_rescue_run, gw_rescue *, gw_grid *, gw_point, void *, size_t);
    HAS(gw_usage, gw_rescue_usage, const gw_rescue *);
    HAS(void, gw_ring_init, gw_ring *, gw_index *, gw_index);
    HAS(bool, gw_ring_push, gw_ring *, gw_index);
    HAS(bool, gw_ring_pop, gw_ring *, gw_index *);
    HAS(gw_status, gw_route_start, gw_route *, const gw_grid *, gw_point, const gw_point *, size_t,
        void *, size_t);
    HAS(gw_status, gw_route_step, gw_route *, uint32_t);
    HAS(gw_status, gw_route_run, gw_route *, const gw_grid *, gw_point, const gw_point *, size_t,
        void *, size_t);
    HAS(gw_usage, gw_route_usage, const gw_route *);
    HAS(bool, gw_route_next, gw_route *, uint32_t, gw_leg *);
    HAS(gw_status, gw_route8_start, gw_route8 *, const gw_grid *, gw_point, const gw_point *,
        size_t, void *, size_t);
    HAS(gw_status, gw_route8_step, gw_route8 *, uint32_t);
    HAS(gw_status, gw_route8_run, gw_route8 *, const gw_grid *, gw_point, const gw_point *, size_t,
        void *, size_t);
    HAS(bool, gw_route8_next, gw_route8 *, uint32_t, gw_leg *);
    HAS(gw_status, gw_wave_start, gw_wave *, gw_grid *, gw_point, void *, size_t);
    HAS(gw_status, gw_wave_step, gw_wave *, uint32_t);
    HAS(gw_status, gw_wave_run, gw_wave *, gw_grid *, gw_point, void *, size_t);
    HAS(gw_usage, gw_wave_usage, const gw_wave *);
}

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
        const uint64_t most = bits == 1 ? field : bytes_of(7 * plane) + wave;
        CHECK(GW_FIELD_BYTES(w, h, bits, ring) <= most && GW_ROUTE_BYTES(w, h, bits, ring) <= most);
        CHECK_EQUAL(GW_GRID_BYTES(w, h, bits), plane * bits * sizeof(gw_word));
    }
    CHECK(GW_ROUTE8_BYTES(w, h, GW_ROUTE8_POOL_MIN) <= bytes_of(plane) + 32);
    CHECK(GW_ROUTE8_POOL_USUAL(w, h) <= w * h / 16 * 11 + 32);
    CHECK(GW_ROUTE8_POOL_ENOUGH(w, h, ring) <= (uint64_t)w * h * 72 + ring * 64 + 32);
    CHECK(GW_BFS_BYTES(w) <= bytes_of(w / GW_WORD_BITS + 1) + 3 * w * sizeof(gw_index));
    CHECK(GW_GRAPH_BYTES(w, h, false) <= (w + 1 + 2 * h) * sizeof(gw_index));
}

static void check_maze_sizes(uint32_t w, uint32_t h, uint32_t ring)
{
    const uint32_t row_bytes = (w + 7) / 8 * h;
    CHECK(GW_MAZE_BYTES(w, h) <= 4 * row_bytes + 1);
    CHECK(GW_MAZE_FLOOD_BYTES(w, h, ring) <= 2 * (row_bytes + ring));
    CHECK(GW_MAZE_PLAN_BYTES(w, h, ring) <= (w * h + ring) * sizeof(gw_index));
    CHECK_EQUAL(GW_MAZE_SAVED_BYTES(w, h), (w * h + 1) / 2 + 6);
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
    RUN(functions_keep_their_types);
    RUN(no_size_grows);
    return check_finish();
}
