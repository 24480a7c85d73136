/* Grids, frames, rings, graphs and mazes refuse bad arguments as their headers say. */
#include "../../support/check.h"

#include <gridwave/gridwave.h>

enum { WIDTH = 9, HEIGHT = 3, STRIDE = 2, FRAME_BYTES = STRIDE * HEIGHT };

static GW_MEMORY(memory, 256);
static GW_MEMORY(other_memory, 256);
static const gw_edge edges[] = {{0, 1}, {1, 2}};

/* `make` lays something over `size` bytes, and must take no less. */
static void check_needs(size_t size, gw_status (*make)(void *bytes, size_t size))
{
    uint8_t *const exact = guarded_alloc(size);
    CHECK_EQUAL(make(exact, size), GW_OK);
    CHECK_EQUAL(make(exact, size - 1), GW_BAD_MEMORY);
    CHECK_EQUAL(make(exact, 0), GW_BAD_MEMORY);
    CHECK_EQUAL(make(NULL, size), GW_BAD_MEMORY);
    for (size_t offset = 1; offset < _Alignof(uint64_t); offset++)
        CHECK_EQUAL(make((uint8_t *)memory + offset, size), GW_BAD_MEMORY);
    CHECK_EQUAL(make(exact, SIZE_MAX), GW_OK);
    guarded_free(exact);
}

static gw_status make_grid(void *bytes, size_t size)
{
    gw_grid grid;
    const gw_status status = gw_grid_init(&grid, WIDTH, HEIGHT, 3, bytes, size);
    CHECK_EQUAL(grid.width, status == GW_OK ? WIDTH : 0);
    return status;
}

static gw_status make_graph(void *bytes, size_t size)
{
    gw_graph graph;
    const gw_status status = gw_graph_build(&graph, 3, edges, 2, false, bytes, size);
    CHECK_EQUAL(graph.vertices, status == GW_OK ? 3 : 0);
    return status;
}

static gw_status make_maze(void *bytes, size_t size)
{
    gw_maze maze;
    const gw_status status = gw_maze_init(&maze, WIDTH, HEIGHT, bytes, size);
    CHECK_EQUAL(maze.width, status == GW_OK ? WIDTH : 0);
    return status;
}

static void memory_that_is_short_null_or_misaligned(void)
{
    check_needs(GW_GRID_BYTES(WIDTH, HEIGHT, 3), make_grid);
    check_needs((size_t)GW_GRAPH_BYTES(3, 2, false), make_graph);
    check_needs(GW_MAZE_BYTES(WIDTH, HEIGHT), make_maze);
}

static void sides_of_zero_or_too_many(void)
{
    static const uint16_t sides[] = {0, GW_SIDE_MAX + 1U, UINT16_MAX};
    static const uint16_t maze_sides[] = {0, GW_MAZE_SIDE_MAX + 1, 256 + 1};
    static const uint8_t bits[] = {0, 5, UINT8_MAX};
    gw_grid grid;
    gw_maze maze;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        CHECK_EQUAL(gw_grid_init(&grid, sides[i], 1, 1, memory, SIZE_MAX), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_grid_init(&grid, 1, sides[i], 1, memory, SIZE_MAX), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_grid_init(&grid, 1, 1, bits[i], memory, SIZE_MAX), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_maze_init(&maze, maze_sides[i], 1, memory, SIZE_MAX), GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_maze_init(&maze, 1, maze_sides[i], memory, SIZE_MAX), GW_BAD_ARGUMENT);
    }
    CHECK_EQUAL(gw_grid_init(&grid, GW_SIDE_MAX, GW_SIDE_MAX, 4, memory, sizeof memory),
                GW_BAD_MEMORY);
}

static gw_grid open_grid(void *bytes, uint16_t width, uint16_t height, uint8_t bits)
{
    gw_grid grid;
    CHECK_EQUAL(gw_grid_init(&grid, width, height, bits, bytes, sizeof memory), GW_OK);
    CHECK_EQUAL(gw_grid_fill(&grid, GW_OPEN), GW_OK);
    return grid;
}

static void check_unwritable(gw_grid *grid, const gw_grid *source)
{
    const uint8_t pixels[FRAME_BYTES] = {0};
    CHECK_EQUAL(gw_grid_fill(grid, 0), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_grid_set(grid, 0, 0, 0), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_grid_copy(grid, source), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_frame_import(grid, pixels, sizeof pixels, STRIDE, 0), GW_BAD_ARGUMENT);
}

