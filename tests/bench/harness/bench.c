/* Compiled afresh for each run, with that run's settings. */
#include "bench.h"

#include "clock.h"

#include <stdio.h>
#include <stdlib.h>

#ifndef BENCH_QUICK
#define BENCH_QUICK true
#define BENCH_CORPUS ""
#define BENCH_MAPS ""
#endif

const char bench_cpu[] = CLOCK_CPU;
const bool bench_quick = BENCH_QUICK;
const char bench_corpus[] = BENCH_CORPUS;
const char bench_maps[] = BENCH_MAPS;

static uint64_t overhead;

__attribute__((noinline)) void bench_begin(void)
{
    clock_restart();
}

__attribute__((noinline)) uint64_t bench_end(void)
{
    const uint64_t cost = clock_read();
    return cost > overhead ? cost - overhead : 0;
}

uint64_t bench_measure(void (*prepare)(void), void (*work)(void))
{
    uint64_t sorted[CLOCK_REPEATS];
    uint8_t count = 0;
    do {
        if (prepare != NULL)
            prepare();
        bench_begin();
        work();
        const uint64_t cost = bench_end();
        uint8_t place = count++;
        for (; place > 0 && sorted[place - 1] > cost; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = cost;
    } while (count != (bench_quick ? 1 : CLOCK_REPEATS));
    return sorted[count / 2];
}

/* A line for tables.awk. An AVR's printf stops at 32 bits. */
static void report(const char *kind, bench_cell cell, uint64_t dividend, uint64_t divisor)
{
    for (; dividend > UINT32_MAX || divisor > UINT32_MAX; divisor /= 2)
        dividend /= 2;
    printf("%s|%s|%s|%s|%s|%lu|%lu\n", kind, bench_cpu, cell.table, cell.row, cell.column,
           (unsigned long)dividend, (unsigned long)divisor);
    CHECK(divisor != 0);
}

void bench_count(bench_cell cell, uint64_t count)
{
    report("count", cell, count, 1);
}

void bench_speed(bench_cell cell, uint64_t baseline_cost, uint64_t our_cost)
{
    report("speed", cell, baseline_cost, our_cost);
}

void bench_ratio(bench_cell cell, uint64_t dividend, uint64_t divisor)
{
    report("ratio", cell, dividend, divisor);
}

int main(void)
{
    bench_begin();
    overhead = bench_end();
    RUN(bench_main);
    return check_finish();
}
