/* The link's client, facing replies that a sound board of this version never gives. */
#include "../../../../port/host/tool/remote/client.h"
#include "../../../support/check.h"

#include <string.h>

static gw_client client;
static gw_reader in;
static gw_writer out;
static uint8_t last_sent;

static void note_sent(uint8_t byte)
{
    last_sent = byte;
}

static void give_to_client(uint8_t byte)
{
    gw_client_receive(&client, byte);
}

static bool broken_source(gw_reader *reader)
{
    reader->failed = true;
    return false;
}

static bool full_sink(void *context, const uint8_t *bytes, size_t count)
{
    (void)context;
    (void)bytes;
    return count == 0;
}

static void reply(uint8_t kind, const char *payload, uint8_t length)
{
    gw_packet_send(&(gw_packet){kind, client.request.sequence, length, (const uint8_t *)payload},
                   give_to_client);
}

static void start(bool ready)
{
    static const char *const words[] = {"rescue", NULL};
    static uint8_t buffer[2];
    gw_writer_init(&out, buffer, sizeof buffer, full_sink, NULL);
    gw_reader_init(&in, broken_source, NULL, NULL, &out);
    client = (gw_client){.send = note_sent, .words = words, .in = &in, .out = &out, .log = &out};
    gw_client_start(&client, 9);
    if (ready)
        reply(GW_LINK_READY, "\001\077", 2);
    CHECK(!client.finished);
}

/* It must also tell the board to drop the job. */
static void check_gave_up(const char *problem)
{
    CHECK(client.finished && client.status == GW_EXIT_FAILED && last_sent == GW_CTRL_C);
    CHECK(problem == NULL ? client.problem == NULL
                          : client.problem != NULL && strstr(client.problem, problem) != NULL);
}

static void another_protocol_is_refused(void)
{
    static const struct {
        const char *payload;
        uint8_t length;
    } greetings[] = {{"\001", 1}, {"\002\077", 2}, {"\001\000", 2}};
    for (size_t i = 0; i < COUNT_OF(greetings); i++) {
        start(false);
        reply(GW_LINK_READY, greetings[i].payload, greetings[i].length);
        check_gave_up("another version");
    }
}

static void an_ending_with_no_status_is_a_failure(void)
{
    for (uint8_t length = 0; length < 2; length++) {
        start(true);
        reply(GW_LINK_DONE, (const char[]){GW_LINK_UNSUPPORTED}, length);
        check_gave_up("lacks");
        reply(GW_LINK_DONE, "", 1);
        check_gave_up("lacks");
    }
}

static void the_command_asks_for_colour(void)
{
    start(false);
    client.colour = true;
    reply(GW_LINK_READY, "\001\077", 2);
    CHECK(client.request.length == 8 && memcmp(client.request.payload, "\001rescue", 8) == 0);
}

static void an_unknown_reply_is_ignored(void)
{
    start(true);
    const uint8_t sequence = client.request.sequence;
    reply('?', "", 0);
    CHECK(!client.finished && client.request.sequence == sequence);
}

static void a_failed_file_ends_the_job(void)
{
    start(true);
    reply(GW_LINK_INPUT, "", 0);
    check_gave_up(NULL);
    start(true);
    reply(GW_LINK_OUTPUT, "123", 3);
    check_gave_up(NULL);
}

int main(void)
{
    RUN(another_protocol_is_refused);
    RUN(an_ending_with_no_status_is_a_failure);
    RUN(the_command_asks_for_colour);
    RUN(an_unknown_reply_is_ignored);
    RUN(a_failed_file_ends_the_job);
    return check_finish();
}
