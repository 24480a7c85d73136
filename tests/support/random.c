#include "random.h"

static uint32_t state;

void random_seed(uint32_t seed)
{
    state = seed;
}

/* A counter, scrambled by two rounds of shift and multiply. */
uint32_t random_below(uint32_t limit)
{
    state += UINT32_C(0x9E3779B9);
    uint32_t mixed = (state ^ (state >> 16)) * UINT32_C(0x85EBCA6B);
    mixed = (mixed ^ (mixed >> 13)) * UINT32_C(0xC2B2AE35);
    return (mixed ^ (mixed >> 16)) % limit;
}

bool random_percent(uint32_t percent)
{
    return random_below(100) < percent;
}
