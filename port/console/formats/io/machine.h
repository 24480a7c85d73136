/* All that the formats and the console know of particular CPUs. */
#ifndef GW_FORMATS_MACHINE_H
#define GW_FORMATS_MACHINE_H

#include <gridwave/base.h>

/* AVR would copy ordinary strings into its 2 KiB of RAM, so there they stay in program memory.
 * GW_TEXT works inside functions. Outside them, declare a `static const GW_ROM char name[]`. */
#ifdef __AVR__
#define GW_ROM __flash
#define GW_TEXT(literal)                             \
    (__extension__({                                 \
        static const __flash char text_[] = literal; \
        &text_[0];                                   \
    }))
#else
#define GW_ROM
#define GW_TEXT(literal) (literal)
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
