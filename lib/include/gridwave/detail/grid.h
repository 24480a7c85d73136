/* The private structs and sizes of lib/grid. */
#ifndef GW_DETAIL_GRID_H
#define GW_DETAIL_GRID_H

#include "../grid.h"

typedef struct {
    gw_grid map;             /* As given. */
    gw_word *grown;          /* The planes of the result. */
    uint32_t radius_squared; /* As given. */
    uint32_t slack;          /* radius_squared less the squares of `across` and `rows`. */
    gw_box box;              /* The cells whose words this phase visits. */
    gw_point at;             /* The first cell of the word in hand. */
    gw_index index;          /* Its place in a plane. */
    gw_word existing;        /* Its cells that are on the map. */
    uint16_t radius;         /* In whole cells, and less than the map's width. */
    uint16_t across;         /* A point on the circle: how much is left to widen, */
    uint16_t rows;           /* and how many rows above and below have been added. */
    uint16_t first, last;    /* The columns that the word's walls reach, on its own row. */
    gw_word walls;           /* The walls gathered for the word. */
    uint8_t phase;           /* See grid/grow.c. */
    uint8_t status;          /* See core/status.h. */
} gw_grow_;

struct gw_margin;

typedef struct {
    gw_grid map, costs;              /* As given. */
    const struct gw_margin *margins; /* As given. */
    uint16_t *gaps;       /* For each column, the rows to its nearest wall, up to `far`. */
    uint16_t *next_walls; /* The row of each column's next wall down, or UINT16_MAX. */
    uint16_t *spans;      /* At `far` less a gap: the cells that it covers one way. */
    gw_word seeking;      /* The word's columns whose next wall is still to find. */
    uint16_t ahead;       /* The row that the search for those has come to. */
    uint16_t far;         /* The least gap that covers nothing. */
    uint16_t tabled;      /* How many spans have been worked out. */
    uint16_t x, y;        /* The word in hand. */
    uint16_t covered;     /* How many cells further on the sweep has covered. */
    uint8_t margin_count; /* As given. */
    uint8_t margin;       /* The one in hand. */
    uint8_t phase;        /* See grid/clearance.c. */
    uint8_t status;       /* See core/status.h. */
} gw_clearance_;

typedef struct {
    gw_point to;           /* The last cell. */
    uint16_t across, down; /* How far that is from the first, on each axis. */
    int32_t error;         /* Below 0 if the line meets the next column before the next row. */
    int8_t dx, dy;         /* The way that it runs on each axis. */
    bool second;           /* At a corner: whether `at` is the second of the cells beside it. */
} gw_line_;

/* Across over outward, in half cells. */
typedef struct {
    int16_t across, outward;
} gw_slope_;

/* See grid/view.c. */
typedef struct {
    gw_slope_ start, end; /* The light that is left to follow. */
    int16_t column;       /* The next to look at. */
    int16_t first;        /* The first of the beam that has begun at `start`, */
    bool lit;             /* if one has. */
} gw_view_row_;

typedef struct {
    gw_grid map;             /* As given. */
    gw_word *seen;           /* The result's plane. */
    gw_index uncleared;      /* Its words that are still to be zeroed. */
    gw_point from;           /* As given. */
    uint32_t radius_squared; /* As given. */
    gw_view_row_ *rows;      /* One for each depth. */
    uint16_t depth, range;   /* That of the row in hand, or 0 between quarters; and the most. */
    uint8_t quarter;         /* The heading of the one in hand. */
    uint8_t status;          /* See core/status.h. */
} gw_view_;

typedef struct {
    gw_grid map, grown; /* As given. */
    gw_point size;      /* The unit's. */
    gw_point covered;   /* What each cell of `grown` stands for so far: at first nothing. */
    gw_point at;        /* The first cell of the word in hand. */
    uint8_t status;     /* See core/status.h. */
} gw_grow_rect_;

#endif
