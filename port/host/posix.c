/* system.h for Linux, macOS and the BSDs. */
#include "system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const *system_start(int argc, char **argv)
{
    return (const char *const *)argv + (argc > 0);
}

bool system_is_terminal(int descriptor)
{
    return isatty(descriptor);
}

void system_hold_signals(bool hold)
{
    static sigset_t before;
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, hold ? &all : &before, hold ? &before : NULL);
}

int system_open(const char *path, int flags)
{
    return open(path, flags, 0666);
}

int system_open_temporary(void)
{
    FILE *const file = tmpfile();
    if (file == NULL)
        return -1;
    /* It must not take the number of a standard stream that was closed. */
    const int descriptor = fcntl(fileno(file), F_DUPFD, STDERR_FILENO + 1);
    fclose(file);
    return descriptor;
}

bool system_is_open_as(const char *path, int descriptor)
{
    struct stat named;
    struct stat opened;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 && S_ISREG(named.st_mode) &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(const char *path, char followed[PATH_BYTES])
{
    enum { LINKS_MOST = 40 };
    char link[PATH_BYTES];
    if (!path_beside(followed, "", path))
        return false;
    for (int links = 0; links < LINKS_MOST; links++) {
        const ssize_t length = readlink(followed, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        if (!path_beside(followed, followed, link))
            return false;
    }
    errno = ELOOP;
    return false;
}

bool system_can_create(const char *path)
{
    char folder[PATH_BYTES];
    return follow_links(path, folder) && path_beside(folder, folder, ".") &&
           access(folder, W_OK) == 0;
}

static bool copy_permissions(const char *path, int descriptor)
{
    struct stat old;
    if (stat(path, &old) == 0)
        return fchown(descriptor, old.st_uid, old.st_gid) == 0 &&
               fchmod(descriptor, old.st_mode & 0777) == 0;
    const mode_t mask = umask(0);
    umask(mask);
    return fchmod(descriptor, 0666 & ~mask) == 0;
}

bool system_replace(const char *path, bool (*fill)(int descriptor))
{
    char target[PATH_BYTES];
    char draft[PATH_BYTES];
    if (!follow_links(path, target) || !path_beside(draft, target, ".gridwave-XXXXXX"))
        return false;
    const int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return false;
    const bool replaced = copy_permissions(target, descriptor) && fill(descriptor) &&
                          fsync(descriptor) == 0 && rename(draft, target) == 0;
    const int error = errno;
    close(descriptor);
    if (!replaced)
        unlink(draft);
    errno = error;
    return replaced;
}
#endif
