/* nRF51822-QFAA, with no SoftDevice. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}
stack_size = 2416;
INCLUDE sections.ld
