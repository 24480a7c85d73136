#include "reference_worlds.h"

#include "random.h"

gw_rules reference_rules(const byte_map *map, uint32_t choice, gw_link *links, size_t room)
{
    if (choice == 0)
        return (gw_rules){.wrap = GW_WRAP_X};
    const size_t count = choice % 3 == 0 ? (size_t)random_below((uint32_t)room + 1) : 0;
    for (size_t i = 0; i < count; i++) {
        links[i].from = map_random_open(map);
        links[i].to = map_random_open(map);
    }
    return (gw_rules){(uint8_t)(choice / 3 % 2 == 0 ? choice / 6 % 4 : 0), choice / 24 % 2 != 0,
                      (gw_corners)(choice / 48 % 3), links, count};
}

/* The cell at a place of the endless plane, which may be none. */
static gw_point folded(const plain_world *plain, int32_t x, int32_t y)
{
    if (plain->world.rules.wrap & GW_WRAP_X)
        x = (x + plain->map->width) % plain->map->width;
    if (plain->world.rules.wrap & GW_WRAP_Y)
        y = (y + plain->map->height) % plain->map->height;
    return (gw_point){(uint16_t)x, (uint16_t)y};
}

static uint8_t cost_at(const plain_world *plain, int32_t x, int32_t y)
{
    const gw_point at = folded(plain, x, y);
    return map_get(plain->map, at.x, at.y);
}

/* Hexagons touch if their centres, in half cells along the lines that are pushed, are near. */
static bool hexagons_touch(uint8_t hex, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    const bool rows = hex == GW_HEX_ODD_R || hex == GW_HEX_EVEN_R;
    const int32_t pushed = hex == GW_HEX_ODD_R || hex == GW_HEX_ODD_Q;
    const int32_t line = rows ? y : x;
    const int32_t lines = rows ? dy : dx;
    const int32_t halves =
        2 * (rows ? dx : dy) + ((line + lines + 2) % 2 == pushed) - (line % 2 == pushed);
    return halves * halves == (lines == 0 ? 4 : 1);
}

/* 0 if there is no such move. */
static uint32_t price_of(const plain_world *plain, gw_point from, int32_t dx, int32_t dy)
{
    const gw_world *const world = &plain->world;
    const uint8_t arrow =
        plain->arrows != NULL ? plain->arrows[map_index(plain->map, from)] : GW_NO_ARROW;
    if (arrow != GW_NO_ARROW && (dx != (arrow == GW_ARROW_RIGHT) - (arrow == GW_ARROW_LEFT) ||
                                 dy != (arrow == GW_ARROW_DOWN) - (arrow == GW_ARROW_UP)))
        return 0;
    if (world->hex != GW_SQUARES)
        return hexagons_touch(world->hex, from.x, from.y, dx, dy) ? world->straight : 0;
    if (dx == 0 || dy == 0)
        return dx != dy ? world->straight : 0;
    const int32_t open =
        (cost_at(plain, from.x + dx, from.y) != 0) + (cost_at(plain, from.x, from.y + dy) != 0);
    const int32_t needed =
        world->rules.corners == GW_CORNERS_BOTH ? 2 : world->rules.corners == GW_CORNERS_ONE;
    return world->rules.diagonals && open >= needed ? world->diagonal : 0;
}

static bool same_cell(gw_point a, gw_point b)
{
    return a.x == b.x && a.y == b.y;
}

uint32_t reference_move_cost(const plain_world *plain, gw_point from, gw_point to)
{
    const gw_rules *const rules = &plain->world.rules;
    const uint8_t value = map_get(plain->map, to.x, to.y);
    uint32_t least = REFERENCE_FAR;
    if (value == 0 || map_get(plain->map, from.x, from.y) == 0)
        return least;
    for (int32_t move = 0; move < 9; move++) {
        const uint32_t price =
            same_cell(folded(plain, from.x + move % 3 - 1, from.y + move / 3 - 1), to)
                ? price_of(plain, from, move % 3 - 1, move / 3 - 1)
                : 0;
        least = price != 0 && price * value < least ? price * value : least;
    }
    for (size_t i = 0; i < rules->link_count; i++) {
        if (same_cell(rules->links[i].from, from) && same_cell(rules->links[i].to, to) &&
            (plain->arrows == NULL || plain->arrows[map_index(plain->map, from)] == GW_NO_ARROW))
            least = (uint32_t)plain->world.straight * value;
    }
    return least;
}

