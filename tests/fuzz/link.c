/* The link's client. An input that starts with 'x' is a board's side of the talk, and may be
 * anything. Otherwise its first byte sets how bad the line to a real shell is, and the rest is a
 * request, which must get the answer that it gets directly, or a reported failure. */
#include "../../port/host/tool/remote/client.h"
#include "../support/random.h"
#include "mock_job.h"
#include "wire.h"

#include <string.h>

static gw_client client;
static capture out, log_text;
static uint32_t fault_one_in;

static struct {
    uint8_t bytes[1 << 16];
    uint16_t head, tail;
} to_board;

/* Loses, doubles or changes a byte now and then. */
static void carry(uint8_t byte, void (*deliver)(uint8_t byte))
{
    const uint32_t fault = fault_one_in != 0 ? random_below(3 * fault_one_in) : UINT32_MAX;
    if (fault == 0)
        return;
    if (fault == 1)
        deliver(byte);
    deliver(fault == 2 ? (uint8_t)random_below(256) : byte);
}

static void queue_for_board(uint8_t byte)
{
    to_board.bytes[to_board.head++] = byte;
}

static void give_to_client(uint8_t byte)
{
    gw_client_receive(&client, byte);
}

static void client_sends(uint8_t byte)
{
    carry(byte, queue_for_board);
}

static void board_sends(uint8_t byte)
{
    carry(byte, give_to_client);
}

/* With nothing on its way, the client's time runs out. */
static bool board_waits(void)
{
    if (to_board.tail != to_board.head)
        gw_inbox_put(&mock_inbox, to_board.bytes[to_board.tail++]);
    else if (client.finished)
        return false;
    else
        gw_client_retry(&client);
    return true;
}

static void start_client(const char *const *words, span input)
{
    static feed file;
    to_board.tail = to_board.head;
    client = (gw_client){.send = client_sends,
                         .words = words,
                         .out = capture_begin(&out),
                         .log = capture_begin(&log_text)};
    client.in = feed_begin(&file, input, 1 + random_below(400), client.log);
    gw_client_start(&client, 0);
}

static void face_any_board(span script)
{
    fault_one_in = 0;
    start_client((const char *const[]){"rescue", "--judge", NULL}, script);
    while (script.size != 0)
        wire_play(&script, give_to_client);
    for (uint32_t retries = 0; !client.finished; retries++) {
        REQUIRE(retries <= GW_CLIENT_TRIES);
        gw_client_retry(&client);
    }
    REQUIRE(client.status <= GW_EXIT_USAGE);
    REQUIRE(client.problem == NULL || client.status == GW_EXIT_FAILED);
}

static void face_real_board(span input)
{
    static request asked;
    static outcome direct;
    const uint32_t badness = take(&input, 8);
    fault_one_in = badness != 0 ? 8192U >> badness : 0;
    request_parse(&asked, input);
    request_run(&asked, AS_BOARD, 0, &direct);
    start_client(asked.words, asked.input);
    mock_board_run(board_sends, board_waits, NULL);
    gw_flush(client.out);
    gw_flush(client.log);
    /* The shell has answers of its own for help, for a file's name and for too many words. */
    if (!direct.ran || direct.names_file || direct.out.writer.failed ||
        asked.words[GW_SHELL_LINE_BYTES / 5] != NULL)
        return;
    if (client.problem != NULL) {
        REQUIRE(fault_one_in != 0 || strstr(client.problem, "too long") != NULL);
        REQUIRE(out.size <= direct.out.size && memcmp(out.bytes, direct.out.bytes, out.size) == 0);
        return;
    }
    REQUIRE(client.status == direct.status && capture_equals(&out, &direct.out));
    REQUIRE(capture_equals(&log_text, &direct.log));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const span input = {data, size};
    random_seed(seed_of(input));
    if (size != 0 && data[0] == 'x')
        face_any_board(input);
    else
        face_real_board(input);
    return 0;
}
