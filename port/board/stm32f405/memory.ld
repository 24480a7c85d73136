/* STM32F405RG. QEMU maps more RAM than the chip has here, and none of its CCM. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 128K
}
stack_size = 3072;
INCLUDE sections.ld
