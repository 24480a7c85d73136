// The breadth-first search that a game's author would write: a queue, and a byte for each tile
// around the player. It reads the tiles where they are, so there is nothing to load.
#include "paths.h"

#include <string.h>

const uint8_t SIDE = 2 * CHASE_RADIUS + 1, FAR = 255, QUEUE = 64, DOORS = 9;
static const int8_t moves[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static uint8_t distances[SIDE][SIDE];
static Place corner, open_doors[DOORS];

static Place *find_door(Place door)
{
    for (Place &open : open_doors) {
        if (open.x == door.x && open.y == door.y)
            return &open;
    }
    return NULL;
}

static bool is_passable(Place place)
{
    const char tile = tile_at(place);
    return tile != WALL && tile != WATER && (tile != DOOR || find_door(place) != NULL);
}

static Place moved(Place from, const int8_t *move)
{
    return {static_cast<uint8_t>(from.x + move[0]), static_cast<uint8_t>(from.y + move[1])};
}

static uint8_t distance_of(Place place)
{
    const uint8_t x = place.x - corner.x, y = place.y - corner.y;
    return x < SIDE && y < SIDE ? distances[y][x] : FAR;
}

void load_level()
{
}

void set_door(Place door, bool open)
{
    if (Place *const known = find_door(door))
        *known = Place();
    if (open)
        *find_door(Place()) = door;
}

void find_ways_to(Place player)
{
    static Place queue[QUEUE];
    corner.x = player.x - CHASE_RADIUS;
    corner.y = player.y - CHASE_RADIUS;
    memset(distances, FAR, sizeof distances);
    distances[CHASE_RADIUS][CHASE_RADIUS] = 0;
    queue[0] = player;
    for (uint8_t head = 0, tail = 1; head != tail; head++) {
        const Place at = queue[head % QUEUE];
        const uint8_t distance = distance_of(at);
        if (distance == CHASE_RADIUS)
            break;
        for (const int8_t *move : moves) {
            const Place to = moved(at, move);
            uint8_t &known = distances[uint8_t(to.y - corner.y)][uint8_t(to.x - corner.x)];
            if (known == FAR && is_passable(to)) {
                known = distance + 1;
                queue[tail++ % QUEUE] = to;
            }
        }
    }
}

Place step_from(Place monster)
{
    const uint8_t distance = distance_of(monster);
    for (const int8_t *move : moves) {
        if (distance != FAR && distance_of(moved(monster, move)) < distance)
            return moved(monster, move);
    }
    return monster;
}
