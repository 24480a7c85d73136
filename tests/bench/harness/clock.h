/* Each CPU's measure of cost, for bench.c. The emulators count exactly. */
#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

#include <stdint.h>

#if defined(__AVR__)
#include <avr/interrupt.h>

#define CLOCK_CPU "AVR"
enum { CLOCK_REPEATS = 1 };

static volatile uint16_t overflows;

ISR(TIMER1_OVF_vect)
{
    overflows++;
}

static void clock_restart(void)
{
    TCCR1B = _BV(CS10);
    TCNT1 = 0;
    overflows = 0;
    TIMSK1 = _BV(TOIE1);
    sei();
}

static uint64_t clock_read(void)
{
    uint16_t high, low;
    do {
        high = overflows;
        low = TCNT1;
    } while (high != overflows);
    return (uint32_t)high << 16 | low;
}

#elif defined(__riscv) && defined(BENCH_IN_QEMU)
#define CLOCK_CPU "RV32"
enum { CLOCK_REPEATS = 1 };

static uint32_t started;

static uint32_t minstret(void)
{
    uint32_t count;
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrr %0, minstret\n.option pop"
                     : "=r"(count));
    return count;
}

static void clock_restart(void)
{
    started = minstret();
}

static uint64_t clock_read(void)
{
    return minstret() - started;
}

#elif defined(BENCH_IN_QEMU)
/* Cortex-M0 code on QEMU's mps2-an385, which has the megabytes that the baselines need. With
 * -icount shift=7 an instruction takes 128 ns, and the timer ticks every 40. */
#define CLOCK_CPU "M0"
enum { CLOCK_REPEATS = 1, INSTRUCTION_NS = 128, TICK_NS = 40, TIMER_ENABLE = 1 };

#define TIMER_CTRL (*(volatile uint32_t *)0x40000000)
#define TIMER_VALUE (*(volatile uint32_t *)0x40000004)
#define TIMER_RELOAD (*(volatile uint32_t *)0x40000008)

static uint32_t started;

static void clock_restart(void)
{
    if (started == 0) {
        TIMER_RELOAD = UINT32_MAX;
        TIMER_CTRL = TIMER_ENABLE;
    }
    started = TIMER_VALUE;
}

static uint64_t clock_read(void)
{
    const uint32_t ticks = started - TIMER_VALUE;
    return ((uint64_t)ticks * TICK_NS + INSTRUCTION_NS / 2) / INSTRUCTION_NS;
}

#else
#include <time.h>

#define CLOCK_CPU "host"
enum { CLOCK_REPEATS = 5 };

static uint64_t started;

static uint64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

static void clock_restart(void)
{
    started = nanoseconds();
}

static uint64_t clock_read(void)
{
    return nanoseconds() - started;
}
#endif

#endif
