/* How long motions take. A line begins and ends at the turn speed: the mouse accelerates, runs at
 * its top speed if there is room, and brakes. */
#include "maze_fastest.h"

/* Micrometres for each mm of a cell's side. */
enum { TIMES_HALF_CELL = 500, TIMES_DIAGONAL_STEP = 707, TIMES_UM_PER_MM = 1000 };

bool gw_maze_profile_is_sound(const gw_maze_profile *profile)
{
    return profile != NULL && profile->cell != 0 && profile->cell <= GW_MAZE_CELL_MAX &&
           profile->turn_speed != 0 && profile->straight_speed >= profile->turn_speed &&
           profile->diagonal_speed >= profile->turn_speed && profile->straight_acceleration != 0 &&
           profile->diagonal_acceleration != 0 && profile->turn_45 != 0 && profile->turn_90 != 0 &&
           profile->turn_135 != 0 && profile->turn_180 != 0 && profile->turn_v90 != 0 &&
           profile->turn_tight != 0;
}

/* Rounded to the nearest, a bit at a time. */
static uint32_t times_root(uint32_t square)
{
    uint16_t root = 0;
    for (uint16_t bit = 0x8000; bit != 0; bit >>= 1) {
        const uint16_t tried = root | bit;
        if ((uint32_t)tried * tried <= square)
            root = tried;
    }
    return (uint32_t)root + (square - (uint32_t)root * root > root);
}

/* Micrometres over mm/s are ms. With speeds from `slow` to `top`, the two ramps cover
 * (top^2 - slow^2) / acceleration, and lose as much time as (top - slow)^2 / acceleration would
 * take at the top speed. A shorter line is run at the mean of `slow` and the speed at its middle.
 */
static uint32_t times_line(uint32_t um, uint32_t slow, uint32_t top, uint32_t acceleration)
{
    const uint32_t mm = um / TIMES_UM_PER_MM;
    if (mm < (top * top - slow * slow) / acceleration) {
        const uint32_t gain =
            acceleration * mm + acceleration * (um % TIMES_UM_PER_MM) / TIMES_UM_PER_MM;
        const uint32_t twice_mean = slow + times_root(slow * slow + gain);
        return (2 * um + twice_mean / 2) / twice_mean;
    }
    const uint32_t lost = (top - slow) * (top - slow);
    um += lost / acceleration * TIMES_UM_PER_MM +
          lost % acceleration * TIMES_UM_PER_MM / acceleration;
    return (um + top / 2) / top;
}

uint32_t gw_maze_motion_time(const gw_maze_profile *profile, gw_maze_motion motion)
{
    if (!gw_maze_profile_is_sound(profile))
        return 0;
    const uint32_t cells = (uint32_t)motion.length * profile->cell;
    switch (motion.kind) {
    case GW_MOTION_STRAIGHT:
        return times_line(cells * TIMES_HALF_CELL, profile->turn_speed, profile->straight_speed,
                          profile->straight_acceleration);
    case GW_MOTION_DIAGONAL:
        return times_line(cells * TIMES_DIAGONAL_STEP, profile->turn_speed, profile->diagonal_speed,
                          profile->diagonal_acceleration);
    case GW_MOTION_IN_45:
    case GW_MOTION_OUT_45:
        return profile->turn_45;
    case GW_MOTION_IN_135:
    case GW_MOTION_OUT_135:
        return profile->turn_135;
    case GW_MOTION_90:
        return profile->turn_90;
    case GW_MOTION_180:
        return profile->turn_180;
    case GW_MOTION_V90:
        return profile->turn_v90;
    case GW_MOTION_TIGHT_90:
        return profile->turn_tight;
    default:
        return 0;
    }
}
