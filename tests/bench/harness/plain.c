#include "plain.h"

#include "../../support/check.h"

#include <stdlib.h>
#include <string.h>

/* Open is 0, so that the test for it is as cheap as it can be. */
enum { OPEN, WALL, GOAL, FROM_LEFT, FROM_RIGHT, FROM_ABOVE, FROM_BELOW };

typedef enum { TO_THE_END, TO_A_CELL, TO_A_WANTED_CELL } extent;

typedef struct {
    uint32_t total;
    uint16_t x, y;
} open_cell;

/* A heap entry is a distance above a cell's index. */
enum { CELL_BITS = 17 };

/* So that arrays are reset four bytes at a time. */
typedef uint32_t __attribute__((may_alias)) four_bytes;

static uint32_t pitch, area, least_cost, *queue, *so_far;
static open_cell *open_list;
static uint16_t *distances, *blank_distances;
static uint8_t *blank, *marks, *costs, *wanted;

static uint32_t cell_at(gw_point at)
{
    return (at.y + 1U) * pitch + at.x + 1U;
}

void plain_load(const byte_map *map)
{
    if (queue != NULL)
        guarded_free(queue);
    pitch = map->width + 2U;
    area = (pitch * (map->height + 2U) + 3) / 4 * 4;
    queue = guarded_alloc((size_t)area *
                          (2 * sizeof *queue + sizeof *open_list + 2 * sizeof *distances + 4));
    so_far = queue + area;
    open_list = (open_cell *)(so_far + area);
    distances = (uint16_t *)(open_list + area);
    blank_distances = distances + area;
    blank = (uint8_t *)(blank_distances + area);
    marks = blank + area;
    costs = marks + area;
    wanted = costs + area;
    least_cost = UINT8_MAX;
    for (uint32_t cell = 0; cell < area; cell++) {
        costs[cell] = map_get(map, (int32_t)(cell % pitch) - 1, (int32_t)(cell / pitch) - 1);
        blank[cell] = costs[cell] != 0 ? OPEN : WALL;
        blank_distances[cell] = costs[cell] != 0 ? 0 : UINT16_MAX;
        if (costs[cell] != 0 && costs[cell] < least_cost)
            least_cost = costs[cell];
    }
}

static inline void reset(void *array, const void *from, uint32_t bytes)
{
    const four_bytes *source = from;
    for (four_bytes *to = array, *const end = to + bytes / 4; to != end;)
        *to++ = *source++;
}

static inline uint32_t *visit(uint8_t *cells, uint32_t *tail, uint32_t cell, uint8_t mark)
{
    if (cells[cell] == OPEN) {
        cells[cell] = mark;
        *tail++ = cell;
    }
    return tail;
}

/* Gives the cells that it reached, or the wanted one. The marks have been reset. */
static inline __attribute__((always_inline)) uint32_t spread(const gw_point *goals, size_t count,
                                                             extent until, uint32_t stop)
{
    uint8_t *const cells = marks;
    const uint8_t *const is_wanted = wanted;
    const uint32_t row = pitch;
    uint32_t *tail = queue;
    for (size_t i = 0; i < count; i++)
        tail = visit(cells, tail, cell_at(goals[i]), GOAL);
    for (const uint32_t *head = queue; head != tail;) {
        const uint32_t cell = *head++;
        if (until == TO_A_CELL && cell == stop)
            break;
        if (until == TO_A_WANTED_CELL && is_wanted[cell])
            return cell;
        tail = visit(cells, tail, cell + 1, FROM_LEFT);
        tail = visit(cells, tail, cell - 1, FROM_RIGHT);
        tail = visit(cells, tail, cell + row, FROM_ABOVE);
        tail = visit(cells, tail, cell - row, FROM_BELOW);
    }
    return (uint32_t)(tail - queue);
}

uint32_t plain_field(const gw_point *goals, size_t count)
{
    reset(marks, blank, area);
    return spread(goals, count, TO_THE_END, 0);
}

static uint32_t walk_back(uint32_t cell)
{
    const uint32_t back[4] = {0 - 1U, 1, 0 - pitch, pitch};
    uint32_t moves = 0;
    for (; marks[cell] > GOAL; moves++)
        cell += back[marks[cell] - FROM_LEFT];
    return marks[cell] == GOAL ? moves : PLAIN_NOWHERE;
}

uint32_t plain_walk(gw_point at)
{
    return walk_back(cell_at(at));
}

uint32_t plain_route(gw_point from, const gw_point *goals, size_t count)
{
    reset(marks, blank, area);
    spread(goals, count, TO_A_CELL, cell_at(from));
    return plain_walk(from);
}

void plain_want(const gw_point *cells, size_t count)
{
    memset(wanted, false, area);
    for (size_t i = 0; i < count; i++)
        wanted[cell_at(cells[i])] = true;
}

uint32_t plain_seek(gw_point from)
{
    reset(marks, blank, area);
    return walk_back(spread(&from, 1, TO_A_WANTED_CELL, 0));
}

