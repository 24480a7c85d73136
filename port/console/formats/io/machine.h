/* All that the formats and the console know of particular CPUs. */
#ifndef GW_FORMATS_MACHINE_H
#define GW_FORMATS_MACHINE_H

#include <gridwave/base.h>

/* AVR would copy ordinary strings into its 2 KiB of RAM, so there they stay in program memory.
 * GW_TEXT works inside functions. Outside them, declare a `static const GW_ROM char name[]`.
 *
 * GW_SHARED marks a function that AVR's compiler would inline at a loss. Passing 32-bit numbers is
 * dear there too, so GW_BY_WIDTH calls a function's _narrow form if 16 bits hold both. */
#ifdef __AVR__
#define GW_ROM __flash
#define GW_TEXT(literal)                             \
    (__extension__({                                 \
        static const __flash char text_[] = literal; \
        &text_[0];                                   \
    }))
#define GW_SHARED __attribute__((noinline))
#define GW_BY_WIDTH(function, first, second) \
    __builtin_choose_expr(sizeof(first) <= 2 && sizeof(second) <= 2, function##_narrow, function)
#else
#define GW_ROM
#define GW_TEXT(literal) (literal)
#define GW_SHARED
#define GW_BY_WIDTH(function, first, second) function
#endif

/* Paths that trade code for speed on long input. A board's UART is too slow to gain from them. */
#ifndef GW_FAST_TEXT
#define GW_FAST_TEXT (SIZE_MAX > 0xFFFFFFFF)
#endif

/* A bit for each of 16 characters that is `symbol`, where the CPU has an instruction for that. */
#if defined(__SSE2__) && defined(__GNUC__)
#define GW_HAS_MATCH_16 1
static inline uint16_t gw_match_16(const uint8_t *text, char symbol)
{
    typedef char vector __attribute__((vector_size(16)));
    vector characters;
    __builtin_memcpy(&characters, text, sizeof characters);
    return (uint16_t)__builtin_ia32_pmovmskb128((vector)(characters == symbol));
}
#else
#define GW_HAS_MATCH_16 0
#endif

#endif
