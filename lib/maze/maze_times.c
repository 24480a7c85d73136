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

/* ---- The timetable ---- */

static gw_maze_time_ times_in_units(const gw_maze_timetable_ *times, const gw_maze_profile *profile,
                                    uint8_t kind, size_t length)
{
    uint32_t ms = gw_maze_motion_time(profile, (gw_maze_motion){kind, 0, (uint8_t)length});
    /* Without diagonals, each cell of a staircase or a turn is a tight turn. A line of no length is
     * no motion. */
    if (length == 0 || (!profile->diagonals && kind != GW_MOTION_STRAIGHT))
        ms = (uint32_t)length * profile->turn_tight;
    const uint32_t units = (ms + times->unit / 2) / times->unit;
    const uint32_t least = kind > GW_MOTION_DIAGONAL;
    const uint32_t most = (uint32_t)gw_maze_too_long(&times->lines);
    return (gw_maze_time_)(units < least ? least : units < most ? units : most);
}

void gw_maze_time_lines(gw_maze_timetable_ *times, const gw_maze_profile *profile, size_t length)
{
    for (uint8_t kind = GW_MOTION_STRAIGHT; kind <= (uint8_t)GW_MOTION_DIAGONAL; kind++)
        gw_maze_put_word(&times->lines, 2 * length + kind,
                         (gw_maze_word_)times_in_units(times, profile, kind, length));
}

gw_maze_time_ gw_maze_time_spread(const gw_maze_timetable_ *times, size_t lengths, size_t longer)
{
    gw_maze_time_ spread = 0;
    for (size_t kind = GW_MOTION_STRAIGHT; kind <= GW_MOTION_DIAGONAL; kind++) {
        gw_maze_time_ least = gw_maze_too_long(&times->lines);
        gw_maze_time_ most = 0;
        for (size_t word = kind; word + 2 * longer < 2 * lengths; word += 2) {
            const gw_maze_time_ gain =
                (gw_maze_time_)gw_maze_word(&times->lines, word + 2 * longer) -
                (gw_maze_time_)gw_maze_word(&times->lines, word);
            least = GW_LESSER_(least, gain);
            most = GW_GREATER_(most, gain);
        }
        spread = GW_GREATER_(spread, most - least);
    }
    return spread;
}

/* A way's time leaves out its first turn, which depends on the line before it. But where a wall
 * keeps one way, those with different lines must be compared. So there each is charged in advance
 * for the turn from a straight, less a *toll* for the chance that the turn will merge with another.
 * The line before it gives that charge back. */
void gw_maze_time_joins(gw_maze_timetable_ *times, const gw_maze_profile *profile)
{
    const gw_maze_time_ t45 = times_in_units(times, profile, GW_MOTION_IN_45, 1);
    const gw_maze_time_ t90 = times_in_units(times, profile, GW_MOTION_90, 1);
    const gw_maze_time_ t135 = times_in_units(times, profile, GW_MOTION_IN_135, 2);
    const gw_maze_time_ t180 = times_in_units(times, profile, GW_MOTION_180, 2);
    const gw_maze_time_ v90 = times_in_units(times, profile, GW_MOTION_V90, 2);
    /* Halfway between what a turn saves by merging, on average, and the time of a cell. */
    gw_maze_time_ toll = ((3 * t45 - t135 - t180 - v90) / 3 + t90 +
                          times_in_units(times, profile, GW_MOTION_STRAIGHT, 2)) /
                         2;
    const gw_maze_time_ most = (t90 < 2 * t45 ? t90 : 2 * t45) * 3 / 4;
    toll = toll < 0 || !profile->diagonals ? 0 : toll < most ? toll : most;
    times->diagonals = profile->diagonals;

    const bool charges = !gw_maze_keeps_six(&times->lines);
    const gw_maze_time_ corner = charges ? t90 - toll : 0;
    const gw_maze_time_ hairpin = charges ? -toll : 0;
    const gw_maze_time_ staircase = charges ? t45 - toll : 0;
    times->joins[GW_LINE_STRAIGHT][GW_LINE_STRAIGHT] = 0;
    times->joins[GW_LINE_STRAIGHT][GW_LINE_CORNER] = t90 - corner;
    times->joins[GW_LINE_STRAIGHT][GW_LINE_HAIRPIN] = -hairpin;
    times->joins[GW_LINE_STRAIGHT][GW_LINE_STAIRCASE] = t45 - staircase;
    times->joins[GW_LINE_CORNER][GW_LINE_STRAIGHT] = corner;
    times->joins[GW_LINE_HAIRPIN][GW_LINE_CORNER] = hairpin + t180 - corner;
    times->joins[GW_LINE_HAIRPIN][GW_LINE_STAIRCASE] = hairpin + t135 - staircase;
    times->joins[GW_LINE_STAIRCASE][GW_LINE_STRAIGHT] = staircase + t45;
    times->joins[GW_LINE_STAIRCASE][GW_LINE_CORNER] = staircase + t135 - corner;
    times->joins[GW_LINE_STAIRCASE][GW_LINE_STAIRCASE] = v90;
}

gw_maze_time_ gw_maze_line_time(const gw_maze_timetable_ *times, uint8_t line, uint8_t cells,
                                uint8_t next, bool from_start)
{
    /* The goal's cell is straight. With diagonals a straight runs from centre to centre. Without
     * them it runs from wall to wall, but for the start's centre and the goal's. */
    const bool to_goal = next == GW_LINE_GOAL;
    size_t half_cells = line == GW_LINE_STRAIGHT ? 2U * cells : 0;
    if (!times->diagonals)
        half_cells = half_cells + to_goal - from_start;
    else if (line == GW_LINE_STRAIGHT && !to_goal)
        half_cells -= 2;
    gw_maze_time_ time =
        times->joins[line][to_goal ? GW_LINE_STRAIGHT : next] +
        (gw_maze_time_)gw_maze_word(&times->lines, 2 * half_cells + GW_MOTION_STRAIGHT);
    if (line == GW_LINE_STAIRCASE)
        time += (gw_maze_time_)gw_maze_word(&times->lines, 2U * (cells - 2U) + GW_MOTION_DIAGONAL);
    /* The charges can make a line seem to take less than no time. */
    return time < 1 && !gw_maze_keeps_six(&times->lines) ? 1 : time;
}
