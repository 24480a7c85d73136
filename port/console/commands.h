/* The console's commands. Each is the GW_COMMAND in commands/cmd_NAME.c. */
#ifndef GW_CONSOLE_COMMANDS_H
#define GW_CONSOLE_COMMANDS_H

#include "command.h"

#define GW_ALL_COMMANDS(ROW) \
    ROW(rescue)              \
    ROW(minemap)             \
    ROW(graze) ROW(bfs) ROW(fill) ROW(rooms) ROW(route) ROW(distance) ROW(view) ROW(maze)

#define GW_DECLARE_COMMAND(name) extern const GW_ROM gw_command gw_command_##name;
GW_ALL_COMMANDS(GW_DECLARE_COMMAND)

/* Those that this image has, up to a null. */
extern const GW_ROM gw_command *const GW_ROM gw_commands[];

#endif
