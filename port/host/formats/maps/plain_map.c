#include "plain_map.h"

#include "../../../../lib/grid/octets.h"
#include "../../../console/formats/images/netpbm.h"
#include "../../../console/formats/maps/map_text.h"

static void write_movingai(gw_writer *out, const gw_map *map)
{
    gw_print(out, "type octile\nheight %\nwidth %\nmap\n", map->grid.height, map->grid.width);
    for (uint16_t y = 0; y < map->grid.height; y++) {
        for (uint16_t x = 0; x < map->grid.width; x++)
            gw_write_char(
                out, "@.W"[gw_grid_get(&map->grid, x, y) + 2 * gw_grid_get(&map->other, x, y)]);
        gw_write_char(out, '\n');
    }
}

static void write_text_map(gw_writer *out, const gw_map *map)
{
    size_t goals_left = map->goal_count;
    if (map->grid.bits == GW_GRADED_BITS)
        gw_write_text(out, GW_LETTERS_HEADING "\n");
    for (gw_point at = {0, 0}; at.y < map->grid.height; at.y++) {
        for (at.x = 0; at.x < map->grid.width; at.x++) {
            char symbol = "#.23456789abcde"[gw_grid_get(&map->grid, at.x, at.y)];
            if (map->has_start && gw_same_point(at, map->start))
                symbol = 'S';
            if (goals_left != 0 && gw_same_point(at, map->goals[goals_left - 1])) {
                symbol = 'G';
                goals_left--;
            }
            gw_write_char(out, symbol);
        }
        gw_write_char(out, '\n');
    }
}

static void write_world(gw_writer *out, const gw_units *world, bool raw)
{
    const gw_decimal numbers[] = {world->resolution, world->left, world->bottom, world->yaw};
    gw_write_text(out, "# " GW_WORLD_COMMENT);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        gw_write_char(out, ' ');
        gw_write_decimal(out, numbers[i], 9);
    }
    gw_write_text(out, raw ? " raw\n" : "\n");
}

static uint8_t raw_pixel(uint8_t cost)
{
    return (uint8_t)(cost == GW_WALL ? GW_RAW_WALL : (cost - 1) * GW_VALUES_PER_COST);
}

/* A binary PBM. A map with costs must have a place in the world, and becomes a raw PGM. */
static void write_netpbm(gw_writer *out, const gw_map *map)
{
    const gw_grid *const grid = &map->grid;
    const bool raw = grid->bits > 1;
    gw_write_text(out, raw ? "P5\n" : "P4\n");
    if (gw_in_metres(&map->world))
        write_world(out, &map->world, raw);
    gw_print(out, raw ? "% %\n255\n" : "% %\n", grid->width, grid->height);
    for (uint16_t y = 0; y < grid->height; y++) {
        for (uint16_t x = 0; x < grid->width; x = (uint16_t)(x + (raw ? 1 : 8)))
            gw_write_char(out, (char)(raw ? raw_pixel(gw_grid_get(grid, x, y))
                                          : gw_mirror((uint8_t)~gw_open_octet(grid, x, y))));
    }
}

void gw_write_plain_map(gw_writer *out, const gw_map *map)
{
    if (map->other.width != 0)
        write_movingai(out, map);
    else if (map->has_start || map->goal_count != 0 ||
             (map->grid.bits > 1 && !gw_in_metres(&map->world)))
        write_text_map(out, map);
    else
        write_netpbm(out, map);
}
