// The breadth-first search that a game's author would write: a queue, and a byte for each tile.
#include "paths.h"

#include <string.h>

const uint8_t FAR = 255, QUEUE = 32;
const uint16_t TILES = WIDTH * HEIGHT;

static uint8_t distances[TILES];
static Place queue[QUEUE];

void load_level()
{
}

static inline __attribute__((always_inline)) Place beside(Place at, int8_t dx, int8_t dy)
{
    const uint8_t x = dx > 0 && at.x == WIDTH - 1 ? 0 : dx < 0 && at.x == 0 ? WIDTH - 1 : at.x + dx;
    return {x, uint8_t(at.y + dy)};
}

static inline __attribute__((always_inline)) void visit(Place at, uint8_t distance, uint8_t &tail)
{
    const uint16_t tile = at.y * WIDTH + at.x;
    if (distances[tile] == FAR && pgm_read_byte(&tiles[tile]) != WALL) {
        distances[tile] = distance;
        queue[tail++ % QUEUE] = at;
    }
}

void find_ways_to(Place player)
{
    memset(distances, FAR, sizeof distances);
    uint8_t tail = 0;
    visit(player, 0, tail);
    for (uint8_t head = 0; head != tail; head++) {
        const Place at = queue[head % QUEUE];
        const uint8_t distance = distances[at.y * WIDTH + at.x] + 1;
        visit(beside(at, 0, -1), distance, tail);
        visit(beside(at, 1, 0), distance, tail);
        visit(beside(at, 0, 1), distance, tail);
        visit(beside(at, -1, 0), distance, tail);
    }
}

Place step_from(Place ghost)
{
    static const int8_t moves[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (const int8_t *move : moves) {
        const Place to = beside(ghost, move[0], move[1]);
        if (distances[to.y * WIDTH + to.x] < distances[ghost.y * WIDTH + ghost.x])
            return to;
    }
    return ghost;
}
