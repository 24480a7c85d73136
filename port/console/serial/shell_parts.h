/* What the files of the shell share. */
#ifndef GW_CONSOLE_SHELL_PARTS_H
#define GW_CONSOLE_SHELL_PARTS_H

#include "shell.h"

/* Events other than bytes, beside those of the inbox. */
enum {
    GW_SHELL_IN_PACKET = -3, /* Part of a packet, or one that has been dealt with. */
    GW_SHELL_REQUEST = -4,   /* The link's next request is in the parser. */
    GW_SHELL_STOP = -5       /* An OPEN has come, or the line has closed. */
};

/* The next event on the line. GW_INBOX_EMPTY only if it may not `wait`. */
int16_t gw_shell_receive(gw_shell *shell, bool wait);

/* Makes a new job. Each function gets the shell as its context. */
void gw_shell_begin(gw_shell *shell, gw_source *source, gw_sink *sink,
                    bool (*interrupted)(void *context));

/* Runs the words, each ended by a null, in line[first] to line[end - 1]. Gives a gw_exit or
 * GW_LINK_UNSUPPORTED. */
uint8_t gw_shell_run(gw_shell *shell, uint8_t first, uint8_t end);

void gw_shell_serve_link(gw_shell *shell);

#endif
