/* The edges of a grid. A cell's first part is its neighbours, and each later one is some links. */
#include <gridwave/world.h>

#include "../grid/moving.h"
#include "hexagons.h"

static uint8_t cost_at(const gw_world *world, gw_point at)
{
    return gw_grid_get(world->map, at.x, at.y);
}

static gw_point point_of(const gw_world *world, gw_index vertex)
{
    const gw_index y = vertex / world->map->width;
    return (gw_point){(uint16_t)(vertex - y * world->map->width), (uint16_t)y};
}

/* A hexagon touches its four straight neighbours, and the two diagonal ones on the side to which
 * its row or column is pushed, or else on the other. */
static bool allows_diagonal(const gw_world *world, gw_point from, gw_point to, uint8_t heading)
{
    if (world->hex == GW_SQUARES)
        return world->rules.diagonals &&
               gw_corner_allows(world->rules.corners,
                                cost_at(world, (gw_point){from.x, to.y}) != GW_WALL,
                                cost_at(world, (gw_point){to.x, from.y}) != GW_WALL);
    const bool columns = gw_pushes_columns(world->hex);
    const bool pushed = ((columns ? from.x : from.y) % 2 != 0) == gw_pushes_odd(world->hex);
    return pushed == ((columns ? gw_offsets[heading].dy : gw_offsets[heading].dx) > 0);
}

/* Adds an edge from the cell in hand to another, if the traveller can go that way, or with
 * `backward` the other way. `heading` is GW_NO_HEADING for a link. */
static void add_edge(const gw_world *world, gw_edges *edges, gw_point here, gw_point there,
                     uint8_t heading, uint16_t price)
{
    const gw_point left = world->backward ? there : here;
    const uint8_t arrow =
        world->arrows != NULL ? gw_grid_get(world->arrows, left.x, left.y) : GW_NO_ARROW;
    if (cost_at(world, there) == GW_WALL ||
        (arrow != GW_NO_ARROW &&
         (gw_is_diagonal(heading) ||
          arrow - GW_ARROW_UP != (world->backward ? gw_turn_back(heading) : heading))))
        return;
    const uint32_t weight = (uint32_t)price * cost_at(world, world->backward ? here : there);
    edges->to_room[edges->count] = (gw_index)there.y * world->map->width + there.x;
    edges->weights_room[edges->count++] = (gw_weight)GW_LESSER_(weight, GW_INDEX_MAX);
}

static gw_status world_edges(const void *context, gw_edges *edges)
{
    const gw_world *const world = context;
    const gw_rules *const rules = &world->rules;
    const gw_point here = point_of(world, edges->vertex);
    if (cost_at(world, here) == GW_WALL)
        return GW_BLOCKED;
    const size_t links_end = GW_LESSER_((size_t)edges->part * GW_EDGES_ROOM, rules->link_count);
    for (uint8_t heading = 0; heading < GW_HEADINGS && edges->part == 0; heading++) {
        const gw_point there = gw_wrapped_move(world->map, rules->wrap, here, heading);
        if (!gw_is_diagonal(heading) || allows_diagonal(world, here, there, heading))
            add_edge(world, edges, here, there, heading,
                     gw_is_diagonal(heading) && rules->diagonals ? world->diagonal
                                                                 : world->straight);
    }
    for (size_t i = edges->part != 0 ? (edges->part - 1U) * (size_t)GW_EDGES_ROOM : 0;
         i < links_end; i++) {
        const gw_link *const link = &rules->links[i];
        if (gw_same_point(here, world->backward ? link->to : link->from))
            add_edge(world, edges, here, world->backward ? link->from : link->to, GW_NO_HEADING,
                     world->straight);
    }
    return links_end == rules->link_count ? GW_OK : GW_RUNNING;
}

static uint32_t wrapped_gap(uint16_t a, uint16_t b, uint16_t side, bool wraps)
{
    const gw_index gap = gw_gap(a, b);
    return wraps && gap > side / 2U ? side - gap : gap;
}

/* The cost with no walls and no terrain. With hexagons it is less, as if they had eight neighbours.
 */
static gw_weight world_estimate(const void *context, gw_index vertex, gw_index target)
{
    const gw_world *const world = context;
    const gw_point from = point_of(world, vertex);
    const gw_point to = point_of(world, target);
    const uint32_t across =
        wrapped_gap(from.x, to.x, world->map->width, world->rules.wrap & GW_WRAP_X);
    const uint32_t down =
        wrapped_gap(from.y, to.y, world->map->height, world->rules.wrap & GW_WRAP_Y);
    const uint16_t more = world->hex != GW_SQUARES ? 0
                          : world->rules.diagonals ? (uint16_t)(world->diagonal - world->straight)
                                                   : world->straight;
    const uint32_t cost = GW_GREATER_(across, down) * world->straight +
                          GW_LESSER_(across, down) * GW_LESSER_(more, world->straight);
    return (gw_weight)GW_LESSER_(cost, GW_INDEX_MAX);
}

static bool is_sound(const gw_world *world)
{
    const gw_grid *const map = world->map;
    const gw_rules *const rules = &world->rules;
    if (!gw_grid_usable(map, 1, 4) || (uint32_t)map->width * map->height >= GW_INDEX_MAX ||
        !gw_rules_are_sound(rules) || world->straight == 0 ||
        (rules->diagonals && world->diagonal < world->straight) ||
        (world->arrows != NULL &&
         !(gw_grid_usable(world->arrows, 3, 3) && gw_same_sides(world->arrows, map))))
        return false;
    const bool odd_seam = gw_pushes_columns(world->hex)
                              ? (rules->wrap & GW_WRAP_X) && map->width % 2 != 0
                              : (rules->wrap & GW_WRAP_Y) && map->height % 2 != 0;
    return world->hex == GW_SQUARES ||
           (world->hex <= GW_HEX_EVEN_Q && !rules->diagonals && !odd_seam);
}

gw_status gw_world_query(const gw_world *world, gw_paths_query *query)
{
    *query = (gw_paths_query){0};
    if (!is_sound(world))
        return GW_BAD_ARGUMENT;
    for (size_t i = 0; i < 2 * world->rules.link_count; i++) {
        const gw_link *const link = &world->rules.links[i / 2];
        const gw_status status = gw_check_open(world->map, i % 2 == 0 ? link->from : link->to);
        if (status != GW_RUNNING)
            return status;
    }
    /* A link can make any way short, so with one there is no estimate. */
    *query = (gw_paths_query){.edges = world_edges,
                              .estimate = world->rules.link_count == 0 ? world_estimate : NULL,
                              .world = world,
                              .vertices = (gw_index)world->map->width * world->map->height};
    return GW_OK;
}
