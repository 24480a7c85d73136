/* ATmega328P. The last 512 bytes of the flash hold the bootloader. Constants that are not __flash
 * live in RAM, and the stack comes last, as registers lie below the RAM. */
OUTPUT_ARCH(avr:5)
ENTRY(cpu_entry)
MEMORY
{
    FLASH (rx) : ORIGIN = 0, LENGTH = 32256
    RAM (rw) : ORIGIN = 0x800100, LENGTH = 2K
}
stack_size = 496;

/* The compiler asks for libgcc's start-up loops by these names, but port_start does their work. */
__do_copy_data = 0;
__do_clear_bss = 0;

SECTIONS
{
    .text : {
        KEEP(*(.vectors))
        *(.progmem .progmem.*)
        . = ALIGN(2);
        *(.text .text.*)
    } > FLASH

    .data : {
        data_start = .;
        *(.data .data.* .rodata .rodata.*)
        data_end = .;
    } > RAM AT > FLASH
    data_load = LOADADDR(.data);

    .bss (NOLOAD) : {
        bss_start = .;
        *(.bss .bss.* COMMON)
        bss_end = .;
    } > RAM

    arena_start = bss_end;
    stack_end = ORIGIN(RAM) + LENGTH(RAM);
    stack_start = stack_end - stack_size;
    arena_end = stack_start;
    ASSERT(arena_start <= arena_end, "the data and the stack overflow region RAM")
}
