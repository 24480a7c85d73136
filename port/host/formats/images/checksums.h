/* The two checksums in a PNG file, a byte at a time. */
#ifndef GW_FORMATS_CHECKSUMS_H
#define GW_FORMATS_CHECKSUMS_H

#include <gridwave/base.h>

/* CRC-32 starts with all bits set, and is inverted at the end. */
static inline uint32_t gw_crc32_add(uint32_t crc, uint8_t byte)
{
    crc ^= byte;
    for (uint8_t i = 0; i < 8; i++)
        crc = crc >> 1 ^ (crc & 1 ? UINT32_C(0xEDB88320) : 0);
    return crc;
}

/* Adler-32 starts at 1. Its halves are the sum of the bytes and the sum of those sums. */
static inline uint32_t gw_adler32_add(uint32_t adler, uint8_t byte)
{
    const uint32_t modulus = UINT32_C(65521);
    uint32_t low = (adler & UINT16_MAX) + byte;
    low -= low >= modulus ? modulus : 0;
    uint32_t high = (adler >> 16) + low;
    high -= high >= modulus ? modulus : 0;
    return high << 16 | low;
}

#endif
