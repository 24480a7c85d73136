// The breadth-first search that a game's author would write: a queue, and a byte for each tile
// around the player. It reads the tiles where they are, so there is nothing to load.
#include "paths.h"

#include <string.h>

const uint8_t SIDE = 2 * CHASE_RADIUS + 1, FAR = 255, QUEUE = 64, DOORS = 9;

static uint8_t distances[SIDE][SIDE];
static Place corner, queue[QUEUE];
static const char *open_doors[DOORS];

static const char **find_door(const char *tile)
{
    for (const char *&door : open_doors) {
        if (door == tile)
            return &door;
    }
    return NULL;
}

void load_level()
{
}

void set_door(Place door, bool open)
{
    const char *const tile = &tiles[door.y * WIDTH + door.x];
    if (const char **const known = find_door(tile))
        *known = NULL;
    if (open)
        *find_door(NULL) = tile;
}

static inline __attribute__((always_inline)) void
visit(Place at, int8_t dx, int8_t dy, uint8_t *distance, const char *tile, uint8_t &tail)
{
    if (distance[dy * SIDE + dx] != FAR)
        return;
    tile += dy * WIDTH + dx;
    const char kind = pgm_read_byte(tile);
    if (kind == WALL || kind == WATER || (kind == DOOR && find_door(tile) == NULL))
        return;
    distance[dy * SIDE + dx] = *distance + 1;
    queue[tail++ % QUEUE] = {uint8_t(at.x + dx), uint8_t(at.y + dy)};
}

void find_ways_to(Place player)
{
    corner = {uint8_t(player.x - CHASE_RADIUS), uint8_t(player.y - CHASE_RADIUS)};
    memset(distances, FAR, sizeof distances);
    distances[CHASE_RADIUS][CHASE_RADIUS] = 0;
    queue[0] = player;
    for (uint8_t head = 0, tail = 1; head != tail; head++) {
        const Place at = queue[head % QUEUE];
        uint8_t *const distance = &distances[uint8_t(at.y - corner.y)][uint8_t(at.x - corner.x)];
        if (*distance == CHASE_RADIUS)
            break;
        const char *const tile = &tiles[at.y * WIDTH + at.x];
        visit(at, 1, 0, distance, tile, tail);
        visit(at, 0, 1, distance, tile, tail);
        visit(at, -1, 0, distance, tile, tail);
        visit(at, 0, -1, distance, tile, tail);
    }
}

static uint8_t distance_of(Place place)
{
    const uint8_t x = place.x - corner.x, y = place.y - corner.y;
    return x < SIDE && y < SIDE ? distances[y][x] : FAR;
}

Place step_from(Place monster)
{
    static const int8_t moves[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const uint8_t distance = distance_of(monster);
    for (const int8_t *move : moves) {
        const Place to = {uint8_t(monster.x + move[0]), uint8_t(monster.y + move[1])};
        if (distance != FAR && distance_of(to) < distance)
            return to;
    }
    return monster;
}
