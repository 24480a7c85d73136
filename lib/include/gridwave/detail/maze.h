/* The private structs and sizes of lib/maze. */
#ifndef GW_DETAIL_MAZE_H
#define GW_DETAIL_MAZE_H

#include "../maze.h"

/* An octet is eight cells of a row, held as a byte with bit 0 leftmost. Octets are numbered down
 * each strip of eight columns, so those above and below are always -1 and +1. They are bytes at
 * every word size, because wider words would leave most of a 16-cell row empty.
 *
 * The planes are a zero byte, then two bytes for each octet that say which cells a hopeful mouse
 * can leave to the east and to the south, then the same for a safe one. The byte before an octet's
 * pair thus says which cells can be left to the north, and is zero in the top row. A third plane
 * says which of those walls are *sure*: the mouse has driven through the open ones, and hit the
 * closed.
 */

/* ---- Floods and plans ---- */

/* A place on the way down a flood. */
typedef struct {
    gw_cell cell;
    uint8_t heading; /* That of the last step, which breaks ties. */
    uint8_t label;   /* Its distance from a goal, modulo 3, plus 1. */
    uint16_t steps;  /* That distance. */
} gw_maze_walker_;

/* The flood engine's own state. */
typedef struct {
    uint8_t uncleared; /* Octets whose labels are still those of an earlier search. */
    uint8_t due;       /* This level's part of the queue ends here. */
    uint8_t next;      /* The next level's part begins here. */
    uint8_t sweep;     /* Octets that this level has yet to look at, because the queue was full. */
    uint8_t usual;     /* A level of up to so many entries needs no notice. */
    bool full;         /* The next level did not fit. */
} gw_maze_levels_;

/* The turn cost engine's own state. */
typedef struct {
    uint16_t uncleared;  /* Cells whose costs are still those of an earlier search. */
    uint16_t spilled;    /* Flagged cells that are not in the ring, */
    gw_cell cursor;      /* and the last cell that was looked at for one. */
    uint8_t head, count; /* Of the ring. */
    bool overflowed;     /* A cost was too large to count. */
} gw_maze_costs_;

/* One search after another in a maze and a workspace, by either engine. */
typedef struct {
    const gw_maze *maze;
    uint8_t *memory;        /* The ring, and then the labels or the costs. */
    size_t goals_left;      /* The goals not yet seeded, which are the first. */
    gw_index overflows;     /* Over all the searches. */
    gw_maze_walker_ walker; /* The cell that the search runs to, and then a place on the way. */
    uint8_t options;        /* GW_MAZE_SAFE; and GW_MAZE_WHOLE to flood past the walker. */
    uint8_t capacity;       /* Of the ring, in entries of two bytes. */
    uint8_t peak;           /* The most bytes of it that were in use, and at least 1. */
    uint8_t status;         /* Of the public search that holds this one: see core/status.h. */
    union {
        gw_maze_levels_ levels;
        gw_maze_costs_ costs;
    } by;
} gw_maze_search_;

typedef struct {
    gw_maze_search_ search;
    const gw_cell *goals; /* The caller's. */
    bool whole;           /* The flood is to go on once it has found `from`. */
} gw_maze_flooder_;

typedef struct {
    gw_maze_search_ search; /* A flood if turns are free. */
    gw_maze_course course;  /* A copy of the caller's. */
} gw_maze_planner_;

/* ---- Motions ---- */

typedef struct {
    gw_maze_leg last; /* The last leg that had cells. */
    uint8_t count;    /* Motions in `ready`. */
    uint8_t length;   /* Of the straight or the diagonal that is held back. */
    int8_t held;      /* Cells with a turn that no motion has yet: -2, two to the left, to 2. */
    uint8_t quarters; /* The turn so far in the cell that the route has come to, modulo 4. */
    bool diagonals;   /* They are allowed. */
    bool on_diagonal; /* The last motion ended on one. */
} gw_maze_smoother_;

/* ---- Speed runs ---- */

/* The workspace is words of 16 or 32 bits: the times of the lines of each length, one or six labels
 * for each wall, and the least label in each block. */
#define GW_MAZE_EXACT_SLOTS_ 6
#define GW_MAZE_BLOCK_(slots) ((slots) == 1 ? 32U : 96U)
#define GW_MAZE_LINES_(width, height) \
    (2 * GW_CAST_(size_t, (width) > (height) ? (width) : (height)) - 1) /* NOLINT(*-clone) */
#define GW_MAZE_LABELS_(width, height, slots) (2 * GW_CAST_(size_t, width) * (height) * (slots))
#define GW_MAZE_SPEED_RUN_WORDS_(width, height, slots)                           \
    (2 * GW_MAZE_LINES_(width, height) + GW_MAZE_LABELS_(width, height, slots) + \
     (GW_MAZE_LABELS_(width, height, slots) + GW_MAZE_BLOCK_(slots) - 1) / GW_MAZE_BLOCK_(slots))

/* A time, in the units of a timetable, and one of those words. An AVR has only the compact plan. */
#if SIZE_MAX > UINT16_MAX
#define GW_MAZE_HAS_EXACT_ 1
typedef int32_t gw_maze_time_;
typedef uint32_t gw_maze_word_;
#else
#define GW_MAZE_HAS_EXACT_ 0
typedef int16_t gw_maze_time_;
typedef uint16_t gw_maze_word_;
#endif

