/* What the benchmarks share. Freestanding, so the same ones run on a host and under QEMU. */
#ifndef BENCH_H
#define BENCH_H

#include "../support/maps.h"
#include "../support/random.h"

/* Each platform gives these. A cost is instructions on a target, and nanoseconds on a host. */
void bench_begin(void);
uint64_t bench_end(void);
void bench_put(char c);
extern const uint32_t bench_repeats;

/* The program. With `quick`, it checks its answers on less work, and its figures mean little. */
void bench_main(bool quick);

typedef struct {
    uint64_t cost;
    uint32_t ram;
} bench_figure;

/* The median cost of `work`. `prepare`, if not null, runs before it each time and is not counted.
 */
uint64_t bench_measure(void (*prepare)(void), void (*work)(void));

/* These write lines for report.awk. A table has rows of one of the two kinds. */
void bench_table(const char *title, const char *columns);
void bench_compare(const char *label, bench_figure ours, bench_figure theirs);
void bench_values(const char *label, const uint64_t *values, size_t count);

/* Makes the report fail unless `got` is `want`. */
void bench_check(const char *what, uint64_t got, uint64_t want);
void bench_finish(void);

#endif
