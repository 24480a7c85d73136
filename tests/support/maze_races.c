#include "maze_races.h"

#include <math.h>
#include <stdlib.h>

enum { POSE_SIDE = 2 * PLAIN_SIDE + 1, POSES = POSE_SIDE * POSE_SIDE * 8 };

plain_pose plain_pose_in(gw_cell cell, uint8_t heading)
{
    return (plain_pose){(uint8_t)(2 * cell.x + 1), (uint8_t)(2 * cell.y + 1),
                        (uint8_t)(2 * heading)};
}

bool plain_on_centre(plain_pose pose)
{
    return pose.x % 2 == 1 && pose.y % 2 == 1;
}

bool plain_half_step(const plain_maze *maze, plain_pose *pose, gw_cell *crossed)
{
    static const int8_t dx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    const plain_pose to = {(uint8_t)(pose->x + dx[pose->heading]),
                           (uint8_t)(pose->y + dx[(pose->heading + 6) % 8]), pose->heading};
    if (to.x % 2 == 0 && to.y % 2 == 0)
        return false;
    *crossed = (gw_cell){(uint8_t)((to.x % 2 ? to.x : pose->x) / 2),
                         (uint8_t)((to.y % 2 ? to.y : pose->y) / 2)};
    const plain_pose centre = plain_pose_in(*crossed, 0);
    const uint8_t side = to.y < centre.y ? 0 : to.x > centre.x ? 1 : to.y > centre.y ? 2 : 3;
    if (!plain_on_centre(to) && !plain_passable(maze, *crossed, side, true))
        return false;
    *pose = to;
    return true;
}

bool plain_is_goal(const gw_maze_course *course, gw_cell cell)
{
    for (size_t i = 0; i < course->goal_count; i++) {
        if (course->goals[i].x == cell.x && course->goals[i].y == cell.y)
            return true;
    }
    return false;
}

bool plain_on_goal(const gw_maze_course *course, plain_pose pose)
{
    return plain_on_centre(pose) && plain_is_goal(course, (gw_cell){pose.x / 2, pose.y / 2});
}

/* Where a turn begins, and its way as half steps, `-`, and eighths of a circle. */
enum { ON_CENTRE, ON_DIAGONAL, IN_GAP };
static const struct {
    uint8_t begins;
    const char *way;
} turns[] = {
    [GW_MOTION_IN_45] = {ON_CENTRE, "-1-"},    [GW_MOTION_OUT_45] = {ON_DIAGONAL, "-1-"},
    [GW_MOTION_IN_135] = {ON_CENTRE, "-1-2-"}, [GW_MOTION_OUT_135] = {ON_DIAGONAL, "-2-1-"},
    [GW_MOTION_90] = {ON_CENTRE, "-1-1-"},     [GW_MOTION_180] = {ON_CENTRE, "-1-2-1-"},
    [GW_MOTION_V90] = {ON_DIAGONAL, "-2-"},    [GW_MOTION_TIGHT_90] = {IN_GAP, "1-1"}};

/* `last` is the cell that the motion's last step crossed. */
static bool step_on(const plain_maze *maze, const gw_maze_course *course, plain_pose *pose,
                    gw_cell *last)
{
    const bool in_gap = !plain_on_centre(*pose);
    const gw_cell before = *last;
    return plain_half_step(maze, pose, last) &&
           !(in_gap && before.x == last->x && before.y == last->y) &&
           (course == NULL || plain_on_centre(*pose) || !plain_is_goal(course, *last));
}

bool plain_move(const plain_maze *maze, const gw_maze_course *course, plain_pose *pose,
                gw_maze_motion motion)
{
    const uint8_t place = plain_on_centre(*pose) ? ON_CENTRE
                          : pose->heading % 2    ? ON_DIAGONAL
                                                 : IN_GAP;
    gw_cell last = {UINT8_MAX, UINT8_MAX};
    if (motion.kind == GW_MOTION_PIVOT) {
        pose->heading = (uint8_t)(pose->heading + 8 + motion.turn) % 8;
        return place == ON_CENTRE;
    }
    if (motion.kind <= GW_MOTION_DIAGONAL || motion.kind == GW_MOTION_RUN_OUT) {
        bool clear =
            motion.turn == 0 && (place == ON_DIAGONAL) == (motion.kind == GW_MOTION_DIAGONAL);
        for (uint8_t i = 0; i < motion.length && clear; i++)
            clear = step_on(maze, motion.kind == GW_MOTION_RUN_OUT ? NULL : course, pose, &last);
        return clear;
    }
    bool clear = place == turns[motion.kind].begins;
    const uint8_t heading = pose->heading;
    for (const char *way = turns[motion.kind].way; *way != '\0' && clear; way++) {
        if (*way == '-')
            clear = step_on(maze, course, pose, &last);
        else
            pose->heading = (uint8_t)(pose->heading + (motion.turn < 0 ? 7 : 1) * (*way - '0')) % 8;
    }
    return clear && pose->heading == (heading + 8 + motion.turn) % 8;
}

