#include "cells.h"

#include <gridwave/field.h>
#include <gridwave/world.h>

#define ARROWS "^>v<" /* From GW_ARROW_UP. */

static bool set_has(const gw_cell_set *set, int64_t item)
{
    uint16_t left = set->count;
    while (left != 0 && set->items[left - 1] != item)
        left--;
    return left != 0;
}

/* False if it is full. */
static bool set_add(gw_cell_set *set, int64_t item, uint16_t most)
{
    if (!set_has(set, item) && set->count < most)
        set->items[set->count++] = item;
    return set_has(set, item);
}

bool gw_is_listed(const gw_cells *cells, int64_t character)
{
    return set_has(&cells->characters, character);
}

bool gw_is_mark(int64_t character)
{
    return gw_is_among(character, "SsGgEe");
}

static char by_list(const gw_cells *cells, bool listed)
{
    return listed == (cells->options->walls != NULL) ? '#' : '.';
}

static char by_cost(size_t cost)
{
    return (char)(cost == 0 ? '#' : cost == 1 ? '.' : cost < 10 ? '0' + cost : 'a' + cost - 10);
}

static char symbol_of(const gw_cells *cells, int64_t character)
{
    const bool listed = gw_is_listed(cells, character);
    /* Under --open, a small letter that is not named is more likely a kind of ground. */
    const bool unmarked = cells->options->open != NULL ? !listed && character >= 'a' : listed;
    const bool binary =
        character < ' ' || character == 0x7F || character == 0xFE || character == 0xFF;
    if (cells->options->arrows && gw_is_among(character, ARROWS))
        return (char)character;
    if (gw_is_mark(character) && !unmarked)
        return gw_is_among(character, "Ss") ? 'S' : 'G';
    if (cells->has_list)
        return (char)(binary ? '\0' : by_list(cells, listed));
    if (gw_is_among(character, cells->options->costs ? "0123456789" : "123456789"))
        return by_cost((size_t)character - '0');
    return (char)(character == '#' ? '#' : gw_is_among(character, ". ") ? '.' : '\0');
}

bool gw_cells_init(gw_cells *cells, gw_job *job, gw_reader *in, const gw_text_options *options,
                   gw_map *map)
{
    const char *const list = options->walls != NULL ? options->walls : options->open;
    *cells = (gw_cells){.job = job,
                        .in = in,
                        .map = map,
                        .options = options,
                        .has_list = list != NULL,
                        .may_be_numbers = true};
    const gw_span items = gw_span_of(list != NULL ? list : "");
    bool fits = true;
    for (gw_span rest = items; rest.at != rest.end;)
        fits = set_add(&cells->characters, gw_take_character(&rest), GW_LIST_ITEMS_MAX) && fits;
    gw_fields fields = gw_fields_of(items);
    gw_decimal number;
    for (gw_span field; cells->may_be_numbers && gw_take_field(&fields, &field);) {
        if (gw_span_number(field, &number))
            fits = set_add(&cells->numbers, number, GW_LIST_ITEMS_MAX) && fits;
        else
            cells->may_be_numbers = field.end - field.at == 1 && gw_is_mark(*field.at);
    }
    cells->may_be_numbers = cells->may_be_numbers && (list == NULL || cells->numbers.count != 0);
    for (uint32_t character = 0; character < sizeof cells->symbols; character++)
        cells->symbols[character] = symbol_of(cells, character);
    return fits || gw_fail(in, "--walls and --open have a limit of % items", GW_LIST_ITEMS_MAX, 0);
}

static void note_kind(gw_cells *cells, int64_t kind, bool listed)
{
    cells->met_listed = cells->met_listed || listed;
    set_add(&cells->kinds, kind, GW_KINDS_SHOWN);
}

bool gw_listed_wall(void *cells, int64_t character)
{
    const bool listed = gw_is_listed(cells, character);
    note_kind(cells, character, listed);
    return by_list(cells, listed) == '#';
}

/* Gives the next cell's place, with room after it for the longest row. */
static uint8_t *next_place(gw_cells *cells)
{
    const size_t size = (size_t)cells->y * (cells->width + 1) + cells->x;
    if (size + GW_MAP_SIDE_MAX + 1 > cells->room) {
        cells->room = size + size / 4 + 2 * GW_MAP_SIDE_MAX;
        cells->plain = gw_resize(cells->in, cells->plain, cells->room);
    }
    return cells->plain != NULL ? cells->plain + size : NULL;
}

