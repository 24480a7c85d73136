/* system.h for Windows. Only its UTF-16 calls can name every file. */
#include "system.h"

#ifdef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <windows.h>

static bool fail_as_last_call(void)
{
    const DWORD error = GetLastError();
    errno = error == ERROR_PATH_NOT_FOUND || error == ERROR_DIRECTORY ? ENOENT
            : error == ERROR_DISK_FULL                                ? ENOSPC
                                                                      : EACCES;
    return false;
}

static bool widen(const char *path, wchar_t wide[PATH_BYTES])
{
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PATH_BYTES) != 0)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* The C runtime's parser of the command line, which Microsoft documents but no header declares. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand, int *mode);

const char *const *system_start(int argc, char **argv)
{
    /* A command line has up to 32,767 characters, each of up to three bytes. */
    enum { LINE_MOST = 32768 };
    static char text[3 * LINE_MOST];
    static const char *words[LINE_MOST / 2 + 1];
    (void)argv;
    wchar_t **wide;
    wchar_t **environment;
    if (__wgetmainargs(&argc, &wide, &environment, false, &(int){0}) != 0)
        return words;
    for (int i = 1, used = 0; i < argc; i++) {
        words[i - 1] = text + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text + used, (int)sizeof text - used,
                                    NULL, NULL);
    }
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (!_isatty(descriptor))
            _setmode(descriptor, _O_BINARY);
    }
    return words;
}

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

bool system_is_terminal(int descriptor)
{
    DWORD mode;
    return GetConsoleMode(handle_of(descriptor), &mode) &&
           SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void system_hold_signals(bool hold)
{
    SetConsoleCtrlHandler(NULL, hold);
}

int system_open(const char *path, int flags)
{
    wchar_t wide[PATH_BYTES];
    if (!widen(path, wide))
        return -1;
    const DWORD attributes = GetFileAttributesW(wide);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_DIRECTORY))
        return _wopen(wide, flags | _O_BINARY, _S_IREAD | _S_IWRITE);
    errno = EISDIR;
    return -1;
}

/* tmpfile would use the drive's root, where few users may write. */
int system_open_temporary(void)
{
    wchar_t folder[MAX_PATH + 1];
    wchar_t name[MAX_PATH];
    if (GetTempPathW(MAX_PATH + 1, folder) != 0 && GetTempFileNameW(folder, L"gw", 0, name) != 0)
        return _wopen(name, _O_RDWR | _O_BINARY | _O_TEMPORARY);
    fail_as_last_call();
    return -1;
}

static bool identify(HANDLE file, BY_HANDLE_FILE_INFORMATION *facts)
{
    return GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts);
}

bool system_is_open_as(const char *path, int descriptor)
{
    wchar_t wide[PATH_BYTES];
    BY_HANDLE_FILE_INFORMATION named;
    BY_HANDLE_FILE_INFORMATION opened;
    if (!identify(handle_of(descriptor), &opened) || !widen(path, wide))
        return false;
    HANDLE file = CreateFileW(wide, 0, 0, NULL, OPEN_EXISTING, 0, NULL);
    const bool same = identify(file, &named) &&
                      named.dwVolumeSerialNumber == opened.dwVolumeSerialNumber &&
                      named.nFileIndexHigh == opened.nFileIndexHigh &&
                      named.nFileIndexLow == opened.nFileIndexLow;
    CloseHandle(file);
    return same;
}

/* Only an attempt can tell, as no call applies a folder's access list and the rules for names. */
bool system_can_create(const char *path)
{
    const int descriptor = system_open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_TEMPORARY);
    return descriptor >= 0 && _close(descriptor) == 0;
}

bool system_replace(const char *path, bool (*fill)(int descriptor))
{
    char folder[PATH_BYTES];
    wchar_t wide[PATH_BYTES];
    wchar_t draft[MAX_PATH];
    if (!path_beside(folder, path, ".") || !widen(folder, wide))
        return false;
    if (GetTempFileNameW(wide, L"gw", 0, draft) == 0)
        return fail_as_last_call();
    const int descriptor = _wopen(draft, _O_WRONLY | _O_BINARY);
    const bool filled = descriptor >= 0 && fill(descriptor) && _commit(descriptor) == 0;
    const int error = errno;
    _close(descriptor);
    errno = error;
    if (filled && widen(path, wide) &&
        (ReplaceFileW(wide, draft, NULL, 0, NULL, NULL) || MoveFileW(draft, wide) ||
         fail_as_last_call()))
        return true;
    DeleteFileW(draft);
    return false;
}
#endif
