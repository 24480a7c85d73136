/* What an image can do. A board with little flash turns the map commands off, and only the tool has
 * files, pictures and long help. */
#ifndef GW_CONSOLE_FEATURES_H
#define GW_CONSOLE_FEATURES_H

#ifndef GW_TOOL
#define GW_TOOL 0
#endif
#ifndef GW_WITH_MAPS
#define GW_WITH_MAPS 1
#endif

/* Its arguments in the tool, and nothing on a board. */
#if GW_TOOL
#define GW_IN_TOOL(...) __VA_ARGS__
#else
#define GW_IN_TOOL(...)
#endif

#endif
