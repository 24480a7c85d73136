/* The ATmega328P's registers: QEMU has no baud rate and no watchdog. */
#include "../../support/chip.h"

#include "../../../port/board/uno/board.c" /* NOLINT(bugprone-suspicious-include) */

static void it_is_set_up(void)
{
    chip_reset();
    board_init();
    CHECK_WRITES({0x54, 0}, {0x60, 0x18}, {0x60, 0}, {0xC0, 0x02}, {0xC5, 0}, {0xC4, 16},
                 {0xC2, 0x06}, {0xC1, 0x98});
    board_pause();
    board_reset();
    CHECK_WRITES({0xC1, 0x18}, {0x60, 0x18}, {0x60, 0x08});
}

static void sending_waits(void)
{
    chip_reset();
    chip_queue(0xC0, 0x82);
    chip_queue(0xC0, 0x22);
    board_send('a');
    CHECK_WRITES({0xC6, 'a'});
}

static void an_overrun_is_reported(void)
{
    chip_reset();
    chip_preset(0xC6, 'a');
    chip_preset(0xC0, 0xA2);
    chip_check_received(board_interrupt, 0, "");
    chip_check_received(board_interrupt, 9, "a");
    chip_preset(0xC0, 0xAA);
    chip_check_received(board_interrupt, 9, "!a");
    chip_preset(0xC0, 0xB2);
    chip_check_received(board_interrupt, 9, "!a");
}

int main(void)
{
    RUN(it_is_set_up);
    RUN(sending_waits);
    RUN(an_overrun_is_reported);
    return check_finish();
}
