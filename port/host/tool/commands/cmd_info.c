/* The tool's side of `info`, which only a board can answer. */
#include "../../../console/usage.h"

static gw_exit run_info(gw_job *job)
{
    return gw_usage_error(job, "info describes a board: expected --port DEVICE", NULL);
}

GW_COMMAND(info, GW_NO_OPTIONS, "", run_info, .summary = "describe a board and its limits",
           .about =
               "Prints the board's name, version and memory, the largest contest maps that fit,\n"
               "and the most stack that it has used.\n",
           .example = "Example:\n"
                      "  gridwave info --port /dev/ttyACM0\n");
