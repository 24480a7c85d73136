/* A grid's layout depends on its height, which is known only at the end. So the rows are first
 * piled up from the bottom of the memory, with no more bits a cell than the costs so far need,
 * while the goals pile down from the top. */
#include "map_text.h"

#include "../../../../lib/grid/plane.h"
#include "plain_cells.h"

enum { COST_BITS = 4 };

typedef struct {
    gw_reader *in;
    gw_map *map;
    gw_text_map_report *report;
    size_t size;
    gw_word *pile; /* For each word of cells, row by row, its `bits` planes. */
    uint32_t words;
    uint8_t bits;
    bool has_letters;
    uint16_t indent;
    uint32_t step; /* From one row's line to the next's. */
} text_pile;

static uint32_t pile_bytes(uint32_t words, uint8_t bits)
{
    return words * bits * (uint32_t)sizeof(gw_word);
}

/* Whether `bytes` fit below the goals. */
static bool has_room(text_pile *text, uint32_t bytes)
{
    text->report->bytes = bytes + (uint32_t)(text->map->goal_count * sizeof(gw_point));
    return text->report->bytes <= text->size;
}

static void widen_pile(text_pile *text, uint8_t bits)
{
    for (size_t word = (size_t)text->words; word-- != 0;) {
        for (uint8_t bit = bits; bit-- != 0;)
            text->pile[word * bits + bit] =
                bit < text->bits ? text->pile[word * text->bits + bit] : 0;
    }
    text->bits = bits;
}

static bool pile_word(text_pile *text, const gw_word planes[COST_BITS])
{
    uint8_t bits = COST_BITS;
    while (bits > text->bits && planes[bits - 1] == 0)
        bits--;
    if (!has_room(text, pile_bytes(text->words + 1, bits)))
        return false;
    if (bits != text->bits)
        widen_pile(text, bits);
    for (uint8_t bit = 0; bit < bits; bit++)
        text->pile[text->words * bits + bit] = planes[bit];
    text->words++;
    return true;
}

/* Takes the next cell and gives its cost, or gives -1 and leaves what cannot be taken. */
static int8_t read_cost(text_pile *text)
{
    gw_map *const map = text->map;
    const int16_t next = gw_peek(text->in);
    int8_t cost = GW_OPEN;
    if (next == '#') {
        cost = GW_WALL;
    } else if (next >= '1' && next <= '9') {
        cost = (int8_t)(next - '0');
    } else if (text->has_letters && next >= 'a' && next <= 'e') {
        cost = gw_hex_digit(next);
    } else if (next == 'S' && !map->has_start) {
        map->has_start = true;
        map->start = text->report->at;
    } else if (next == 'G' &&
               has_room(text, pile_bytes(text->words, text->bits) + (uint32_t)sizeof(gw_point))) {
        *--map->goals = text->report->at;
        map->goal_count++;
    } else if (next != '.') {
        return -1;
    }
    gw_skip(text->in);
    return cost;
}

/* Reads up to `end` cells, and gives how many there were. */
static uint8_t read_word(text_pile *text, uint8_t end, gw_word planes[COST_BITS])
{
    uint8_t column = 0;
    while (column < end) {
        uint8_t count = gw_take_plain_cells(text->in, '#', '#', column, end, &planes[0]);
        if (count == 0) {
            const int8_t cost = read_cost(text);
            if (cost < 0)
                break;
            for (uint8_t bit = 0; bit < (uint8_t)COST_BITS; bit++)
                planes[bit] |= gw_bit(column) & gw_all_if((cost >> bit) & 1);
            count = 1;
        }
        column = (uint8_t)(column + count);
        text->report->at.x = (uint16_t)(text->report->at.x + count);
    }
    return column;
}

/* False at a flaw, or when the memory is full. */
static bool read_row(text_pile *text)
{
    gw_text_map_report *const report = text->report;
    const uint16_t most = report->at.y == 0 ? GW_MAP_SIDE_MAX : report->width;
    for (uint8_t count = GW_WORD_BITS; count == GW_WORD_BITS;) {
        const uint16_t left = (uint16_t)(most - report->at.x);
        gw_word planes[COST_BITS] = {0};
        count = read_word(text, (uint8_t)(left < GW_WORD_BITS ? left : GW_WORD_BITS), planes);
        if (report->bytes > text->size || (count != 0 && !pile_word(text, planes)))
            return false;
    }
    report->found = gw_peek(text->in);
    const int16_t next = gw_skip_spaces(text->in);
    if (next != '\n' && next != GW_END)
        return false;
    report->found = '\n';
    if (report->at.y == 0)
        report->width = report->at.x;
    return report->at.x == report->width;
}

