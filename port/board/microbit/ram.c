/* The nRF51 can switch off blocks of RAM, and a reset may leave them so. */
#include "../../port.h"

/* Sets both ONRAM bits of POWER's RAMON and RAMONB, without using the stack. */
__attribute__((naked)) void reset_entry(void)
{
    __asm__(".syntax unified\n"
            ".set RAMON, 0x40000524\n"
            ".set RAMONB, 0x40000554\n"
            ".set ONRAM_BOTH, 3\n"
            "movs r1, #ONRAM_BOTH\n"
            ".irp address, RAMON, RAMONB\n"
            "ldr r0, =\\address\n"
            "ldr r2, [r0]\n"
            "orrs r2, r1\n"
            "str r2, [r0]\n"
            ".endr\n"
            "bl cpu_entry\n"
            ".ltorg");
}
