/* Start-up for the ATmega328P. */
#include "../port.h"

/* Turns interrupts off, clears the register that compiled code takes for zero, and sets SP. */
#define FRESH_STACK                 \
    "clr __zero_reg__\n"            \
    "out __SREG__, __zero_reg__\n"  \
    "ldi r28, lo8(stack_end - 1)\n" \
    "ldi r29, hi8(stack_end - 1)\n" \
    "out __SP_H__, r29\n"           \
    "out __SP_L__, r28\n"

/* RESET, 17 others, USART_RX, and 7 more. */
static __attribute__((naked, used, section(".vectors"))) void vectors(void)
{
    __asm__("jmp cpu_entry\n"
            ".rept 17\n jmp fault_entry\n .endr\n"
            "jmp __vector_18\n"
            ".rept 7\n jmp fault_entry\n .endr");
}

__attribute__((naked)) void cpu_entry(void)
{
    __asm__(FRESH_STACK "jmp port_start");
}

/* The only fault that an AVR has is an interrupt that nothing handles. Its cause is 0. */
static __attribute__((naked, used)) void fault_entry(void)
{
    __asm__(FRESH_STACK "clr r22\n"
                        "clr r23\n"
                        "movw r24, r22\n"
                        "jmp port_fault");
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the compiler requires this name. */
__attribute__((signal, used)) void __vector_18(void)
{
    board_interrupt();
}

void cpu_enable_interrupts(void)
{
    __asm__ volatile("sei" ::: "memory");
}

/* QEMU never wakes from SLEEP, so this CPU stays awake. */
void cpu_sleep(const volatile bool *woken)
{
    (void)woken;
}
