/* Runs on the host, from standard input to standard output.
 *
 *     wrap stage   pads the second stage, and adds the CRC that the ROM checks
 *     wrap uf2     cuts an image of the flash into the blocks that the ROM's drive takes
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#define FLASH_START 0x10000000U
#define UF2_MAGIC_START0 0x0A324655U
#define UF2_MAGIC_START1 0x9E5D5157U
#define UF2_MAGIC_END 0x0AB16F30U
#define UF2_HAS_FAMILY 0x2000U
#define UF2_FAMILY_RP2040 0xE48BFF56U

enum { FLASH_BYTES = 2 << 20, STAGE_BYTES = 252, PAGE_BYTES = 256, UF2_DATA_BYTES = 476 };

static uint8_t input[FLASH_BYTES + 1];

static void put_word(uint32_t word)
{
    for (uint8_t shift = 0; shift < 32; shift += 8)
        putchar((uint8_t)(word >> shift));
}

/* CRC-32/MPEG-2. */
static void write_stage(void)
{
    const uint32_t polynomial = 0x04C11DB7U;
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < STAGE_BYTES; i++) {
        crc ^= (uint32_t)input[i] << 24;
        for (uint8_t bit = 0; bit < 8; bit++)
            crc = crc << 1 ^ (crc >> 31 != 0 ? polynomial : 0);
    }
    fwrite(input, 1, STAGE_BYTES, stdout);
    put_word(crc);
}

static void write_uf2(uint32_t pages)
{
    static const uint8_t padding[UF2_DATA_BYTES - PAGE_BYTES];
    for (uint32_t page = 0; page < pages; page++) {
        put_word(UF2_MAGIC_START0);
        put_word(UF2_MAGIC_START1);
        put_word(UF2_HAS_FAMILY);
        put_word(FLASH_START + page * PAGE_BYTES);
        put_word(PAGE_BYTES);
        put_word(page);
        put_word(pages);
        put_word(UF2_FAMILY_RP2040);
        fwrite(input + (size_t)page * PAGE_BYTES, 1, PAGE_BYTES, stdout);
        fwrite(padding, 1, sizeof padding, stdout);
        put_word(UF2_MAGIC_END);
    }
}

int main(int argc, char **argv)
{
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    const bool stage = argc == 2 && strcmp(argv[1], "stage") == 0;
    const size_t most = stage ? STAGE_BYTES : FLASH_BYTES;
    const size_t size = fread(input, 1, sizeof input, stdin);
    if (size == 0 || size > most) {
        fprintf(stderr, "wrap: expected 1 to %lu bytes of input\n", (unsigned long)most);
        return EXIT_FAILURE;
    }
    if (stage)
        write_stage();
    else
        write_uf2((uint32_t)((size + PAGE_BYTES - 1) / PAGE_BYTES));
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
