#ifndef HOST_PATH_H
#define HOST_PATH_H

#include <stdbool.h>

enum { PATH_BYTES = 4096 };

/* Writes where `path` leads from the folder of the file `neighbour`, which may be `joined` itself.
 * If that is too long, it writes the start, sets errno and gives false. */
bool path_beside(char joined[PATH_BYTES], const char *neighbour, const char *path);

#endif
