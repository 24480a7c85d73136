#include "reference_labels.h"

#include "check.h"

#include <string.h>

uint32_t reference_labels(const byte_map *map, bool diagonal, uint32_t *labels)
{
    gw_point *const stack = guarded_alloc(map_area(map) * sizeof(gw_point));
    uint32_t count = 0;
    memset(labels, 0, map_area(map) * sizeof(uint32_t));
    for (size_t first = 0; first < map_area(map); first++) {
        if (map->cells[first] == 0 || labels[first] != 0)
            continue;
        labels[first] = ++count;
        stack[0] = map_point(map, first);
        for (size_t waiting = 1; waiting != 0;) {
            const gw_point at = stack[--waiting];
            for (int32_t way = 0; way < 9; way++) {
                const gw_point to = {(uint16_t)(at.x + way % 3 - 1),
                                     (uint16_t)(at.y + way / 3 - 1)};
                if ((diagonal || way % 2 == 1) && map_get(map, to.x, to.y) != 0 &&
                    labels[map_index(map, to)] == 0) {
                    labels[map_index(map, to)] = count;
                    stack[waiting++] = to;
                }
            }
        }
    }
    guarded_free(stack);
    return count;
}
