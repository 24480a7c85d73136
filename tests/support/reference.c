#include "reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The straight moves come first. */
static const int8_t move_x[8] = {1, 0, -1, 0, 1, -1, -1, 1};
static const int8_t move_y[8] = {0, 1, 0, -1, 1, 1, -1, -1};

/* Cells to look at again, each held at most once. */
typedef struct {
    size_t *cells;
    uint8_t *held;
    size_t area, taken, added;
} worklist;

static void *zeroed(size_t count, size_t size)
{
    void *const memory = calloc(count, size);
    if (memory == NULL)
        abort();
    return memory;
}

static worklist worklist_for(const byte_map *map)
{
    const size_t area = map_area(map);
    return (worklist){zeroed(area, sizeof(size_t)), zeroed(area, 1), area, 0, 0};
}

static void add(worklist *list, size_t cell)
{
    if (!list->held[cell])
        list->cells[list->added++ % list->area] = cell;
    list->held[cell] = 1;
}

/* Frees the list when it has run out. */
static bool take(worklist *list, size_t *cell)
{
    if (list->taken == list->added) {
        free(list->cells);
        free(list->held);
        return false;
    }
    *cell = list->cells[list->taken++ % list->area];
    list->held[*cell] = 0;
    return true;
}

static bool neighbour(const byte_map *map, size_t cell, size_t move, size_t *next)
{
    const gw_point at = map_point(map, cell);
    const int32_t x = at.x + move_x[move];
    const int32_t y = at.y + move_y[move];
    *next = map_index(map, (gw_point){(uint16_t)x, (uint16_t)y});
    return map_inside(map, x, y);
}

static uint16_t smaller(uint16_t a, uint16_t b)
{
    return a < b ? a : b;
}

static uint16_t larger(uint16_t a, uint16_t b)
{
    return a > b ? a : b;
}

reference_region reference_flood(const byte_map *map, gw_point from, bool diagonal,
                                 uint8_t *reached)
{
    reference_region region = {0, 0, from, from};
    worklist list = worklist_for(map);
    memset(reached, 0, map_area(map));
    reached[map_index(map, from)] = 1;
    add(&list, map_index(map, from));
    for (size_t cell; take(&list, &cell);) {
        const gw_point at = map_point(map, cell);
        region.cells++;
        region.box_min =
            (gw_point){smaller(region.box_min.x, at.x), smaller(region.box_min.y, at.y)};
        region.box_max = (gw_point){larger(region.box_max.x, at.x), larger(region.box_max.y, at.y)};
        for (size_t move = 0, next; move < (diagonal ? 8U : 4U); move++) {
            if (!neighbour(map, cell, move, &next) || reached[next])
                continue;
            reached[next] = 1;
            if (map->cells[next] != 0)
                add(&list, next);
            else
                region.border++;
        }
    }
    for (size_t cell = 0; cell < map_area(map); cell++)
        reached[cell] = reached[cell] && map->cells[cell] != 0;
    return region;
}

void reference_distances(const byte_map *map, const gw_point *goals, size_t count,
                         uint32_t *distances)
{
    worklist list = worklist_for(map);
    for (size_t cell = 0; cell < map_area(map); cell++)
        distances[cell] = REFERENCE_FAR;
    for (size_t i = 0; i < count; i++) {
        distances[map_index(map, goals[i])] = 0;
        add(&list, map_index(map, goals[i]));
    }
    for (size_t cell; take(&list, &cell);) {
        const uint32_t through = distances[cell] + map->cells[cell];
        for (size_t move = 0, next; move < 4; move++) {
            if (neighbour(map, cell, move, &next) && map->cells[next] != 0 &&
                through < distances[next]) {
                distances[next] = through;
                add(&list, next);
            }
        }
    }
}

double reference_length8(const byte_map *map, gw_point from, const gw_point *goals, size_t count)
{
    worklist list = worklist_for(map);
    double *const lengths = zeroed(map_area(map), sizeof(double));
    for (size_t cell = 0; cell < map_area(map); cell++)
        lengths[cell] = INFINITY;
    for (size_t i = 0; i < count; i++) {
        lengths[map_index(map, goals[i])] = 0;
        add(&list, map_index(map, goals[i]));
    }
    for (size_t cell; take(&list, &cell);) {
        const gw_point at = map_point(map, cell);
        for (size_t move = 0, next; move < 8; move++) {
            const double through = lengths[cell] + (move < 4 ? 1 : sqrt(2));
            if (neighbour(map, cell, move, &next) && map->cells[next] != 0 &&
                map_get(map, at.x + move_x[move], at.y) != 0 &&
                map_get(map, at.x, at.y + move_y[move]) != 0 && through < lengths[next] - 1e-9) {
                lengths[next] = through;
                add(&list, next);
            }
        }
    }
    const double length = lengths[map_index(map, from)];
    free(lengths);
    return isinf(length) ? -1 : length;
}

void reference_minemap(const byte_map *mines, char *picture)
{
    worklist list = worklist_for(mines);
    for (size_t cell = 0; cell < map_area(mines); cell++)
        picture[cell] = mines->cells[cell] != 0 ? '*' : '?';
    add(&list, map_index(mines, (gw_point){mines->width / 2, mines->height / 2}));
    for (size_t cell; take(&list, &cell);) {
        picture[cell] = '.';
        for (size_t move = 0, next; move < 8; move++) {
            if (neighbour(mines, cell, move, &next) && mines->cells[next] != 0)
                picture[cell] = '#';
        }
        for (size_t move = 0, next; move < 8 && picture[cell] == '.'; move++) {
            if (neighbour(mines, cell, move, &next) && picture[next] == '?')
                add(&list, next);
        }
    }
}
