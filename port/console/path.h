/* A route's points: stored, smoothed and printed. */
#ifndef GW_CONSOLE_PATH_H
#define GW_CONSOLE_PATH_H

#include "pictures/picture.h"
#include "plan.h"

/* All zeros are an empty path. */
typedef struct {
    gw_point *points;
    size_t count;
    uint32_t straights, diagonals; /* As in gw_plan, before any smoothing. */
} gw_path;

/* Walks a plan and keeps its points, in place of all that the arena has above `base`. Its cells are
 * counted at their costs on `map`. */
bool gw_path_store(gw_job *job, gw_path *path, gw_plan *plan, const gw_grid *map, size_t base);

bool gw_path_smooth(gw_job *job, gw_path *path, const gw_grid *map);

/* The cost of the straight lines between the points: each one's length, times the mean cost of the
 * cells that it enters. */
gw_decimal gw_path_cost(const gw_path *path, const gw_grid *map, const gw_units *units);

/* Prints " X,Y" for a path's start, each bend and the end, and traces it on `picture` unless that
 * is null. Give it the pieces in order, between `begin` and `end`. */
typedef struct {
    gw_job *job;
    const gw_units *units;
    gw_picture *picture;
    gw_point printed, held;
} gw_path_printer;

void gw_print_path_begin(gw_path_printer *printer, gw_point start);
void gw_print_plan(gw_path_printer *printer, gw_plan *plan);
void gw_print_stored(gw_path_printer *printer, const gw_path *path);
void gw_print_path_end(const gw_path_printer *printer);

#endif
