/* The private side of maze_flood.h. */
#ifndef GW_DETAIL_MAZE_FLOOD_H
#define GW_DETAIL_MAZE_FLOOD_H

#include "../maze.h"

/* A place on the way down a flood. */
typedef struct {
    gw_cell cell;
    uint8_t heading; /* That of the last step, which breaks ties. */
    uint8_t label;   /* Its distance from a goal, modulo 3, plus 1. */
    uint16_t steps;  /* That distance. */
} gw_maze_walker_;

/* The flood engine's own state. */
typedef struct {
    uint8_t uncleared; /* Octets whose labels are still those of an earlier search. */
    uint8_t due;       /* This level's part of the queue ends here. */
    uint8_t next;      /* The next level's part begins here. */
    uint8_t sweep;     /* Octets that this level has yet to look at, because the queue was full. */
    uint8_t usual;     /* The search's peak; or 0 if the next level must sweep. */
} gw_maze_levels_;

/* The turn cost engine's own state. */
typedef struct {
    uint16_t waiting;    /* Cells to clear; and then flagged cells that are not in the ring. */
    uint8_t head, count; /* Of the ring. */
    bool overflowed;     /* A cost was too large to count. */
} gw_maze_costs_;

/* One search after another in a maze and a workspace, by either engine. */
typedef struct {
    const gw_maze *maze;
    uint8_t *memory;        /* The ring, and then the labels or the costs. */
    size_t goals_left;      /* The goals not yet seeded, which are the first. */
    gw_index overflows;     /* Over all the searches. */
    gw_maze_walker_ walker; /* The cell that a flood runs to; or the cursor of the other engine. */
    uint8_t options;        /* GW_MAZE_SAFE; and GW_MAZE_WHOLE to flood past the walker. */
    uint8_t capacity;       /* Of the ring, in entries of two bytes. */
    uint8_t peak;           /* The most bytes of it that were in use, and at least 1. */
    uint8_t status;         /* Of the public search that holds this one: see core/status.h. */
    union {
        gw_maze_levels_ levels;
        gw_maze_costs_ costs;
    } by;
} gw_maze_search_;

typedef struct {
    gw_maze_search_ search;
    const gw_cell *goals; /* The caller's. */
    bool whole;           /* The flood is to go on once it has found `from`. */
} gw_maze_flooder_;

#define gw_maze_flood_start GW_LINK_(gw_maze_flood_start)
#define gw_maze_flood_step GW_LINK_(gw_maze_flood_step)
#define gw_maze_flood_run GW_LINK_(gw_maze_flood_run)
#define gw_maze_flood_usage GW_LINK_(gw_maze_flood_usage)
#define gw_maze_flood_next GW_LINK_(gw_maze_flood_next)
#define gw_maze_flood_distance GW_LINK_(gw_maze_flood_distance)

#endif
