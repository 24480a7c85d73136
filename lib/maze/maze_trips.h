/* What the explorer shares with its surveys. A survey goes through the last five stages, and
 * gives GW_OK once it has inspected the whole run, or else the status of a search. */
#ifndef GW_MAZE_MAZE_TRIPS_H
#define GW_MAZE_MAZE_TRIPS_H

#include "maze_search.h"

#include <gridwave/maze_explorer.h>

/* Where the mouse is going. */
enum {
    GW_TRIP_NONE,  /* Nowhere yet: the walls that it was given may prove the run. */
    GW_TRIP_GOALS, /* Into a goal. */
    GW_TRIP_WALL,  /* To a cell that has an unknown wall of the run, or a gap yet to be driven. */
    GW_TRIP_HOME   /* To the start: for good once the run is proven, or else until a survey. */
};

/* What the explorer does next. */
enum {
    GW_STAGE_LOST,       /* The labels are of no use: start a flood. */
    GW_STAGE_FLOOD,      /* Flood from the trip's end to the mouse. */
    GW_STAGE_DOUBT,      /* Forget the walls that stopped that flood. */
    GW_STAGE_DOUBT_HITS, /* The same for those that the mouse hit, when no other is to blame. */
    GW_STAGE_FOLLOW,     /* Choose a move by the labels. */
    GW_STAGE_RETRACE,    /* Choose a move along the run. */
    GW_STAGE_SURVEY,     /* Start a survey. */
    GW_STAGE_SEARCH,     /* Find the best hopeful run, or the safe one to retrace. */
    GW_STAGE_REWIND,     /* Go back to the start of the run that was found for the last move. */
    GW_STAGE_FOUND,      /* Start to inspect it. */
    GW_STAGE_INSPECT,    /* Look along it for unknown walls, or for gaps to drive. */
    GW_STAGE_FIRST_OF_SURVEY = GW_STAGE_SURVEY
};

/* Such a status stands until the next init. */
static inline bool gw_maze_explorer_failed(gw_status status)
{
    return status != GW_OK && status != GW_RUNNING;
}

/* Where the move that is being chosen ends. */
static inline gw_cell gw_maze_explorer_destination(const gw_maze_explorer *explorer)
{
    const gw_maze_leg *const move = &explorer->move;
    if (move->cells == 0)
        return move->to;
    return gw_maze_neighbour(move->to, (uint8_t)(move->heading + move->turn));
}

#endif
