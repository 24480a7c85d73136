/* The benchmarks' platform under QEMU with -icount: RV32 on `virt`, and Cortex-M0 code on
 * `mps2-an385`. Both have the megabytes that the baseline needs, and QEMU's RAM starts as zero. */
#include "bench.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

const uint32_t bench_repeats = 1;

static uint32_t started, overhead;

void bench_reset(void);

#ifdef __riscv
#define UART_THR (*(volatile uint8_t *)0x10000000)
#define TEST_FINISHER REGISTER(0x100000)
#define FINISHER_PASS 0x5555U

__asm__(".section .start, \"ax\"\n.globl _start\n_start: la sp, stack_top\nj bench_reset\n.text");

static uint32_t ticks(void)
{
    uint32_t count;
    __asm__ volatile(".option push\n.option arch, +zicsr\ncsrr %0, minstret\n.option pop"
                     : "=r"(count));
    return count;
}

static uint32_t instructions(uint32_t elapsed)
{
    return elapsed;
}

void bench_put(char c)
{
    UART_THR = (uint8_t)c;
}

static void power_on(void)
{
}

static void power_off(void)
{
    TEST_FINISHER = FINISHER_PASS;
}
#else
#define TIMER_CTRL REGISTER(0x40000000)
#define TIMER_VALUE REGISTER(0x40000004)
#define TIMER_RELOAD REGISTER(0x40000008)
#define UART_DATA REGISTER(0x40004000)
#define UART_STATE REGISTER(0x40004004)
#define UART_CTRL REGISTER(0x40004008)
#define UART_BAUDDIV REGISTER(0x40004010)
#define AIRCR REGISTER(0xE000ED0C)
#define AIRCR_SYSRESETREQ 0x05FA0004U
enum { TIMER_ENABLE = 1, UART_TX_ENABLE = 1, UART_TX_FULL = 1, UART_BAUDDIV_MIN = 16 };

__asm__(".section .start, \"ax\"\n.globl _start\n_start: .word stack_top, bench_reset\n.text");

static uint32_t ticks(void)
{
    return ~TIMER_VALUE;
}

/* With -icount shift=7 an instruction takes 128 ns, and the timer ticks every 40. */
static uint32_t instructions(uint32_t elapsed)
{
    return (uint32_t)(((uint64_t)elapsed * 40 + 64) / 128);
}

void bench_put(char c)
{
    while (UART_STATE & UART_TX_FULL) {
    }
    UART_DATA = (uint8_t)c;
}

static void power_on(void)
{
    UART_BAUDDIV = UART_BAUDDIV_MIN;
    UART_CTRL = UART_TX_ENABLE;
    TIMER_RELOAD = UINT32_MAX;
    TIMER_VALUE = UINT32_MAX;
    TIMER_CTRL = TIMER_ENABLE;
}

static void power_off(void)
{
    AIRCR = AIRCR_SYSRESETREQ;
}
#endif

__attribute__((noinline)) void bench_begin(void)
{
    started = ticks();
}

__attribute__((noinline)) uint64_t bench_end(void)
{
    return instructions(ticks() - started) - overhead;
}

void bench_reset(void)
{
    power_on();
    bench_begin();
    overhead = (uint32_t)bench_end();
    bench_main(BENCH_QUICK);
    bench_finish();
    for (;;)
        power_off();
}

/* As small as a firmware's, and no faster. */
void *memset(void *to, int value, size_t count)
{
    for (uint8_t *byte = to; count != 0; count--)
        *byte++ = (uint8_t)value;
    return to;
}

void *memcpy(void *to, const void *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        // cppcheck-suppress useStandardLibrary
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    return to;
}
