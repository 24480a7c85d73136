/* Turns any route into the motions of a mouse that corners at speed, and gives their times. It
 * needs no workspace. Feed it the legs of a plan, of a speed run, or of your own:
 *
 *     gw_maze_motions motions;
 *     gw_maze_motions_init(&motions, true);
 *     for (gw_maze_leg leg = {0}; gw_maze_plan_next(&plan, &leg);)
 *         drive(motions.ready, gw_maze_motions_add(&motions, leg));
 *     drive(motions.ready, gw_maze_motions_end(&motions, &maze, &course));
 *
 * A gap is the middle of an open wall. The run goes from the centre of the route's first cell to
 * that of its last, and each motion begins where the one before it ended.
 */
#ifndef GW_MAZE_MOTIONS_H
#define GW_MAZE_MOTIONS_H

#include "detail/maze.h"
#include "maze_plan.h"

/* The kinds of motion. */
enum {
    GW_MOTION_STRAIGHT, /* `length` half cells. */
    GW_MOTION_DIAGONAL, /* `length` steps from gap to gap, each 0.707 of a cell. */
    GW_MOTION_IN_45,    /* From a centre, round the next cell's corner to a gap, onto a diagonal. */
    GW_MOTION_OUT_45,   /* The reverse. */
    GW_MOTION_IN_135,   /* From a centre, round a post through two cells, onto a diagonal. */
    GW_MOTION_OUT_135,  /* The reverse. */
    GW_MOTION_90,       /* From a centre, through one cell, to a centre. */
    GW_MOTION_180,      /* From a centre, round a post through two cells, to a centre. */
    GW_MOTION_V90,      /* Round a post through two cells, from one diagonal to another. */
    GW_MOTION_TIGHT_90, /* From gap to gap in one cell. It is the one turn without diagonals. */
    /* Stop on a centre and turn there: before the run, to go back, or for a third turn round one
     * post. No fastest run has any but the first. */
    GW_MOTION_PIVOT,
    /* Always the last: stop within the goal, which goes on for `length` half cells, 0 or more. */
    GW_MOTION_RUN_OUT
};

typedef struct {
    uint8_t kind;
    int8_t turn; /* In eighths of a circle, to the right: from -4 to 4. */
    uint8_t length;
} gw_maze_motion;

/* What a mouse can do. No member but `diagonals` may be 0, whether it is used or not. */
typedef struct gw_maze_profile {
    uint16_t cell;       /* In mm, up to GW_MAZE_CELL_MAX. */
    uint16_t turn_speed; /* In mm/s. Straights and diagonals begin and end at it. */
    uint16_t straight_speed, diagonal_speed;               /* At most; `turn_speed` or more. */
    uint16_t straight_acceleration, diagonal_acceleration; /* In mm/s/s, to brake as well. */
    uint16_t turn_45, turn_90, turn_135, turn_180, turn_v90, turn_tight; /* In ms. */
    bool diagonals;
} gw_maze_profile;

#define GW_MAZE_CELL_MAX 1000

/* Initialisers, from the figures that kerikun11's micromouse-maze-library gives for a half-size
 * mouse. For a classic maze the lengths, the speeds and the accelerations are doubled. */
#define GW_MAZE_PROFILE_HALF                                                \
    {                                                                       \
        90, 420, 1500, 1200, 4200, 3600, 257, 375, 465, 563, 388, 287, true \
    }
#define GW_MAZE_PROFILE_CLASSIC                                              \
    {                                                                        \
        180, 840, 3000, 2400, 8400, 7200, 257, 375, 465, 563, 388, 287, true \
    }

typedef struct {
    gw_maze_motion ready[4]; /* The motions that the last call gave. */
    gw_maze_smoother_ state_;
} gw_maze_motions;

GW_BEGIN_

void gw_maze_motions_init(gw_maze_motions *motions, bool diagonals);

/* Takes the route's next leg, and gives how many motions are now in `ready`. A motion is held back
 * until later legs cannot change it. A leg may have no turn, or no cells. A turn after the route's
 * last cell is dropped. */
uint8_t gw_maze_motions_add(gw_maze_motions *motions, gw_maze_leg leg);

/* Gives the rest in the same way. The run-out goes straight on from the last leg's `to`, through
 * walls that are known to be open, as far as the course's goals do. With a null `course` it has no
 * length. */
uint8_t gw_maze_motions_end(gw_maze_motions *motions, const gw_maze *maze,
                            const gw_maze_course *course);

/* In ms. A pivot and the run-out are off the clock. They give 0, and so does an unsound profile. */
uint32_t gw_maze_motion_time(const gw_maze_profile *profile, gw_maze_motion motion);

GW_END_

#endif
