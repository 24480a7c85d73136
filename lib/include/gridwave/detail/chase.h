/* The private side of chase.h. */
#ifndef GW_DETAIL_CHASE_H
#define GW_DETAIL_CHASE_H

#include "../grid.h"

/* A word of the window. */
typedef struct {
    gw_word reached; /* The cells that have a way to the goal. */
    gw_word other;   /* For those, bit 1 of the distance. For the rest, whether they are open. */
} gw_chase_pair_;

typedef struct {
    gw_grid map;            /* As given. */
    gw_chase_pair_ *window; /* The square around the goal, in rows, with one above and one below. */
    gw_point origin;        /* The window's first cell on the map. It wraps if it is off the map. */
    struct {
        uint8_t x, y;
    } goal;           /* In the window. So y is the radius + 1. */
    uint8_t strips;   /* The words in a row of the window. */
    uint8_t ring;     /* The distance that is being reached, or 0 while the map is copied. */
    uint8_t strip, y; /* The word in hand. */
    uint8_t rows;     /* How many words of that strip are still to do. */
    uint8_t status;   /* See core/status.h. */
} gw_chase_;

/* Wherever the goal is in its word, this many hold the radius on both sides. */
#define GW_CHASE_STRIPS_(radius) (GW_WORDS_FOR_(2 * GW_U32_(radius)) + 1)

#define gw_chase_start GW_LINK_(gw_chase_start)
#define gw_chase_step GW_LINK_(gw_chase_step)
#define gw_chase_run GW_LINK_(gw_chase_run)
#define gw_chase_next GW_LINK_(gw_chase_next)

#endif
