/* The rover example, whole: its sensor's beams, the growing, the plans and the driving.
 * cpus: m0 rv32 */
#include "harness/bench.h"

#include <stdlib.h>
#include <string.h>

/* rover.mk renames the example's main and its putchar to these. */
int rover_main(void);
int rover_putchar(int c);

static char report[128];
static size_t report_length;

int rover_putchar(int c)
{
    if (report_length + 1 < sizeof report)
        report[report_length++] = (char)c;
    return c;
}

void bench_main(void)
{
    bench_begin();
    const int status = rover_main();
    const uint64_t cost = bench_end();
    const uint64_t scans = strtoul(report + strlen("scans "), NULL, 10);
    CHECK_EQUAL(status, 0);
    if (CHECK(scans > 100) && scans != 0)
        bench_count(CELL("The rover", "Mean instructions a scan", "@"), cost / scans);
}
