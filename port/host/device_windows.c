#include "device.h"

#ifdef _WIN32
#include "system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { WRITE_MS = 1000 };

static HANDLE device;

const char *device_open(const char *name)
{
    /* COM10 and above can be named only in the namespace of devices. */
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s%s", strpbrk(name, "/\\") == NULL ? "\\\\.\\" : "", name);
    device = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    if (device == INVALID_HANDLE_VALUE) {
        const DWORD error = GetLastError();
        const bool in_use = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
        return in_use ? DEVICE_IN_USE : strerror(ENOENT);
    }
    DCB settings = {.DCBlength = sizeof settings};
    if (!GetCommState(device, &settings))
        return DEVICE_NOT_SERIAL;
    /* A board with USB of its own sends nothing until DTR is on. */
    settings = (DCB){.DCBlength = sizeof settings,
                     .BaudRate = CBR_115200,
                     .fBinary = TRUE,
                     .fDtrControl = DTR_CONTROL_ENABLE,
                     .fRtsControl = RTS_CONTROL_ENABLE,
                     .ByteSize = 8,
                     .Parity = NOPARITY,
                     .StopBits = ONESTOPBIT,
                     .XonLim = settings.XonLim,
                     .XoffLim = settings.XoffLim,
                     .XonChar = settings.XonChar,
                     .XoffChar = settings.XoffChar};
    /* These values mean that a read ends as soon as it has any bytes. */
    COMMTIMEOUTS limits = {.ReadIntervalTimeout = MAXDWORD,
                           .ReadTotalTimeoutMultiplier = MAXDWORD,
                           .ReadTotalTimeoutConstant = DEVICE_PATIENCE_MS,
                           .WriteTotalTimeoutConstant = WRITE_MS};
    if (!SetCommState(device, &settings) || !SetCommTimeouts(device, &limits) ||
        !PurgeComm(device, PURGE_RXCLEAR | PURGE_TXCLEAR))
        return "this device cannot be set to 115200 baud, 8N1";
    return NULL;
}

void device_close(void)
{
    if (device == INVALID_HANDLE_VALUE)
        return;
    /* Closing would wait for a board that has stopped reading. */
    PurgeComm(device, PURGE_TXABORT | PURGE_TXCLEAR);
    CloseHandle(device);
}

bool device_write(const uint8_t *bytes, size_t count)
{
    DWORD written;
    return WriteFile(device, bytes, (DWORD)count, &written, NULL) ||
           GetLastError() == ERROR_SEM_TIMEOUT;
}

int32_t device_read(uint8_t *bytes, size_t most)
{
    DWORD count;
    return ReadFile(device, bytes, (DWORD)most, &count, NULL) ? (int32_t)count : -1;
}

int64_t device_milliseconds(void)
{
    return (int64_t)GetTickCount64();
}
#endif
