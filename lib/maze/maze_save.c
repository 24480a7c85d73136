/* The saved form:
 *
 *     'M', version 2, width, height, the walls, the sure walls, a CRC of all that, high byte first
 *
 * Cells go row by row from the top left, each with its east wall and then its south wall, from the
 * low bits of a byte. A wall is two bits: 0 unknown, 1 open or 2 closed. Then it is one bit, which
 * is set if the mouse drove through it or hit it. Version 1 lacks those bits.
 */
#include "maze_parts.h"

enum {
    SAVED_MAGIC = 'M',
    SAVED_VERSION = 2,
    SAVED_HEADER = 4,
    SAVED_CRC = 2,
    SAVED_POLYNOMIAL = 0x1021
};

/* CRC-16/CCITT-FALSE. Over bytes that end with their own CRC it gives 0. */
static uint16_t saved_crc(const uint8_t *bytes, size_t count)
{
    uint16_t crc = UINT16_MAX;
    for (size_t i = 0; i < count; i++) {
        crc ^= (uint16_t)((uint16_t)bytes[i] << 8);
        for (uint8_t bit = 0; bit < 8; bit++)
            crc = (uint16_t)((crc << 1) ^ (crc & 0x8000U ? SAVED_POLYNOMIAL : 0));
    }
    return crc;
}

typedef struct {
    gw_cell cell;
    uint8_t side, shift;
    uint16_t byte, sure_byte;
    uint8_t sure_bit;
} saved_wall;

static uint16_t saved_wall_count(const gw_maze *maze)
{
    return (uint16_t)(2 * maze->width * maze->height);
}

static size_t saved_sure_start(uint8_t width, uint8_t height)
{
    return SAVED_HEADER + ((size_t)width * height + 1) / 2;
}

static saved_wall saved_wall_at(const gw_maze *maze, uint16_t number)
{
    return (saved_wall){
        .cell = {(uint8_t)(number / 2 % maze->width), (uint8_t)(number / 2 / maze->width)},
        .side = number % 2 ? GW_MAZE_SOUTH : GW_MAZE_EAST,
        .shift = (uint8_t)(number % 4 * 2),
        .byte = (uint16_t)(SAVED_HEADER + number / 4),
        .sure_byte = (uint16_t)(saved_sure_start(maze->width, maze->height) + number / 8),
        .sure_bit = (uint8_t)(1U << number % 8)};
}

static uint8_t saved_state(const uint8_t *bytes, saved_wall at)
{
    return (uint8_t)(GW_MAZE_UNKNOWN + (bytes[at.byte] >> at.shift & 3));
}

static bool saved_is_inner(const gw_maze *maze, saved_wall at)
{
    return gw_maze_has(maze, gw_maze_neighbour(at.cell, at.side));
}

static bool saved_as_sure(const uint8_t *bytes, saved_wall at)
{
    return bytes[1] != 1 && (bytes[at.sure_byte] & at.sure_bit) != 0;
}

gw_status gw_maze_save(const gw_maze *maze, uint8_t *bytes, size_t size)
{
    if (maze->planes_ == NULL)
        return GW_BAD_ARGUMENT;
    const size_t length = GW_MAZE_SAVED_BYTES(maze->width, maze->height);
    if (bytes == NULL || size < length)
        return GW_BAD_MEMORY;
    bytes[0] = SAVED_MAGIC;
    bytes[1] = SAVED_VERSION;
    bytes[2] = maze->width;
    bytes[3] = maze->height;
    for (uint16_t number = 0; number < saved_wall_count(maze); number++) {
        const saved_wall at = saved_wall_at(maze, number);
        const uint8_t earlier = at.shift == 0 ? 0 : bytes[at.byte];
        bytes[at.byte] =
            (uint8_t)(earlier | (gw_maze_wall(maze, at.cell, at.side) - GW_MAZE_UNKNOWN)
                                    << at.shift);
        bytes[at.sure_byte] = (uint8_t)((at.sure_bit == 1 ? 0 : bytes[at.sure_byte]) |
                                        ((saved_is_inner(maze, at) &&
                                          (gw_maze_known(maze, at.cell, at.side) & GW_WALL_SURE))
                                             ? at.sure_bit
                                             : 0));
    }
    const uint16_t crc = saved_crc(bytes, length - SAVED_CRC);
    bytes[length - 2] = (uint8_t)(crc >> 8);
    bytes[length - 1] = (uint8_t)crc;
    return GW_OK;
}

static bool saved_frame_is_sound(const uint8_t *bytes, size_t size)
{
    if (bytes == NULL || size < SAVED_HEADER || bytes[0] != SAVED_MAGIC || bytes[1] == 0 ||
        bytes[1] > SAVED_VERSION || bytes[2] == 0 || bytes[3] == 0)
        return false;
    const size_t length = bytes[1] == 1 ? saved_sure_start(bytes[2], bytes[3]) + SAVED_CRC
                                        : GW_MAZE_SAVED_BYTES(bytes[2], bytes[3]);
    return size >= length && saved_crc(bytes, length) == 0;
}

gw_status gw_maze_restore(gw_maze *maze, const uint8_t *bytes, size_t size)
{
    if (!saved_frame_is_sound(bytes, size))
        return GW_DAMAGED;
    if (bytes[2] != maze->width || bytes[3] != maze->height)
        return GW_BAD_ARGUMENT;
    for (uint16_t number = 0; number < saved_wall_count(maze); number++) {
        const saved_wall at = saved_wall_at(maze, number);
        const uint8_t wall = saved_state(bytes, at);
        const bool inner = saved_is_inner(maze, at);
        if ((inner ? wall > GW_MAZE_CLOSED : wall != GW_MAZE_CLOSED) ||
            (saved_as_sure(bytes, at) && (!inner || wall == GW_MAZE_UNKNOWN)))
            return GW_DAMAGED;
    }
    for (uint16_t number = 0; number < saved_wall_count(maze); number++) {
        const saved_wall at = saved_wall_at(maze, number);
        gw_maze_read(maze, at.cell, at.side,
                     (uint8_t)(GW_WALL_SET | (saved_as_sure(bytes, at) ? GW_WALL_SURE : 0) |
                               saved_state(bytes, at)));
    }
    return GW_OK;
}
