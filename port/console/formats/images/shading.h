/* How an image's shades become cells, by the rules of ROS's map server. */
#ifndef GW_FORMATS_SHADING_H
#define GW_FORMATS_SHADING_H

#include "../io/decimal.h"

#include <gridwave/grid.h>

typedef enum {
    GW_TRINARY, /* A cell is open, a wall or unknown. */
    GW_SCALE,   /* Between the thresholds it has a value from 0 to 100, and so a cost. */
    GW_RAW      /* The pixel is that value: 100 is a wall, and more is unknown. */
} gw_shading_mode;

enum { GW_RAW_WALL = 100, GW_VALUES_PER_COST = 8, GW_GRADED_BITS = 4 };

/* Map savers write this for unexplored space, and many write a threshold that would open it. */
enum { GW_UNEXPLORED_GREY = 205 };

/* A shade's occupancy runs from 0 for white to 1 for black. */
typedef struct {
    gw_decimal occupied; /* At this occupancy and above, a wall. */
    gw_decimal free;     /* Otherwise at this and below, open. */
    gw_shading_mode mode;
    bool negate; /* It is white that is 1. */
    bool unknown_open;
} gw_shading;

#define GW_USUAL_OCCUPIED (GW_DECIMAL_ONE / 1000 * 650)
#define GW_USUAL_FREE (GW_DECIMAL_ONE / 1000 * 196)

/* Those rules for shades from 0, which is black, to `maxval`. */
typedef struct {
    const gw_shading *rules;
    uint32_t maxval;
    uint32_t not_walls;             /* How many shades are below `occupied`. */
    uint32_t open_from, open_count; /* The shades that are open by the thresholds alone, */
    uint32_t unexplored;            /* but for this one. */
} gw_shader;

gw_shader gw_shader_for(const gw_shading *rules, uint32_t maxval);

static inline bool gw_shade_is_open(const gw_shader *shader, uint32_t shade)
{
    return shade - shader->open_from < shader->open_count && shade != shader->unexplored;
}

static inline uint8_t gw_unknown_cost(const gw_shading *rules)
{
    return rules->unknown_open ? GW_OPEN : GW_WALL;
}

/* From GW_WALL to 13. */
uint8_t gw_shade_cost(const gw_shader *shader, uint32_t shade);

#endif
