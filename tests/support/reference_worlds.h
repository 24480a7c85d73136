/* Plain versions of the searches of other worlds, and of the field of view. */
#ifndef TESTS_REFERENCE_WORLDS_H
#define TESTS_REFERENCE_WORLDS_H

#include "reference.h"

#include <gridwave/world.h>

/* A gw_world, with a byte map in place of its grid. `arrows` is null or has a byte for each cell.
 */
typedef struct {
    const byte_map *map;
    const uint8_t *arrows;
    gw_world world;
} plain_world;

/* Chooses rules at random, or for `choice` 0 a side tunnel. It makes up to `room` links. */
gw_rules reference_rules(const byte_map *map, uint32_t choice, gw_link *links, size_t room);

/* The cost of the cheapest single move from one cell to another, or REFERENCE_FAR. */
uint32_t reference_move_cost(const plain_world *plain, gw_point from, gw_point to);

/* Each cell's cost from the nearest source, or with `backward` to it. */
void reference_world_costs(const plain_world *plain, const gw_point *sources, size_t count,
                           uint32_t *costs);

/* Sets `seen` to 1 for each cell in view, by casting a ray just to each side of every edge and
 * centre. */
void reference_view(const byte_map *map, gw_point from, uint32_t radius_squared, uint8_t *seen);

#endif
