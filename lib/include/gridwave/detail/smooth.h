/* The private side of smooth.h. */
#ifndef GW_DETAIL_SMOOTH_H
#define GW_DETAIL_SMOOTH_H

#include "../sight.h"

/* A cell of the route, and the stretch that leads to it from the last waypoint. */
typedef struct {
    gw_point at;     /* The cell. */
    size_t next;     /* The first of the caller's points that it has not reached. */
    uint32_t cost;   /* At most the stretch's cost, in 256ths. */
    uint8_t dearest; /* The highest cost of a cell on it. */
} gw_stretch_;

typedef struct {
    gw_grid map;        /* As given. */
    gw_point *points;   /* Waypoints so far, then used points, then the route ahead. */
    size_t given;       /* How many points there were. */
    size_t kept;        /* How many waypoints there are. */
    gw_stretch_ good;   /* The furthest cell found that the last waypoint may be joined to. */
    gw_stretch_ probe;  /* The cell that is being tried. */
    uint32_t stride;    /* How many moves that is beyond `good`. */
    uint32_t moves;     /* How many of those are still to make. */
    gw_line line;       /* The segment that is being walked. */
    gw_point from, to;  /* Its ends. */
    uint32_t progress;  /* How much of it is behind: see search/smooth.c. */
    uint64_t sum;       /* Each cell's cost times its share of that progress. */
    uint8_t dearest;    /* The highest cost that it has crossed. */
    int8_t dx, dy;      /* The heading of the straight that is being followed, or 0 and 0. */
    uint8_t phase, aim; /* See search/smooth.c. */
    uint8_t status;     /* See core/status.h. */
} gw_smooth_;

#define gw_smooth_start GW_LINK_(gw_smooth_start)
#define gw_smooth_step GW_LINK_(gw_smooth_step)
#define gw_smooth_run GW_LINK_(gw_smooth_run)

#endif
