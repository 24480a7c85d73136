#include "any_text.h"

#include "grid_survey.h"

typedef struct {
    gw_grid_tokens tokens;
    gw_grid_survey survey;
    uint32_t rows, starts;
    uint32_t last_line, last_indent; /* Of the row before. */
    bool warned_of_gap, warned_of_indent, warned_of_filling;
} rewriter;

typedef struct {
    rewriter state;
    gw_token_row row;
    uint8_t plain[GW_MAP_SIDE_MAX + 1];
} row_source;

static void warn_once(const rewriter *text, bool *warned, uint32_t line, gw_text message)
{
    if (!*warned)
        gw_warn(text->tokens.in, line, message, 0, 0);
    *warned = true;
}

static void check_place(rewriter *text, const gw_token_row *row)
{
    const gw_grid_survey *const survey = &text->survey;
    if (survey->by_brackets && text->tokens.new_layer)
        warn_once(text, &text->warned_of_gap, row->line,
                  "a second array begins here, and is joined to the first");
    else if (!survey->by_brackets && row->line - text->last_line > 1 + survey->usual_gap)
        warn_once(text, &text->warned_of_gap, text->last_line + 1,
                  "this line is empty, and the rows above and below it are joined as one map");
    if (!survey->aligned && row->indent != text->last_indent)
        warn_once(text, &text->warned_of_indent,
                  row->indent > text->last_indent ? row->line : text->last_line,
                  "this row is indented more than its neighbour, and is shifted left");
}

static bool fail_in_row(gw_reader *in, const gw_token_row *row, gw_text format, uint32_t first,
                        uint32_t second)
{
    in->line = row->line;
    return gw_fail(in, format, first, second);
}

static bool fail_on_code(const rewriter *text, const gw_token_row *row, uint32_t cell, uint8_t code)
{
    gw_reader *const in = text->tokens.in;
    in->line = row->line;
    if (!gw_fail_begin(in))
        return false;
    if (cell == 0 && text->rows == 0)
        gw_write_text(in->log, GW_EXPECTED_MAP);
    else
        gw_print(in->log, "cell % of the row: expected one of . # 1-9 S G", cell + 1, 0);
    gw_write_found(in, code);
    gw_write_text(in->log, ": for other symbols, give --walls or --open\n");
    return false;
}

/* The columns of the line that hold the row's cells. False if they do not fit the others'. */
static bool find_columns(rewriter *text, const gw_token_row *row, uint32_t *left, uint32_t *right)
{
    const gw_grid_survey *const survey = &text->survey;
    *left = row->indent;
    *right = row->indent + row->count;
    if (!survey->aligned)
        return true;
    const uint32_t length = *right + row->trailing;
    if (length < survey->right && text->tokens.key->list == NULL)
        return fail_in_row(text->tokens.in, row,
                           "the row has % cells, but the longest has %: if it has lost spaces at "
                           "its end, give --walls '#'",
                           (length - survey->left + survey->step - 1) / survey->step,
                           (survey->right - survey->left + survey->step - 1) / survey->step);
    if (length < survey->right)
        warn_once(text, &text->warned_of_filling, row->line,
                  "this row is shorter than the longest, and is filled out with spaces");
    *left = *left < survey->left ? *left : survey->left;
    *right = *right > survey->right ? *right : survey->right;
    return true;
}

/* In a game's map an S may be anything, so only a single one is the start. */
static void count_starts(rewriter *text, uint8_t *cells, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (cells[i] == 'S' && text->starts++ != 0)
            cells[i] = '.';
    }
}

/* Writes the row to `plain`, and gives its number of cells, or 0 after an error. */
static uint32_t rewrite_row(rewriter *text, const gw_token_row *row, uint8_t *plain)
{
    const gw_cell_key *const key = text->tokens.key;
    const uint32_t step = text->survey.step;
    uint32_t left;
    uint32_t right;
    if (!find_columns(text, row, &left, &right))
        return 0;
    const uint32_t count = (right - left + step - 1) / step;
    if (count > GW_MAP_SIDE_MAX)
        return fail_in_row(text->tokens.in, row, "the map passes the limit of % cells a side",
                           GW_MAP_SIDE_MAX, 0);
    const uint32_t codes = row->count;
    uint32_t at = left - row->indent; /* It wraps for the spaces before the codes. */
    for (uint32_t cell = 0; cell < count; cell++, at += step) {
        const uint8_t code = at < codes ? row->codes[at] : ' ';
        plain[cell] = (uint8_t)key->symbols[code];
        if (plain[cell] == '\0')
            return fail_on_code(text, row, cell, code);
    }
    for (uint32_t i = 1; i < codes && step == 2; i += 2) {
        if (row->codes[i] != ' ' && !gw_is_separator(row->codes[i]))
            return fail_in_row(text->tokens.in, row, "expected a separator after cell %", i / 2 + 1,
                               0);
    }
    if (key->list != NULL)
        count_starts(text, plain, count);
    return count;
}

