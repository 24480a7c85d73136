/* Seeded random numbers that are the same on every machine. Freestanding. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

void random_seed(uint32_t seed);

/* From 0 to `limit` - 1. */
uint32_t random_below(uint32_t limit);
bool random_percent(uint32_t percent);

#endif
