/* The board's end of the link, facing requests that a sound host never sends. */
#include "../../../../port/console/serial/link.h"
#include "../../../support/board.h"
#include "../../../support/check.h"

#include <string.h>

typedef struct {
    uint8_t kind, sequence, reply, length;
    const char *payload;
} turn;

static const turn *script;
static size_t turns, taken;
static gw_packet_parser parser;
static uint8_t last_reply;
static char text[1000];

static void take(uint8_t byte)
{
    if (gw_packet_parse(&parser, byte) != GW_PACKET_READY)
        return;
    last_reply = parser.packet.kind;
    CHECK_EQUAL(parser.packet.sequence, script[taken - 1].sequence);
    if (last_reply == GW_LINK_OUTPUT || last_reply == GW_LINK_MESSAGE)
        strncat(text, (const char *)parser.packet.payload, parser.packet.length);
}

static void put(uint8_t byte)
{
    gw_inbox_put(&mock_inbox, byte);
}

static bool ask(void)
{
    CHECK_EQUAL(last_reply, taken == 0 ? 0 : script[taken - 1].reply);
    last_reply = 0;
    if (taken == turns)
        return false;
    /* As the Console sketch has it. */
    mock_shell.stack_size = 0;
    const turn *const next = &script[taken++];
    gw_packet_send(
        &(gw_packet){next->kind, next->sequence, next->length, (const uint8_t *)next->payload},
        put);
    return true;
}

static void converse(const turn *first, size_t count)
{
    static uint8_t payload[UINT8_MAX];
    parser = (gw_packet_parser){.buffer = payload, .capacity = sizeof payload};
    script = first;
    turns = count;
    taken = 0;
    text[0] = '\0';
    mock_board_run(take, ask, NULL);
    CHECK_EQUAL(taken, count);
}

static void a_stray_request_leaves_the_job_as_it_was(void)
{
    static const char too_long[GW_SHELL_LINE_BYTES + 1] = "1 3\nr.a\n";
    static const turn job[] = {{GW_LINK_NEXT, 0, GW_LINK_NO_JOB, 0, ""},
                               {GW_LINK_OPEN, 7, GW_LINK_READY, 0, ""},
                               {GW_LINK_NEXT, 9, GW_LINK_NO_JOB, 7, "\0graze"},
                               {GW_LINK_NEXT, 8, GW_LINK_INPUT, 8, "\0rescue"},
                               {GW_LINK_NEXT, 9, GW_LINK_NO_JOB, sizeof too_long, too_long},
                               {GW_LINK_NEXT, 9, GW_LINK_OUTPUT, 7, "1 2\nra\n"},
                               {GW_LINK_NEXT, 10, GW_LINK_INPUT, 0, ""},
                               {GW_LINK_NEXT, 11, GW_LINK_DONE, 0, ""},
                               {GW_LINK_NEXT, 12, GW_LINK_NO_JOB, 0, ""},
                               {GW_LINK_NEXT, 11, GW_LINK_DONE, 0, ""}};
    converse(job, COUNT_OF(job));
    CHECK(strcmp(text, "1\n") == 0);
}

static void a_command_of_no_words_gets_a_message(void)
{
    static const turn job[] = {{GW_LINK_OPEN, 1, GW_LINK_READY, 0, ""},
                               {GW_LINK_NEXT, 2, GW_LINK_MESSAGE, 1, ""}};
    converse(job, COUNT_OF(job));
    CHECK(strncmp(text, "gridwave: ", 10) == 0);
}

static void info_leaves_out_a_stack_that_is_unknown(void)
{
    static const turn job[] = {{GW_LINK_OPEN, 1, GW_LINK_READY, 0, ""},
                               {GW_LINK_NEXT, 2, GW_LINK_OUTPUT, 6, "\0info"},
                               {GW_LINK_NEXT, 3, GW_LINK_DONE, 0, ""}};
    converse(job, COUNT_OF(job));
    CHECK(strstr(text, "\nmemory 13000 bytes\n") != NULL && strstr(text, "stack") == NULL);
}

int main(void)
{
    RUN(a_stray_request_leaves_the_job_as_it_was);
    RUN(a_command_of_no_words_gets_a_message);
    RUN(info_leaves_out_a_stack_that_is_unknown);
    return check_finish();
}
