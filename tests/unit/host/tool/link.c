/* The link's two ends, joined by a line that has faults. */
#include "../../../../port/host/tool/remote/client.h"
#include "../../../support/board.h"
#include "../../../support/check.h"
#include "../../../support/random.h"

#include <string.h>

typedef enum { NONE, LOSE, DOUBLE, FLIP, REPLACE, CUT, RESET, NOISE } fault_kind;

typedef struct {
    fault_kind kind;
    uint32_t place; /* Counts the bytes of both directions. */
    uint8_t value;
} line_fault;

typedef struct {
    uint8_t bytes[1 << 16];
    uint16_t head, tail;
} byte_queue;

typedef struct {
    const char *words[4];
    const char *input, *output, *messages;
    gw_exit status;
} exchange;

static const exchange good = {
    {"minemap", "--ring", "4"}, "1\n3 1\n1 1\n", "Scenario #1:\n*??\n?#?\n???\n\n", "", GW_EXIT_OK};

/* This one has each of the bytes that a packet must escape. */
static const exchange bad = {{"rescue"},
                             "1 2\nra\n\003\300\301",
                             "1\n",
                             "gridwave: input:3: expected the number of rows, found control "
                             "character 3\n",
                             GW_EXIT_FAILED};

static byte_queue to_board, to_host;
static line_fault fault;
static uint32_t carried, retries, busy_replies;
static gw_client client;
static gw_reader in;
static gw_writer out, messages;
static char output[4096], message_text[512];

static void carry(byte_queue *queue, uint8_t byte)
{
    const uint32_t place = carried++;
    fault_kind kind = place == fault.place ? fault.kind : NONE;
    if (fault.kind == NOISE && random_below(200) == 0) {
        kind = (fault_kind)(LOSE + random_below(3));
        fault.value = (uint8_t)(1U << random_below(8));
    }
    if (kind == LOSE || (fault.kind == CUT && place >= fault.place))
        return;
    if (kind == DOUBLE)
        queue->bytes[queue->head++] = byte;
    queue->bytes[queue->head++] = kind == FLIP      ? byte ^ fault.value
                                  : kind == REPLACE ? fault.value
                                                    : byte;
}

static void send_to_board(uint8_t byte)
{
    carry(&to_board, byte);
}

static void send_to_host(uint8_t byte)
{
    carry(&to_host, byte);
}

/* Moves one byte. When none is on its way, the client's time runs out. */
static bool advance(void)
{
    if (fault.kind == RESET && carried > fault.place)
        return false;
    if (to_board.tail != to_board.head) {
        gw_inbox_put(&mock_inbox, to_board.bytes[to_board.tail++]);
    } else if (to_host.tail != to_host.head) {
        gw_client_receive(&client, to_host.bytes[to_host.tail++]);
    } else if (client.finished) {
        return false;
    } else {
        retries++;
        gw_client_retry(&client);
    }
    return true;
}

static bool no_more_input(gw_reader *reader)
{
    (void)reader;
    return false;
}

static bool append(void *context, const uint8_t *bytes, size_t count)
{
    strncat(context, (const char *)bytes, count);
    return true;
}

static void start(const exchange *job)
{
    static uint8_t buffers[2][256];
    output[0] = message_text[0] = '\0';
    gw_writer_init(&out, buffers[0], sizeof buffers[0], append, output);
    gw_writer_init(&messages, buffers[1], sizeof buffers[1], append, message_text);
    gw_reader_init(&in, no_more_input, NULL, NULL, &messages);
    in.at = (const uint8_t *)job->input;
    in.end = in.at + strlen(job->input);
    client = (gw_client){
        .send = send_to_board, .words = job->words, .in = &in, .out = &out, .log = &messages};
    gw_client_start(&client, 253);
}

static void begin(const exchange *job, line_fault chosen)
{
    fault = chosen;
    carried = retries = 0;
    to_board.tail = to_board.head;
    to_host.tail = to_host.head;
    start(job);
}

/* True if the job ran to its end. Otherwise it must have failed, with only whole answers. */
static bool check_result(const exchange *job)
{
    gw_flush(&out);
    gw_flush(&messages);
    CHECK(client.finished);
    if (client.problem != NULL) {
        CHECK_EQUAL(client.status, GW_EXIT_FAILED);
        CHECK(output[0] == '\0' || strcmp(output, job->output) == 0);
        return false;
    }
    CHECK_EQUAL(client.status, job->status);
    CHECK(strcmp(output, job->output) == 0);
    CHECK(strcmp(message_text, job->messages) == 0);
    return true;
}

static bool run(const exchange *job, line_fault chosen)
{
    begin(job, chosen);
    mock_board_run(send_to_host, advance, NULL);
    if (fault.kind == RESET) {
        fault.kind = NONE;
        mock_board_run(send_to_host, advance, NULL);
    }
    return check_result(job);
}

static uint32_t length_of(const exchange *job)
{
    CHECK(run(job, (line_fault){NONE, 0, 0}));
    CHECK_EQUAL(retries, 0);
    return carried;
}

/* Gives at how many places the fault ends the job. */
static uint32_t failures_everywhere(fault_kind kind, uint8_t value)
{
    uint32_t failures = 0;
    for (uint8_t i = 0; i < 2; i++) {
        const exchange *const job = i == 0 ? &good : &bad;
        for (uint32_t place = length_of(job); place-- != 0;)
            failures += !run(job, (line_fault){kind, place, value});
    }
    return failures;
}

