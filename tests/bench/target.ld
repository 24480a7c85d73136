/* One block of RAM, which QEMU loads directly. The make fragment defines its address, `ram`. */
ENTRY(_start)
SECTIONS
{
    . = ram;
    .text : { KEEP(*(.start)) *(.text*) *(.rodata* .srodata*) }
    .ARM.exidx : { *(.ARM.exidx*) }
    .data ALIGN(4096) : { *(.data* .sdata*) }
    .bss : { *(.bss* .sbss* COMMON) }
    stack_top = ALIGN(16) + 16K;
    ASSERT(stack_top - ram <= 4M, "mps2-an385 has 4 MiB here")
}
