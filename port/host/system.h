/* What differs between the hosts. posix.c and windows.c each supply it all, and each is empty on
 * the other's system. Paths are in UTF-8 on Windows. A function that fails sets errno. */
#ifndef HOST_SYSTEM_H
#define HOST_SYSTEM_H

#include <stdbool.h>

/* Makes the standard files and pipes binary. Gives the command's words, up to a null. */
const char *const *system_start(int argc, char **argv);

/* Whether it is a terminal that obeys ANSI escape sequences. */
bool system_is_terminal(int descriptor);

/* Puts off, or else ignores, Ctrl-C and other requests to end until called with false. */
void system_hold_signals(bool hold);

/* As open, in binary mode. */
int system_open(const char *path, int flags);

/* Opens a new file for reading and writing, which goes when the process does. */
int system_open_temporary(void);

/* Whether the path leads to the regular file that is open as `descriptor`. */
bool system_is_open_as(const char *path, int descriptor);

/* Whether a file that does not exist yet could be created. */
bool system_can_create(const char *path);

/* Has `fill` write a new file beside the one that the path leads to, which it then replaces in one
 * step, with the same permissions. A failure leaves the folder as it was. */
bool system_replace(const char *path, bool (*fill)(int descriptor));

/* ---- The same on all of them, in path.c ---- */

enum { PATH_BYTES = 4096 };

/* Writes where `path` leads from the folder of the file `neighbour`, which may be `joined` itself.
 * If that is too long, it writes the start, sets errno and gives false. */
bool path_beside(char joined[PATH_BYTES], const char *neighbour, const char *path);

#endif
