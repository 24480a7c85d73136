/* The private side of maze_motions.h. */
#ifndef GW_DETAIL_MAZE_MOTIONS_H
#define GW_DETAIL_MAZE_MOTIONS_H

#include "../maze_plan.h"

typedef struct {
    gw_maze_leg last; /* The last leg that had cells. */
    uint8_t count;    /* Motions in `ready`. */
    uint8_t length;   /* Of the straight or the diagonal that is held back. */
    int8_t held;      /* Cells with a turn that no motion has yet: -2, two to the left, to 2. */
    uint8_t quarters; /* The turn so far in the cell that the route has come to, modulo 4. */
    bool diagonals;   /* They are allowed. */
    bool on_diagonal; /* The last motion ended on one. */
} gw_maze_smoother_;

#define gw_maze_motions_init GW_LINK_(gw_maze_motions_init)
#define gw_maze_motions_add GW_LINK_(gw_maze_motions_add)
#define gw_maze_motions_end GW_LINK_(gw_maze_motions_end)
#define gw_maze_motion_time GW_LINK_(gw_maze_motion_time)

#endif
