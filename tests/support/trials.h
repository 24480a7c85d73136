/* The maps, ring sizes and budgets on which every grid search is tried. */
#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include "check.h"
#include "maps.h"
#include "random.h"
#include "reference.h"

typedef struct {
    uint32_t ring, budget;
} trial;

/* A trial's map is its own to change. */
typedef void trial_test(byte_map *map, trial with);

/* Every map of walls and open cells up to 4x4 that has an open cell. Those of 4x4 itself
 * are tried with 32-bit words only. */
void try_small_maps(trial_test *test);

/* Maps of every kind, with widths on both sides of each word boundary, and each with rings of 4,
 * a few and many entries and budgets of 1, a few and no limit. */
void try_random_maps(trial_test *test);

byte_map map_alloc(uint16_t width, uint16_t height);

/* From rows of . # and 1 to 9, with / between them. */
byte_map map_parse(const char *rows);

/* A grid with a map's cells, in exactly sized, guarded memory. */
gw_grid grid_alloc(const byte_map *map, uint8_t bits);
void grid_free(gw_grid *grid);

/* Steps a search to its end, and checks that it stays there. */
#define FINISH(status, step, search, budget)  \
    do {                                      \
        while ((status) == GW_RUNNING)        \
            (status) = step(search, budget);  \
        CHECK_EQUAL(step(search, 1), status); \
    } while (0)

#endif
