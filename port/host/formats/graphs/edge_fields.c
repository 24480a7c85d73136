#include "edge_fields.h"

/* Ends a message with the option that could cure it. */
static bool end_with_hint(const gw_edge_list *list, bool found_zero)
{
    gw_writer *const log = list->in->log;
    if (found_zero)
        gw_write_text(log, "; if the vertices count from 0, give --base 0");
    if (list->form == GW_COUNTED)
        gw_write_text(log, "; if the file has only edges and no counts, give --edges");
    if (list->form == GW_COUNTS_APART)
        gw_write_text(log, "; if it is a matrix, give --matrix");
    gw_write_char(log, '\n');
    return false;
}

bool gw_fail_edges(const gw_edge_list *list, gw_text format, uint32_t first, uint32_t second)
{
    if (!gw_fail_begin(list->in))
        return false;
    gw_print(list->in->log, format, first, second);
    return end_with_hint(list, false);
}

static bool ends_line(int16_t c)
{
    return c == '\n' || c == GW_END || c == '#' || c == '%';
}

static size_t count_digits(const char *text)
{
    size_t count = 0;
    while (gw_is_digit(text[count]))
        count++;
    return count;
}

/* Many countries write five thousand as 5.000. */
static bool may_be_thousands(const gw_table_field *field)
{
    const char *const rest = field->token.text + count_digits(field->token.text);
    return rest[0] == '.' && field->token.text[0] != '0' && gw_text_equals(rest, ".000");
}

static bool is_whole(gw_reader *in, const gw_table_field *field)
{
    const int16_t next = gw_peek(in);
    return field->is_number && field->value % GW_DECIMAL_ONE == 0 && !may_be_thousands(field) &&
           (next == ' ' || gw_is_separator(next) || ends_line(next));
}

bool gw_is_whole_field(gw_reader *in, const gw_table_field *field, uint32_t least, uint32_t most)
{
    return is_whole(in, field) && field->value >= least * GW_DECIMAL_ONE &&
           field->value <= most * GW_DECIMAL_ONE;
}

bool gw_check_whole_field(const gw_edge_list *list, const gw_table_field *field, gw_text what,
                          uint32_t least, uint32_t most)
{
    enum { DIGITS_IN_32_BITS = 10 };
    gw_reader *const in = list->in;
    const bool whole = is_whole(in, field);
    const int16_t next = gw_peek(in);
    if (gw_is_whole_field(in, field, least, most))
        return true;
    if (!gw_fail_begin(in))
        return false;
    const char *const text = field->token.text;
    const size_t digits = count_digits(text);
    const bool only_digits = text[digits] == '\0';
    const bool off_limits = whole || (only_digits && digits >= DIGITS_IN_32_BITS);
    if (may_be_thousands(field)) {
        gw_write_untrusted(in->log, text);
        gw_write_text(in->log, " may or may not be in thousands: write it without the point\n");
        return false;
    }
    gw_write_text(in->log, off_limits ? "" : "expected ");
    gw_write_text(in->log, what);
    if (off_limits) {
        gw_write_text(in->log, " is ");
        gw_write_untrusted(in->log, text);
        gw_print(in->log, ", but the limits are % to %", least, most);
    } else if (only_digits || (field->is_number && field->value % GW_DECIMAL_ONE == 0)) {
        gw_write_found(in, next);
    } else {
        gw_write_text(in->log, ", found '");
        gw_write_untrusted(in->log, text);
        gw_write_char(in->log, '\'');
    }
    return end_with_hint(list, whole && field->value == 0 && list->vertices != 0);
}

bool gw_skip_padding(gw_reader *in)
{
    while (gw_skip_separator(in) != ' ') {
    }
    return ends_line(gw_peek(in));
}

static int16_t skip_comments(gw_reader *in, bool with_c)
{
    for (int16_t next = gw_skip_blank_lines(in);; next = gw_skip_blank_lines(in)) {
        if (gw_is_separator(next) && !gw_skip_padding(in))
            gw_fail(in, "the first column is empty", 0, 0);
        else if (next == '#' || next == '%' || (next == 'c' && with_c))
            gw_skip_rest_of_line(in);
        else if (!gw_is_separator(next))
            return next;
    }
}

int16_t gw_skip_graph_comments(gw_reader *in)
{
    return skip_comments(in, true);
}

static bool starts_title(int16_t c)
{
    return gw_is_letter(c) || (c >= 0xC2 && c < 0xFE);
}

void gw_read_past_names(const gw_edge_list *list, gw_table_field *field)
{
    gw_reader *const in = list->in;
    for (;;) {
        /* A c may start a comment, or a name such as "cost". */
        const int16_t first = skip_comments(in, false);
        gw_read_table_field(in, field);
        if ((!starts_title(first) && !gw_is_letter(field->token.text[0])) || in->failed ||
            (gw_token_is(&field->token, "p") && gw_peek(in) == ' '))
            return;
        const bool separated = gw_skip_separator(in) != ' ';
        if (first != 'c' && list->form == GW_UNCOUNTED && gw_is_digit(gw_peek(in)))
            gw_warn(in, in->line, "this line is taken as a heading, not as an edge", 0, 0);
        if (separated || !gw_token_is(&field->token, "c"))
            gw_check_column_names(in, field->token, separated, list->directed);
        gw_skip_rest_of_line(in);
    }
}

void gw_skip_graph_heading(gw_reader *in)
{
    while (starts_title(gw_skip_graph_comments(in)))
        gw_skip_rest_of_line(in);
}