static bool add_cell(gw_cells *cells, char symbol)
{
    if (cells->x == GW_MAP_SIDE_MAX || cells->y == GW_MAP_SIDE_MAX)
        return gw_fail(cells->in, GW_SIDE_PASSED, GW_MAP_SIDE_MAX, 0);
    uint8_t *const place = next_place(cells);
    if (place != NULL)
        *place = (uint8_t)symbol;
    cells->x++;
    cells->starts += symbol == 'S';
    return place != NULL &&
           (cells->starts < 2 || cells->has_list ||
            gw_fail(cells->in, "cell % of the row: expected only one start", cells->x, 0));
}

void gw_add_plain_run(gw_cells *cells, gw_span *row)
{
    uint8_t *const place = cells->met_listed || !cells->has_list ? next_place(cells) : NULL;
    const size_t most =
        place != NULL ? GW_LESSER_((size_t)(row->end - row->at), GW_MAP_SIDE_MAX - cells->x) : 0;
    const uint8_t *const at = row->at;
    size_t count = 0;
    for (char symbol; count < most && at[count] > ' ' && at[count] < 0x80 &&
                      (symbol = cells->symbols[at[count]]) != '\0' && symbol != 'S';
         count++)
        place[count] = (uint8_t)symbol;
    row->at += count;
    cells->x += (uint32_t)count;
}

bool gw_is_floor(const gw_cells *cells, int64_t character)
{
    return gw_is_among(symbol_of(cells, character), ".23456789" ARROWS);
}

bool gw_add_character(gw_cells *cells, int64_t character)
{
    const char symbol =
        (char)(character < 0x80 ? cells->symbols[character] : symbol_of(cells, character));
    if (symbol == '\0' && gw_fail_begin(cells->in)) {
        gw_writer *const log = cells->in->log;
        gw_print(log,
                 cells->has_list ? "cell % of the row: expected a printable character"
                                 : GW_EXPECTED_CELL,
                 cells->x + 1, 0);
        gw_write_found(cells->in, (int16_t)(character <= UINT8_MAX ? character : 0x80));
        gw_write_text(
            log, cells->has_list
                     ? "\n"
                     : ": for other symbols, give --walls or --open, or --costs; or " GW_PICK_LINES
                       "\n");
    }
    if (cells->has_list && !cells->met_listed &&
        (!gw_is_among(symbol, "SG" ARROWS) || gw_is_listed(cells, character)))
        note_kind(cells, character, gw_is_listed(cells, character));
    return symbol != '\0' && add_cell(cells, symbol);
}

/* Tiled keeps a tile's flips in the top four of 32 bits, which may be printed with a sign. */
static gw_decimal without_flips(gw_decimal number)
{
    const int64_t flip = INT64_C(1) << 28;
    if (number % GW_DECIMAL_ONE != 0 ||
        (number >= -flip / 2 * GW_DECIMAL_ONE && number < flip * GW_DECIMAL_ONE))
        return number;
    return (int64_t)((uint64_t)(number / GW_DECIMAL_ONE) % (uint64_t)flip) * GW_DECIMAL_ONE;
}

bool gw_add_number(gw_cells *cells, gw_decimal number)
{
    cells->are_numbers = true;
    if (!set_has(&cells->numbers, number))
        number = without_flips(number);
    if (cells->options->costs) {
        if (number < 0 || number > GW_COST_MAX * GW_DECIMAL_ONE || number % GW_DECIMAL_ONE != 0)
            return gw_fail(
                cells->in,
                "cell % of the row is no cost: expected a whole number from 1 to %, or 0 for a wall",
                cells->x + 1, GW_COST_MAX);
        return add_cell(cells, by_cost((size_t)(number / GW_DECIMAL_ONE)));
    }
    if (!cells->has_list || !cells->may_be_numbers)
        return gw_fail(
            cells->in,
            "the cells are numbers, so say what they mean: --walls LIST or --open LIST, with a list such as 1,17, or --costs",
            0, 0);
    const bool listed = set_has(&cells->numbers, number);
    if (!cells->met_listed)
        note_kind(cells, number, listed);
    return add_cell(cells, by_list(cells, listed));
}

