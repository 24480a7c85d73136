#include "bench.h"

enum { MOST_REPEATS = 15 };

static uint32_t checks;

uint64_t bench_measure(void (*prepare)(void), void (*work)(void))
{
    uint64_t sorted[MOST_REPEATS];
    uint32_t count = 0;
    do {
        if (prepare != NULL)
            prepare();
        bench_begin();
        work();
        const uint64_t cost = bench_end();
        uint32_t place = count++;
        for (; place > 0 && sorted[place - 1] > cost; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = cost;
    } while (count < bench_repeats && count < MOST_REPEATS);
    return sorted[count / 2];
}

static void put_text(const char *text)
{
    while (*text != '\0')
        bench_put(*text++);
}

static void put_value(uint64_t value)
{
    uint64_t unit = 1;
    while (value / unit >= 10)
        unit *= 10;
    bench_put('|');
    for (; unit != 0; unit /= 10)
        bench_put((char)('0' + value / unit % 10));
}

static void put_line(const char *kind, const char *label, const uint64_t *values, size_t count)
{
    put_text(kind);
    put_text(label);
    for (size_t i = 0; i < count; i++)
        put_value(values[i]);
    bench_put('\n');
}

void bench_table(const char *title, const char *columns)
{
    put_line("table|", title, NULL, 0);
    put_line("columns|", columns, NULL, 0);
}

void bench_compare(const char *label, bench_figure ours, bench_figure theirs)
{
    put_line("compare|", label, (const uint64_t[]){ours.cost, theirs.cost, ours.ram, theirs.ram},
             4);
}

void bench_values(const char *label, const uint64_t *values, size_t count)
{
    put_line("values|", label, values, count);
}

void bench_check(const char *what, uint64_t got, uint64_t want)
{
    checks++;
    if (got != want)
        put_line("wrong|", what, (const uint64_t[]){got, want}, 2);
}

void bench_finish(void)
{
    put_line("done|", "checks", (const uint64_t[]){checks}, 1);
}
