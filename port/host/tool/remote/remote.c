#include "../tool.h"

#include "../../../console/console.h"
#include "../../files.h"
#include "../../serial.h"
#include "repack.h"

#include <string.h>

enum { MESSAGES_BYTES = 4096 };

/* Passes on the board's messages, with the input's name, which the board does not know. */
static bool relay_messages(void *context, const uint8_t *bytes, size_t count)
{
    static const char unnamed[] = "gridwave: input:";
    const gw_job *const job = context;
    char text[MESSAGES_BYTES + 1];
    memcpy(text, bytes, count);
    text[count] = '\0';
    for (const char *line = strtok(text, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        if (strcmp(line, "Try 'help'.") == 0)
            continue;
        if (strncmp(line, unnamed, strlen(unnamed)) == 0) {
            gw_write_text(job->log, "gridwave: ");
            gw_write_untrusted(job->log, job->in->name);
            line += strlen(unnamed) - 1;
        }
        gw_write_untrusted(job->log, line);
        gw_write_char(job->log, '\n');
    }
    return true;
}

static gw_exit run_on_board(gw_job *job, gw_sink *relay)
{
    uint8_t buffer[MESSAGES_BYTES];
    gw_writer messages;
    gw_writer_init(&messages, buffer, sizeof buffer, relay_messages, job);
    uint8_t answer_buffer[MESSAGES_BYTES];
    gw_writer answers;
    gw_writer_init(&answers, answer_buffer, sizeof answer_buffer, relay, job);
    gw_client client = {.words = gw_tool_of(job)->for_board,
                        .colour = job->colour,
                        .in = job->in,
                        .out = relay != NULL ? &answers : job->out,
                        .log = &messages};
    const gw_exit status = serial_run(gw_tool_of(job)->port, &client, job->log);
    gw_flush(&answers);
    gw_flush(&messages);
    return status;
}

static gw_exit copy_input(gw_job *job)
{
    return gw_copy_input(job->in, job->out) ? GW_EXIT_OK : GW_EXIT_FAILED;
}

static bool discard(void *context, const uint8_t *bytes, size_t count)
{
    (void)context;
    (void)bytes;
    (void)count;
    return true;
}

/* A board cannot write a file, so the job runs here too, for its picture alone. */
static gw_exit make_picture(gw_job job, int input)
{
    uint8_t buffer[256];
    gw_writer nowhere;
    gw_writer_init(&nowhere, buffer, sizeof buffer, discard, NULL);
    job.out = &nowhere;
    job.log = &nowhere;
    host_read_spool(&job, input);
    return gw_console_run(&job);
}

gw_exit remote_run(gw_job *job)
{
    const bool wants_picture = gw_wants_image(job);
    const gw_extension *const more = gw_extension_of(job, job->command);
    const gw_job as_given = *job;
    int original = -1;
    int repacked;
    gw_exit status = wants_picture ? host_spool(job, copy_input, &original) : GW_EXIT_OK;
    if (status == GW_EXIT_OK && more != NULL && more->repack != NULL)
        status = host_spool(job, more->repack, &repacked);
    if (status != GW_EXIT_OK)
        return status;

    status = run_on_board(job, more != NULL ? more->relay : NULL);
    return status == GW_EXIT_OK && wants_picture ? make_picture(as_given, original) : status;
}
