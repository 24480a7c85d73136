/* The mouse's side of the mms simulator's protocol: a command a line, and for some a reply.
 * After an error, which is reported once, `in` has failed and nothing more is sent. */
#ifndef GW_FORMATS_MMS_H
#define GW_FORMATS_MMS_H

#include "../../../console/formats/io/reader.h"

#include <gridwave/maze_plan.h>

typedef struct {
    gw_reader *in;
    gw_writer *out;
} gw_mms;

/* Asks for mazeWidth or mazeHeight. */
bool gw_mms_side(gw_mms *mms, gw_text question, uint16_t *side);

/* Asks a question such as wallFront. False after an error too. */
bool gw_mms_ask(gw_mms *mms, gw_text question);

/* Gives a command such as ackReset, and waits for its ack. */
bool gw_mms_do(gw_mms *mms, gw_text command);

/* Goes one cell forward. False after an error, or after a crash, which leaves the mouse where it
 * was. */
bool gw_mms_try_cell(gw_mms *mms);

/* Turns and then moves. A crash is an error. */
bool gw_mms_drive(gw_mms *mms, gw_maze_leg leg);

/* Turns right by eighths of a circle, up to 7, and then makes half steps. Older simulators lack
 * these commands, and never reply. */
bool gw_mms_drive_halves(gw_mms *mms, uint8_t eighths, uint8_t steps);

/* Draws the closed walls of a cell in the simulator's window. */
void gw_mms_show_walls(gw_mms *mms, const gw_maze *maze, gw_cell cell);

#endif
