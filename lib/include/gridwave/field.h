/* A distance field with 4 moves: from every cell, the way to the nearest of the goals.
 *
 * On a 1-bit map it takes 2 bits a cell. A map of 2 to 4 bits holds terrain costs, from 1 to
 * GW_COST_MAX, and takes 7. A distance is the sum of the costs of the cells entered, so it counts
 * the goal and not the start.
 */
#ifndef GW_FIELD_H
#define GW_FIELD_H

#include "detail/field.h"
#include "wave.h"

#define GW_COST_MAX 14

/* The distance of a wall, and of a cell that no goal can be reached from. */
#define GW_NO_DISTANCE UINT32_MAX

/* Private: the search of a 1-bit map. See search/detour.h. */
typedef struct {
    gw_word *labels;
    gw_word cells;
    int32_t place;
} gw_lead_;

typedef struct {
    int32_t key;
    gw_point at;
    uint8_t heading;
} gw_leap_;

#define GW_LEAPS_ 3

typedef struct {
    gw_agenda_ agenda;
    int16_t last_strip[2];
    gw_lead_ *slots, *slots_end, *head, *tail;
    gw_word *labels;
    const gw_word *crossed[2];
    ptrdiff_t pitch;
    gw_word clears[2], free_right, free_left;
    int32_t key, event_key, goal_key, next_goal_key;
    int32_t strip_place;
    gw_index strip_top, due, waiting;
    uint16_t keys_between_leaps;
    gw_leap_ leaps[GW_LEAPS_];
    uint8_t leap_count, guide;
    bool thin;
} gw_detour_;

/* Private: the search of terrain. See search/terrain.c. */
typedef struct {
    gw_wave wave;
    gw_grid trail;
} gw_terrain_;

typedef struct {
    uint32_t *distances_;
    union {
        gw_detour_ detour;
        gw_terrain_ terrain;
    } by_;
    gw_grid map_;
    const gw_point *goals_;
    size_t goal_count_, cursor_;
    uint32_t length_;
    gw_point pivot_;
    bool stops_;
    uint8_t phase_;
    gw_status status_;
} gw_field;

/* `bits` is the map's. */
#define GW_FIELD_BYTES(width, height, bits, ring)                         \
    ((bits) == 1 ? GW_DETOUR_BYTES_(GW_PLANE_WORDS_(width, height), ring) \
                 : GW_TERRAIN_PLANES_BYTES_(width, height) + GW_WAVE_BYTES(width, height, ring))

#define GW_DETOUR_BYTES_(words, ring)                          \
    (GW_WORDS_BYTES_(2 * (words) + 3 * GW_SET_WORDS_(words)) + \
     GW_U32_(ring) * GW_U32_(sizeof(gw_lead_)))
#define GW_TERRAIN_PLANES_BYTES_(width, height) GW_ALIGNED_BYTES_(GW_GRID_BYTES(width, height, 7))

GW_BEGIN_

/* The map is left unchanged. `goals` must last until the search has ended. `distances` is null, or
 * has room for width x height numbers, which are written row by row.
 *
 * Fails with GW_BAD_ARGUMENT (the map, or no goals) or GW_BAD_MEMORY. The goals and the costs are
 * checked within the budget, so it is a step that gives GW_OUTSIDE or GW_BLOCKED for a goal, and
 * GW_BAD_ARGUMENT for a cost. Otherwise it ends with GW_OK or GW_OVERFLOW. */
gw_status gw_field_start(gw_field *field, const gw_grid *map, const gw_point *goals,
                         size_t goal_count, uint32_t *distances, void *workspace, size_t size);
gw_status gw_field_step(gw_field *field, uint32_t budget);
gw_status gw_field_run(gw_field *field, const gw_grid *map, const gw_point *goals,
                       size_t goal_count, uint32_t *distances, void *workspace, size_t size);
gw_usage gw_field_usage(const gw_field *field);

/* Which way from here? Sets `next` to a neighbour on a cheapest way to a goal, or to `at` on a
 * goal, in constant time. Gives the search's own status unless that is GW_OK, and then GW_OUTSIDE,
 * GW_BLOCKED, GW_UNREACHABLE or GW_OK. */
gw_status gw_field_next(const gw_field *field, gw_point at, gw_point *next);

GW_END_

#endif
