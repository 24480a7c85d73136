/* Rows of numbers with separators. formats.md states the grammar. */
#include "text_block.h"

enum { FIELDS_JUDGED = 32 }; /* Enough to tell a row. All are checked as they are added. */

/* Drops a comment after the row, and any brackets around it. */
static gw_fields fields_of(gw_span line)
{
    const bool may_have_comment =
        gw_span_has(line, '/') || (gw_span_has(line, '#') && gw_span_has(line, ' '));
    for (const uint8_t *at = line.at; may_have_comment && line.end - at > 2; at++) {
        if (at[1] == '/' ? at[0] == '/' : at[0] == '#' && at[1] == ' ' && gw_is_letter(at[2]))
            line.end = at;
    }
    const gw_fields fields = gw_fields_of(line);
    if (fields.separator == '\t' && *line.at == '\t') /* Its first cell is empty. */
        return (gw_fields){{line.at, fields.rest.end, line.line}, '\t'};
    line = fields.rest;
    if (line.end - line.at > 1 && gw_is_among(*line.at, "[{(") && gw_is_among(line.end[-1], "]})"))
        line = (gw_span){line.at + 1, line.end - 1, line.line};
    return gw_fields_of(line);
}

typedef struct {
    uint32_t fields, numbers, marks, empty;
    gw_span first;
    bool has_wall, repeats; /* A field is . or #; the first two are the same. */
    bool spaced;            /* Only spaces are between its fields. */
    bool counts_up;         /* The fields are 0, 1, 2 and so on. */
} line_tally;

static line_tally tally_up_to(uint32_t most, gw_span line)
{
    line_tally found = {.first = {line.at, line.at, line.line}, .counts_up = true};
    gw_fields fields = fields_of(line);
    found.spaced = fields.separator == ' ';
    for (gw_span field; found.fields < most && gw_take_field(&fields, &field); found.fields++) {
        gw_decimal number = -1;
        const size_t length = (size_t)(field.end - field.at);
        /* One with a decimal comma counts, so that its error is told. */
        found.numbers += gw_span_number(field, &number) ||
                         (length != 0 && gw_is_digit(*field.at) && gw_span_has(field, ','));
        found.marks += length == 1 && gw_is_mark(*field.at);
        found.empty += length == 0;
        found.has_wall = found.has_wall || (length == 1 && gw_is_among(*field.at, ".#"));
        found.counts_up = found.counts_up && number == found.fields * GW_DECIMAL_ONE;
        found.repeats =
            found.repeats ||
            (found.fields == 1 && found.first.end - found.first.at == field.end - field.at &&
             memcmp(found.first.at, field.at, length) == 0);
        found.first = found.fields == 0 ? field : found.first;
    }
    return found;
}

static line_tally tally(gw_span line)
{
    return tally_up_to(UINT32_MAX, line);
}

static bool is_row(const line_tally *line)
{
    return 2 * (line->numbers + line->marks) > line->fields - line->empty;
}

uint32_t gw_count_table_rows(gw_span text, uint32_t least_fields)
{
    uint32_t rows = 0;
    uint32_t plain_rows = 0;
    ptrdiff_t length = -1;       /* Of the last row with only spaces between its numbers, */
    ptrdiff_t plain_length = -2; /* and of the last with nothing between. */
    for (gw_span line; gw_take_line(&text, &line);) {
        const line_tally found = tally_up_to(FIELDS_JUDGED, line);
        if (found.fields == 0 || gw_begins_comment(line))
            continue;
        if (found.fields >= least_fields && found.numbers != 0 && is_row(&found) &&
            !(found.has_wall && found.spaced)) {
            rows++;
            length = found.spaced ? line.end - line.at : length;
        } else if (found.has_wall || (found.fields == 1 && found.first.at != found.first.end &&
                                      gw_is_among(*found.first.at, "#.0123456789"))) {
            plain_rows++;
            plain_length = line.end - line.at;
        }
    }
    return rows > plain_rows && length != plain_length ? rows : 0;
}

/* A heading has an empty field above a column of names that --columns leaves out. */
static bool is_over_row_names(const gw_block *block, const line_tally *line)
{
    return line->first.at == line->first.end && block->cells->options->columns.first > 1;
}

