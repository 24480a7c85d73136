/* PNG files whose checksums are right, so that a change gets past them. The input is a list of
 * chunks: each is a byte for its type, a byte for its length, and its data. */
#include "../../port/host/formats/images/checksums.h"
#include "../support/random.h"
#include "sound_job.h"

#include <string.h>

enum { INPUT_MOST = 2500, CHUNK_GROWTH_MOST = 12 };

/* The last is an IDAT whose data is not yet compressed. */
static const char types[][5] = {"IHDR", "PLTE", "tRNS", "IDAT", "IEND", "gAMA", "IDAT"};
enum { PLAIN_PIXELS = COUNT_OF(types) - 1 };

static uint8_t file[(INPUT_MOST + 8) * CHUNK_GROWTH_MOST];
static size_t file_size;

static void put(const void *bytes, size_t count)
{
    memcpy(file + file_size, bytes, count);
    file_size += count;
}

static void put_number(uint32_t number)
{
    for (int32_t shift = 24; shift >= 0; shift -= 8)
        file[file_size++] = (uint8_t)(number >> shift);
}

/* A zlib stream of one stored block. It adds STORED_EXTRA bytes. */
enum { STORED_EXTRA = 11 };
static void put_stored(span data)
{
    const uint8_t length = (uint8_t)data.size;
    put((const uint8_t[]){0x78, 0x01, 1, length, 0, (uint8_t)~length, 0xFF}, 7);
    put(data.bytes, data.size);
    uint32_t adler = 1;
    for (size_t i = 0; i < data.size; i++)
        adler = gw_adler32_add(adler, data.bytes[i]);
    put_number(adler);
}

static void put_chunk(uint32_t type, span data)
{
    put_number((uint32_t)data.size + (type == PLAIN_PIXELS ? STORED_EXTRA : 0));
    const size_t first = file_size;
    put(types[type], 4);
    if (type == PLAIN_PIXELS)
        put_stored(data);
    else
        put(data.bytes, data.size);
    uint32_t crc = UINT32_MAX;
    for (size_t i = first; i < file_size; i++)
        crc = gw_crc32_add(crc, file[i]);
    put_number(~crc);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char line[] = "rooms --draw\n";
    static request asked;
    span input = {data, size < INPUT_MOST ? size : INPUT_MOST};
    random_seed(seed_of(input));
    file_size = 0;
    put("\211PNG\r\n\032\n", 8);
    while (input.size != 0) {
        const uint32_t type = take(&input, COUNT_OF(types));
        const size_t wanted = take(&input, 256);
        const size_t length = wanted < input.size ? wanted : input.size;
        put_chunk(type, (span){input.bytes, length});
        input = (span){input.bytes + length, input.size - length};
    }
    request_parse(&asked, (span){(const uint8_t *)line, strlen(line)});
    asked.input = (span){file, file_size};
    require_sound_job(&asked);
    return 0;
}