/* See maze/maze_words.h. */
typedef struct {
    void *first;
    bool wide; /* They have 32 bits. */
    bool six_a_wall;
} gw_maze_words_;

#define GW_MAZE_LINE_KINDS_ 4

/* See maze/maze_times.h. */
typedef struct {
    gw_maze_words_ lines; /* For each length, a straight and a staircase. */
    uint32_t unit;        /* In ms. */
    bool diagonals;
    gw_maze_time_ joins[GW_MAZE_LINE_KINDS_][GW_MAZE_LINE_KINDS_]; /* By line, and by the next. */
} gw_maze_timetable_;

/* The rest of a run, from the wall by which it leaves `cell`. */
typedef struct {
    gw_cell cell;
    uint8_t heading;
    uint8_t line; /* The one that begins beyond the wall, */
    int8_t turn;  /* and the turn in its first cell. */
    gw_maze_time_ time;
} gw_maze_way_;

/* See maze/maze_ways.h. */
typedef struct {
    gw_maze_words_ labels;     /* And after them, the least of each block. */
    uint16_t count;            /* Of the labels. */
    uint16_t taken_slot;       /* The last whose way was taken, */
    gw_maze_word_ taken_label; /* and its label. */
    gw_maze_time_ margin; /* A line that is beaten by more than this is beaten all the way on. */
    uint8_t width;        /* The maze's. */
    bool overflowed;      /* A time was too long to count. */
} gw_maze_ways_;

/* A place on the fastest run: about to leave `cell` by `side`, or in a goal. */
typedef struct {
    gw_cell cell;
    uint8_t side;      /* GW_NO_HEADING in a goal. */
    uint8_t cells;     /* Those that are left of the present line. */
    int8_t turn;       /* In the next of them. */
    gw_maze_way_ next; /* What follows that line. */
} gw_maze_tracer_;

/* See maze/maze_fastest.h. */
typedef struct {
    uint8_t stage;
    uint8_t unknown; /* The caller's option. */
    uint8_t lengths; /* Of the lines that the maze has room for. */
    size_t done;     /* How much of this stage's list. */
    const gw_maze *maze;
    const struct gw_maze_profile *profile;
    gw_maze_course course; /* A copy of the caller's. */
    gw_maze_ways_ ways;
    gw_maze_time_ best;    /* The start's time so far, */
    gw_maze_tracer_ first; /* and how the run with that time leaves it. */
    gw_maze_timetable_ times;
} gw_maze_fastest_;

typedef struct {
    gw_maze_fastest_ engine;
    gw_maze_tracer_ place; /* Where the last leg ended. */
    gw_maze_leg leg;       /* The last to be timed. */
    uint8_t status;        /* See core/status.h. */
    bool timing;           /* The engine has finished. */
} gw_maze_racer_;

/* ---- The explorer ---- */

#define GW_MAZE_UNDO_MAX_ 5

struct gw_maze_explorer;

/* Some work on a survey: see maze/maze_trips.h. */
typedef gw_status gw_maze_survey_(struct gw_maze_explorer *explorer, uint8_t budget);

/* What the mouse did in one cell. */
typedef struct {
    gw_cell cell;
    uint8_t sides; /* A bit for each whose wall the reading changed, and for the one it left by. */
} gw_maze_visit_;

/* Up to 16 moves: the side of each in two bits, with the first lowest. */
typedef struct {
    uint32_t sides;
    uint8_t count;
} gw_maze_trail_;

/* See maze/maze_retrace.h. */
typedef struct {
    bool on;             /* No run can be better than the safe plan's, so surveys are of that. */
    gw_cell end;         /* Where the inspection has come to, */
    gw_maze_trail_ back; /* and the way back from there. */
    uint8_t
        onward; /* The run's side out of the mouse's cell once that is passed, or GW_NO_HEADING. */
    gw_maze_trail_ way; /* The mouse's way along the run to the last gap that it has not driven. */
} gw_maze_retrace_;

typedef struct {
    gw_maze_search_ search; /* The flood that leads the mouse, or a survey. */
    gw_maze_course course;  /* A copy of the caller's. */
    gw_cell target;         /* Where a trip to a wall leads. */
    bool has_target;        /* Whether the inspection has found one. */
    uint8_t trip, stage;    /* See maze/maze_trips.h. */
    uint8_t belief;         /* In the walls that last shut the mouse off. */
    uint8_t confirmations;  /* How often it has been shut off again, with no new opening. */
    uint8_t unknowns;       /* The unknown walls that the inspection has met. */
    bool trusts;            /* The run need not be driven. */
    bool hits_doubted;      /* It has forgotten walls that it hit, and driven no new gap since. */
    bool forgot;            /* The last doubt made some wall unknown. */
    gw_maze_retrace_ retrace;
    gw_cell doubted;         /* The next octet whose walls are to be forgotten. */
    gw_maze_survey_ *survey; /* A pointer, so that a program links only the surveys that it uses. */
    struct gw_maze_speed_run *aim;         /* What the survey by speed plans with. */
    gw_maze_visit_ log[GW_MAZE_UNDO_MAX_]; /* The last cells, newest first. */
} gw_maze_exploring_;

#endif