static gw_line_kind judge_line(const gw_block *block, gw_span line)
{
    const line_tally found = tally_up_to(FIELDS_JUDGED, line);
    if (found.fields == 0)
        return gw_begins_comment(line) ? GW_LINE_ASIDE : GW_LINE_EMPTY;
    const bool over_row_names = block->count == 0 && is_over_row_names(block, &found);
    return is_row(&found) && !over_row_names && !gw_begins_comment(line) ? GW_LINE_ROW
                                                                         : GW_LINE_ASIDE;
}

/* The names of columns differ from each other, and are no numbers. */
static bool fits_beside(const gw_block *block, gw_span aside, gw_span row)
{
    const line_tally found = tally(aside);
    gw_decimal number;
    return gw_span_number(found.first, &number) ||
           (found.fields == tally(row).fields && !is_over_row_names(block, &found) &&
            (found.numbers != 0 || found.repeats || aside.line > row.line));
}

/* Spreadsheets, R and pandas may write a row's name or number before its cells. */
static bool may_name_rows(const gw_block *block)
{
    static const char *const names[] = {"",     "id", "ID", "index", "row", "Row",
                                        "name", "y",  "Y",  "y/x",   "y\\x"};
    const line_tally heading = tally(block->heading);
    const uint32_t width = tally(block->rows[0]).fields;
    if (heading.fields < 2 || heading.fields + 1 < width || heading.fields > width)
        return false;
    bool named = false;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        named = named || (heading.fields == width && gw_span_is(heading.first, names[i]));
    gw_decimal first = 0;
    bool counts_up = block->count > 2 || heading.fields < width;
    for (uint32_t y = 0; y < block->count && counts_up; y++) {
        gw_decimal number = 0;
        counts_up = gw_span_number(tally_up_to(1, block->rows[y]).first, &number) &&
                    (y == 0 || number - first == y * GW_DECIMAL_ONE);
        first = y == 0 ? number : first;
    }
    return named || (counts_up && block->count > 1);
}

/* They may also number the columns. And in a map of two columns, its sides look like a row. */
static bool may_be_heading(const gw_block *block)
{
    const line_tally first = tally(block->rows[0]);
    gw_fields fields = fields_of(block->rows[0]);
    gw_decimal product = 1;
    gw_decimal side = 0;
    for (gw_span field;
         first.fields == 2 && gw_take_field(&fields, &field) && gw_span_number(field, &side);)
        product *= side == 2 * GW_DECIMAL_ONE || side == (block->count - 1) * GW_DECIMAL_ONE
                       ? side / GW_DECIMAL_ONE
                       : 0;
    return block->count > 1 &&
           ((first.counts_up && first.fields > 2) || product == 2 * ((gw_decimal)block->count - 1));
}

static bool add_row(const gw_block *block, gw_span row)
{
    gw_fields fields = fields_of(row);
    for (gw_span field; gw_take_field(&fields, &field) && gw_add_field(block->cells, field);) {
    }
    return !block->cells->in->failed;
}

bool gw_read_table(gw_cells *cells, gw_span text)
{
    gw_block block = {.cells = cells,
                      .judge = judge_line,
                      .fits_beside = fits_beside,
                      .has_two_columns = gw_count_table_rows(text, 3) == 0};
    if (!gw_find_block(&block, text))
        return false;
    bool indented = true;
    for (uint32_t y = 0; y < block.count; y++)
        indented = indented && *block.rows[y].at == '\t';
    for (uint32_t y = 0; y < block.count && indented; y++)
        gw_skip_white(&block.rows[y]);
    if (cells->options->columns.first == 0 && block.heading.line != 0 && may_name_rows(&block))
        return gw_fail_at(
            cells->in, block.heading.line,
            "this line suggests that the first column names the rows: pick the cells with --columns A-B",
            0, 0);
    if (cells->options->lines.first == 0 && may_be_heading(&block))
        return gw_fail_at(cells->in, block.rows->line, GW_DOUBTFUL_ROW, 0, 0);
    return gw_build_block(&block, add_row);
}
