/* Passing a maze of any form to a board. */
#ifndef GW_CONSOLE_MAZE_INPUT_H
#define GW_CONSOLE_MAZE_INPUT_H

#include "../../console/job.h"
#include "../formats/mazes/any_drawing.h"

#if GW_TOOL
static inline bool gw_copy_plain_maze(gw_reader *plain, void *out)
{
    for (int16_t byte = gw_read_byte(plain); byte != GW_END; byte = gw_read_byte(plain))
        gw_write_char(out, (char)byte);
    return !plain->failed;
}

/* The maze command's `repack`. The lines keep their numbers, so the board reports any flaw. */
static inline gw_exit gw_maze_repack(gw_job *job)
{
    return gw_with_plain_drawing(job->in, gw_copy_plain_maze, job->out) ? GW_EXIT_OK
                                                                        : GW_EXIT_FAILED;
}
#endif

#endif
