#include "serial.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { PROGRESS_AFTER_MS = 1000, PROGRESS_EVERY_MS = 200 };

static int descriptor;
static gw_writer line;

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* What a full device refuses is as good as lost on the wire, and a retry makes up for it. */
static bool write_device(void *context, const uint8_t *bytes, size_t count)
{
    (void)context;
    return write(descriptor, bytes, count) >= 0 || errno == EAGAIN || errno == EINTR;
}

static void send_byte(uint8_t byte)
{
    gw_write_char(&line, (char)byte);
}

/* Gives what went wrong, or null. */
static const char *set_up_device(void)
{
    struct termios settings;
    if (tcgetattr(descriptor, &settings) != 0)
        return "this is not a serial device";
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return "another program is using this device";
    cfmakeraw(&settings);
    settings.c_iflag &= ~(tcflag_t)IXOFF;
    settings.c_cflag &= ~(tcflag_t)(CSTOPB | CRTSCTS);
    settings.c_cflag |= CLOCAL | CREAD;
    if (cfsetspeed(&settings, B115200) != 0 || tcsetattr(descriptor, TCSANOW, &settings) != 0 ||
        tcflush(descriptor, TCIOFLUSH) != 0)
        return strerror(errno);
    return NULL;
}

/* Passes on what arrives within `patience` milliseconds. True if that included a reply. */
static bool receive(gw_client *client, int64_t patience)
{
    struct pollfd wanted = {.fd = descriptor, .events = POLLIN};
    if (poll(&wanted, 1, (int)(patience > 0 ? patience : 0)) <= 0)
        return false;
    uint8_t bytes[512];
    const ssize_t count = read(descriptor, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        line.failed = true;
    bool replied = false;
    for (ssize_t i = 0; i < count; i++)
        replied = gw_client_receive(client, bytes[i]) || replied;
    return replied;
}

/* The cursor stays at the start of the line, so wiping it leaves no trace. */
static void show_progress(gw_writer *log, gw_text format, uint32_t kibibytes)
{
    gw_print(log, format, kibibytes, 0);
    gw_flush(log);
}

static void exchange(gw_client *client, gw_writer *log)
{
    const bool on_terminal = isatty(STDERR_FILENO);
    bool showing = false;
    uint32_t shown = 0;
    int64_t show_at = milliseconds() + PROGRESS_AFTER_MS;
    int64_t retry_at = milliseconds() + GW_CLIENT_RETRY_MS;
    gw_client_start(client, (uint8_t)getpid());
    while (gw_flush(&line) && !client->finished) {
        const bool replied = receive(client, retry_at - milliseconds());
        const int64_t now = milliseconds();
        if (replied || now >= retry_at) {
            if (!replied)
                gw_client_retry(client);
            retry_at = now + GW_CLIENT_RETRY_MS;
        }
        /* Output and messages are written a request after they come, so there is time to wipe. */
        const bool sending = client->request.length != 0 && !client->finished;
        if (showing && !sending) {
            show_progress(log, "\033[K", 0);
            showing = false;
        } else if (on_terminal && sending && now >= show_at && client->input_sent >> 10 != shown) {
            shown = client->input_sent >> 10;
            show_progress(log, "sent % KiB\r", shown);
            show_at = now + PROGRESS_EVERY_MS;
            showing = true;
        }
    }
    if (!client->finished)
        gw_client_fail(client, "the device has gone");
}

gw_exit serial_run(const char *device, gw_client *client, gw_writer *log)
{
    static uint8_t buffer[1024];
    gw_writer_init(&line, buffer, sizeof buffer, write_device, NULL);
    client->send = send_byte;
    descriptor = open(device, O_RDWR | O_NOCTTY | O_NONBLOCK);
    const char *problem = descriptor < 0 ? strerror(errno) : set_up_device();
    if (problem == NULL) {
        exchange(client, log);
        problem = client->problem;
    }
    if (descriptor >= 0)
        close(descriptor);
    if (problem == NULL)
        return client->status;
    gw_flush(client->log);
    gw_write_text(log, "gridwave: ");
    gw_write_untrusted(log, device);
    gw_write_text(log, ": ");
    gw_write_text(log, problem);
    gw_write_char(log, '\n');
    return GW_EXIT_FAILED;
}
