/* The host's end of the link, with no I/O or clock of its own. After gw_client_start, give it each
 * byte that arrives, and call gw_client_retry when a request has had no reply for
 * GW_CLIENT_RETRY_MS, until `finished`. */
#ifndef GW_CONSOLE_CLIENT_H
#define GW_CONSOLE_CLIENT_H

#include "../../../console/job.h"
#include "../../../console/serial/link.h"

enum { GW_CLIENT_RETRY_MS = 250, GW_CLIENT_TRIES = 20 };

typedef struct {
    /* The caller fills these in, and zeroes the rest. */
    void (*send)(uint8_t byte);
    const char *const *words; /* The command and its options, up to a null. */
    bool colour;
    gw_reader *in;
    gw_writer *out, *log;

    /* Results. */
    bool finished;
    gw_exit status;
    gw_text problem; /* Why the board could not run the job to its end, or null. */
    uint32_t input_sent;

    gw_packet request;
    gw_packet_parser parser;
    uint8_t tries, payload_most;
    uint8_t request_bytes[UINT8_MAX], reply_bytes[UINT8_MAX];
} gw_client;

/* `sequence` should differ from run to run, so that a reply to an earlier run is ignored. */
void gw_client_start(gw_client *client, uint8_t sequence);

/* True if the byte completed a reply, and so a new request has gone out or the job has finished. */
bool gw_client_receive(gw_client *client, uint8_t byte);

void gw_client_retry(gw_client *client);

/* Gives up the job. Buffered output is dropped, since it may end in the middle of an answer. */
void gw_client_fail(gw_client *client, gw_text problem);

#endif
