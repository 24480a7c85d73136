/* QEMU's micro:bit with -icount shift=10, where an instruction takes 1,024 ns. */
#include "bench.h"

typedef struct {
    uint32_t TASKS_START, TASKS_STOP, TASKS_COUNT, TASKS_CLEAR, reserved0[12];
    uint32_t TASKS_CAPTURE[4], reserved1[302];
    uint32_t BITMODE, reserved2, PRESCALER, reserved3[11], CC[4];
} nrf_timer;
_Static_assert(offsetof(nrf_timer, BITMODE) == 0x508 && offsetof(nrf_timer, CC) == 0x540,
               "the nRF51's layout");

enum { BITMODE_32 = 3, TICKS_PER_1000_INSTRUCTIONS = 16384 };
enum { SYS_WRITEC = 0x03, SYS_EXIT = 0x18, APPLICATION_EXIT = 0x20026 };

/* From m0.ld. */
extern volatile nrf_timer TIMER0;
extern uint32_t stack_top;

void *memset(void *memory, int value, size_t count)
{
    while (count != 0)
        ((volatile uint8_t *)memory)[--count] = (uint8_t)value;
    return memory;
}

void *memcpy(void *to, const void *from, size_t count)
{
    while (count-- != 0)
        ((volatile uint8_t *)to)[count] = ((const uint8_t *)from)[count];
    return to;
}

static void semihost(uint32_t operation, uintptr_t argument)
{
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}

void clock_start(void)
{
    TIMER0.TASKS_CLEAR = 1;
}

uint32_t clock_read(void)
{
    TIMER0.TASKS_CAPTURE[0] = 1;
    return TIMER0.CC[0] * 1000 / TICKS_PER_1000_INSTRUCTIONS;
}

void machine_put(char c)
{
    semihost(SYS_WRITEC, (uintptr_t)&c);
}

static void reset(void)
{
    TIMER0.BITMODE = BITMODE_32;
    TIMER0.PRESCALER = 0;
    TIMER0.TASKS_START = 1;
    bench_main();
    semihost(SYS_EXIT, APPLICATION_EXIT);
}

__attribute__((section(".vectors"), used)) static const uintptr_t vectors[] = {
    (uintptr_t)&stack_top, (uintptr_t)reset};