static double line_time(double mm, double slow, double top, double acceleration)
{
    const double peak = fmin(top, sqrt(slow * slow + acceleration * mm));
    const double ramps = (peak * peak - slow * slow) / acceleration;
    return 1000 * (2 * (peak - slow) / acceleration + (mm - ramps) / top);
}

double plain_motion_time(const gw_maze_profile *profile, gw_maze_motion motion)
{
    const gw_maze_profile p = *profile;
    if (motion.kind == GW_MOTION_STRAIGHT)
        return line_time(motion.length * p.cell / 2.0, p.turn_speed, p.straight_speed,
                         p.straight_acceleration);
    if (motion.kind == GW_MOTION_DIAGONAL)
        return line_time(motion.length * p.cell / sqrt(2), p.turn_speed, p.diagonal_speed,
                         p.diagonal_acceleration);
    const uint16_t turn_ms[GW_MOTION_RUN_OUT + 1] = {
        [GW_MOTION_IN_45] = p.turn_45,   [GW_MOTION_OUT_45] = p.turn_45,
        [GW_MOTION_IN_135] = p.turn_135, [GW_MOTION_OUT_135] = p.turn_135,
        [GW_MOTION_90] = p.turn_90,      [GW_MOTION_180] = p.turn_180,
        [GW_MOTION_V90] = p.turn_v90,    [GW_MOTION_TIGHT_90] = p.turn_tight};
    return turn_ms[motion.kind];
}

/* The search: a time for every pose, lowered by every motion until nothing changes. */
static double times[POSES];
static bool waiting[POSES];
static plain_pose queue[POSES];
static size_t queue_head, queue_tail;

static size_t number_of(plain_pose pose)
{
    return ((size_t)pose.y * POSE_SIDE + pose.x) * 8 + pose.heading;
}

static void offer(plain_pose pose, double time)
{
    const size_t number = number_of(pose);
    if (time >= times[number] - 1e-6)
        return;
    times[number] = time;
    if (!waiting[number])
        queue[queue_tail++ % POSES] = pose;
    waiting[number] = true;
}

static bool try_motion(const plain_maze *maze, const gw_maze_course *course, plain_pose *pose,
                       gw_maze_motion motion, double time)
{
    const bool clear = plain_move(maze, course, pose, motion);
    if (clear)
        offer(*pose, time);
    return clear;
}

double plain_fastest(const plain_maze *maze, const gw_maze_course *course,
                     const gw_maze_profile *profile)
{
    static const int8_t eighths[] = {0, 0, 1, 1, 3, 3, 2, 4, 2, 2};
    double best = -1;
    for (size_t i = 0; i < (2U * maze->height + 1) * POSE_SIDE * 8; i++)
        times[i] = INFINITY;
    for (uint8_t heading = 0; heading < 4; heading++)
        offer(plain_pose_in(course->start, heading), 0);
    while (queue_head != queue_tail) {
        const plain_pose pose = queue[queue_head++ % POSES];
        waiting[number_of(pose)] = false;
        const double time = times[number_of(pose)];
        if (plain_on_goal(course, pose)) {
            best = best < 0 || time < best ? time : best;
            continue;
        }
        plain_pose end = pose;
        const gw_maze_motion step = {pose.heading % 2 ? GW_MOTION_DIAGONAL : GW_MOTION_STRAIGHT, 0,
                                     1};
        for (gw_maze_motion line = step;
             try_motion(maze, course, &end, step, time + plain_motion_time(profile, line));)
            line.length++;
        for (uint8_t i = 2 * GW_MOTION_IN_45; i < (uint8_t)(2 * GW_MOTION_PIVOT); i++) {
            const gw_maze_motion turn = {i / 2, (int8_t)(i % 2 ? eighths[i / 2] : -eighths[i / 2]),
                                         0};
            end = pose;
            if (profile->diagonals != (turn.kind == GW_MOTION_TIGHT_90))
                try_motion(maze, course, &end, turn, time + plain_motion_time(profile, turn));
        }
    }
    return best;
}

double plain_race(const plain_maze *maze, const gw_maze_course *course,
                  const gw_maze_profile *profile, gw_maze_speed_run *run)
{
    plain_pose pose = plain_pose_in(course->start, course->heading);
    gw_maze_motions motions;
    gw_maze_motions_init(&motions, profile->diagonals);
    gw_maze_leg leg = {0};
    double time = 0;
    for (bool more = true; more;) {
        more = gw_maze_speed_run_next(run, &leg);
        const uint8_t count =
            more ? gw_maze_motions_add(&motions, leg) : gw_maze_motions_end(&motions, NULL, NULL);
        for (uint8_t i = 0; i < count; i++) {
            if (!plain_move(maze, course, &pose, motions.ready[i]) ||
                (motions.ready[i].kind == GW_MOTION_PIVOT && time != 0))
                return -1;
            time += plain_motion_time(profile, motions.ready[i]);
        }
    }
    return plain_on_goal(course, pose) ? time : -1;
}
