#include "yaml.h"

static bool at_line_end(gw_reader *in)
{
    return gw_peek(in) == '\n' || gw_peek(in) == GW_END;
}

static bool take(gw_reader *in, char wanted)
{
    const bool found = gw_peek(in) == wanted;
    if (found)
        gw_skip(in);
    return found;
}

/* Skips spaces, a tag such as !!float, and an anchor. */
static int16_t skip_properties(gw_reader *in)
{
    while (gw_skip_spaces(in) == '!' || gw_peek(in) == '&') {
        while (gw_peek(in) != ' ' && !at_line_end(in))
            gw_skip(in);
    }
    return gw_peek(in);
}

/* Gives the opening quote, or 0. */
static char take_quote(gw_reader *in)
{
    skip_properties(in);
    return (char)(take(in, '"') ? '"' : take(in, '\'') ? '\'' : '\0');
}

void gw_yaml_read_word(gw_reader *in, gw_token *word)
{
    const char quote = take_quote(in);
    gw_read_token(in, word);
    if (take(in, '(')) { /* As in Windows' -nan(ind). */
        gw_read_token(in, &(gw_token){{0}});
        if (!take(in, ')'))
            gw_fail_expected(in, "')'");
    }
    if (quote != '\0' && !take(in, quote))
        gw_fail_expected(in, "the closing quote");
    gw_token_to_lower_case(word);
}

typedef struct {
    char *text;
    size_t length;
} path_so_far;

static void append_bytes(gw_reader *in, path_so_far *path, uint32_t bytes)
{
    for (int8_t shift = 24; shift >= 0; shift -= 8) {
        if (bytes >> shift == 0)
            continue;
        if (path->length == GW_PATH_BYTES - 1)
            gw_fail(in, "the file name is longer than the limit of % bytes", GW_PATH_BYTES - 1, 0);
        else
            path->text[path->length++] = (char)(bytes >> shift);
    }
}

static uint32_t utf8_of(uint32_t code)
{
    if (code < 0x80)
        return code;
    const uint32_t last = 0x80 | (code & 0x3F);
    return code < 0x800 ? (0xC0 | code >> 6) << 8 | last
                        : (0xE0 | code >> 12) << 16 | (0x80 | (code >> 6 & 0x3F)) << 8 | last;
}

/* Libraries escape letters that are not ASCII. Any other backslash is kept, as in a Windows path.
 */
static void read_escape(gw_reader *in, path_so_far *path)
{
    const size_t start = path->length;
    const int16_t kind = gw_peek(in);
    if (kind == '\\' || kind == '"' || kind == '/') {
        append_bytes(in, path, (uint32_t)kind);
        gw_skip(in);
        return;
    }
    append_bytes(in, path, '\\');
    if (kind != 'x' && kind != 'u')
        return;
    uint32_t code = 0;
    for (uint8_t digits = kind == 'x' ? 2 : 4;; digits--) {
        append_bytes(in, path, (uint32_t)gw_peek(in));
        gw_skip(in);
        if (digits == 0)
            break;
        const int8_t digit = gw_hex_digit(gw_peek(in));
        if (digit < 0)
            return;
        code = code << 4 | (uint8_t)digit;
    }
    path->length = start;
    append_bytes(in, path, utf8_of(code));
}

static bool ends_bare_path(const gw_yaml *yaml, const path_so_far *path, int16_t next)
{
    return (next == '#' && (path->length == 0 || path->text[path->length - 1] == ' ')) ||
           (yaml->in_braces && (next == ',' || next == '}'));
}

/* The reader takes any wide space for a plain one, but a file's name has it as it is. */
static uint32_t peek_in_path(gw_reader *in)
{
    enum { NO_BREAK_SPACE = 0xC2A0 };
    const uint32_t whole = (uint32_t)gw_peek_whole(in);
    return whole == ' ' && in->wide != 0 && in->wide != NO_BREAK_SPACE ? in->wide : whole;
}

bool gw_yaml_read_path(const gw_yaml *yaml, char text[GW_PATH_BYTES])
{
    gw_reader *const in = yaml->in;
    path_so_far path = {text, 0};
    /* Libraries move a long name to the next line, after >- or the like. */
    if (skip_properties(in) == '>' || gw_peek(in) == '|') {
        gw_skip_rest_of_line(in);
        take(in, '\n');
        if (gw_peek(in) != ' ')
            return gw_fail_expected(in, "an indented file name");
    }
    const char quote = take_quote(in);
    bool closed = quote == '\0';
    for (int16_t next = gw_peek(in); next >= ' '; next = gw_peek(in)) {
        if (quote == '\0' && ends_bare_path(yaml, &path, next))
            break;
        const uint32_t bytes = peek_in_path(in);
        in->wide = 0;
        gw_skip(in);
        if (next == quote && !(quote == '\'' && take(in, quote))) {
            closed = true;
            break;
        }
        if (next == '\\' && quote == '"')
            read_escape(in, &path);
        else
            append_bytes(in, &path, bytes);
    }
    const int16_t after = gw_skip_spaces(in);
    closed = closed && (yaml->in_braces || after == '#' || after < ' ');
    while (path.length != 0 && text[path.length - 1] == ' ')
        path.length--;
    text[path.length] = '\0';
    if (path.length == 0 && quote == '\0')
        return gw_fail_expected(in, "a file name");
    return (closed && path.length != 0 && !in->failed) ||
           gw_fail(in, "expected the image's file name, bare or in quotes", 0, 0);
}