static bool next_plain_row(gw_reader *plain)
{
    row_source *const source = plain->context;
    rewriter *const text = &source->state;
    gw_token_row *const row = &source->row;
    uint32_t count = 0;
    while (count == 0 && gw_read_token_row(&text->tokens, row)) {
        if (row->count != 0 || (text->survey.aligned && row->indent >= text->survey.right)) {
            row->trailing += row->count == 0 ? row->indent - text->survey.left : 0;
            row->indent = row->count == 0 ? text->survey.left : row->indent;
            count = rewrite_row(text, row, source->plain);
        }
    }
    plain->failed = text->tokens.in->failed;
    if (count == 0)
        return false;
    if (text->rows++ != 0)
        check_place(text, row);
    text->last_line = row->line;
    text->last_indent = row->indent;
    source->plain[count] = '\n';
    plain->at = source->plain;
    plain->end = source->plain + count + 1;
    return true;
}

/* Of the letters for one mark, a game's map uses the first that it has. The others are open. */
static void keep_first_mark(gw_cell_key *key, const bool *seen, const char *letters)
{
    for (bool found = false; *letters != '\0'; letters++) {
        char *const symbol = &key->symbols[(uint8_t)*letters];
        if (found && *symbol != '#')
            *symbol = '.';
        found = found || (seen[(uint8_t)*letters] && *symbol != '#');
    }
}

static bool fit_key(gw_reader *in, gw_cell_key *key, const gw_grid_survey *survey)
{
    if (survey->heading.numbers && key->list == NULL)
        return gw_fail(in,
                       "the cells are numbers, so say which are walls with --walls LIST, or "
                       "which are open with --open LIST",
                       0, 0);
    if (survey->heading.numbers && !key->suits_numbers)
        return gw_fail(in, "the cells are numbers, so --walls or --open takes a list such as 1,17",
                       0, 0);
    if (!survey->spaces_are_cells)
        key->symbols[' '] = '\0';
    if (key->list == NULL)
        return true;
    keep_first_mark(key, survey->seen, "Ss");
    keep_first_mark(key, survey->seen, "GEge");
    if (!key->lists_walls && survey->seen['S'] && !key->listed['S'])
        gw_warn(in, 0, "S is a wall, since --open does not name it", 0, 0);
    return true;
}

static void check_sides(gw_reader *in, const gw_grid_heading *heading, const gw_grid *grid)
{
    if (heading->sides_line == 0 || gw_sides_are(heading, grid->width, grid->height))
        return;
    in->line = heading->sides_line;
    gw_fail(in, "this line gives other sides than the map's, which has % rows of % cells",
            grid->height, grid->width);
}

uint32_t gw_read_any_text_map(gw_reader *in, const gw_lookahead *ahead, gw_cell_key *key,
                              gw_map *map, uint8_t *memory, size_t size)
{
    row_source source;
    rewriter *const text = &source.state;
    *text = (rewriter){.survey = gw_survey_grid(ahead, key, &source.row)};
    const gw_grid_heading *const heading = &text->survey.heading;
    text->tokens = (gw_grid_tokens){
        .in = in, .key = key, .numbers = heading->numbers, .by_brackets = text->survey.by_brackets};
    gw_skip_to_preview(in, &heading->rows);
    if (!fit_key(in, key, &text->survey))
        return 0;

    gw_reader plain;
    gw_reader_init(&plain, next_plain_row, &source, NULL, NULL);
    gw_text_map_report report;
    const gw_text_map_result result = gw_read_text_map(&plain, map, memory, size, &report);
    if (result == GW_TEXT_MAP_READ) {
        map->has_start = map->has_start && text->starts <= 1;
        check_sides(in, heading, &map->grid);
        if (text->survey.punctuated)
            gw_warn(in, heading->rows.line,
                    "every character is read as a cell, the separators and quotes too", 0, 0);
        if (text->survey.flat && map->grid.height == 1)
            gw_warn(in, heading->rows.line,
                    "the array is read as one row: if it holds several, give each a line", 0, 0);
        if (heading->doubtful_title != 0)
            gw_warn(in, heading->doubtful_title, "this line is taken as a heading, not as a row", 0,
                    0);
    } else if (result != GW_TEXT_MAP_TOO_BIG) {
        report.line = text->rows != 0 ? text->last_line : in->line;
        gw_fail_text_map(in, &report);
    }
    return report.bytes;
}
