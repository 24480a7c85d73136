/* The plain flood, made as tight as C allows: static byte arrays, 8-bit indexes, a queue that
 * cannot fill, unrolled neighbours, and the size and the goals built in. */
#include "bench.h"

uint8_t byte_flood_walls[256];
static uint8_t queue[256];
static union {
    uint8_t of[256];
    uint32_t words[64];
} distance;

uint8_t byte_flood_distance(uint8_t cell)
{
    return distance.of[cell];
}

static inline __attribute__((always_inline)) uint8_t *visit(uint8_t *tail, uint8_t cell,
                                                            uint8_t steps)
{
    if (distance.of[cell] == BYTE_FLOOD_UNREACHED) {
        distance.of[cell] = steps;
        *tail++ = cell;
    }
    return tail;
}

static inline __attribute__((always_inline)) void flood(bool stops, uint8_t mouse)
{
    for (uint32_t *word = distance.words; word != distance.words + 64; word++)
        *word = UINT32_MAX;
    uint8_t *tail = visit(visit(visit(visit(queue, 0x77, 0), 0x78, 0), 0x87, 0), 0x88, 0);
    for (const uint8_t *head = queue; head != tail;) {
        const uint8_t cell = *head++;
        if (stops && cell == mouse)
            return;
        const uint8_t walls = byte_flood_walls[cell];
        const uint8_t steps = (uint8_t)(distance.of[cell] + 1);
        if (!(walls & 1 << GW_MAZE_NORTH))
            tail = visit(tail, (uint8_t)(cell - BENCH_SIDE), steps);
        if (!(walls & 1 << GW_MAZE_EAST))
            tail = visit(tail, (uint8_t)(cell + 1), steps);
        if (!(walls & 1 << GW_MAZE_SOUTH))
            tail = visit(tail, (uint8_t)(cell + BENCH_SIDE), steps);
        if (!(walls & 1 << GW_MAZE_WEST))
            tail = visit(tail, (uint8_t)(cell - 1), steps);
    }
}

void byte_flood_whole(void)
{
    flood(false, 0);
}

void byte_flood_until(uint8_t mouse)
{
    flood(true, mouse);
}
