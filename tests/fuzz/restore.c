/* gw_maze_restore takes exactly what gw_maze_save writes, and a refusal changes nothing. */
#include "../support/maze_trials.h"
#include "fuzz.h"

#include <string.h>

enum { HEADER = 4, SAVED_MOST = GW_MAZE_SAVED_BYTES(GW_MAZE_SIDE_MAX, GW_MAZE_SIDE_MAX) };

/* The fuzzer cannot guess a CRC, so this writes the right one after `count` bytes. */
static void seal(uint8_t *bytes, size_t count)
{
    uint32_t crc = 0xFFFF;
    for (size_t bit = 0; bit < 8 * count; bit++) {
        const bool differs = (crc >> 15 ^ (uint32_t)bytes[bit / 8] >> (7 - bit % 8)) & 1;
        crc = crc << 1 ^ (differs ? 0x1021 : 0);
    }
    bytes[count] = (uint8_t)(crc >> 8);
    bytes[count + 1] = (uint8_t)crc;
}

/* The rest of a last byte means nothing. */
static bool same_bits(const uint8_t *one, const uint8_t *other, size_t bits)
{
    return memcmp(one, other, bits / 8) == 0 &&
           (bits % 8 == 0 || (one[bits / 8] ^ other[bits / 8]) % (1U << bits % 8) == 0);
}

static gw_status restore(gw_maze *maze, const uint8_t *bytes, size_t size)
{
    static plain_maze before;
    static plain_maze after;
    plain_from_maze(&before, maze);
    const gw_status status = gw_maze_restore(maze, bytes, size);
    plain_from_maze(&after, maze);
    if (status != GW_OK) {
        REQUIRE(status == GW_DAMAGED || status == GW_BAD_ARGUMENT);
        REQUIRE(memcmp(&before, &after, sizeof before) == 0);
        return status;
    }
    uint8_t saved[SAVED_MOST];
    const size_t length = GW_MAZE_SAVED_BYTES(maze->width, maze->height);
    REQUIRE(gw_maze_save(maze, saved, length) == GW_OK);
    const size_t cells = (size_t)maze->width * maze->height;
    const size_t sure = HEADER + (cells + 1) / 2;
    static const uint8_t none_sure[SAVED_MOST];
    REQUIRE(same_bits(saved + HEADER, bytes + HEADER, 4 * cells));
    REQUIRE(same_bits(saved + sure, bytes[1] == 1 ? none_sure : bytes + sure, 2 * cells));
    return status;
}

static gw_maze random_maze(uint8_t width, uint8_t height)
{
    static plain_maze plain;
    plain_scatter(&plain, width, height, 40, 30);
    return maze_alloc(&plain);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    span input = {data, size};
    random_seed(seed_of(input));
    const uint8_t width = (uint8_t)(1 + take(&input, GW_MAZE_SIDE_MAX));
    const uint8_t height = (uint8_t)(1 + take(&input, GW_MAZE_SIDE_MAX));
    gw_maze maze = random_maze(width, height);
    restore(&maze, input.bytes, input.size);

    /* The same input again, as changes to another maze's sound copy. */
    const size_t length = GW_MAZE_SAVED_BYTES(width, height);
    uint8_t *const copy = guarded_alloc(length);
    gw_maze other = random_maze(width, height);
    REQUIRE(gw_maze_save(&other, copy, length) == GW_OK);
    REQUIRE(restore(&maze, copy, length) == GW_OK);
    REQUIRE(restore(&maze, copy, random_below((uint32_t)length)) == GW_DAMAGED);
    while (input.size != 0) {
        const uint32_t place = take(&input, (uint32_t)length);
        copy[place] ^= (uint8_t)take(&input, 256);
    }
    seal(copy, length - 2);
    restore(&maze, copy, length);
    copy[random_below((uint32_t)length)] ^= (uint8_t)(1 + random_below(255));
    if (copy[1] == 2 && copy[2] == width && copy[3] == height)
        REQUIRE(restore(&maze, copy, length) == GW_DAMAGED);
    guarded_free(copy);
    maze_free(&other);
    maze_free(&maze);
    return 0;
}
