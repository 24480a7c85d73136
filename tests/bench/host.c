/* The benchmarks' platform on a host. Any argument asks for the quick run. */
#include "bench.h"

#include <stdio.h>
#include <time.h>

const uint32_t bench_repeats = 5;

static uint64_t started;

static uint64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

void bench_begin(void)
{
    started = nanoseconds();
}

uint64_t bench_end(void)
{
    return nanoseconds() - started;
}

void bench_put(char c)
{
    putchar(c);
}

int main(int argc, char **argv)
{
    (void)argv;
    bench_main(argc > 1);
    bench_finish();
    return 0;
}
