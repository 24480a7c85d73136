/* Nothing else names a command, so the linker leaves out all that this list does not. */
#include "commands.h"

#ifndef GW_CHOSEN_COMMANDS
#define GW_CHOSEN_COMMANDS GW_ALL_COMMANDS
#endif

#define LIST_COMMAND(name) &gw_command_##name,
const GW_ROM gw_command *const GW_ROM gw_commands[] = {GW_CHOSEN_COMMANDS(LIST_COMMAND) NULL};
