/* The nRF51's registers: QEMU would run with most of them wrong. */
#include "../../support/chip.h"

#include "../../../port/board/microbit/board.c" /* NOLINT(bugprone-suspicious-include) */

#define SET_UP                                                                           \
    {0x40000100, 0}, {0x40000000, 1}, {0x50000508, 1U << 24}, {0x50000518, 1U << 24},    \
        {0x50000764, 0xC}, {0x4000250C, 24}, {0x40002514, 25}, {0x40002524, 0x01D7E000}, \
        {0x40002500, 4}, {0x40002304, 4}, {0x40002008, 1},                               \
    {                                                                                    \
        0x40002000, 1                                                                    \
    }

static void each_revision_is_set_up(void)
{
    for (uint32_t revision = 0; revision < 10; revision++) {
        chip_reset();
        chip_preset(0xF0000FE0, 1);
        chip_preset(0xF0000FE8, revision << 4 | 0xC);
        chip_queue(0x40000100, 0);
        chip_queue(0x40000100, 1);
        board_init();
        if (revision == 0 || revision == 1 || revision == 3)
            CHECK_WRITES({0x40000504, 0xC007FFDF}, {0x40006C18, 0x8000}, SET_UP);
        else
            CHECK_WRITES(SET_UP);
    }
}

static void sending_waits(void)
{
    chip_reset();
    chip_queue(0x4000211C, 0);
    chip_queue(0x4000211C, 1);
    board_send('a');
    CHECK_WRITES({0x4000211C, 0}, {0x4000251C, 'a'});
}

static void an_overrun_is_reported(void)
{
    chip_reset();
    chip_preset(0x40002108, 1);
    chip_check_received(board_interrupt, 0, "");
    chip_queue(0x40002518, 'a');
    chip_check_received(board_interrupt, 9, "a");
    chip_queue(0x40002108, 1);
    chip_queue(0x40002480, 1);
    chip_queue(0x40002518, 'b');
    chip_check_received(board_interrupt, 9, "!b");
    CHECK_WRITES({0x40002108, 0}, {0x40002480, 1}, {0x40002108, 0});
}

int main(void)
{
    RUN(each_revision_is_set_up);
    RUN(sending_waits);
    RUN(an_overrun_is_reported);
    return check_finish();
}
