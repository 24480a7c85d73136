/* Help, written from the commands' tables. The man page is made from it. */
#ifndef GW_CONSOLE_HELP_H
#define GW_CONSOLE_HELP_H

#include "command.h"

void gw_write_help(gw_writer *out, const GW_ROM gw_command *command);
void gw_write_overview(gw_writer *out, const GW_ROM gw_command *const GW_ROM *commands,
                       uint8_t count);

#endif