bool gw_add_field(gw_cells *cells, gw_span field)
{
    const gw_range *const columns = &cells->options->columns;
    gw_reader *const in = cells->in;
    gw_decimal number;
    in->line = field.line;
    if (++cells->fields < columns->first || (columns->last != 0 && cells->fields > columns->last))
        return true;
    if (gw_span_number(field, &number))
        return gw_add_number(cells, number);
    if (field.end - field.at == 1 &&
        (gw_is_mark(*field.at) || (cells->options->arrows && gw_is_among(*field.at, ARROWS))))
        return gw_add_character(cells, *field.at);
    if (!gw_fail_begin(in))
        return false;
    gw_print(in->log,
             field.at == field.end ? "cell % of the row is empty"
                                   : "cell % of the row: expected a number, found ",
             cells->fields, 0);
    if (field.at != field.end)
        gw_write_span(in->log, field, "'");
    if (gw_span_has(field, ','))
        gw_write_text(in->log, ": the row mixes separators, or has a decimal comma");
    else if (cells->fields == 1)
        gw_write_text(in->log,
                      ": if this column names the rows, pick the cells with --columns A-B");
    gw_write_text(in->log, cells->y == 0 ? "; if this line is no row, " GW_PICK_LINES "\n" : "\n");
    return false;
}

bool gw_add_padding(gw_cells *cells)
{
    return add_cell(cells, cells->options->pad == GW_PAD_WALL ? '#' : '.');
}

bool gw_end_row(gw_cells *cells)
{
    uint8_t *const place = next_place(cells);
    if (place == NULL)
        return false;
    *place = '\n';
    if (cells->y++ == 0)
        cells->width = cells->x;
    const uint32_t count = cells->x;
    if (cells->fields != 0 && cells->fields < cells->options->columns.last)
        return gw_fail(cells->in, "the row has % cells, but --columns ends at %", cells->fields,
                       cells->options->columns.last);
    cells->x = cells->fields = 0;
    return count == cells->width ||
           gw_fail(
               cells->in,
               "the row has % cells, expected % as in the first: if a line is no row, " GW_PICK_LINES,
               count, cells->width);
}

bool gw_check_list_used(const gw_cells *cells)
{
    if (cells->met_listed || cells->kinds.count < 2)
        return true;
    cells->in->line = 0;
    if (!gw_fail_begin(cells->in))
        return false;
    gw_writer *const log = cells->in->log;
    gw_write_text(log, "no cell is in the list of --walls or --open: the map has");
    for (uint16_t i = 0; i < cells->kinds.count; i++) {
        const int64_t kind = cells->kinds.items[i];
        const uint8_t bytes[] = {(uint8_t)(kind >> 24), (uint8_t)(kind >> 16), (uint8_t)(kind >> 8),
                                 (uint8_t)kind};
        gw_write_text(log, i == 0 ? " " : ", ");
        if (cells->are_numbers)
            gw_write_decimal(log, kind, 9);
        else
            gw_write_span(log,
                          (gw_span){bytes + (kind <= 0xFF) + (kind <= 0xFFFF) + (kind <= 0xFFFFFF),
                                    bytes + sizeof bytes, 0},
                          "'");
    }
    gw_write_text(log, cells->kinds.count == GW_KINDS_SHOWN ? " and perhaps more\n" : "\n");
    return false;
}

/* Moves them from the rows to a grid of their own. */
static bool take_arrows(gw_cells *cells)
{
    if (!gw_job_grid(cells->job, &cells->map->arrows, cells->width, cells->y, 3, 0))
        return false;
    uint8_t *cell = cells->plain;
    for (uint16_t y = 0; y < cells->y; y++, cell++) {
        for (uint16_t x = 0; x < cells->width; x++, cell++) {
            if (gw_is_among(*cell, ARROWS)) {
                gw_grid_set(
                    &cells->map->arrows, x, y,
                    (uint8_t)(GW_ARROW_UP + strcspn(ARROWS, (const char[]){(char)*cell, '\0'})));
                *cell = '.';
            }
        }
    }
    return true;
}

bool gw_build_map(gw_cells *cells)
{
    gw_job *const job = cells->job;
    const size_t size = (size_t)cells->y * (cells->width + 1);
    if (cells->width == 0)
        return gw_fail(cells->in, GW_EXPECTED_MAP ", found no cell", 0, 0);
    /* Where there are several, an S is no mark. */
    for (uint8_t *at = cells->plain;
         cells->starts > 1 && (at = memchr(at, 'S', size - (size_t)(at - cells->plain))) != NULL;)
        *at = (uint8_t)by_list(cells, gw_is_listed(cells, 'S') || gw_is_listed(cells, 's'));
    if (cells->options->arrows && !take_arrows(cells))
        return false;
    gw_reader plain = gw_memory_reader(cells->plain, size);
    gw_text_map_report report;
    gw_read_text_map(&plain, cells->map, job->arena + job->arena_used, gw_job_room(job), true,
                     &report);
    return gw_check_list_used(cells) && gw_job_take(job, report.bytes) != NULL;
}
