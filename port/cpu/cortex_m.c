/* Start-up for any Cortex-M. The board's make fragment defines PORT_UART_IRQ. */
#include "../bare/layout.h"
#include "../bare/registers.h"
#include "../port.h"

#define NVIC_ISER 0xE000E100U
#define NVIC_ICER 0xE000E180U
#define NVIC_ISPR 0xE000E200U
#define SCB_VTOR 0xE000ED08U
#define SCB_AIRCR 0xE000ED0CU
#define AIRCR_VECTKEY 0x05FA0000U
#define AIRCR_SYSRESETREQ BIT(2)

enum { STACK_POINTER, RESET, NMI, HARD_FAULT, FIRST_IRQ = 16 };

/* The linker script makes this cpu_entry, unless a chip has work to do before RAM is used. */
void reset_entry(void);

__attribute__((naked)) void cpu_entry(void)
{
    __asm__("cpsid i\n"
            "ldr r0, =stack_end\n"
            "mov sp, r0\n"
            "bl port_start\n"
            ".ltorg");
}

/* The cause is the exception's number. The stack may be what failed, so it is not read. */
static __attribute__((naked)) void fault_entry(void)
{
    __asm__("ldr r0, =stack_end\n"
            "mov sp, r0\n"
            "mrs r0, ipsr\n"
            "bl port_fault\n"
            ".ltorg");
}

/* Any other exception is never enabled, and its null vector would itself cause a HardFault. */
static void (*const vectors[])(void)
    __attribute__((section(".vectors"), used)) = {[STACK_POINTER] = (void (*)(void))stack_end,
                                                  [RESET] = reset_entry,
                                                  [NMI] = fault_entry,
                                                  [HARD_FAULT] = fault_entry,
                                                  [FIRST_IRQ + PORT_UART_IRQ] = board_interrupt};

static void set_uart_bit(uintptr_t registers)
{
    register_write(registers + PORT_UART_IRQ / 32 * 4, BIT(PORT_UART_IRQ % 32));
    __asm__ volatile("dsb" ::: "memory");
}

void board_pause(void)
{
    set_uart_bit(NVIC_ICER);
}

void board_resume(void)
{
    set_uart_bit(NVIC_ISPR);
    set_uart_bit(NVIC_ISER);
}

void cpu_enable_interrupts(void)
{
#if __ARM_ARCH >= 7
    /* A bootloader that jumps here may leave its own vectors in place. */
    register_write(SCB_VTOR, (uintptr_t)vectors);
#endif
    set_uart_bit(NVIC_ISER);
    __asm__ volatile("cpsie i" ::: "memory");
}

void cpu_sleep(const volatile bool *woken)
{
    __asm__ volatile("cpsid i" ::: "memory");
    if (!*woken)
        __asm__ volatile("wfi");
    __asm__ volatile("cpsie i" ::: "memory");
}

/* A chip in which this request resets too little has its own. */
__attribute__((weak)) void board_reset(void)
{
    __asm__ volatile("dsb" ::: "memory");
    register_write(SCB_AIRCR, AIRCR_VECTKEY | AIRCR_SYSRESETREQ);
}