static bool relax(const plain_world *plain, gw_point known, gw_point other, uint32_t *costs)
{
    const byte_map *const map = plain->map;
    if (!map_inside(map, other.x, other.y) ||
        costs[map_index(map, known)] >= costs[map_index(map, other)])
        return false;
    const uint32_t move = plain->world.backward ? reference_move_cost(plain, other, known)
                                                : reference_move_cost(plain, known, other);
    if (move == REFERENCE_FAR ||
        costs[map_index(map, known)] + move >= costs[map_index(map, other)])
        return false;
    costs[map_index(map, other)] = costs[map_index(map, known)] + move;
    return true;
}

/* Bellman and Ford's, sweeping each way by turns. */
void reference_world_costs(const plain_world *plain, const gw_point *sources, size_t count,
                           uint32_t *costs)
{
    const size_t area = map_area(plain->map);
    const gw_rules *const rules = &plain->world.rules;
    for (size_t i = 0; i < area; i++)
        costs[i] = REFERENCE_FAR;
    for (size_t i = 0; i < count; i++)
        costs[map_index(plain->map, sources[i])] = 0;
    for (bool changed = true, upward = false; changed; upward = !upward) {
        changed = false;
        for (size_t i = 0; i < area; i++) {
            const gw_point at = map_point(plain->map, upward ? area - 1 - i : i);
            for (int32_t move = 0; move < 9 && costs[map_index(plain->map, at)] != REFERENCE_FAR;
                 move++)
                changed |= relax(plain, at, folded(plain, at.x + move % 3 - 1, at.y + move / 3 - 1),
                                 costs);
        }
        for (size_t i = 0; i < rules->link_count; i++) {
            changed |= relax(plain, rules->links[i].from, rules->links[i].to, costs);
            changed |= relax(plain, rules->links[i].to, rules->links[i].from, costs);
        }
    }
}

/* The ray's slope is `across` over `outward`, less a hair if `less`, and otherwise plus one. */
typedef struct {
    int32_t across, outward;
    bool less;
    uint8_t quarter;
} view_ray;

static void cast_ray(const byte_map *map, gw_point from, uint32_t radius_squared, view_ray ray,
                     uint8_t *seen)
{
    for (int32_t depth = 1; (uint32_t)(depth * depth) <= radius_squared; depth++) {
        const int32_t column =
            (2 * depth * (ray.across + ray.outward) + ray.outward - ray.less) / (2 * ray.outward) -
            depth;
        const int32_t ahead = ray.quarter % 2 == 0 ? depth : -depth;
        const int32_t x = from.x + (ray.quarter < 2 ? column : ahead);
        const int32_t y = from.y + (ray.quarter < 2 ? ahead : column);
        const bool wall = map_get(map, x, y) == 0;
        if (map_inside(map, x, y) &&
            (uint32_t)(depth * depth + column * column) <= radius_squared &&
            (wall || column * ray.outward == depth * ray.across))
            seen[map_index(map, (gw_point){(uint16_t)x, (uint16_t)y})] = 1;
        if (wall)
            return;
    }
}

void reference_view(const byte_map *map, gw_point from, uint32_t radius_squared, uint8_t *seen)
{
    for (size_t i = 0; i < map_area(map); i++)
        seen[i] = i == map_index(map, from);
    for (int32_t depth = 1;
         (depth < map->width || depth < map->height) && (uint32_t)(depth * depth) <= radius_squared;
         depth++) {
        for (int32_t across = -2 * depth; across <= 2 * depth; across++) {
            for (uint8_t i = 0; i < 8; i++) {
                if (across != (i < 4 ? 2 * depth : -2 * depth))
                    cast_ray(map, from, radius_squared,
                             (view_ray){across, 2 * depth, i >= 4, i % 4}, seen);
            }
        }
    }
}
