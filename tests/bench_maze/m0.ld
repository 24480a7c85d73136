/* For QEMU alone, whose RAM starts zeroed. */
SECTIONS
{
    .text 0 : { KEEP(*(.vectors)) *(.text* .rodata*) }
    .bss 0x20000000 : { *(.bss* COMMON) }
    .data : { *(.data*) }
    ASSERT(SIZEOF(.data) == 0, "nothing would initialise .data")
    stack_top = 0x20004000;
    TIMER0 = 0x40008000;
}
