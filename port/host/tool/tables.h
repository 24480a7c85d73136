/* The console, with all that the desktop adds to it. */
#ifndef GW_TOOL_TABLES_H
#define GW_TOOL_TABLES_H

#include "tool.h"

/* Makes a job the desktop's, and then does as gw_console_parse. `tool` must last as long as it. */
bool gw_tool_parse(gw_job *job, gw_tool *tool, const gw_files *files, const char *const *words,
                   gw_exit *status);

#endif
