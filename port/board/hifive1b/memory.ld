/* FE310-G002. The first 64 KiB of the flash hold the bootloader. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x20010000, LENGTH = 0x6A120
    RAM (rw) : ORIGIN = 0x80000000, LENGTH = 16K
}
stack_size = 2416;
INCLUDE sections.ld
