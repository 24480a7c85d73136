/* The layout of an AVR. Constants that are not __flash live in RAM, and the stack comes last, as
 * registers lie below the RAM. */
ENTRY(cpu_entry)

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
