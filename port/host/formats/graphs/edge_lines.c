#include "edge_lines.h"

static bool end_with_hint(const gw_edge_list *list)
{
    if (list->form == GW_COUNTED)
        gw_write_text(list->in->log, "; if the file has only edges and no counts, give --edges");
    if (list->form == GW_COUNTS_APART)
        gw_write_text(list->in->log, "; if it is a matrix, give --matrix");
    gw_write_char(list->in->log, '\n');
    return false;
}

bool gw_fail_edges(const gw_edge_list *list, uint32_t line, gw_text format, uint32_t first,
                   uint32_t second)
{
    list->in->line = line;
    if (!gw_fail_begin(list->in))
        return false;
    gw_print(list->in->log, format, first, second);
    return end_with_hint(list);
}

gw_fields gw_numbers_of(gw_span line)
{
    const uint8_t *end = line.at;
    while (end != line.end && (*end > '%' ? *end != '{' : *end != '%' && *end != '#'))
        end++;
    gw_fields fields = gw_fields_of((gw_span){line.at, end, line.line});
    /* Text in a later column may hold commas, so what follows the first number decides. */
    gw_span after = fields.rest;
    uint32_t first;
    if (fields.separator > ' ' && gw_take_whole(&after, &first) && gw_is_among(*after.at, " \t") &&
        gw_is_digit(gw_skip_white(&after)))
        fields.separator = ' ';
    return fields;
}

gw_fields gw_picked_fields(const gw_edge_list *list, gw_fields fields)
{
    gw_fields rest = fields;
    gw_span field;
    for (uint32_t column = 1; column <= list->columns.last && gw_take_field(&rest, &field);
         column++)
        fields = column < list->columns.first ? rest : fields;
    fields.rest.end = list->columns.last != 0 ? rest.rest.at : fields.rest.end;
    return fields;
}

bool gw_take_count(const gw_edge_list *list, gw_fields *fields, gw_text what, uint32_t least,
                   uint32_t most, uint32_t *number)
{
    gw_span field = fields->rest;
    gw_decimal value = 0;
    const bool present = gw_take_field(fields, &field);
    const bool whole = gw_span_number(field, &value) && value % GW_DECIMAL_ONE == 0;
    /* Many countries write five thousand as 5.000. */
    const bool thousands =
        whole && value != 0 && field.end - field.at > 4 && memcmp(field.end - 4, ".000", 4) == 0;
    *number = (uint32_t)(value / GW_DECIMAL_ONE);
    if (whole && !thousands && value >= least * GW_DECIMAL_ONE && value <= most * GW_DECIMAL_ONE)
        return true;
    gw_writer *const log = list->in->log;
    list->in->line = field.line;
    if (!gw_fail_begin(list->in))
        return false;
    gw_span digits = field;
    while (digits.at != digits.end && gw_is_digit(*digits.at))
        digits.at++;
    const bool off_limits = whole || (digits.at == digits.end && field.at != field.end);
    gw_write_text(log, off_limits ? "" : "expected ");
    gw_write_text(log, what);
    gw_write_text(log, off_limits ? " is " : ", found ");
    if (field.at == field.end)
        gw_write_text(log, present ? "an empty column: pick the ends with --columns A-B"
                                   : "the end of the line");
    else
        gw_write_span(log, field, off_limits ? "" : "'");
    if (off_limits)
        gw_print(log,
                 thousands ? ", which may or may not be in thousands: write it without the point"
                           : ", but the limits are % to %",
                 least, most);
    if (whole && value == 0 && list->vertices != 0)
        gw_write_text(log, "; if the vertices count from 0, give --base 0");
    if (!off_limits && digits.at != field.at && gw_is_among(*digits.at, " \t,;"))
        gw_write_text(log, ": the line mixes separators, or has a comma within a number");
    return end_with_hint(list);
}

/* Fails if a line that is no edge might be one with a flaw, as #N/A,3 is. */
static bool check_unlike(const gw_edge_list *list, gw_span doubtful, gw_span edge)
{
    gw_fields fields = gw_picked_fields(list, gw_fields_of(doubtful));
    gw_fields sure = gw_picked_fields(list, gw_numbers_of(edge));
    bool has_number = false;
    gw_decimal number;
    gw_span field;
    for (gw_span other; gw_take_field(&fields, &field);
         has_number = has_number || gw_span_number(field, &number)) {
        if (!gw_take_field(&sure, &other))
            return true;
    }
    return !has_number || gw_take_field(&sure, &field) ||
           gw_fail_at(
               list->in, doubtful.line,
               "this line may be an edge with a flaw: if it is none, begin it with # and a space",
               0, 0);
}

static bool begins_with_letter(gw_span text)
{
    enum { WIDE_ZERO = 0xEFBC90, WIDE_NINE = 0xEFBC99 };
    const int64_t c = gw_take_character(&text);
    return c < 0x80 ? gw_is_letter((int16_t)c) : c >= 0xC380 && (c < WIDE_ZERO || c > WIDE_NINE);
}

bool gw_take_data_line(gw_edge_list *list, bool headed, gw_span *line)
{
    gw_span doubtful = {0};
    while (gw_take_line(&list->text, line)) {
        gw_span rest = *line;
        const int16_t first = gw_skip_white(&rest);
        gw_fields fields = gw_is_digit(first) && !headed
                               ? (gw_fields){rest, ' '}
                               : gw_picked_fields(list, gw_fields_of(rest));
        gw_span word = rest;
        if (fields.rest.at == fields.rest.end && !gw_is_among(first, "#%"))
            continue;
        if (!gw_is_digit(first) || headed)
            gw_take_field(&fields, &word);
        const bool spaced = rest.at + 1 == rest.end || gw_is_among(rest.at[1], " \t");
        const bool comment =
            gw_is_among(first, "#%") || (first == 'c' && (spaced || list->form == GW_DIMACS));
        if (!comment && !(headed && begins_with_letter(word) && !(first == 'p' && spaced))) {
            list->last_edge = *line;
            return doubtful.line == 0 || check_unlike(list, doubtful, *line);
        }
        list->heading = *line;
        if (list->form != GW_UNCOUNTED || (spaced && first != 'c' && comment))
            continue;
        doubtful = *line;
        if (!headed && !check_unlike(list, doubtful, list->last_edge))
            return false;
    }
    *line = list->text;
    return false;
}

void gw_skip_graph_heading(gw_reader *in)
{
    for (int16_t c; gw_is_letter(c = gw_skip_blank_lines(in)) || gw_is_among(c, "#%") ||
                    (c >= 0xC2 && c < 0xEF);)
        gw_skip_rest_of_line(in);
}
