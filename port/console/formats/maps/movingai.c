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
    const gw_wall_key *key;
    gw_map *map;
    void *spare;
    size_t size;
} movingai_rows;

typedef enum { NO_TERRAIN, LAND, OBSTACLE, WATER } terrain_kind;

static terrain_kind peek_terrain(const movingai_rows *rows)
{
    const int16_t next = gw_peek(rows->in);
    if (rows->key != NULL && next > ' ')
        return rows->key->is_wall(rows->key->context, gw_peek_whole(rows->in)) ? OBSTACLE : LAND;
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

bool gw_read_movingai_rows(gw_reader *in, const gw_wall_key *key, gw_map *map, void *spare,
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
