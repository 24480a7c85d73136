/* How long motions take. A line begins and ends at the turn speed: the mouse accelerates, runs at
 * its top speed if there is room, and brakes. */
#include "maze_times.h"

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

/* ---- The timetable ----
 *
 * A way's time leaves out its first turn, which depends on the line before. For ways with different
 * lines to be compared, each is charged in advance for that turn as if a straight came before it,
 * less a *toll* for the chance that it will merge with another turn instead. */

static gw_maze_time_ times_in_units(const gw_maze_timetable_ *times, uint32_t ms)
{
    const uint32_t units = (ms + times->unit / 2) / times->unit;
    return (gw_maze_time_)(units < GW_MAZE_TOO_LONG ? units : GW_MAZE_TOO_LONG);
}

static uint32_t times_of_line(const gw_maze_profile *profile, uint8_t kind, size_t length)
{
    return gw_maze_motion_time(profile, (gw_maze_motion){kind, 0, (uint8_t)length});
}

void gw_maze_time_lines(gw_maze_timetable_ *times, const gw_maze_profile *profile, size_t length)
{
    times->lines[length].straight =
        times_in_units(times, times_of_line(profile, GW_MOTION_STRAIGHT, length));
    times->lines[length].staircase = times_in_units(
        times, profile->diagonals ? times_of_line(profile, GW_MOTION_DIAGONAL, length)
                                  : (uint32_t)length * profile->turn_tight);
}

/* A turn through some cells. Without diagonals, each of them is a tight turn. */
static gw_maze_time_ times_of_turn(const gw_maze_timetable_ *times, uint16_t ms, uint8_t cells,
                                   const gw_maze_profile *profile)
{
    return times_in_units(times, profile->diagonals ? ms : (uint32_t)cells * profile->turn_tight);
}

void gw_maze_time_joins(gw_maze_timetable_ *times, const gw_maze_profile *profile)
{
    const gw_maze_time_ t45 = times_of_turn(times, profile->turn_45, 1, profile);
    const gw_maze_time_ t90 = times_of_turn(times, profile->turn_90, 1, profile);
    const gw_maze_time_ t135 = times_of_turn(times, profile->turn_135, 2, profile);
    const gw_maze_time_ t180 = times_of_turn(times, profile->turn_180, 2, profile);
    const gw_maze_time_ v90 = times_of_turn(times, profile->turn_v90, 2, profile);
    times->diagonals = profile->diagonals;
    times->turns = (gw_maze_turns_){t45, t90, t135, t180, v90};
    times->toll = 0;
    if (profile->diagonals) {
        /* Halfway between what a turn saves by merging, on average, and the time of a cell. */
        const gw_maze_time_ saved = (gw_maze_time_)((3 * t45 - t135 - t180 - v90) / 3 + t90);
        const gw_maze_time_ toll =
            (gw_maze_time_)((saved +
                             times_in_units(times, times_of_line(profile, GW_MOTION_STRAIGHT, 2))) /
                            2);
        const gw_maze_time_ most = (gw_maze_time_)((t90 < 2 * t45 ? t90 : 2 * t45) * 3 / 4);
        if (toll > 0)
            times->toll = toll < most ? toll : most;
    }
}

/* The motion that joins two lines: see the table in maze_fastest.h. */
static gw_maze_time_ times_of_join(const gw_maze_turns_ *turns, uint8_t line, uint8_t next)
{
    if (next == GW_LINE_CORNER)
        return line == GW_LINE_STRAIGHT  ? turns->t90
               : line == GW_LINE_HAIRPIN ? turns->t180
                                         : turns->t135;
    if (next == GW_LINE_STAIRCASE)
        return line == GW_LINE_STRAIGHT  ? turns->t45
               : line == GW_LINE_HAIRPIN ? turns->t135
                                         : turns->v90;
    return line == GW_LINE_STAIRCASE ? turns->t45 : 0;
}

static gw_maze_time_ times_in_advance(const gw_maze_timetable_ *times, uint8_t line)
{
    if (line == GW_LINE_STRAIGHT || line == GW_LINE_GOAL)
        return 0;
    return (gw_maze_time_)(times_of_join(&times->turns, GW_LINE_STRAIGHT, line) - times->toll);
}

gw_maze_time_ gw_maze_line_time(const gw_maze_timetable_ *times, uint8_t line, uint8_t cells,
                                uint8_t next, bool from_start)
{
    gw_maze_time_ time =
        (gw_maze_time_)(times_of_join(&times->turns, line, next) + times_in_advance(times, line) -
                        times_in_advance(times, next));
    if (line == GW_LINE_STAIRCASE)
        time = (gw_maze_time_)(time + times->lines[cells - 2].staircase);
    /* With diagonals a straight runs from centre to centre. Without them it runs from wall to wall,
     * but for the start's centre and the goal's. */
    uint8_t half_cells = line == GW_LINE_STRAIGHT ? (uint8_t)(2 * cells) : 0;
    if (times->diagonals && line == GW_LINE_STRAIGHT && next != GW_LINE_GOAL)
        half_cells = (uint8_t)(half_cells - 2);
    else if (!times->diagonals)
        half_cells = (uint8_t)(half_cells + (next == GW_LINE_GOAL) - from_start);
    time = (gw_maze_time_)(time + times->lines[half_cells].straight);
    return time < 1 ? 1 : time;
}
