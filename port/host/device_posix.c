#include "device.h"

#ifndef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static int descriptor;
static bool is_ours; /* It is a serial device that no other program is using. */

const char *device_open(const char *name)
{
    descriptor = open(name, O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (descriptor < 0)
        return strerror(errno);
    struct termios settings;
    if (tcgetattr(descriptor, &settings) != 0)
        return DEVICE_NOT_SERIAL;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return DEVICE_IN_USE;
    is_ours = true;
    cfmakeraw(&settings);
    settings.c_iflag &= ~(tcflag_t)IXOFF;
    settings.c_cflag &= ~(tcflag_t)(CSTOPB | CRTSCTS);
    settings.c_cflag |= CLOCAL | CREAD;
    if (cfsetspeed(&settings, B115200) != 0 || tcsetattr(descriptor, TCSANOW, &settings) != 0 ||
        tcflush(descriptor, TCIOFLUSH) != 0)
        return strerror(errno);
    return NULL;
}

void device_close(void)
{
    if (descriptor < 0)
        return;
    /* close would wait for a board that has stopped reading. */
    if (is_ours)
        tcflush(descriptor, TCOFLUSH);
    close(descriptor);
}

bool device_write(const uint8_t *bytes, size_t count)
{
    return write(descriptor, bytes, count) >= 0 || errno == EAGAIN || errno == EINTR;
}

/* On macOS, poll does not work with devices. */
int32_t device_read(uint8_t *bytes, size_t most)
{
    fd_set wanted;
    FD_ZERO(&wanted);
    FD_SET(descriptor, &wanted);
    struct timeval limit = {.tv_usec = DEVICE_PATIENCE_MS * 1000};
    if (select(descriptor + 1, &wanted, NULL, NULL, &limit) <= 0)
        return 0;
    const ssize_t count = read(descriptor, bytes, most);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return 0;
    return count > 0 ? (int32_t)count : -1;
}

int64_t device_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
#endif
