/* Size arithmetic does not wrap: in the macros, or where a search checks its memory. */
#include "../../support/searches.h"

#if SIZE_MAX > UINT32_MAX
#include <sys/mman.h>
#endif

/* A macro gives those planes of a bit a cell, and little more. */
static void check_planes(uint64_t bytes, uint16_t side, uint8_t planes)
{
    const uint64_t plane = (uint64_t)side * side / 8;
    CHECK(bytes >= plane * planes);
    CHECK(bytes <= plane * planes + plane * 2);
}

static void grid_macros_hold_up_to_the_largest_side(void)
{
    static const uint16_t sides[] = {255, 256, 1024, 16384, GW_SIDE_MAX};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const uint16_t side = sides[i];
        const uint64_t area = (uint64_t)side * side;
        check_planes(GW_GRID_BYTES(side, side, 4), side, 4);
        check_planes(GW_FLOOD_BYTES(side, side, GW_RING_MIN), side, 1);
        check_planes(GW_FIELD_BYTES(side, side, 1, GW_RING_MIN), side, 2);
        check_planes(GW_ROUTE_BYTES(side, side, 4, GW_RING_MIN), side, 7);
        check_planes(GW_ROUTE8_BYTES(side, side, GW_ROUTE8_POOL_MIN), side, 1);
        CHECK(GW_WAVE_BYTES(side, side, GW_RING_MIN) >= area / 8 / GW_WORD_BITS * 3);
        CHECK(GW_ROUTE8_POOL_USUAL(side, side) > area / 2);
        CHECK(GW_ROUTE8_POOL_USUAL(side, side) < area || side < 100);
        CHECK(GW_ROUTE8_BYTES(side, side, GW_ROUTE8_POOL_ENOUGH(side, side, UINT32_MAX)) >
              area * 64 + UINT32_MAX);
    }
}

/* Constants are ints, which are narrower than the uint16_t variables above on a 16-bit CPU. */
static void macros_take_the_largest_constants(void)
{
    check_planes(GW_GRID_BYTES(GW_SIDE_MAX, GW_SIDE_MAX, 4), GW_SIDE_MAX, 4);
    check_planes(GW_FIELD_BYTES(GW_SIDE_MAX, GW_SIDE_MAX, 4, INT16_MAX), GW_SIDE_MAX, 7);
    CHECK_EQUAL(GW_FLOOD_BYTES(1, 1, INT16_MAX) - GW_FLOOD_BYTES(1, 1, 0),
                (uint64_t)INT16_MAX * sizeof(gw_index));
    CHECK_EQUAL(GW_GRAPH_BYTES(GW_INDEX_MAX, GW_INDEX_MAX, false),
                ((uint64_t)GW_INDEX_MAX * 3 + 1) * sizeof(gw_index));
    CHECK(GW_BFS_BYTES(GW_INDEX_MAX) >=
          (uint64_t)GW_INDEX_MAX * 3 * sizeof(gw_index) + GW_INDEX_MAX / 8);
    CHECK_EQUAL(GW_MAZE_BYTES(GW_MAZE_SIDE_MAX, GW_MAZE_SIDE_MAX), 769);
    CHECK_EQUAL(GW_MAZE_SAVED_BYTES(GW_MAZE_SIDE_MAX, GW_MAZE_SIDE_MAX), 774);
    CHECK_EQUAL(GW_MAZE_FLOOD_BYTES(GW_MAZE_SIDE_MAX, GW_MAZE_SIDE_MAX, 255), 766);
    CHECK_EQUAL(GW_MAZE_PLAN_BYTES(GW_MAZE_SIDE_MAX, GW_MAZE_SIDE_MAX, 1024),
                2048 * sizeof(gw_index));
}

#if SIZE_MAX > UINT32_MAX && defined(MAP_NORESERVE)
/* Only the pages that a search touches are real. */
static void search_in_huge_workspace(request *r)
{
    r->size = (size_t)UINT32_MAX + 2;
    r->ring = UINT32_MAX;
    r->workspace = mmap(NULL, r->size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (CHECK(r->workspace != MAP_FAILED)) { /* NOLINT(performance-no-int-to-ptr) */
        check_answer(r, r->search->begin(r, true));
        munmap(r->workspace, r->size);
    }
}

static void a_workspace_may_be_larger_than_32_bits_can_count(void)
{
    try_searches(TAKES_WORKSPACE, search_in_huge_workspace);
}
#endif

int main(void)
{
    RUN(grid_macros_hold_up_to_the_largest_side);
    RUN(macros_take_the_largest_constants);
#if SIZE_MAX > UINT32_MAX && defined(MAP_NORESERVE)
    RUN(a_workspace_may_be_larger_than_32_bits_can_count);
#endif
    return check_finish();
}
