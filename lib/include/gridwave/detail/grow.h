/* The private side of grow.h. */
#ifndef GW_DETAIL_GROW_H
#define GW_DETAIL_GROW_H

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
    uint16_t across,
        rows;             /* A point on the circle: how much is left to widen, how much is added. */
    uint16_t first, last; /* The columns that the word's walls reach, on its own row. */
    gw_word walls;        /* The walls gathered for the word. */
    uint8_t phase;        /* See map/grow.c. */
    uint8_t status;       /* See core/status.h. */
} gw_grow_;

#define gw_grow_start GW_LINK_(gw_grow_start)
#define gw_grow_step GW_LINK_(gw_grow_step)
#define gw_grow_run GW_LINK_(gw_grow_run)
#define gw_regrow_start GW_LINK_(gw_regrow_start)
#define gw_regrow_run GW_LINK_(gw_regrow_run)

#endif