bool gw_yaml_read_list(gw_yaml *yaml, gw_text what, gw_token *words, uint8_t count)
{
    gw_reader *const in = yaml->in;
    skip_properties(in);
    const bool dashed = gw_skip_comments(in) == '-';
    for (uint8_t i = 0; i < count; i++) {
        gw_skip_comments(in);
        if (!take(in, (char)(dashed ? '-' : i == 0 ? '[' : ',')))
            return gw_fail_expected(in, what);
        if (dashed && gw_peek(in) != ' ')
            return gw_fail_expected(in, "a space after the list's dash");
        gw_skip_comments(in);
        gw_yaml_read_word(in, &words[i]);
    }
    if (dashed)
        return !in->failed;
    if (gw_skip_comments(in) == ',')
        gw_skip(in);
    gw_skip_comments(in);
    return take(in, ']') || gw_fail_expected(in, what);
}

bool gw_yaml_end_value(gw_yaml *yaml)
{
    gw_reader *const in = yaml->in;
    yaml->skipping = false;
    if (yaml->in_braces)
        return gw_skip_comments(in) == ',' || gw_peek(in) == '}' ||
               gw_fail_expected(in, "a comma or the closing brace");
    if (gw_skip_spaces(in) == '#')
        gw_skip_rest_of_line(in);
    return gw_expect_line_end(in);
}

/* Skips a value in braces or brackets, or all that stands before the next comma in those. */
static void skip_flow(gw_reader *in, bool to_comma)
{
    uint32_t depth = 0;
    int16_t quote = 0;
    for (int16_t next = gw_peek(in); next != GW_END; next = gw_peek(in)) {
        const bool closes = quote == 0 && (next == ']' || next == '}');
        if (depth == 0 && (closes || (quote == 0 && next == ',')))
            return;
        gw_skip(in);
        if (next == '\\' && quote == '"')
            gw_skip(in);
        else if (next == quote || next == '\n')
            quote = 0;
        else if (quote == 0 && (next == '"' || next == '\''))
            quote = next;
        depth += (uint32_t)(quote == 0 && (next == '[' || next == '{')) - closes;
        if (depth == 0 && !to_comma)
            return;
    }
}

void gw_yaml_skip_value(gw_yaml *yaml)
{
    gw_reader *const in = yaml->in;
    const int16_t first = skip_properties(in);
    if (yaml->in_braces) {
        skip_flow(in, true);
        return;
    }
    if (yaml->indent < yaml->top_indent && first == '{') {
        gw_skip(in);
        yaml->in_braces = true;
        return;
    }
    if (first == '[' || first == '{')
        skip_flow(in, false);
    gw_skip_rest_of_line(in);
    yaml->skipping = true;
    yaml->skipped_indent = yaml->indent;
    yaml->skipped_is_nested = yaml->indent >= yaml->top_indent &&
                              (first == '\n' || first == '#' || first == '|' || first == '>');
}

/* Moves to the next line that has more than a comment or a directive. */
static int16_t next_line(gw_yaml *yaml)
{
    gw_reader *const in = yaml->in;
    for (;;) {
        take(in, '\n');
        for (yaml->indent = 0; take(in, ' ');)
            yaml->indent++;
        if (gw_peek(in) == '#' || gw_peek(in) == '%')
            gw_skip_rest_of_line(in);
        if (gw_peek(in) != '\n')
            return gw_peek(in);
    }
}

/* A key may have any characters, but one that is no single word is left empty. */
static bool read_key(gw_yaml *yaml)
{
    gw_reader *const in = yaml->in;
    const char quote = take_quote(in);
    gw_read_token(in, &yaml->key);
    if (quote != '\0')
        take(in, quote);
    if (gw_token_is(&yaml->key, "-") || gw_token_is(&yaml->key, "---"))
        return false;
    const bool one_word = gw_skip_spaces(in) == ':';
    while (!at_line_end(in) && gw_peek(in) != ':')
        gw_skip(in);
    if (!one_word && gw_peek(in) == ':')
        yaml->key.text[0] = '\0';
    return take(in, ':');
}

static bool next_key_in_braces(gw_yaml *yaml)
{
    gw_reader *const in = yaml->in;
    gw_skip_comments(in);
    if (take(in, ','))
        gw_skip_comments(in);
    yaml->in_braces = !take(in, '}');
    return yaml->in_braces && (read_key(yaml) || gw_fail_token(in, "'key: value'", &yaml->key));
}

bool gw_yaml_next_key(gw_yaml *yaml)
{
    gw_reader *const in = yaml->in;
    while (!yaml->in_braces || !next_key_in_braces(yaml)) {
        if (next_line(yaml) == GW_END)
            return false;
        const bool below_skipped = yaml->skipping && yaml->indent > yaml->skipped_indent;
        if (below_skipped && yaml->skipped_is_nested) {
            gw_skip_rest_of_line(in);
            continue;
        }
        if (take(in, '{')) {
            yaml->in_braces = true;
        } else if (read_key(yaml)) {
            return true;
        } else if (gw_token_is(&yaml->key, "---")) {
            skip_properties(in);
        } else if (below_skipped || (yaml->skipping && gw_token_is(&yaml->key, "-"))) {
            gw_skip_rest_of_line(in);
        } else if (!gw_token_is(&yaml->key, "...")) {
            return gw_fail_token(in, "'key: value'", &yaml->key);
        }
    }
    return true;
}
