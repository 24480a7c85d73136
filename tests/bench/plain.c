#include "plain.h"

/* Open is 0, so that the test for it is as cheap as it can be. */
enum { OPEN, WALL, START, FROM_LEFT, FROM_RIGHT, FROM_ABOVE, FROM_BELOW };

static uint32_t cell_at(const plain_map *plain, gw_point at)
{
    return (at.y + 1U) * plain->pitch + at.x + 1U;
}

void plain_load(plain_map *plain, const byte_map *map)
{
    plain->pitch = map->width + 2U;
    uint8_t *cell = plain->cells;
    for (int32_t y = -1; y <= map->height; y++) {
        for (int32_t x = -1; x <= map->width; x++)
            *cell++ = map_get(map, x, y) != 0 ? OPEN : WALL;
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

static inline __attribute__((always_inline)) uint32_t
search(const plain_map *plain, uint32_t *tail, gw_point from, bool stops, uint32_t stop)
{
    uint8_t *const cells = plain->cells;
    const uint32_t pitch = plain->pitch;
    const uint32_t *head = plain->queue;
    tail = visit(cells, tail, cell_at(plain, from), START);
    while (head != tail) {
        const uint32_t cell = *head++;
        if (stops && cell == stop)
            break;
        tail = visit(cells, tail, cell + 1, FROM_LEFT);
        tail = visit(cells, tail, cell - 1, FROM_RIGHT);
        tail = visit(cells, tail, cell + pitch, FROM_ABOVE);
        tail = visit(cells, tail, cell - pitch, FROM_BELOW);
    }
    return (uint32_t)(tail - plain->queue);
}

uint32_t plain_field(const plain_map *plain, const gw_point *from, size_t count)
{
    uint32_t *tail = plain->queue;
    while (--count != 0)
        tail = visit(plain->cells, tail, cell_at(plain, *from++), START);
    return search(plain, tail, *from, false, 0);
}

void plain_route(const plain_map *plain, gw_point from, gw_point to)
{
    search(plain, plain->queue, from, true, cell_at(plain, to));
}

uint32_t plain_distance(const plain_map *plain, gw_point at)
{
    const uint32_t back[4] = {0 - 1U, 1, 0 - plain->pitch, plain->pitch};
    uint32_t cell = cell_at(plain, at);
    uint32_t moves = 0;
    for (; plain->cells[cell] > START; moves++)
        cell += back[plain->cells[cell] - FROM_LEFT];
    return plain->cells[cell] == START ? moves : UINT32_MAX;
}