/* 0 is unreached, so a cell holds its distance and 1. */
static inline uint32_t *number(uint16_t *cells, uint32_t *tail, uint32_t cell, uint32_t distance)
{
    if (cells[cell] == 0) {
        cells[cell] = (uint16_t)distance;
        *tail++ = cell;
    }
    return tail;
}

static inline __attribute__((always_inline)) uint32_t
number_cells(uint16_t *cells, const gw_point *goals, size_t count, bool limited, uint32_t moves)
{
    const uint32_t row = pitch;
    uint32_t *tail = queue;
    for (size_t i = 0; i < count; i++)
        tail = number(cells, tail, cell_at(goals[i]), 1);
    for (const uint32_t *head = queue; head != tail;) {
        const uint32_t cell = *head++;
        const uint32_t next = cells[cell] + 1U;
        if (limited && next > moves + 1)
            break;
        tail = number(cells, tail, cell + 1, next);
        tail = number(cells, tail, cell - 1, next);
        tail = number(cells, tail, cell + row, next);
        tail = number(cells, tail, cell - row, next);
    }
    return (uint32_t)(tail - queue);
}

uint32_t plain_distances(const gw_point *goals, size_t count)
{
    reset(distances, blank_distances, 2 * area);
    return number_cells(distances, goals, count, false, 0);
}

uint32_t plain_range(gw_point from, uint16_t moves)
{
    const uint32_t count = number_cells(blank_distances, &from, 1, true, moves);
    for (uint32_t i = 0; i < count; i++)
        blank_distances[queue[i]] = 0;
    return count;
}

uint32_t plain_regions(void)
{
    uint32_t regions = 0;
    reset(marks, blank, area);
    for (const uint8_t *cell = marks, *const end = marks + area; cell != end; cell++) {
        if (*cell != OPEN)
            continue;
        const uint32_t index = (uint32_t)(cell - marks);
        const gw_point at = {(uint16_t)(index % pitch - 1), (uint16_t)(index / pitch - 1)};
        spread(&at, 1, TO_THE_END, 0);
        regions++;
    }
    return regions;
}

uint32_t plain_nearest(gw_point from, gw_point to)
{
    plain_field(&from, 1);
    uint32_t least = UINT32_MAX;
    for (uint32_t y = 0; (y + 1) * pitch <= area; y++) {
        const uint8_t *const row = marks + y * pitch;
        const uint32_t down = (y - 1 - to.y) * (y - 1 - to.y);
        for (uint32_t x = 0; x < pitch && down < least; x++) {
            if (row[x] >= GOAL && down + (x - 1 - to.x) * (x - 1 - to.x) < least)
                least = down + (x - 1 - to.x) * (x - 1 - to.x);
        }
    }
    return least;
}

/* The heap counts from 1, and `size` is its size with the new entry. */
static inline void heap_push(uint32_t *heap, uint32_t size, uint32_t entry)
{
    for (; size > 1 && heap[size / 2] > entry; size /= 2)
        heap[size] = heap[size / 2];
    heap[size] = entry;
}

/* `size` is the heap's size without the entry that it gives. */
static inline uint32_t heap_pop(uint32_t *heap, uint32_t size)
{
    const uint32_t top = heap[1];
    const uint32_t last = heap[size + 1];
    uint32_t hole = 1;
    for (uint32_t child = 2; child <= size; hole = child, child *= 2) {
        if (child < size && heap[child + 1] < heap[child])
            child++;
        if (heap[child] >= last)
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return top;
}

static uint32_t walk_downhill(uint32_t cell, const uint32_t moves[4])
{
    uint32_t cost = 0;
    while (distances[cell] != 0) {
        const uint32_t *move = moves;
        while (distances[cell + *move] + costs[cell + *move] != distances[cell])
            move++;
        cell += *move;
        cost += costs[cell];
    }
    return cost;
}

/* All ways out of a cell cost the same, so its first distance is final and no entry goes stale. */
uint32_t plain_dijkstra(gw_point from, const gw_point *goals, size_t count)
{
    const uint32_t moves[4] = {1, 0 - 1U, pitch, 0 - pitch};
    const uint32_t stop = cell_at(from);
    uint32_t *const heap = queue;
    uint32_t size = 0;
    for (four_bytes *to = (four_bytes *)distances, *const end = to + area / 2; to != end;)
        *to++ = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = cell_at(goals[i]);
        distances[cell] = 0;
        heap_push(heap, ++size, (uint32_t)costs[cell] << CELL_BITS | cell);
    }
    while (size != 0 && distances[stop] == UINT16_MAX) {
        const uint32_t top = heap_pop(heap, --size);
        const uint32_t through = top >> CELL_BITS;
        for (const uint32_t *move = moves; move != moves + 4; move++) {
            const uint32_t next = top % (1U << CELL_BITS) + *move;
            if (distances[next] == UINT16_MAX && costs[next] != 0) {
                distances[next] = (uint16_t)through;
                heap_push(heap, ++size, (through + costs[next]) << CELL_BITS | next);
            }
        }
    }
    return distances[stop] == UINT16_MAX ? PLAIN_NOWHERE : walk_downhill(stop, moves);
}

