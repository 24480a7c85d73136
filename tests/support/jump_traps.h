/* Maps on which jumps scan the same ground again and again. */
#ifndef TESTS_JUMP_TRAPS_H
#define TESTS_JUMP_TRAPS_H

#include "maps.h"

typedef enum {
    TRAP_POSTS, /* A post on every other row at the right, and a wall down column 1. */
    TRAP_ZONE,  /* The last tenth of the rows and columns are goals, behind a wall. */
    TRAP_KINDS
} trap_kind;

extern const char *const trap_names[TRAP_KINDS];

typedef struct {
    byte_map map;
    gw_point from, *goals;
    size_t goal_count;
} jump_trap;

jump_trap trap_alloc(trap_kind kind, uint16_t side);
void trap_free(jump_trap *trap);

#endif
