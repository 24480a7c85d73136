/* The public flood, over the engine in maze_levels.c. */
#include "maze_search.h"

#define MAZE_MEMORY_BYTES(bytes) (((bytes) + sizeof(gw_unit_) - 1) & ~(sizeof(gw_unit_) - 1))
_Static_assert(sizeof(void *) > 4 ||
                   sizeof(gw_maze) + MAZE_MEMORY_BYTES(GW_MAZE_BYTES(16, 16)) +
                           sizeof(gw_maze_flood) +
                           MAZE_MEMORY_BYTES(GW_MAZE_FLOOD_BYTES(16, 16, GW_MAZE_RING_DEFAULT)) <=
                       384,
               "a contest maze, its flood and its ring fit in 384 bytes");

gw_status gw_maze_flood_start(gw_maze_flood *flood, const gw_maze *maze, gw_cell from,
                              const gw_cell *goals, size_t goal_count, uint8_t options,
                              void *workspace, size_t size)
{
    gw_maze_search_ *const search = &flood->state_.search;
    *flood = (gw_maze_flood){
        .state_ = {{.options = options & GW_MAZE_SAFE}, goals, (options & GW_MAZE_WHOLE) != 0}};
    const gw_maze_course course = {goals, goal_count, from, GW_MAZE_NORTH, 1, 0};
    const gw_status status = options > (GW_MAZE_SAFE | GW_MAZE_WHOLE)
                                 ? GW_BAD_ARGUMENT
                                 : gw_maze_search_init(search, maze, &course, workspace, size);
    if (status == GW_RUNNING)
        gw_maze_levels_start(search, from, GW_MAZE_NORTH, goal_count);
    return gw_status_store(&search->status, status);
}

gw_status gw_maze_flood_step(gw_maze_flood *flood, uint32_t budget)
{
    gw_maze_search_ *const search = &flood->state_.search;
    gw_status status = gw_status_load(search->status);
    if (status != GW_RUNNING)
        return status;
    status = gw_maze_levels_step(search, flood->state_.goals, gw_maze_units(budget));
    if (status == GW_OK) {
        flood->steps = search->walker.steps;
        if (flood->state_.whole) {
            search->options |= GW_MAZE_WHOLE;
            status = GW_RUNNING;
        }
    } else if (status == GW_UNREACHABLE && (search->options & GW_MAZE_WHOLE)) {
        status = GW_OK;
    }
    return gw_status_store(&search->status, status);
}

gw_status gw_maze_flood_run(gw_maze_flood *flood, const gw_maze *maze, gw_cell from,
                            const gw_cell *goals, size_t goal_count, uint8_t options,
                            void *workspace, size_t size)
{
    gw_status status =
        gw_maze_flood_start(flood, maze, from, goals, goal_count, options, workspace, size);
    while (status == GW_RUNNING)
        status = gw_maze_flood_step(flood, GW_UNLIMITED);
    return status;
}

gw_usage gw_maze_flood_usage(const gw_maze_flood *flood)
{
    return gw_maze_search_usage(&flood->state_.search);
}

/* Gives the walker its cell's label. False if the flood has none for it. */
static bool flood_covers(const gw_maze_search_ *search, gw_maze_walker_ *walker)
{
    const gw_status status = gw_status_load(search->status);
    if ((status == GW_OK || status == GW_UNREACHABLE) && gw_maze_has(search->maze, walker->cell))
        walker->label = gw_maze_levels_label(search, walker->cell);
    return walker->label != 0;
}

bool gw_maze_flood_next(const gw_maze_flood *flood, gw_cell cell, uint8_t *heading)
{
    const gw_maze_search_ *const search = &flood->state_.search;
    gw_maze_walker_ walker = {.cell = cell, .heading = *heading % GW_STRAIGHT_HEADINGS};
    const bool moves = flood_covers(search, &walker) &&
                       gw_maze_levels_descend(search, &walker, search->options, 1);
    if (moves)
        *heading = walker.heading;
    return moves;
}

uint16_t gw_maze_flood_distance(const gw_maze_flood *flood, gw_cell cell)
{
    enum { STRIDE = 128, LIMIT = GW_MAZE_SIDE_MAX * GW_MAZE_SIDE_MAX };
    const gw_maze_search_ *const search = &flood->state_.search;
    /* The limit ends the walk even if a wall has been opened since the flood. */
    gw_maze_walker_ walker = {.cell = cell, .steps = LIMIT};
    while (walker.steps != 0 && flood_covers(search, &walker)) {
        if (!gw_maze_levels_descend(search, &walker, search->options, STRIDE))
            return (uint16_t)(LIMIT - walker.steps);
    }
    return GW_MAZE_NO_DISTANCE;
}
