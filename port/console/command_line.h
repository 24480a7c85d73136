/* From the words of a command line to a job's options. */
#ifndef GW_CONSOLE_COMMAND_LINE_H
#define GW_CONSOLE_COMMAND_LINE_H

#include "command.h"

/* The options of every command. The last two, --help and -h, are not listed in help. */
enum { GW_COMMON_OPTIONS = 4 + GW_TOOL, GW_COMMON_LISTED = GW_COMMON_OPTIONS - 2 };
extern const GW_ROM gw_option gw_common_options[GW_COMMON_OPTIONS];

/* Parses the words after the name of the job's command, up to a null. If they ask for help, it sets
 * `options.help` and looks for no mistake. False after a usage error. */
bool gw_parse_command_line(gw_job *job, const char *const *words);

#if GW_TOOL
/* Takes --port and its value if they come first, and gives the words after them. */
const char *const *gw_parse_leading_port(gw_job *job, const char *const *words);
#endif

#endif
