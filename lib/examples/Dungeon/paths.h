// How monsters find their way.
#ifndef PATHS_H
#define PATHS_H

#include "level.h"

// Monsters notice a player who is within this many moves.
const uint8_t CHASE_RADIUS = 12;

// All doors start closed.
void load_level();
void set_door(Place door, bool open);

void find_ways_to(Place player);

// Where a monster goes next. One with no way stays where it is.
Place step_from(Place monster);

#endif