/* Moves the pile up out of the way, deals it into the grid, and brings the goals down. */
static bool lay_out(text_pile *text)
{
    gw_map *const map = text->map;
    gw_text_map_report *const report = text->report;
    const uint32_t grid_bytes = GW_GRID_BYTES(report->width, report->at.y, text->bits);
    const uint32_t units = (grid_bytes + (uint32_t)sizeof(gw_unit_) - 1) / sizeof(gw_unit_);
    const uint32_t kept = units * (uint32_t)sizeof(gw_unit_);
    if (!has_room(text, kept + pile_bytes(text->words, text->bits)))
        return false;
    gw_word *moved = text->pile + kept / sizeof(gw_word);
    gw_point *const goals = (void *)moved;
    for (size_t i = 0; i < (size_t)text->words * text->bits; i++)
        moved[i] = text->pile[i];

    gw_grid *const grid = &map->grid;
    gw_grid_init(grid, report->width, report->at.y, text->bits, text->pile, (size_t)grid_bytes);
    for (uint16_t y = 0; y < grid->height; y++) {
        for (uint16_t x = 0; x < grid->width; x = (uint16_t)(x + GW_WORD_BITS)) {
            for (uint8_t bit = 0; bit < grid->bits; bit++)
                grid->writable_[gw_word_at(grid, x, y) + bit * gw_plane_words(grid)] = *moved++;
        }
    }
    for (size_t i = 0; i < map->goal_count; i++)
        goals[i] = map->goals[i];
    map->goals = goals;
    return has_room(text, kept);
}

/* Moves to the next row, and gives how far that is indented. */
static uint16_t skip_to_row(gw_reader *in)
{
    uint16_t indent = 0;
    for (int16_t next; (next = gw_peek(in)) == ' ' || next == '\n'; gw_skip(in)) {
        indent = next == '\n' ? 0 : (uint16_t)(indent + (in->wide != GW_BYTE_ORDER_MARK));
        in->wide = 0;
    }
    return indent;
}

/* Rows are indented alike, and they follow each other or have the same gap after every one. Gives
 * what a row has that spoils this, or 0. */
static int16_t find_unevenness(text_pile *text, uint16_t indent)
{
    const gw_text_map_report *const report = text->report;
    const uint32_t step = text->in->line - report->line;
    text->indent = report->at.y == 0 ? indent : text->indent;
    text->step = report->at.y <= 1 ? step : text->step;
    const bool ended = gw_peek(text->in) == GW_END;
    if (ended ? report->at.y == 2 && text->step > 1 && step < 2 : step != text->step)
        return GW_FOUND_GAP;
    return !ended && indent != text->indent ? GW_FOUND_INDENT : 0;
}

/* Why a row that began with `first` could not be read. */
static gw_text_map_result judge_bad_row(const text_pile *text, int16_t first, bool only_comments)
{
    if (text->report->bytes > text->size)
        return GW_TEXT_MAP_TOO_BIG;
    if (!only_comments || (first != '#' && text->report->at.x != 0))
        return GW_TEXT_MAP_FLAWED;
    if (first == '#')
        gw_skip_rest_of_line(text->in);
    return GW_TEXT_MAP_FOREIGN;
}

gw_text_map_result gw_read_text_map(gw_reader *in, gw_map *map, uint8_t *memory, size_t size,
                                    bool has_letters, gw_text_map_report *report)
{
    size -= size % sizeof(gw_unit_);
    text_pile text = {.in = in,
                      .map = map,
                      .report = report,
                      .size = size,
                      .pile = (void *)memory,
                      .bits = 1,
                      .has_letters = has_letters};
    map->goals = (void *)(memory + size);
    *report = (gw_text_map_report){0};
    bool only_comments = true;
    for (;; report->at = (gw_point){0, (uint16_t)(report->at.y + 1)}) {
        const int16_t uneven = find_unevenness(&text, skip_to_row(in));
        const int16_t first = gw_peek(in);
        report->line = in->line;
        report->found = (int16_t)(uneven != 0 ? uneven : first);
        if (uneven != 0)
            return only_comments ? GW_TEXT_MAP_FOREIGN : GW_TEXT_MAP_FLAWED;
        if (first == GW_END && report->at.y != 0)
            return lay_out(&text) ? GW_TEXT_MAP_READ : GW_TEXT_MAP_TOO_BIG;
        if (first == GW_END || report->at.y == GW_MAP_SIDE_MAX)
            return GW_TEXT_MAP_FLAWED;
        if (!read_row(&text))
            return judge_bad_row(&text, first, only_comments);
        only_comments = only_comments && first == '#';
    }
}

bool gw_fail_text_map(gw_reader *in, const gw_text_map_report *report)
{
    const gw_point at = report->at;
    in->line = report->line;
    if (report->found == GW_FOUND_GAP)
        return gw_fail(in, GW_TEXT("empty lines part the rows above into two blocks"), 0, 0);
    if (report->found == GW_FOUND_INDENT)
        return gw_fail(in, GW_TEXT("the row is not indented like the first"), 0, 0);
    if (at.x == GW_MAP_SIDE_MAX || at.y == GW_MAP_SIDE_MAX)
        return gw_fail(in, GW_TEXT(GW_SIDE_PASSED), GW_MAP_SIDE_MAX, 0);
    if (report->found == '\n')
        return gw_fail(in, GW_TEXT("the row has % cells, expected % as in the first row"), at.x,
                       report->width);
    if (!gw_fail_begin(in))
        return false;
    if (at.x == 0 && at.y == 0)
        gw_write_text(in->log, GW_TEXT(GW_EXPECTED_MAP));
    else if (at.y != 0 && at.x == report->width)
        gw_print(in->log, GW_TEXT("expected the row to end after % cells like the first"), at.x, 0);
    else if (report->found == 'S')
        gw_print(in->log, GW_TEXT("cell % of the row: expected only one start"), at.x + 1U, 0);
    else
        gw_print(in->log, GW_TEXT(GW_EXPECTED_CELL), at.x + 1U, 0);
    gw_fail_found(in, report->found);
    return false;
}
