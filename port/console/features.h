/* The two things that a build may say about the console. */
#ifndef GW_CONSOLE_FEATURES_H
#define GW_CONSOLE_FEATURES_H

/* It is part of the desktop's tool, and so keeps the text of its long help. */
#ifndef GW_TOOL
#define GW_TOOL 0
#endif

/* The chip has 2 KiB of RAM, so it has short buffers, no map commands and no speed runs. */
#ifndef GW_SMALL_RAM
#define GW_SMALL_RAM 0
#endif

#endif
