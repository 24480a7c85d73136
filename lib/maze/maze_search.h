/* The two engines behind the flood, the plan and the explorer, and what they share. */
#ifndef GW_MAZE_MAZE_SEARCH_H
#define GW_MAZE_MAZE_SEARCH_H

#include "maze_parts.h"

/* Checks the course, and that the workspace will do for the engine that the course needs, which
 * leaves room for a flood too. GW_RUNNING if so. `search` must be zeroed. */
gw_status gw_maze_search_init(gw_maze_search_ *search, const gw_maze *maze,
                              const gw_maze_course *course, void *workspace, size_t size);

/* Finds the course's cost, by a flood if its turns are free. It takes `options` from `search`. */
void gw_maze_search_start(gw_maze_search_ *search, const gw_maze_course *course);
gw_status gw_maze_search_step(gw_maze_search_ *search, const gw_maze_course *course, uint8_t budget,
                              gw_index *cost);

/* The flood counts its units in a byte. A step may always do less than its budget allows. */
static inline uint8_t gw_maze_units(uint32_t budget)
{
    return budget < UINT8_MAX ? (uint8_t)budget : UINT8_MAX;
}

static inline gw_usage gw_maze_search_usage(const gw_maze_search_ *search)
{
    return (gw_usage){(gw_index)(search->peak + 1U) / 2, search->overflows};
}

static inline void gw_maze_search_overflow(gw_maze_search_ *search)
{
    if (search->overflows != GW_INDEX_MAX)
        search->overflows++;
}

/* ---- The flood: maze_levels.c ---- */

/* Floods from the goals to `from`, where it puts the walker. After GW_OK the walker has its steps
 * and its label, and the flood can be stepped on with GW_MAZE_WHOLE until it gives GW_UNREACHABLE.
 */
void gw_maze_levels_start(gw_maze_search_ *search, gw_cell from, uint8_t heading,
                          size_t goal_count);
gw_status gw_maze_levels_step(gw_maze_search_ *search, const gw_cell *goals, uint8_t budget);

/* 0 if the flood did not cover the cell. */
uint8_t gw_maze_levels_label(const gw_maze_search_ *search, gw_cell cell);

/* Takes a walker toward a goal, for `most` steps at most, through the walls that `options` allows.
 * Ties go to straight ahead, then right, then left. False if it stopped sooner: it is on a goal,
 * or no such wall leads on. */
bool gw_maze_levels_descend(const gw_maze_search_ *search, gw_maze_walker_ *walker, uint8_t options,
                            uint8_t most);

/* For the search's walker, when new walls have stopped it: one hopeful step toward another cell of
 * its level, if there is one within two steps. Its own cell must have a label, and loses it. */
bool gw_maze_levels_sidestep(gw_maze_search_ *search);

/* After a hopeful flood gave GW_UNREACHABLE, makes the walls round the covered cells unknown: those
 * that the mouse hit, or else the others. It sets `forgot` if there were any. This is for the octet
 * of `cell`, which it moves on. Begin at 0,0. True after the last octet. */
bool gw_maze_levels_doubt(const gw_maze_search_ *search, gw_cell *cell, bool hits, bool *forgot);

/* ---- Turns that cost something: maze_costs.c ---- */

void gw_maze_costs_start(gw_maze_search_ *search, const gw_maze_course *course);
gw_status gw_maze_costs_step(gw_maze_search_ *search, const gw_maze_course *course, uint8_t budget,
                             gw_index *cost);

/* Takes a walker to the end of its next leg, and gives the cells of that: none on a goal. */
uint8_t gw_maze_costs_leg(const gw_maze_search_ *search, const gw_maze_course *course,
                          gw_maze_walker_ *walker);

#endif
