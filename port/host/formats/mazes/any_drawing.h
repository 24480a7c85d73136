/* Maze drawings in every style, for the tool. Each line is redrawn in the one style that
 * maze_drawing.c reads, which boards have too. Any other input passes unchanged. */
#ifndef GW_FORMATS_ANY_DRAWING_H
#define GW_FORMATS_ANY_DRAWING_H

#include "../../../console/formats/io/reader.h"

/* Calls `use` with a reader of the result, which has the same lines as `in`, and gives what it
 * does. Its errors count as those of `in`, which must still be unread. */
bool gw_with_plain_drawing(gw_reader *in, bool (*use)(gw_reader *plain, void *context),
                           void *context);

#endif
