/* The layout of every 32-bit board. The stack comes first in RAM, so that an overflow runs off the
 * memory and faults. The arena is all that is left at the end. */
ENTRY(cpu_entry)
PROVIDE(reset_entry = cpu_entry);

SECTIONS
{
    .text : {
        KEEP(*(.boot)) /* What a chip's ROM needs before the vectors. */
        KEEP(*(.vectors))
        *(.text .text.*)
    } > FLASH

    .rodata : {
        *(.rodata .rodata.* .srodata .srodata.*)
        . = ALIGN(8);
    } > FLASH

    .stack (NOLOAD) : {
        stack_start = .;
        . += stack_size;
        stack_end = .;
    } > RAM

    .data : ALIGN(8) {
        data_start = .;
        *(.data .data.* .sdata .sdata.*)
        data_end = .;
    } > RAM AT > FLASH
    data_load = LOADADDR(.data);

    .bss (NOLOAD) : {
        bss_start = .;
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(8);
        bss_end = .;
    } > RAM

    arena_start = bss_end;
    arena_end = ORIGIN(RAM) + LENGTH(RAM);

    /DISCARD/ : { *(.ARM.exidx* .eh_frame) }
}