static void a_read_only_or_empty_grid(void)
{
    gw_grid grid = open_grid(memory, WIDTH, HEIGHT, 1);
    gw_grid packed = GW_GRID_PACKED_V1(grid.words_, WIDTH, HEIGHT, 1);
    gw_grid empty = {0};
    uint8_t pixels[FRAME_BYTES] = {0};
    check_unwritable(&packed, &grid);
    CHECK_EQUAL(gw_grid_get(&packed, 0, 0), GW_OPEN);
    check_unwritable(&empty, &grid);
    CHECK_EQUAL(gw_grid_get(&empty, 0, 0), 0);
    CHECK_EQUAL(gw_grid_copy(&grid, &empty), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_frame_export(&empty, pixels, sizeof pixels, STRIDE, 0), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_frame_paint(&empty, pixels, sizeof pixels, STRIDE, 0), GW_BAD_ARGUMENT);
}

static void cells_that_a_grid_does_not_have(void)
{
    static const gw_point outside[] = {{WIDTH, 0}, {0, HEIGHT}, {UINT16_MAX, UINT16_MAX}};
    gw_grid grid = open_grid(memory, WIDTH, HEIGHT, 2);
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        CHECK_EQUAL(gw_grid_set(&grid, outside[i].x, outside[i].y, 1), GW_OUTSIDE);
        CHECK_EQUAL(gw_grid_get(&grid, outside[i].x, outside[i].y), 0);
    }
    CHECK_EQUAL(gw_grid_set(&grid, 0, 0, 4), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_grid_fill(&grid, UINT8_MAX), GW_BAD_ARGUMENT);
    gw_grid other = open_grid(other_memory, WIDTH, HEIGHT, 3);
    CHECK_EQUAL(gw_grid_copy(&grid, &other), GW_BAD_ARGUMENT);
    other = open_grid(other_memory, WIDTH, HEIGHT + 1, 2);
    CHECK_EQUAL(gw_grid_copy(&grid, &other), GW_BAD_ARGUMENT);
    other = open_grid(other_memory, WIDTH + 1, HEIGHT, 2);
    CHECK_EQUAL(gw_grid_copy(&grid, &other), GW_BAD_ARGUMENT);
}

/* Each word's cells are checked, and a search that was refused has no path. */
static void a_cost_above_the_most(void)
{
    static GW_MEMORY(workspace, GW_ROUTE_BYTES(WIDTH, HEIGHT, 4, GW_RING_MIN));
    const gw_point origin = {0, 0};
    const gw_point beside = {1, 0};
    gw_field field;
    gw_route route;
    gw_leg leg;
    for (uint16_t i = 0; i < (uint16_t)(WIDTH * HEIGHT); i++) {
        gw_grid grid = open_grid(memory, WIDTH, HEIGHT, 4);
        gw_grid_set(&grid, i % WIDTH, i / WIDTH, GW_COST_MAX + 1);
        CHECK_EQUAL(gw_field_run(&field, &grid, &origin, 1, NULL, workspace, sizeof workspace),
                    GW_BAD_ARGUMENT);
        CHECK_EQUAL(gw_route_run(&route, &grid, beside, &origin, 1, workspace, sizeof workspace),
                    GW_BAD_ARGUMENT);
        CHECK(!gw_route_next(&route, 1, &leg));
    }
}

static void an_unknown_option_of_a_flood(void)
{
    const gw_grid grid = open_grid(memory, WIDTH, HEIGHT, 1);
    const uint8_t all = GW_FLOOD_8_MOVES | GW_FLOOD_REGION_ONLY;
    gw_flood flood;
    for (uint8_t options = all; options <= all + 1; options++) {
        CHECK_EQUAL(gw_flood_run(&flood, &grid, (gw_point){0, 0}, options, other_memory,
                                 sizeof other_memory),
                    options == all ? GW_OK : GW_BAD_ARGUMENT);
    }
}

static void a_mine_on_the_centre(void)
{
    gw_grid mines = open_grid(memory, WIDTH, HEIGHT, 1);
    gw_minemap minemap;
    CHECK_EQUAL(gw_minemap_run(&minemap, &mines, other_memory, sizeof other_memory), GW_BLOCKED);
    CHECK_EQUAL(gw_minemap_get(&minemap, WIDTH / 2, HEIGHT / 2), GW_MINEMAP_UNKNOWN);
}

