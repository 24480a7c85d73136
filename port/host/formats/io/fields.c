#include "fields.h"

static bool parse_whole(const char *text, gw_decimal *value)
{
    const bool hexadecimal = text[0] == '0' && gw_lower_case(text[1]) == 'x';
    const int8_t base = hexadecimal ? 16 : 10;
    const char *const first = hexadecimal ? text + 2 : text;
    int64_t whole = 0;
    for (text = first; *text != '\0'; text++) {
        const int8_t digit = gw_hex_digit(*text);
        whole = whole * base + digit;
        if (digit < 0 || digit >= base || whole > UINT32_MAX)
            return false;
    }
    *value = whole * GW_DECIMAL_ONE;
    return text != first;
}

void gw_read_table_field(gw_reader *in, gw_table_field *field)
{
    const int16_t quote = gw_skip_spaces(in);
    const bool quoted = quote == '"' || quote == '\'';
    if (quoted)
        gw_skip(in);
    gw_read_token(in, &field->token);
    const char *rest = field->token.text;
    field->is_number = parse_whole(rest, &field->value) ||
                       (gw_parse_decimal(&rest, &field->value) && *rest == '\0');
    if (quoted && gw_skip_spaces(in) == quote)
        gw_skip(in);
    else if (quoted)
        field->is_number = false;
}

void gw_read_table_word(gw_reader *in, gw_token *word)
{
    gw_table_field field;
    gw_skip_separator(in);
    gw_read_table_field(in, &field);
    *word = field.token;
    gw_token_to_lower_case(word);
}

char gw_skip_separator(gw_reader *in)
{
    const int16_t next = gw_skip_spaces(in);
    if (!gw_is_separator(next))
        return ' ';
    gw_skip(in);
    gw_skip_spaces(in);
    return (char)next;
}
