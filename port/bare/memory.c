/* The functions of the C library that compilers call by themselves. */
#include <stddef.h>
#include <stdint.h>

void *memset(void *to, int value, size_t count)
{
    for (uint8_t *at = to; count != 0; count--)
        *at++ = (uint8_t)value;
    return to;
}

void *memcpy(void *restrict to, const void *restrict from, size_t count)
{
    const uint8_t *source = from;
    for (uint8_t *at = to; count != 0; count--)
        *at++ = *source++;
    return to;
}

void *memmove(void *to, const void *from, size_t count)
{
    uint8_t *const target = to;
    const uint8_t *const source = from;
    for (size_t done = 0; done < count; done++) {
        const size_t i = (uintptr_t)to < (uintptr_t)from ? done : count - 1 - done;
        target[i] = source[i];
    }
    return to;
}
