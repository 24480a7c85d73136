/* The ATmega328P under simavr, whose timer counts the cycles that it simulates. */
#include "bench.h"

#include <avr/io.h>

enum { CYCLES_PER_TICK = 8 };

void clock_start(void)
{
    TCNT1 = 0;
}

uint32_t clock_read(void)
{
    return (uint32_t)TCNT1 * CYCLES_PER_TICK;
}

void machine_put(char c)
{
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)c;
}

int main(void)
{
    UCSR0B = _BV(TXEN0);
    TCCR1B = _BV(CS11);
    bench_main();
    /* Sleeping with interrupts off ends the simulation. */
    __asm__ volatile("cli\n\tsleep");
    return 0;
}
