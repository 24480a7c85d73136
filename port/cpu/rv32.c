/* Start-up for RV32 in machine mode. */
#include "../port.h"

#define MSTATUS_MIE 0x8U
#define MIE_MEIE 0x800U

__attribute__((naked, section(".vectors"))) void cpu_entry(void)
{
    __asm__("csrw mstatus, zero\n"
            "csrw mie, zero\n"
            "la sp, stack_end\n"
            "la t0, trap_entry\n"
            "csrw mtvec, t0\n"
            "tail port_start");
}

/* An exception may be the stack's failure, so its cause is tested before the stack is used. */
static __attribute__((naked, used, aligned(64))) void trap_entry(void)
{
    __asm__("csrw mscratch, a0\n"
            "csrr a0, mcause\n"
            "bltz a0, 1f\n"
            "la sp, stack_end\n"
            "tail port_fault\n"
            "1: csrr a0, mscratch\n"
            "j interrupt_entry");
}

static __attribute__((interrupt("machine"), used)) void interrupt_entry(void)
{
    board_interrupt();
}

void cpu_enable_interrupts(void)
{
    __asm__ volatile("csrs mie, %0" : : "r"(MIE_MEIE));
    __asm__ volatile("csrsi mstatus, %0" : : "i"(MSTATUS_MIE) : "memory");
}

void cpu_sleep(const volatile bool *woken)
{
    __asm__ volatile("csrci mstatus, %0" : : "i"(MSTATUS_MIE) : "memory");
    if (!*woken)
        __asm__ volatile("wfi");
    cpu_enable_interrupts();
}
