/* A benchmark is a C file in tests/bench with a line such as `cpus: m0 rv32 avr host` in its
 * opening comment. It defines bench_main, CHECKs its answers, and reports cells of tables.
 *
 * The library is built at -Os and the benchmark, with its baselines, at -O2. On avr both are at
 * -Os, and on the host both are at -O2. All have a C library, and all but avr can open files. */
#ifndef BENCH_H
#define BENCH_H

#include "../../support/trials.h"

void bench_main(void);

extern const char bench_cpu[];    /* "M0", "RV32", "AVR" or "host". */
extern const bool bench_quick;    /* Do just enough work to check the answers. */
extern const char bench_corpus[]; /* The folder of real maps and mazes, or "". */
extern const char bench_maps[];   /* The Moving AI maps in it, with spaces between. */

/* The cost since bench_begin: instructions on m0 and rv32, cycles on avr, nanoseconds on the host.
 */
void bench_begin(void);
uint64_t bench_end(void);

/* The cost of `work`, which on the host is the median of five. `prepare`, if not null, runs before
 * it each time and is not counted. */
uint64_t bench_measure(void (*prepare)(void), void (*work)(void));

/* Cells from all benchmarks and CPUs are joined into tables, by these three names. A table's name
 * heads its first column, and a @ in any name stands for the CPU. */
typedef struct {
    const char *table, *row, *column;
} bench_cell;
#define CELL(table, row, column) ((bench_cell){table, row, column})

/* A cell that is given several counts shows the largest. */
void bench_count(bench_cell cell, uint64_t count);

/* A speed. A cell that is given several shows their geometric mean and the worst. */
void bench_speed(bench_cell cell, uint64_t baseline_cost, uint64_t our_cost);

/* A quotient, such as a growth. A cell that is given several shows the largest. */
void bench_ratio(bench_cell cell, uint64_t dividend, uint64_t divisor);

#endif
