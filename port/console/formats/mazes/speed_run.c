#include "speed_run.h"

#include "../io/decimal.h"

/* Moves on to the next leg. Its straight has half of the start's cell, or of the goal's. */
static void lines_take_leg(gw_race_lines *lines)
{
    const bool first = lines->leg.cells == 0;
    lines->leg = lines->next;
    lines->more = gw_maze_speed_run_next(lines->run, &lines->next);
    const gw_maze_leg leg = lines->leg;
    lines->corner = (gw_race_line){(uint8_t)(2 * leg.heading - leg.turn) % 8, !first};
    lines->along = (gw_race_line){(uint8_t)(2 * leg.heading),
                                  (uint8_t)(2 * (leg.cells - 1) + first + !lines->more)};
}

void gw_race_lines_init(gw_race_lines *lines, gw_maze_speed_run *run, bool diagonals)
{
    *lines = (gw_race_lines){.run = run, .diagonals = diagonals};
    lines->more = gw_maze_speed_run_next(run, &lines->next);
}

bool gw_race_lines_next(gw_race_lines *lines, gw_race_line *line)
{
    *line = (gw_race_line){0, 0};
    for (;;) {
        if (lines->corner.steps == 0 && lines->along.steps == 0 && lines->more)
            lines_take_leg(lines);
        gw_race_line *const piece = lines->corner.steps != 0 ? &lines->corner : &lines->along;
        if (piece->steps == 0 ||
            (line->steps != 0 && (piece->heading != line->heading || !lines->diagonals)))
            return line->steps != 0;
        *line = (gw_race_line){piece->heading, (uint8_t)(line->steps + piece->steps)};
        piece->steps = 0;
    }
}

void gw_write_race_time(gw_writer *out, const gw_maze_speed_run *run)
{
    gw_write_text(out, GW_TEXT("time "));
    gw_write_fixed(out, run->time * (GW_DECIMAL_ONE / 1000), 3);
    gw_write_char(out, '\n');
}

static void write_halves(gw_writer *out, uint8_t halves)
{
    gw_print(out, halves % 2 != 0 ? GW_TEXT("%.5") : GW_TEXT("%"), halves / 2U, 0);
}

static gw_text turn_name(uint8_t kind)
{
    switch (kind) {
    case GW_MOTION_IN_45:
    case GW_MOTION_IN_135:
        return GW_TEXT("%in");
    case GW_MOTION_OUT_45:
    case GW_MOTION_OUT_135:
        return GW_TEXT("%out");
    case GW_MOTION_V90:
        return GW_TEXT("%v");
    case GW_MOTION_TIGHT_90:
        return GW_TEXT("%tight");
    case GW_MOTION_PIVOT:
        return GW_TEXT("%pivot");
    default:
        return GW_TEXT("%");
    }
}

static void write_motion(gw_writer *out, gw_maze_motion motion)
{
    if (motion.turn != 0) {
        gw_write_text(out, motion.turn < 0 ? GW_TEXT(" L") : GW_TEXT(" R"));
        gw_print(out, turn_name(motion.kind),
                 45U * (uint8_t)(motion.turn < 0 ? -motion.turn : motion.turn), 0);
    } else if (motion.kind == GW_MOTION_DIAGONAL) {
        gw_print(out, GW_TEXT(" D%"), motion.length, 0);
    } else {
        gw_write_text(out, motion.kind == GW_MOTION_STRAIGHT ? GW_TEXT(" F") : GW_TEXT(" stop"));
        write_halves(out, motion.length);
    }
}

void gw_write_race_motions(gw_writer *out, gw_maze_speed_run *run, const gw_maze *maze,
                           const gw_maze_course *course, bool diagonals)
{
    gw_maze_motions motions;
    gw_maze_motions_init(&motions, diagonals);
    gw_maze_leg leg = {0};
    gw_write_text(out, GW_TEXT("run"));
    for (bool more = true; more;) {
        more = gw_maze_speed_run_next(run, &leg);
        const uint8_t count =
            more ? gw_maze_motions_add(&motions, leg) : gw_maze_motions_end(&motions, maze, course);
        for (uint8_t i = 0; i < count; i++)
            write_motion(out, motions.ready[i]);
    }
    gw_write_char(out, '\n');
}

/* In half cells, with y up. */
static void write_point(gw_writer *out, gw_cell point)
{
    gw_write_char(out, ' ');
    write_halves(out, point.x);
    gw_write_char(out, ',');
    write_halves(out, point.y);
}

/* How far east a step goes. */
static int8_t eastward(uint8_t heading)
{
    return (int8_t)(heading % 4 == 0 ? 0 : heading % 8 < 4 ? 1 : -1);
}

void gw_write_race_path(gw_writer *out, gw_maze_speed_run *run, const gw_maze *maze,
                        const gw_maze_course *course, bool diagonals)
{
    gw_cell point = {(uint8_t)(2 * course->start.x),
                     (uint8_t)(2 * (maze->height - 1 - course->start.y))};
    gw_write_text(out, GW_TEXT("path"));
    write_point(out, point);
    gw_race_lines lines;
    gw_race_lines_init(&lines, run, diagonals);
    gw_race_line next;
    for (bool more = gw_race_lines_next(&lines, &next); more;) {
        const gw_race_line line = next;
        more = gw_race_lines_next(&lines, &next);
        /* The path ends half a cell before the run. */
        const uint8_t steps = (uint8_t)(line.steps - !more);
        point.x = (uint8_t)(point.x + steps * eastward(line.heading));
        point.y = (uint8_t)(point.y + steps * eastward((uint8_t)(line.heading + 2)));
        if (steps != 0)
            write_point(out, point);
    }
    gw_write_char(out, '\n');
}
