/* Checking and clearing the caller's memory, and counting work. */
#ifndef GW_CORE_WORKSPACE_H
#define GW_CORE_WORKSPACE_H

#include <gridwave/base.h>

static inline bool gw_memory_holds(const void *memory, size_t size, uint32_t needed)
{
    /* No object is larger than PTRDIFF_MAX, which leaves index sums a spare bit. */
    const uint32_t most = PTRDIFF_MAX < UINT32_MAX ? (uint32_t)PTRDIFF_MAX : UINT32_MAX - 1;
    return memory != NULL && (uintptr_t)memory % _Alignof(gw_unit_) == 0 && size >= needed &&
           needed <= most;
}

/* A step's budget, cut to what the CPU counts with ease. */
static inline gw_index gw_step_units(uint32_t budget)
{
    return (gw_index)(budget < GW_INDEX_MAX ? budget : GW_INDEX_MAX);
}

/* Pays for as many as it can of `wanted` units of work. */
static inline gw_index gw_spend(gw_index *budget, gw_index wanted)
{
    const gw_index units = *budget < wanted ? *budget : wanted;
    *budget -= units;
    return units;
}

static inline void gw_count_overflow(uint32_t *overflows)
{
    if (*overflows != UINT32_MAX)
        ++*overflows;
}

/* Zeroes the last of the first `*left` words, within the budget. True once none are left. */
bool gw_clear_some(gw_word *words, gw_index *left, gw_index *budget);

/* Long division, for small quotients. Where a CPU has no divider, `/` links a routine that is
 * several times the size of this one. */
size_t gw_quotient(size_t dividend, size_t divisor);

/* Whether a display's buffer reaches to the end of that line. Dividing cannot overflow, as the
 * product of the stride and the lines could. */
static inline bool gw_buffer_holds(const void *pixels, size_t size, size_t stride,
                                   size_t line_bytes, size_t last_line)
{
    return pixels != NULL && size >= line_bytes && (size - line_bytes) / stride >= last_line;
}

#endif
