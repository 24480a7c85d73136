#include "printed_path.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    int32_t x, y;
} pair;

static bool parse_pair(const char **text, pair *point)
{
    char *end;
    point->x = (int32_t)strtol(*text, &end, 10);
    if (**text != ' ' || *end != ',')
        return false;
    point->y = (int32_t)strtol(end + 1, &end, 10);
    *text = end;
    return true;
}

static int32_t sign(int32_t number)
{
    return (number > 0) - (number < 0);
}

move_rules usual_rules(bool diagonal)
{
    return (move_rules){diagonal ? sqrt(2) : 0, 2};
}

double move_cost(const byte_map *map, move_rules rules, gw_point from, int32_t dx, int32_t dy)
{
    const uint8_t entered = map_get(map, from.x + dx, from.y + dy);
    if (entered == 0 || dx == 0 || dy == 0)
        return entered != 0 ? entered : -1;
    const int32_t open =
        (map_get(map, from.x + dx, from.y) != 0) + (map_get(map, from.x, from.y + dy) != 0);
    return rules.diagonal != 0 && open >= rules.open_beside ? rules.diagonal * entered : -1;
}

static double straight_cost(const byte_map *map, move_rules rules, pair at, pair to, pair move)
{
    double cost = 0;
    for (; at.x != to.x || at.y != to.y; at = (pair){at.x + move.x, at.y + move.y}) {
        const double part =
            move_cost(map, rules, (gw_point){(uint16_t)at.x, (uint16_t)at.y}, move.x, move.y);
        if (part < 0)
            return -1;
        cost += part;
    }
    return cost;
}

double printed_path_cost(const byte_map *map, const char *text, move_rules rules, gw_point ends[2])
{
    pair at;
    if (!parse_pair(&text, &at) || !map_get(map, at.x, at.y))
        return -1;
    ends[0] = (gw_point){(uint16_t)at.x, (uint16_t)at.y};
    double cost = 0;
    for (pair before = {0, 0}; *text != '\n';) {
        pair to;
        if (!parse_pair(&text, &to))
            return -1;
        const pair move = {sign(to.x - at.x), sign(to.y - at.y)};
        const double part = straight_cost(map, rules, at, to, move);
        if (part <= 0 || (move.x == before.x && move.y == before.y))
            return -1;
        cost += part;
        before = move;
        at = to;
    }
    ends[1] = (gw_point){(uint16_t)at.x, (uint16_t)at.y};
    return cost;
}

void map_thicken(byte_map *map, uint32_t radius_squared)
{
    enum { DOOMED = 255 };
    const int32_t reach = (int32_t)sqrt(radius_squared);
    for (size_t i = 0; i < map_area(map); i++) {
        const gw_point at = map_point(map, i);
        for (int32_t dy = -reach; dy <= reach && map->cells[i] != 0; dy++) {
            for (int32_t dx = -reach; dx <= reach; dx++) {
                if ((uint32_t)(dx * dx + dy * dy) <= radius_squared &&
                    map_inside(map, at.x + dx, at.y + dy) && !map_get(map, at.x + dx, at.y + dy))
                    map->cells[i] = DOOMED;
            }
        }
    }
    for (size_t i = 0; i < map_area(map); i++)
        map->cells[i] = map->cells[i] == DOOMED ? 0 : map->cells[i];
}
