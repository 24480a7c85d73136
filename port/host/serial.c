#include "serial.h"

#include "device.h"
#include "system.h"

#include <unistd.h>

enum { PROGRESS_AFTER_MS = 1000, PROGRESS_EVERY_MS = 200 };

static gw_writer line;

static bool write_device(void *context, const uint8_t *bytes, size_t count)
{
    (void)context;
    return device_write(bytes, count);
}

static void send_byte(uint8_t byte)
{
    gw_write_char(&line, (char)byte);
}

/* Passes on what arrives in the next moment. True if that included a reply. */
static bool receive(gw_client *client)
{
    uint8_t bytes[512];
    const int32_t count = device_read(bytes, sizeof bytes);
    if (count < 0)
        line.failed = true;
    bool replied = false;
    for (int32_t i = 0; i < count; i++)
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
    const bool on_terminal = system_is_terminal(STDERR_FILENO);
    bool showing = false;
    uint32_t shown = 0;
    int64_t show_at = device_milliseconds() + PROGRESS_AFTER_MS;
    int64_t retry_at = device_milliseconds() + GW_CLIENT_RETRY_MS;
    gw_client_start(client, (uint8_t)getpid());
    while (gw_flush(&line) && !client->finished) {
        const bool replied = receive(client);
        const int64_t now = device_milliseconds();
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
    /* Closing discards what is unsent, and the client's last byte tells the board to stop. */
    for (const int64_t until = device_milliseconds() + DEVICE_PATIENCE_MS;
         client->problem != NULL && !line.failed && device_milliseconds() < until;)
        receive(client);
}

gw_exit serial_run(const char *device, gw_client *client, gw_writer *log)
{
    static uint8_t buffer[1024];
    gw_writer_init(&line, buffer, sizeof buffer, write_device, NULL);
    client->send = send_byte;
    const char *problem = device_open(device);
    if (problem == NULL) {
        exchange(client, log);
        problem = client->problem;
    }
    device_close();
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
