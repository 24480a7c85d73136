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

bool gw_text_equals(const char *string, gw_text text);

/* Appends a decimal digit to a number. False, with no change, if the result would not fit. */
GW_SHARED bool gw_append_digit(uint32_t *number, uint8_t digit);

/* Reads the decimal number at `*string` and moves past it. False if there is none that fits. */
bool gw_parse_number(const char **string, uint32_t *number);

#endif
