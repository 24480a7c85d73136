/* A board's serial line, with typing, packets, bursts and losses in any order. Whatever came, the
 * board must send nothing that harms a terminal, and must answer the next command. */
#include "../support/board.h"
#include "wire.h"

#include <string.h>

/* Steps of the script. The last two take a count of the steps that then come without a pause, or
 * while the board is sending. */
enum { LOSS = 0xF9, BURST = 0xFA, INTERRUPTIONS = 0xFB };

static const char last_command[] = "\003rescue\r1 4\rrx.a\r\004";
static const char last_answer[] = "\r\n4\r\n> ";

static span script, epilogue;
static uint32_t hurried, interrupting;
static gw_packet_parser sent;
static char screen[sizeof last_answer - 1];

static void to_board(uint8_t byte)
{
    gw_inbox_put(&mock_inbox, byte);
}

static void play_step(void)
{
    const uint8_t step = script.bytes[0];
    if (step < LOSS || step > INTERRUPTIONS) {
        wire_play(&script, to_board);
        return;
    }
    take(&script, 256);
    if (step == LOSS)
        gw_inbox_lose(&mock_inbox);
    else
        *(step == BURST ? &hurried : &interrupting) = 2 * take(&script, 256);
}

static bool on_wait(void)
{
    if (script.size == 0) {
        if (epilogue.size == 0)
            return false;
        wire_play(&epilogue, to_board);
        return true;
    }
    for (play_step(); hurried != 0 && script.size != 0; hurried--)
        play_step();
    return true;
}

static void from_board(uint8_t byte)
{
    const bool was_inside = sent.inside;
    const gw_packet_progress progress = gw_packet_parse(&sent, byte);
    REQUIRE(!was_inside ||
            (byte != GW_PACKET_START && (sent.inside || progress == GW_PACKET_READY)));
    if (progress == GW_PACKET_OUTSIDE) {
        REQUIRE((byte >= ' ' && byte != 0x7F) || byte == '\r' || byte == '\n' || byte == '\b');
        memmove(screen, screen + 1, sizeof screen - 1);
        screen[sizeof screen - 1] = (char)byte;
    }
    if (interrupting != 0 && script.size != 0) {
        interrupting--;
        play_step();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    script = (span){data, size};
    epilogue = (span){(const uint8_t *)last_command, sizeof last_command - 1};
    hurried = interrupting = 0;
    sent = (gw_packet_parser){0};
    mock_board_run(from_board, on_wait, NULL);
    REQUIRE(!sent.inside && memcmp(screen, last_answer, sizeof screen) == 0);
    return 0;
}
