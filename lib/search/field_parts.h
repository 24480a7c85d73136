/* What fields and routes share, and the two searches that serve them. Both search outward from the
 * goals, so that a path can be read off from its start. */
#ifndef GW_SEARCH_FIELD_PARTS_H
#define GW_SEARCH_FIELD_PARTS_H

#include "../map/heading.h"

#include <gridwave/field.h>

/* `cursor_` is 0 as each phase begins. A search has the last three to use as it likes. */
enum { GW_CHECKING_GOALS, GW_CLEARING_DISTANCES, GW_COPYING_MAP, GW_SEEDING, GW_SEARCHING };

/* What a search can say of an open cell, besides a heading. */
enum { GW_AT_GOAL = GW_HEADINGS, GW_NOT_REACHED };

#define gw_field_begin GW_LINK_(gw_field_begin)
#define gw_field_heading GW_LINK_(gw_field_heading)
#define gw_detour_prepare GW_LINK_(gw_detour_prepare)
#define gw_detour_advance GW_LINK_(gw_detour_advance)
#define gw_detour_heading GW_LINK_(gw_detour_heading)
#define gw_terrain_prepare GW_LINK_(gw_terrain_prepare)
#define gw_terrain_advance GW_LINK_(gw_terrain_advance)
#define gw_terrain_heading GW_LINK_(gw_terrain_heading)

/* Starts a field. If `stop` is not null, it ends once that cell is reached, and sets `length_`. */
gw_status gw_field_begin(gw_field *field, const gw_grid *map, const gw_point *stop,
                         const gw_point *goals, size_t goal_count, void *workspace, size_t size);

/* The way on from an open cell. Where it has a choice, it takes `preferred`. */
uint8_t gw_field_heading(const gw_field *field, gw_point at, uint8_t preferred);

static inline void gw_field_enter(gw_field *field, uint8_t phase)
{
    field->phase_ = phase;
    field->cursor_ = 0;
}

/* Each `advance` gives GW_UNREACHABLE when it has run out of cells. */
gw_status gw_detour_prepare(gw_field *field, void *workspace, size_t size);
gw_status gw_detour_advance(gw_field *field, gw_index budget);
uint8_t gw_detour_heading(const gw_field *field, gw_point at, uint8_t preferred);

gw_status gw_terrain_prepare(gw_field *field, void *workspace, size_t size);
gw_status gw_terrain_advance(gw_field *field, gw_index budget);
uint8_t gw_terrain_heading(const gw_field *field, gw_point at);

#endif
