/* The parts of the wave that routes and fields over terrain put together in their own way. */
#ifndef GW_SEARCH_WAVE_PARTS_H
#define GW_SEARCH_WAVE_PARTS_H

#include <gridwave/wave.h>

/* The cells of one word that have a reached cell on each side. */
typedef struct {
    gw_word left, right, above, below;
} gw_wave_sides;

/* Sees each visit to a word in a tick, and returns the cells that are to count down in it. */
typedef gw_word gw_wave_watcher(gw_wave *wave, gw_index index, gw_word waiting,
                                const gw_wave_sides *reached);

#define gw_wave_prepare GW_LINK_(gw_wave_prepare)
#define gw_wave_clear GW_LINK_(gw_wave_clear)
#define gw_wave_wake GW_LINK_(gw_wave_wake)
#define gw_wave_advance GW_LINK_(gw_wave_advance)

/* Lays a zeroed wave, with no target, over `cells`. */
gw_status gw_wave_prepare(gw_wave *wave, const gw_grid *cells, void *workspace, size_t size);

/* Clears its workspace, within the budget. Nothing else may be done until it has given true. */
bool gw_wave_clear(gw_wave *wave, gw_index *budget);

/* Has the next tick visit a word. */
void gw_wave_wake(gw_wave *wave, gw_index index);

/* Runs ticks within the budget. During the first, `cost` is 1. Ends between two ticks: with GW_OK
 * once the target is reached, with GW_UNREACHABLE if the wave has died, or with GW_OVERFLOW. */
gw_status gw_wave_advance(gw_wave *wave, gw_index budget, gw_wave_watcher *watcher);

#endif
