/* What every fuzz target shares: its entry, a check that stops the run, and the input's bytes. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "../support/trials.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_stop(#condition, __FILE__, __LINE__))

static inline _Noreturn void fuzz_stop(const char *text, const char *file, int32_t line)
{
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, (int)line, text);
    abort();
}

typedef struct {
    const uint8_t *bytes;
    size_t size;
} span;

/* Takes a number below `limit` from the front, in as few bytes as hold it. Past the end it is 0. */
static inline uint32_t take(span *input, uint32_t limit)
{
    uint32_t number = 0;
    for (uint32_t range = limit - 1; range != 0 && input->size != 0; range >>= 8, input->size--)
        number = number << 8 | *input->bytes++;
    return number % limit;
}

/* Mostly small rings and budgets, where searches pause and spill the most. */
static inline trial take_trial(span *input)
{
    const uint32_t ring = take(input, 256);
    const uint32_t budget = take(input, 256);
    return (trial){GW_RING_MIN + (ring < 128 ? ring % 8 : (ring - 128) * 3),
                   budget < 128   ? 1 + budget % 8
                   : budget < 224 ? budget - 120
                                  : GW_UNLIMITED};
}

/* A seed for choices that need no bytes of their own, so that an input always runs the same way. */
static inline uint32_t seed_of(span input)
{
    uint32_t seed = 0;
    for (size_t i = 0; i < input.size; i++)
        seed = seed * 31 + input.bytes[i];
    return seed;
}

#endif