static void check_frame_refused(gw_status wanted, uint8_t *pixels, size_t size, size_t stride,
                                uint8_t format)
{
    gw_grid grid = open_grid(memory, WIDTH, HEIGHT, 1);
    CHECK_EQUAL(gw_frame_import(&grid, pixels, size, stride, format), wanted);
    CHECK_EQUAL(gw_frame_export(&grid, pixels, size, stride, format), wanted);
    CHECK_EQUAL(gw_frame_paint(&grid, pixels, size, stride, format), wanted);
    CHECK_EQUAL(gw_grid_get(&grid, 0, 0), GW_OPEN);
    CHECK(pixels == NULL || pixels[0] == 0);
}

static void a_frame_that_does_not_fit(void)
{
    uint8_t pixels[WIDTH] = {0};
    check_frame_refused(GW_BAD_MEMORY, NULL, FRAME_BYTES, STRIDE, GW_FRAME_ROWS_MSB);
    check_frame_refused(GW_BAD_MEMORY, pixels, 0, STRIDE, GW_FRAME_ROWS_MSB);
    check_frame_refused(GW_BAD_MEMORY, pixels, FRAME_BYTES - 1, STRIDE, GW_FRAME_ROWS_LSB);
    check_frame_refused(GW_BAD_MEMORY, pixels, WIDTH - 1, WIDTH, GW_FRAME_PAGES);
    /* Two such strides wrap to 0. */
    check_frame_refused(GW_BAD_MEMORY, pixels, FRAME_BYTES, SIZE_MAX / 2 + 1, GW_FRAME_ROWS_MSB);
    check_frame_refused(GW_BAD_ARGUMENT, pixels, FRAME_BYTES, 0, GW_FRAME_ROWS_MSB);
    check_frame_refused(GW_BAD_ARGUMENT, pixels, WIDTH, WIDTH - 1, GW_FRAME_PAGES);
    check_frame_refused(GW_BAD_ARGUMENT, pixels, FRAME_BYTES, STRIDE, GW_FRAME_PAGES + 1);
    check_frame_refused(GW_BAD_ARGUMENT, pixels, FRAME_BYTES, STRIDE, GW_FRAME_INVERTED << 1);
}

static void a_ring_with_no_room_is_always_full(void)
{
    gw_ring ring;
    gw_index item = 7;
    for (gw_index capacity = 0; capacity < 2; capacity++) {
        gw_ring_init(&ring, capacity == 0 ? &item : NULL, capacity);
        CHECK(!gw_ring_push(&ring, 1));
        CHECK(!gw_ring_pop(&ring, &item));
        CHECK_EQUAL(ring.usage.ring_overflows, 1);
        CHECK_EQUAL(item, 7);
    }
}

static gw_status build(gw_index vertices, const gw_edge *list, gw_index count, bool directed)
{
    gw_graph graph;
    return gw_graph_build(&graph, vertices, list, count, directed, memory, sizeof memory);
}

static void a_graph_of_nothing_or_too_much(void)
{
    CHECK_EQUAL(build(0, edges, 0, true), GW_BAD_ARGUMENT);
    CHECK_EQUAL(build(3, NULL, 1, true), GW_BAD_ARGUMENT);
    CHECK_EQUAL(build(3, NULL, 0, true), GW_OK);
    CHECK_EQUAL(build(2, edges, 2, true), GW_OUTSIDE);
    CHECK_EQUAL(build(2, &(const gw_edge){2, 0}, 1, true), GW_OUTSIDE);
    CHECK_EQUAL(build(GW_INDEX_MAX, edges, 2, true), GW_BAD_ARGUMENT);
    CHECK_EQUAL(build(GW_INDEX_MAX - 1, edges, 2, true), GW_BAD_MEMORY);
    CHECK_EQUAL(build(3, edges, GW_INDEX_MAX, true), GW_BAD_MEMORY);
    CHECK_EQUAL(build(3, edges, GW_INDEX_MAX / 2 + 1, false), GW_BAD_ARGUMENT);
}

static gw_status search_lists(const gw_index *first, const gw_index *neighbours, gw_index vertices)
{
    gw_bfs bfs;
    return gw_bfs_run(&bfs, &(const gw_graph){first, neighbours, vertices}, 0, memory,
                      sizeof memory);
}

