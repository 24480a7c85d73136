// The game with no pathfinding at all, against which the others' flash and RAM are counted.
#include "paths.h"

void load_level()
{
}

void set_door(Place, bool)
{
}

void find_ways_to(Place)
{
}

Place step_from(Place monster)
{
    return monster;
}
