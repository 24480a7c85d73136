/* Constant text, which on some machines has a pointer of its own type, and numbers in strings. */
#ifndef GW_FORMATS_TEXT_H
#define GW_FORMATS_TEXT_H

#include "machine.h"

typedef const GW_ROM char *gw_text;

static inline bool gw_is_digit(int_fast16_t c)
{
    return c >= '0' && c <= '9';
}

static inline bool gw_is_letter(int_fast16_t c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline char gw_lower_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Its value, or -1. */
static inline int8_t gw_hex_digit(int_fast16_t c)
{
    if (gw_is_digit(c))
        return (int8_t)(c - '0');
    return (int8_t)(gw_is_letter(c) && (c | ' ') <= 'f' ? (c | ' ') - 'a' + 10 : -1);
}

bool gw_text_equals(const char *string, gw_text text);

/* Appends a decimal digit to a number. False, with no change, if the result would not fit. */
bool gw_append_digit(uint32_t *number, uint8_t digit);

/* Reads the decimal number at `*string` and moves past it. False if there is none that fits. */
bool gw_parse_number(const char **string, uint32_t *number);

#endif
