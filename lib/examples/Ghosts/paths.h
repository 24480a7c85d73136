// How ghosts find their way.
#ifndef PATHS_H
#define PATHS_H

#include "level.h"

void load_level();
void find_ways_to(Place player);

// Where a ghost goes next.
Place step_from(Place ghost);

#endif
