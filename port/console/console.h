/* Runs a command line, for the desktop's tool and for every firmware image. */
#ifndef GW_CONSOLE_CONSOLE_H
#define GW_CONSOLE_CONSOLE_H

#include "usage.h"

/* Takes a command line as words that end with a null. If it returns true, point `in` at the input
 * that `file` names and call gw_console_run. Otherwise it has dealt with the line, by giving help
 * or a usage error, and `*status` is the result. */
bool gw_console_parse(gw_job *job, const char *const *words, gw_exit *status);

gw_exit gw_console_run(gw_job *job);

/* Both of the above have flushed `out` and `log` when they return a result. If `out` has failed,
 * the result is GW_EXIT_FAILED, and it is for the port to say why. */

#endif
