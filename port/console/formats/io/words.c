#include "words.h"

static bool in_token(int16_t c)
{
    return gw_is_digit(c) || gw_is_letter(c) || c == '_' || c == '+' || c == '-' || c == '.';
}

void gw_read_token(gw_reader *in, gw_token *token)
{
    uint8_t length = 0;
    for (int16_t next = gw_skip_spaces(in); in_token(next); next = gw_peek(in)) {
        if (length < GW_TOKEN_BYTES - 1)
            token->text[length++] = (char)next;
        else
            token->text[length - 1] = '?';
        gw_skip(in);
    }
    token->text[length] = '\0';
}

bool gw_fail_token(gw_reader *in, gw_text what, const gw_token *found)
{
    if (found->text[0] == '\0' || gw_peek(in) == '\0')
        return gw_fail_expected(in, what);
    if (gw_fail_begin(in)) {
        gw_write_text(in->log, GW_TEXT("expected "));
        gw_write_text(in->log, what);
        gw_write_text(in->log, GW_TEXT(", found '"));
        gw_write_untrusted(in->log, found->text);
        gw_write_text(in->log, GW_TEXT("'\n"));
    }
    return false;
}

bool gw_token_decimal(gw_reader *in, gw_text what, const gw_token *token, gw_decimal *number)
{
    const char *rest = token->text;
    return (gw_parse_decimal(&rest, number) && *rest == '\0') || gw_fail_token(in, what, token);
}

bool gw_read_decimal(gw_reader *in, gw_text what, gw_decimal *number)
{
    gw_token token;
    gw_read_token(in, &token);
    return gw_token_decimal(in, what, &token, number);
}

void gw_skip_rest_of_line(gw_reader *in)
{
    while (gw_peek(in) != '\n' && gw_peek(in) != GW_END)
        gw_skip(in);
}

int16_t gw_skip_comments(gw_reader *in)
{
    while (gw_skip_blank_lines(in) == '#')
        gw_skip_rest_of_line(in);
    return gw_peek(in);
}

/* Adds a byte to a path, with tabs and no-break spaces as spaces. Gives the new length. */
static size_t append_to_path(char *path, size_t length, uint8_t byte)
{
    const bool no_break = byte == 0xA0 && length != 0 && (uint8_t)path[length - 1] == 0xC2;
    length -= no_break;
    path[length] = (char)(no_break || byte == '\t' ? ' ' : byte);
    return length + (length != 0 || path[0] != ' ');
}

bool gw_read_path(gw_reader *in, char path[GW_PATH_BYTES])
{
    if (in->held == ' ')
        gw_skip(in);
    size_t length = 0;
    while (in->held == GW_NOTHING_HELD && (length == 0 || path[length - 1] != ' ')) {
        const int16_t byte = gw_read_byte(in);
        if (byte < ' ' && byte != '\t') {
            in->after_cr = byte == '\r';
            in->held = (int16_t)(in->after_cr ? '\n' : byte);
        } else if (length == GW_PATH_BYTES - 1) {
            return gw_fail(in, GW_TEXT("the file name is longer than the limit of % bytes"),
                           GW_PATH_BYTES - 1, 0);
        } else {
            length = append_to_path(path, length, (uint8_t)byte);
        }
    }
    while (length != 0 && path[length - 1] == ' ')
        length--;
    path[length] = '\0';
    return length != 0 || gw_fail_expected(in, GW_TEXT("a file name"));
}
