#include "fields.h"

gw_fields gw_fields_of(gw_span line)
{
    for (line = gw_trimmed(line); line.at != line.end && gw_is_among(line.end[-1], ",;");)
        line = gw_trimmed((gw_span){line.at, line.end - 1, line.line});
    const char *separator = ";,\t ";
    while (*separator != ' ' && !gw_span_has(line, *separator))
        separator++;
    return (gw_fields){line, (uint8_t)*separator};
}

bool gw_take_field(gw_fields *fields, gw_span *field)
{
    gw_span *const rest = &fields->rest;
    if (rest->at == rest->end)
        return false;
    *field = *rest;
    if (*rest->at == '"' && gw_take_prefix(rest, "\""))
        gw_skip_past(rest, "\"");
    int64_t c = 0;
    while (rest->at != rest->end && *rest->at > ' ' && *rest->at < 0x7F &&
           *rest->at != fields->separator)
        rest->at++;
    while (c != GW_END && c != fields->separator && (c != '\t' || fields->separator != ' ')) {
        field->end = rest->at;
        c = gw_take_character(rest);
    }
    if (fields->separator == ' ')
        gw_skip_white(rest);
    *field = gw_unquoted(gw_trimmed(*field));
    return true;
}

static bool parse_whole(gw_span field, gw_decimal *number)
{
    const bool negative = *field.at == '-';
    field.at += negative;
    const int8_t base =
        field.end - field.at > 2 && field.at[0] == '0' && gw_is_among(field.at[1], "xX") ? 16 : 10;
    int64_t whole = 0;
    for (const uint8_t *at = field.at + (base == 16 ? 2 : 0); at != field.end; at++) {
        const int8_t digit = gw_hex_digit(*at);
        whole = whole * base + digit;
        if (digit < 0 || digit >= base || whole > UINT32_MAX)
            return false;
    }
    *number = (negative ? -whole : whole) * GW_DECIMAL_ONE;
    return field.at != field.end;
}

bool gw_span_number(gw_span field, gw_decimal *number)
{
    const size_t length = (size_t)(field.end - field.at);
    if (length == 0 || length >= GW_TOKEN_BYTES || parse_whole(field, number))
        return length != 0 && length < GW_TOKEN_BYTES;
    char text[GW_TOKEN_BYTES] = "";
    const char *rest = memcpy(text, field.at, length);
    return gw_parse_decimal(&rest, number) && rest == text + length;
}