static void lost_and_doubled_bytes_are_retried(void)
{
    CHECK_EQUAL(failures_everywhere(LOSE, 0), 0);
    CHECK_EQUAL(failures_everywhere(DOUBLE, 0), 0);
}

/* Only a byte that turns into Ctrl-C ends a job. */
static void corrupted_bytes_are_retried_or_reported(void)
{
    for (uint8_t bit = 0; bit < 8; bit++)
        CHECK(failures_everywhere(FLIP, (uint8_t)(1U << bit)) < 10);
    CHECK_EQUAL(failures_everywhere(REPLACE, GW_PACKET_START), 0);
    CHECK_EQUAL(failures_everywhere(REPLACE, GW_PACKET_ESCAPE), 0);
    CHECK_EQUAL(failures_everywhere(REPLACE, '\r'), 0);
    CHECK(failures_everywhere(REPLACE, GW_CTRL_C) > 0);
}

static void a_cut_line_is_reported(void)
{
    for (uint32_t place = length_of(&good); place-- != 0;) {
        CHECK(!run(&good, (line_fault){CUT, place, 0}));
        CHECK_EQUAL(retries, GW_CLIENT_TRIES);
    }
}

static void a_reset_is_reported(void)
{
    failures_everywhere(RESET, 0);
    CHECK(!run(&good, (line_fault){RESET, length_of(&good) / 2, 0}));
    CHECK(client.problem != NULL && strstr(client.problem, "was reset") != NULL);
}

static exchange many_cases(void)
{
    static char input[8 * 300], answers[2 * 300 + 1];
    for (size_t i = 0; i < 300; i++) {
        memcpy(input + 7 * i, "1 2\nra\n", 8);
        memcpy(answers + 2 * i, "1\n", 3);
    }
    return (exchange){{"rescue"}, input, answers, "", GW_EXIT_OK};
}

static void a_noisy_line_gives_no_wrong_answer(void)
{
    uint32_t finished = 0;
    for (uint32_t i = 0; i < 200; i++)
        finished += run(&good, (line_fault){NOISE, 0, 0});
    CHECK(finished > 190);
}

/* A time-out at each moment when a searching board looks at its inbox. */
static void dawdle(void)
{
    if (mock_shell.reply.kind != GW_LINK_BUSY || client.finished)
        return;
    while (to_host.tail != to_host.head)
        gw_client_receive(&client, to_host.bytes[to_host.tail++]);
    busy_replies += client.parser.packet.kind == GW_LINK_BUSY;
    gw_client_retry(&client);
    while (to_board.tail != to_board.head)
        gw_inbox_put(&mock_inbox, to_board.bytes[to_board.tail++]);
}

static void a_busy_board_is_waited_for(void)
{
    const exchange job = many_cases();
    begin(&job, (line_fault){NONE, 0, 0});
    mock_board_run(send_to_host, advance, dawdle);
    CHECK(check_result(&job));
    CHECK(busy_replies > 10 * GW_CLIENT_TRIES);
}

static uint32_t takeover_place;

static bool advance_to_takeover(void)
{
    if (carried > takeover_place) {
        takeover_place = UINT32_MAX;
        to_board.head = to_board.tail;
        to_host.head = to_host.tail;
        start(&good);
    }
    return advance();
}

static void a_new_client_takes_over_from_a_killed_one(void)
{
    for (uint32_t place = length_of(&bad); place-- != 0;) {
        begin(&bad, (line_fault){NONE, 0, 0});
        takeover_place = place;
        mock_board_run(send_to_host, advance_to_takeover, NULL);
        CHECK(check_result(&good));
    }
}

static void a_client_takes_over_from_a_person(void)
{
    static const char *const typed[] = {"resc", "rescue\r2 2\rr.\r", "graze\rnonsense\r"};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        begin(&good, (line_fault){NONE, 0, 0});
        to_board.head = to_board.tail;
        for (const char *key = typed[i]; *key != '\0'; key++)
            send_to_board((uint8_t)*key);
        start(&good);
        mock_board_run(send_to_host, advance, NULL);
        CHECK(check_result(&good));
    }
}

/* The format is frozen, so these bytes stand in for a released board. Any CRC-32 confirms them. */
static void the_wire_format_stays(void)
{
    static const uint8_t open[] = {0xC0, 0x4F, 0xFE, 0x00, 0xDC, 0xDF, 0xB8, 0x0E};
    static const uint8_t later_version[] = {2, 63};
    begin(&good, (line_fault){NONE, 0, 0});
    CHECK_EQUAL(carried, sizeof open);
    for (size_t i = 0; i < sizeof open; i++)
        CHECK_EQUAL(to_board.bytes[to_board.tail++], open[i]);
    gw_packet_send(&(gw_packet){GW_LINK_READY, 254, 2, later_version}, send_to_host);
    while (to_host.tail != to_host.head)
        gw_client_receive(&client, to_host.bytes[to_host.tail++]);
    CHECK(client.problem != NULL && strstr(client.problem, "version") != NULL);
}

int main(void)
{
    RUN(lost_and_doubled_bytes_are_retried);
    RUN(corrupted_bytes_are_retried_or_reported);
    RUN(a_cut_line_is_reported);
    RUN(a_reset_is_reported);
    RUN(a_noisy_line_gives_no_wrong_answer);
    RUN(a_busy_board_is_waited_for);
    RUN(a_new_client_takes_over_from_a_killed_one);
    RUN(a_client_takes_over_from_a_person);
    RUN(the_wire_format_stays);
    return check_finish();
}
