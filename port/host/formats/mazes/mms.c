#include "mms.h"

static bool mms_send(gw_mms *mms, gw_text format, uint32_t number)
{
    if (mms->in->failed)
        return false;
    gw_print(mms->out, format, number, 0);
    gw_write_char(mms->out, '\n');
    if (!gw_flush(mms->out))
        mms->in->failed = true;
    return !mms->in->failed;
}

/* Reads a line that is `word`. It stops at the line's end, as nothing follows until we ask. */
static bool mms_expect(gw_reader *in, gw_text word, gw_text what)
{
    for (gw_skip_blank_lines(in); *word != '\0'; word++) {
        if (gw_peek(in) != *word)
            return gw_fail_expected(in, what);
        gw_skip(in);
    }
    return gw_expect_line_end(in);
}

/* True for an ack, and false for a crash or after an error. */
static bool mms_read_outcome(gw_reader *in)
{
    const bool crashed = gw_skip_blank_lines(in) == 'c';
    return mms_expect(in, crashed ? GW_TEXT("crash") : GW_TEXT("ack"),
                      GW_TEXT("the simulator's ack")) &&
           !crashed;
}

static bool mms_expect_ack(gw_reader *in)
{
    return mms_read_outcome(in) ||
           gw_fail(in, GW_TEXT("the mouse crashed where it had driven before"), 0, 0);
}

bool gw_mms_side(gw_mms *mms, gw_text question, uint16_t *side)
{
    uint32_t number;
    if (!mms_send(mms, question, 0) ||
        !gw_read_first_number(mms->in, question, 1, GW_MAZE_SIDE_MAX, &number))
        return false;
    *side = (uint16_t)number;
    return gw_expect_line_end(mms->in);
}

bool gw_mms_ask(gw_mms *mms, gw_text question)
{
    if (!mms_send(mms, question, 0))
        return false;
    const bool yes = gw_skip_blank_lines(mms->in) == 't';
    return mms_expect(mms->in, yes ? GW_TEXT("true") : GW_TEXT("false"),
                      GW_TEXT("the simulator's true or false")) &&
           yes;
}

bool gw_mms_do(gw_mms *mms, gw_text command)
{
    return mms_send(mms, command, 0) && mms_expect_ack(mms->in);
}

bool gw_mms_try_cell(gw_mms *mms)
{
    return mms_send(mms, GW_TEXT("moveForward"), 0) && mms_read_outcome(mms->in);
}

bool gw_mms_drive(gw_mms *mms, gw_maze_leg leg)
{
    if (leg.turn < 0)
        gw_mms_do(mms, GW_TEXT("turnLeft"));
    for (int8_t turns = 0; turns < leg.turn; turns++)
        gw_mms_do(mms, GW_TEXT("turnRight"));
    const gw_text forward = leg.cells == 1 ? GW_TEXT("moveForward") : GW_TEXT("moveForward %");
    if (leg.cells != 0 && mms_send(mms, forward, leg.cells))
        mms_expect_ack(mms->in);
    return !mms->in->failed;
}

bool gw_mms_drive_halves(gw_mms *mms, uint8_t eighths, uint8_t steps)
{
    const int8_t turn = (int8_t)(eighths > 4 ? eighths - 8 : eighths);
    gw_mms_drive(mms, (gw_maze_leg){.turn = (int8_t)(turn / 2)});
    if (turn % 2 != 0)
        gw_mms_do(mms, turn < 0 ? GW_TEXT("turnLeft45") : GW_TEXT("turnRight45"));
    return mms_send(mms, GW_TEXT("moveForwardHalf %"), steps) && mms_expect_ack(mms->in);
}

void gw_mms_show_walls(gw_mms *mms, const gw_maze *maze, gw_cell cell)
{
    for (uint8_t side = 0; side < 4 && !mms->in->failed; side++) {
        if (gw_maze_wall(maze, cell, side) == GW_MAZE_CLOSED) {
            gw_print(mms->out, GW_TEXT("setWall % % "), cell.x, maze->height - 1U - cell.y);
            gw_write_char(mms->out, GW_TEXT("nesw")[side]);
            gw_write_char(mms->out, '\n');
        }
    }
}
