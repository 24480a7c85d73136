/* The long help, written from the commands' tables. The man page is made from it. */
#ifndef GW_TOOL_HELP_H
#define GW_TOOL_HELP_H

#include "../../console/job.h"

/* For the job's command, or if it has none, for all. */
void gw_write_long_help(gw_job *job);

#endif
