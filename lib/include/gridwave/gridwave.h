/* The whole API. Each of these headers can also be included alone, and is its module's reference.
 * Start with base.h, which says how every search is used. */
#ifndef GW_GRIDWAVE_H
#define GW_GRIDWAVE_H

#include "base.h"
#include "chase.h"
#include "clearance.h"
#include "costs.h"
#include "field.h"
#include "flood.h"
#include "frame.h"
#include "graph.h"
#include "graze.h"
#include "grid.h"
#include "grow.h"
#include "import.h"
#include "mask.h"
#include "maze.h"
#include "maze_explorer.h"
#include "maze_flood.h"
#include "maze_motions.h"
#include "maze_plan.h"
#include "maze_speed_run.h"
#include "minemap.h"
#include "nearest.h"
#include "regions.h"
#include "rescue.h"
#include "ring.h"
#include "route.h"
#include "route8.h"
#include "seek.h"
#include "sight.h"
#include "smooth.h"
#include "wave.h"

#endif
