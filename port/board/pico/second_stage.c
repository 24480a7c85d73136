/* The first 256 bytes of the flash, which the ROM copies to RAM, checks and runs. They map the
 * flash into memory, by the slow read command that every chip has, and enter the vectors that
 * follow them. board.mk takes these bytes alone, and adds their CRC. */

__attribute__((naked)) void second_stage(void)
{
    __asm__(".syntax unified\n"
            ".set XIP_SSI, 0x18000000\n"
            ".set CTRLR0, 0x00\n"
            ".set CTRLR1, 0x04\n"
            ".set SSIENR, 0x08\n"
            ".set BAUDR, 0x14\n"
            ".set SPI_CTRLR0, 0xF4\n"
            ".set DFS_32_BITS, 31 << 16\n"
            ".set TMOD_EEPROM_READ, 3 << 8\n"
            ".set XIP_CMD_READ, 0x03 << 24\n"
            ".set INST_L_8_BITS, 2 << 8\n"
            ".set ADDR_L_24_BITS, 6 << 2\n"
            ".set CLOCK_DIVISOR, 4\n"
            ".set VECTORS, 0x10000100\n"
            ".set VTOR, 0xE000ED08\n"

            ".macro store register, value\n"
            "ldr r0, =\\register\n"
            "ldr r1, =\\value\n"
            "str r1, [r0]\n"
            ".endm\n"

            "store XIP_SSI+SSIENR, 0\n"
            "store XIP_SSI+BAUDR, CLOCK_DIVISOR\n"
            "store XIP_SSI+CTRLR0, DFS_32_BITS|TMOD_EEPROM_READ\n"
            "store XIP_SSI+CTRLR1, 0\n"
            "store XIP_SSI+SPI_CTRLR0, XIP_CMD_READ|INST_L_8_BITS|ADDR_L_24_BITS\n"
            "store XIP_SSI+SSIENR, 1\n"
            "store VTOR, VECTORS\n"
            "ldm r1, {r0, r1}\n"
            "msr msp, r0\n"
            "bx r1\n"
            ".ltorg");
}
