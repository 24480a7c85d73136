/* ATmega328P. The last 512 bytes of the flash hold the bootloader. */
OUTPUT_ARCH(avr:5)
MEMORY
{
    FLASH (rx) : ORIGIN = 0, LENGTH = 32256
    RAM (rw) : ORIGIN = 0x800100, LENGTH = 2K
}
stack_size = DEFINED(program_stack) ? program_stack : 491;
INCLUDE avr.ld
