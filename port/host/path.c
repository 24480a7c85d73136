#include "system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
/* A drive, as in C:map.txt, ends with a separator too. */
static const char separators[] = "/\\:";

static bool is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] != '\0' && path[1] == ':');
}
#else
static const char separators[] = "/";

static bool is_absolute(const char *path)
{
    return path[0] == '/';
}
#endif

bool path_beside(char joined[PATH_BYTES], const char *neighbour, const char *path)
{
    size_t folder = is_absolute(path) ? 0 : strnlen(neighbour, PATH_BYTES - 1);
    while (folder != 0 && strchr(separators, neighbour[folder - 1]) == NULL)
        folder--;
    memmove(joined, neighbour, folder);
    snprintf(joined + folder, PATH_BYTES - folder, "%s", path);
    if (folder + strlen(path) < PATH_BYTES)
        return true;
    errno = ENAMETOOLONG;
    return false;
}
