#include "movingai.h"

#include "../../../../lib/grid/plane.h"
#include "plain_cells.h"

bool gw_read_movingai_header(gw_reader *in, uint32_t *width, uint32_t *height)
{
    gw_token word;
    gw_read_token(in, &word);
    if (!gw_token_is(&word, GW_TEXT("octile")))
        return gw_fail_token(in, GW_TEXT("the type 'octile'"), &word);
    *width = 0;
    *height = 0;
    while (gw_expect_line_end(in)) {
        gw_skip_blank_lines(in);
        gw_read_token(in, &word);
        if (*height == 0 && gw_token_is(&word, GW_TEXT("height")))
            gw_read_number(in, GW_TEXT("the height"), 1, GW_MAP_SIDE_MAX, height);
        else if (*width == 0 && gw_token_is(&word, GW_TEXT("width")))
            gw_read_number(in, GW_TEXT("the width"), 1, GW_MAP_SIDE_MAX, width);
        else if (*height == 0 || *width == 0)
            gw_fail_token(in, *height == 0 ? GW_TEXT("'height'") : GW_TEXT("'width'"), &word);
        else if (gw_token_is(&word, GW_TEXT("map")))
            return gw_expect_line_end(in);
        else
            gw_fail_token(in, GW_TEXT("'map'"), &word);
    }
    return false;
}

static bool fail_in_row(gw_reader *in, const gw_grid *grid, uint32_t cells)
{
    const int16_t found = gw_peek(in);
    if (gw_skip_spaces(in) == '\n' || gw_peek(in) == GW_END)
        return gw_fail(in, GW_TEXT("the row has % cells, but the width is %"), cells, grid->width);
    if (gw_fail_begin(in)) {
        gw_print(in->log, GW_TEXT("cell % of the row: expected one of . G S @ O T W"), cells + 1,
                 0);
        gw_fail_found(in, found);
    }
    return false;
}

typedef struct {
    gw_reader *in;
    const gw_cell_key *key;
    gw_map *map;
    void *spare;
    size_t size;
} movingai_rows;

typedef enum { NO_TERRAIN, LAND, OBSTACLE, WATER } terrain_kind;

static terrain_kind peek_terrain(const movingai_rows *rows)
{
    const int16_t next = gw_peek(rows->in);
#if GW_TOOL
    if (rows->key != NULL && next > ' ') {
        const uint8_t code = gw_character_code(rows->key, gw_peek_whole(rows->in));
        return rows->key->symbols[code] == '#' ? OBSTACLE : LAND;
    }
#endif
    if (next == '.' || next == 'G' || next == 'S' || next == 'E')
        return LAND;
    return next == '@' || next == 'O' || next == 'T' ? OBSTACLE : next == 'W' ? WATER : NO_TERRAIN;
}

static bool add_water(const movingai_rows *rows, uint16_t x, uint16_t y)
{
    gw_map *const map = rows->map;
    if (map->other.width == 0)
        gw_grid_init(&map->other, map->grid.width, map->grid.height, 1, rows->spare, rows->size);
    return gw_grid_set(&map->other, x, y, GW_OPEN) == GW_OK;
}

static bool read_word(const movingai_rows *rows, uint16_t x, uint16_t y)
{
    gw_reader *const in = rows->in;
    gw_grid *const grid = &rows->map->grid;
    gw_word *const word = grid->writable_ + gw_word_at(grid, x, y);
    const uint8_t end = (uint8_t)gw_count(gw_strip_cells(grid, x));
    for (uint8_t column = 0; column < end;) {
        uint8_t count = 0;
        if (rows->key == NULL)
            count = gw_take_plain_cells(in, '@', 'T', column, end, word);
        if (count == 0) {
            const terrain_kind kind = peek_terrain(rows);
            if (kind == NO_TERRAIN)
                return fail_in_row(in, grid, (uint32_t)x + column);
            if (kind == WATER && !add_water(rows, (uint16_t)(x + column), y))
                return false;
            *word |= gw_bit(column) & gw_all_if(kind == LAND);
            gw_skip(in);
            count = 1;
        }
        column = (uint8_t)(column + count);
    }
    return true;
}

bool gw_read_movingai_rows(gw_reader *in, const gw_cell_key *key, gw_map *map, void *spare,
                           size_t size)
{
    const movingai_rows rows = {in, key, map, spare, size};
    const gw_grid *const grid = &map->grid;
    for (uint16_t y = 0; y < grid->height; y++) {
        if (gw_skip_blank_lines(in) == GW_END)
            return gw_fail(in, GW_TEXT("the map ends after % rows, but the height is %"), y,
                           grid->height);
        for (uint16_t x = 0; x < grid->width; x = (uint16_t)(x + GW_WORD_BITS)) {
            if (!read_word(&rows, x, y))
                return false;
        }
        if (gw_skip_spaces(in) != '\n' && gw_peek(in) != GW_END)
            return gw_fail_expected(in, GW_TEXT("the row to end at the map's width"));
    }
    return gw_expect_end(in, grid->height, GW_TEXT("rows"));
}

#if GW_TOOL
void gw_write_movingai(gw_writer *out, const gw_map *map)
{
    gw_print(out, "type octile\nheight %\nwidth %\nmap\n", map->grid.height, map->grid.width);
    for (uint16_t y = 0; y < map->grid.height; y++) {
        for (uint16_t x = 0; x < map->grid.width; x++)
            gw_write_char(
                out, "@.W"[gw_grid_get(&map->grid, x, y) + 2 * gw_grid_get(&map->other, x, y)]);
        gw_write_char(out, '\n');
    }
}

bool gw_read_scenario_version(gw_reader *in)
{
    gw_token word;
    gw_skip_blank_lines(in);
    gw_read_token(in, &word);
    if (!gw_token_is(&word, GW_TEXT("version")))
        return gw_fail_token(in, GW_TEXT("a scenario file's 'version 1'"), &word);
    gw_read_token(in, &word);
    if (!gw_token_is(&word, GW_TEXT("1")) && !gw_token_is(&word, GW_TEXT("1.0")))
        return gw_fail_token(in, GW_TEXT("version 1 or 1.0"), &word);
    return gw_expect_line_end(in);
}

static bool read_point(gw_reader *in, const gw_scenario *scenario, gw_text x_name, gw_text y_name,
                       gw_point *point)
{
    uint32_t x;
    uint32_t y;
    if (!gw_read_number(in, x_name, 0, scenario->width - 1, &x) ||
        !gw_read_number(in, y_name, 0, scenario->height - 1, &y))
        return false;
    *point = (gw_point){(uint16_t)x, (uint16_t)y};
    return true;
}

bool gw_read_scenario(gw_reader *in, gw_scenario *scenario)
{
    uint32_t bucket;
    return gw_read_first_number(in, GW_TEXT("the bucket"), 0, UINT32_MAX, &bucket) &&
           gw_read_path(in, scenario->map) &&
           gw_read_number(in, GW_TEXT("the map's width"), 1, GW_MAP_SIDE_MAX, &scenario->width) &&
           gw_read_number(in, GW_TEXT("the map's height"), 1, GW_MAP_SIDE_MAX, &scenario->height) &&
           read_point(in, scenario, GW_TEXT("the start's x"), GW_TEXT("the start's y"),
                      &scenario->start) &&
           read_point(in, scenario, GW_TEXT("the goal's x"), GW_TEXT("the goal's y"),
                      &scenario->goal) &&
           gw_read_decimal(in, GW_TEXT("the optimal length"), &scenario->length) &&
           gw_expect_line_end(in);
}
#endif
