/* Places that the linker script defines. */
#ifndef PORT_LAYOUT_H
#define PORT_LAYOUT_H

#include "../console/formats/io/text.h"

extern const GW_ROM uint8_t data_load[];
extern uint8_t data_start[], data_end[], bss_start[], bss_end[];
extern uint8_t stack_start[], stack_end[];
extern uint8_t arena_start[], arena_end[]; /* All the RAM that nothing else takes. */

static inline size_t bytes_between(const void *start, const void *end)
{
    return (size_t)((uintptr_t)end - (uintptr_t)start);
}

#endif