static void lists_that_were_written_wrongly(void)
{
    static const gw_index first[] = {0, 1, 2, 2}, neighbours[] = {1, 2};
    CHECK_EQUAL(search_lists(first, neighbours, 3), GW_OK);
    CHECK_EQUAL(search_lists((const gw_index[]){0, 1, 0, 2}, neighbours, 3), GW_BAD_ARGUMENT);
    CHECK_EQUAL(search_lists((const gw_index[]){0, 1, 3, 2}, neighbours, 3), GW_BAD_ARGUMENT);
    CHECK_EQUAL(search_lists(first, (const gw_index[]){1, 3}, 3), GW_BAD_ARGUMENT);
    CHECK_EQUAL(search_lists(first, neighbours, GW_NO_VERTEX), GW_BAD_ARGUMENT);
}

static void walls_that_a_maze_does_not_have(void)
{
    static const gw_cell outside[] = {{WIDTH, 0}, {0, HEIGHT}, {UINT8_MAX, 0}, {0, UINT8_MAX}};
    const gw_cell corner = {0, 0};
    gw_maze maze;
    gw_maze_init(&maze, WIDTH, HEIGHT, memory, sizeof memory);
    for (size_t i = 0; i < 4 * COUNT_OF(outside); i++) {
        CHECK_EQUAL(gw_maze_wall(&maze, outside[i / 4], (uint8_t)(i % 4)), GW_MAZE_CLOSED);
        CHECK_EQUAL(gw_maze_set_wall(&maze, outside[i / 4], (uint8_t)(i % 4), GW_MAZE_OPEN),
                    GW_OUTSIDE);
    }
    CHECK_EQUAL(gw_maze_wall(&maze, corner, 4 + GW_MAZE_EAST), GW_MAZE_CLOSED);
    CHECK_EQUAL(gw_maze_neighbour(corner, 252 + GW_MAZE_EAST).x, 1);
    CHECK_EQUAL(gw_maze_set_wall(&maze, corner, 4, GW_MAZE_OPEN), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_set_wall(&maze, corner, GW_MAZE_EAST, 3), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_set_wall(&maze, corner, GW_MAZE_WEST, GW_MAZE_OPEN), GW_BLOCKED);
    maze = (gw_maze){0};
    CHECK_EQUAL(gw_maze_wall(&maze, corner, GW_MAZE_EAST), GW_MAZE_CLOSED);
    CHECK_EQUAL(gw_maze_set_wall(&maze, corner, GW_MAZE_EAST, GW_MAZE_OPEN), GW_OUTSIDE);
}

static void a_saved_maze_that_is_short_or_null(void)
{
    const size_t size = GW_MAZE_SAVED_BYTES(WIDTH, HEIGHT);
    uint8_t *const block = guarded_alloc(size + 1);
    uint8_t *const bytes = block + 1;
    gw_maze maze;
    gw_maze empty = {0};
    gw_maze_init(&maze, WIDTH, HEIGHT, memory, sizeof memory);
    CHECK_EQUAL(gw_maze_save(&empty, bytes, size), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_save(&maze, NULL, size), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_maze_save(&maze, bytes, size - 1), GW_BAD_MEMORY);
    CHECK_EQUAL(gw_maze_save(&maze, bytes, size), GW_OK);
    CHECK_EQUAL(gw_maze_restore(&empty, bytes, size), GW_BAD_ARGUMENT);
    CHECK_EQUAL(gw_maze_restore(&maze, NULL, size), GW_DAMAGED);
    for (size_t part = 0; part < size; part++)
        CHECK_EQUAL(gw_maze_restore(&maze, bytes, part), GW_DAMAGED);
    CHECK_EQUAL(gw_maze_restore(&maze, bytes, SIZE_MAX), GW_OK);
    guarded_free(block);
}

int main(void)
{
    RUN(memory_that_is_short_null_or_misaligned);
    RUN(sides_of_zero_or_too_many);
    RUN(a_read_only_or_empty_grid);
    RUN(cells_that_a_grid_does_not_have);
    RUN(a_cost_above_the_most);
    RUN(an_unknown_option_of_a_flood);
    RUN(a_mine_on_the_centre);
    RUN(a_frame_that_does_not_fit);
    RUN(a_ring_with_no_room_is_always_full);
    RUN(a_graph_of_nothing_or_too_much);
    RUN(lists_that_were_written_wrongly);
    RUN(walls_that_a_maze_does_not_have);
    RUN(a_saved_maze_that_is_short_or_null);
    return check_finish();
}