/* ---- A* ---- */

/* A cell's mark is the move that reached it, from FIRST_MOVE on, and then CLOSED too. */
enum { FIRST_MOVE = GOAL + 1, CLOSED = 0x80 };

static const int8_t a_star_moves[8][2] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                          {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

typedef struct {
    uint32_t straight, diagonal, least; /* The prices, and the least cost of a cell. */
    gw_point target;
    open_cell *heap;
    uint32_t size, row, *so_far;
    uint8_t *marks;
} a_star;

static inline open_cell take_first(a_star *search)
{
    open_cell *const heap = search->heap;
    const open_cell top = heap[1];
    const open_cell last = heap[search->size--];
    uint32_t hole = 1;
    for (uint32_t child = 2; child <= search->size; hole = child, child *= 2) {
        if (child < search->size && heap[child + 1].total < heap[child].total)
            child++;
        if (heap[child].total >= last.total)
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return top;
}

static inline __attribute__((always_inline)) void
try_move(a_star *search, open_cell from, uint32_t cell, uint32_t move, uint32_t cost)
{
    const int32_t dx = (int32_t)a_star_moves[move][0];
    const int32_t dy = (int32_t)a_star_moves[move][1];
    const uint32_t to = cell + (uint32_t)dy * search->row + (uint32_t)dx;
    const uint8_t mark = search->marks[to];
    if (mark != OPEN && (mark >= CLOSED || mark == WALL || search->so_far[to] <= cost))
        return;
    if (dx != 0 && dy != 0 &&
        (search->marks[to - (uint32_t)dx] == WALL || search->marks[cell + (uint32_t)dx] == WALL))
        return;
    search->so_far[to] = cost;
    search->marks[to] = (uint8_t)(FIRST_MOVE + move);
    const uint32_t across = (uint32_t)abs(from.x + dx - search->target.x);
    const uint32_t along = (uint32_t)abs(from.y + dy - search->target.y);
    const uint32_t extra =
        search->diagonal != 0 ? search->diagonal - search->straight : search->straight;
    const uint32_t total =
        cost + search->least * (across > along ? search->straight * across + extra * along
                                               : search->straight * along + extra * across);
    uint32_t hole = ++search->size;
    for (; hole > 1 && search->heap[hole / 2].total >= total; hole /= 2)
        search->heap[hole] = search->heap[hole / 2];
    search->heap[hole] = (open_cell){total, (uint16_t)(from.x + dx), (uint16_t)(from.y + dy)};
}

static inline __attribute__((always_inline)) void
try_four(a_star *search, open_cell from, uint32_t cell, uint32_t first, uint32_t cost)
{
    try_move(search, from, cell, first, cost);
    try_move(search, from, cell, first + 1, cost);
    try_move(search, from, cell, first + 2, cost);
    try_move(search, from, cell, first + 3, cost);
}

static volatile uint32_t walked;

/* Compiled for each set of prices. */
static inline __attribute__((always_inline)) uint32_t
search_a_star(gw_point from, gw_point goal, uint32_t straight, uint32_t diagonal, bool terrain)
{
    a_star search = {straight, diagonal, terrain ? least_cost : 1, from, open_list, 1, pitch,
                     so_far,   marks};
    const uint32_t stop = cell_at(from);
    reset(marks, blank, area);
    so_far[cell_at(goal)] = 0;
    marks[cell_at(goal)] = GOAL;
    open_list[1] = (open_cell){0, goal.x, goal.y};
    while (search.size != 0 && search.marks[stop] < CLOSED) {
        const open_cell at = take_first(&search);
        const uint32_t cell = (at.y + 1U) * search.row + at.x + 1U;
        if (search.marks[cell] >= CLOSED)
            continue;
        search.marks[cell] |= CLOSED;
        const uint32_t cost = search.so_far[cell];
        const uint32_t weight = terrain ? costs[cell] : 1;
        try_four(&search, at, cell, 0, cost + weight * straight);
        if (diagonal != 0)
            try_four(&search, at, cell, 4, cost + weight * diagonal);
    }
    if (marks[stop] < CLOSED)
        return PLAIN_NOWHERE;
    for (uint32_t cell = stop; marks[cell] != CLOSED + GOAL; walked = cell) {
        const int8_t *const move = a_star_moves[marks[cell] - CLOSED - FIRST_MOVE];
        cell -= (uint32_t)move[1] * pitch + (uint32_t)move[0];
    }
    return so_far[stop];
}

uint32_t plain_a_star(gw_point from, gw_point goal)
{
    return search_a_star(from, goal, 1, 0, false);
}

uint32_t plain_a_star8(gw_point from, gw_point goal)
{
    return search_a_star(from, goal, 33461, 47321, false);
}

uint32_t plain_a_star8_on_terrain(gw_point from, gw_point goal)
{
    return search_a_star(from, goal, 5, 7, true);
}
