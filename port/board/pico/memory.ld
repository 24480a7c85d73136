/* RP2040, with the Pico's flash. Its six banks of RAM follow each other. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 264K
}
stack_size = 3072;
INCLUDE sections.ld
