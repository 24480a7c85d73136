/* Usage lines and usage errors, written from the commands' tables. */
#ifndef GW_CONSOLE_USAGE_H
#define GW_CONSOLE_USAGE_H

#include "desktop.h"

/* A command's options by number: its own, and then the desktop's. Null after the last. */
const GW_ROM gw_option *gw_option_of(const gw_job *job, const GW_ROM gw_command *command,
                                     uint8_t row);

/* The command's name and its options, on a line. */
void gw_write_usage(const gw_job *job, gw_writer *out, const GW_ROM gw_command *command);

/* Reports `problem`, then `word` in quotes unless it is null, then the command's usage. */
gw_exit gw_usage_error(gw_job *job, gw_text problem, const char *word);

/* For a parser: begins a usage error with "NAME takes ", and ends it with ", not 'VALUE'". The
 * second gives false. */
void gw_begin_value_error(gw_job *job, const GW_ROM gw_option *option);
bool gw_end_value_error(gw_job *job, const char *value);

#endif
