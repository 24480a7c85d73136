#include "jump_traps.h"

#include "trials.h"

const char *const trap_names[TRAP_KINDS] = {"Posts", "Zone"};

jump_trap trap_alloc(trap_kind kind, uint16_t side)
{
    const uint16_t last = (uint16_t)(side - 1U);
    const uint16_t zone = kind == TRAP_ZONE ? side / 10 : 1;
    jump_trap trap = {.map = map_alloc(side, side), .goal_count = (size_t)zone * zone};
    map_generate(&trap.map, MAP_OPEN);
    for (uint16_t y = 0; y < last; y++) {
        if (kind == TRAP_ZONE) {
            trap.map.cells[map_index(&trap.map, (gw_point){side / 2, (uint16_t)(y + 1U)})] =
                GW_WALL;
        } else {
            trap.map.cells[map_index(&trap.map, (gw_point){1, y})] = GW_WALL;
            trap.map.cells[map_index(&trap.map, (gw_point){(uint16_t)(last - 1U), y})] = y % 2 == 0;
        }
    }
    trap.from = (gw_point){0, kind == TRAP_ZONE ? last : 0};
    trap.goals = guarded_alloc(trap.goal_count * sizeof *trap.goals);
    gw_point *goal = trap.goals;
    for (uint16_t y = (uint16_t)(side - zone); y < side; y++) {
        for (uint16_t x = (uint16_t)(side - zone); x < side; x++)
            *goal++ = (gw_point){x, y};
    }
    return trap;
}

void trap_free(jump_trap *trap)
{
    guarded_free(trap->goals);
    guarded_free(trap->map.cells);
}
