/* Constant text. AVR would copy ordinary strings into its 2 KiB of RAM, so there they are kept in
 * program memory, behind a pointer of their own type. */
#ifndef GW_FORMATS_TEXT_H
#define GW_FORMATS_TEXT_H

#include <gridwave/base.h>

/* GW_TEXT works inside functions. Outside them, declare a `static const GW_ROM char name[]`.
 * GW_SHARED marks a function that AVR's compiler would inline at a loss. */
#ifdef __AVR__
#define GW_ROM __flash
#define GW_SHARED __attribute__((noinline))
#define GW_TEXT(literal)                             \
    (__extension__({                                 \
        static const __flash char text_[] = literal; \
        &text_[0];                                   \
    }))
#else
#define GW_ROM
#define GW_SHARED
#define GW_TEXT(literal) (literal)
#endif

typedef const GW_ROM char *gw_text;

/* Paths that trade code for speed on long input. A board's UART is too slow to gain from them. */
#ifndef GW_FAST_TEXT
#define GW_FAST_TEXT (SIZE_MAX > 0xFFFFFFFF)
#endif

static inline bool gw_is_digit(int_fast16_t c)
{
    return c >= '0' && c <= '9';
}

bool gw_text_equals(const char *string, gw_text text);

/* Appends a decimal digit to a number. False, with no change, if the result would not fit. */
GW_SHARED bool gw_append_digit(uint32_t *number, uint8_t digit);

/* Reads the decimal number at `*string` and moves past it. False if there is none that fits. */
bool gw_parse_number(const char **string, uint32_t *number);

#endif
