#include "plain.h"

#include "../../support/check.h"

/* Open is 0, so that the test for it is as cheap as it can be. */
enum { OPEN, WALL, GOAL, FROM_LEFT, FROM_RIGHT, FROM_ABOVE, FROM_BELOW };

/* A heap entry is a distance above a cell's index. */
enum { CELL_BITS = 17 };

/* So that arrays are reset four bytes at a time. */
typedef uint32_t __attribute__((may_alias)) four_bytes;

static uint32_t pitch, area, *queue;
static uint16_t *distances;
static uint8_t *blank, *marks, *costs;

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
    queue = guarded_alloc((size_t)area * (sizeof *queue + sizeof *distances + 3));
    distances = (uint16_t *)(queue + area);
    blank = (uint8_t *)(distances + area);
    marks = blank + area;
    costs = marks + area;
    for (uint32_t cell = 0; cell < area; cell++) {
        costs[cell] = map_get(map, (int32_t)(cell % pitch) - 1, (int32_t)(cell / pitch) - 1);
        blank[cell] = costs[cell] != 0 ? OPEN : WALL;
    }
}

static inline uint32_t *visit(uint8_t *cells, uint32_t *tail, uint32_t cell, uint8_t mark)
{
    if (cells[cell] == OPEN) {
        cells[cell] = mark;
        *tail++ = cell;
    }
    return tail;
}

static inline __attribute__((always_inline)) uint32_t spread(const gw_point *goals, size_t count,
                                                             bool stops, uint32_t stop)
{
    uint8_t *const cells = marks;
    const uint32_t row = pitch;
    const four_bytes *from = (const four_bytes *)blank;
    for (four_bytes *to = (four_bytes *)cells, *const end = to + area / 4; to != end;)
        *to++ = *from++;
    uint32_t *tail = queue;
    for (size_t i = 0; i < count; i++)
        tail = visit(cells, tail, cell_at(goals[i]), GOAL);
    for (const uint32_t *head = queue; head != tail;) {
        const uint32_t cell = *head++;
        if (stops && cell == stop)
            break;
        tail = visit(cells, tail, cell + 1, FROM_LEFT);
        tail = visit(cells, tail, cell - 1, FROM_RIGHT);
        tail = visit(cells, tail, cell + row, FROM_ABOVE);
        tail = visit(cells, tail, cell - row, FROM_BELOW);
    }
    return (uint32_t)(tail - queue);
}

uint32_t plain_field(const gw_point *goals, size_t count)
{
    return spread(goals, count, false, 0);
}

uint32_t plain_walk(gw_point at)
{
    const uint32_t back[4] = {0 - 1U, 1, 0 - pitch, pitch};
    uint32_t cell = cell_at(at);
    uint32_t moves = 0;
    for (; marks[cell] > GOAL; moves++)
        cell += back[marks[cell] - FROM_LEFT];
    return marks[cell] == GOAL ? moves : PLAIN_NOWHERE;
}

uint32_t plain_route(gw_point from, const gw_point *goals, size_t count)
{
    spread(goals, count, true, cell_at(from));
    return plain_walk(from);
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
