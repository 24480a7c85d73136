#include "../../../console/formats/maps/map.h"

#include "grid_tokens.h"

enum { DEPTH_MAX = 8, EMOJI_SELECTOR = 0xEFB88F /* U+FE0F, which has no width. */ };

static void add_code(gw_reader *in, gw_token_row *row, uint8_t code)
{
    if (row->count == GW_ROW_CODES_MAX)
        gw_fail(in, "the map passes the limit of % cells a side", GW_MAP_SIDE_MAX, 0);
    else
        row->codes[row->count++] = code;
}

/* Takes printable ASCII straight from the buffer. */
static void copy_plain_characters(gw_reader *in, gw_token_row *row)
{
    if (in->held != GW_NOTHING_HELD || in->after_cr)
        return;
    const uint8_t *const text = in->at;
    uint8_t *const codes = row->codes + row->count;
    const size_t buffered = (size_t)(in->end - text);
    const size_t room = GW_ROW_CODES_MAX - row->count;
    const size_t most = buffered < room ? buffered : room;
    size_t count = 0;
    for (; count != most && text[count] >= ' ' && text[count] < 0x7F; count++)
        codes[count] = text[count];
    in->at += count;
    row->count += (uint32_t)count;
}

/* The last two bytes are the marks of UTF-16. */
static bool is_unprintable(int16_t c)
{
    return c < ' ' || c == 0x7F || c >= 0xFE;
}

static void read_characters(const gw_grid_tokens *tokens, gw_token_row *row)
{
    gw_reader *const in = tokens->in;
    for (; gw_peek(in) == ' '; gw_skip(in))
        row->indent += row->indent < GW_ROW_CODES_MAX;
    for (int16_t next = gw_peek(in); next != '\n' && next != GW_END; next = gw_peek(in)) {
        const int64_t whole = gw_peek_whole(in);
        if (is_unprintable(next) && gw_fail_begin(in)) {
            gw_print(in->log, "cell % of the row: expected a printable character", row->count + 1,
                     0);
            gw_fail_found(in, next);
        }
        if (whole != EMOJI_SELECTOR && (next != ' ' || row->count != GW_ROW_CODES_MAX))
            add_code(in, row, gw_character_code(tokens->key, whole));
        gw_skip(in);
        copy_plain_characters(in, row);
    }
    for (; row->count != 0 && row->codes[row->count - 1] == ' '; row->count--)
        row->trailing++;
    gw_skip(in);
}

/* What stands between the numbers of a row. */
typedef struct {
    char usual, last; /* The row's first separator, and that since the last number. */
    bool doubled;     /* So a field is empty. */
} separators;

static void read_number(gw_grid_tokens *tokens, gw_token_row *row, separators *between)
{
    gw_reader *const in = tokens->in;
    if (row->count == 0)
        row->line = in->line;
    else if (row->count == 1)
        between->usual = between->last;
    gw_table_field field;
    gw_read_table_field(in, &field);
    const uint8_t first = (uint8_t)field.token.text[0];
    if (between->doubled || (row->count == 0 && between->last != ' '))
        gw_fail(in, "cell % of the row is empty: expected a number", row->count + 1, 0);
    else if (row->count != 0 && between->last != between->usual)
        gw_fail(in, "the row mixes separators, or has a decimal comma, at cell %", row->count + 1,
                0);
    else if (field.is_number)
        add_code(in, row, gw_number_code(tokens->key, field.value));
    else if (gw_mark_of(first) != '\0' && field.token.text[1] == '\0')
        add_code(in, row, first);
    else
        gw_fail_token(in, "a cell's number", &field.token);
    tokens->has_number = tokens->has_number || field.is_number;
    between->last = ' ';
}

/* Skips a comment of C, whose slash is next. */
static void skip_c_comment(gw_reader *in)
{
    gw_skip(in);
    if (gw_peek(in) == '/') {
        gw_skip_rest_of_line(in);
        return;
    }
    if (gw_peek(in) != '*')
        gw_fail_expected(in, "a comment after the slash");
    gw_skip(in);
    for (int16_t last = 0, next = 0; last != '*' || next != '/'; gw_skip(in)) {
        last = next;
        next = gw_peek(in);
        if (next == GW_END && !gw_fail_expected(in, "the end of the comment"))
            return;
    }
}

/* Takes a bracket, a separator or a line end. True if the row ends there. */
static bool read_punctuation(gw_grid_tokens *tokens, const gw_token_row *row, separators *between)
{
    gw_reader *const in = tokens->in;
    const int16_t next = gw_peek(in);
    bool ends = row->count != 0;
    if (gw_is_separator(next)) {
        between->doubled = between->last != ' ';
        between->last = (char)next;
        ends = false;
    } else if (next == '\n') {
        ends = tokens->depth == 0 || (ends && !tokens->by_brackets);
    } else if (next == '[' || next == '{' || next == '(') {
        if (row->count != 0 || ++tokens->depth > DEPTH_MAX)
            gw_fail_expected(in, "a cell's number");
    } else {
        tokens->new_layer = tokens->new_layer || (!ends && tokens->closed_rows != 0);
        tokens->depth = (uint8_t)(tokens->depth - (tokens->depth != 0));
        tokens->closed_rows += ends;
    }
    if (row->count == 0 && !gw_is_separator(next))
        *between = (separators){.last = ' '};
    gw_skip(in);
    return ends;
}

static bool is_punctuation(int16_t c)
{
    const char *mark = ",;\n[]{}()";
    while (*mark != '\0' && *mark != c)
        mark++;
    return *mark != '\0';
}

/* Skips what follows a whole array, such as a dtype or JSON's other keys, up to any next array. */
static void skip_source_code(gw_reader *in)
{
    for (int16_t c = gw_peek(in); c != '[' && c != '{' && c != '\n' && c != GW_END; c = gw_peek(in))
        gw_skip(in);
}

static void read_numbers(gw_grid_tokens *tokens, gw_token_row *row)
{
    gw_reader *const in = tokens->in;
    separators between = {.last = ' '};
    for (int16_t next = gw_skip_spaces(in); next != GW_END; next = gw_skip_spaces(in)) {
        if (next == '/')
            skip_c_comment(in);
        else if (next == '#' && (tokens->depth != 0 || tokens->closed_rows != 0))
            gw_skip_rest_of_line(in);
        else if (tokens->new_layer && tokens->depth == 0 && row->count == 0 &&
                 (gw_is_letter(next) || next == '"'))
            skip_source_code(in);
        else if (!is_punctuation(next))
            read_number(tokens, row, &between);
        else if (read_punctuation(tokens, row, &between))
            return;
    }
}

bool gw_read_token_row(gw_grid_tokens *tokens, gw_token_row *row)
{
    row->line = tokens->in->line;
    row->indent = 0;
    row->count = 0;
    row->trailing = 0;
    if (gw_peek(tokens->in) == GW_END)
        return false;
    if (tokens->numbers)
        read_numbers(tokens, row);
    else
        read_characters(tokens, row);
    return !tokens->in->failed;
}
