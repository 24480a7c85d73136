/* The FE310's registers: QEMU's UART works with no clock, pins or enables. */
#include "../../support/chip.h"

#include "../../../port/board/hifive1b/board.c" /* NOLINT(bugprone-suspicious-include) */

static void it_is_set_up_after_a_bootloader(void)
{
    chip_reset();
    chip_preset(0x10008008, 0x00010DF1);
    chip_preset(0x1001203C, 0xFFFFFFFF);
    for (uint32_t oscillator = 0x10008000; oscillator <= 0x10008004; oscillator += 4) {
        chip_queue(oscillator, 4);
        chip_queue(oscillator, 0x40000004);
        chip_queue(oscillator, 0xC0000004);
    }
    board_init();
    CHECK_WRITES({0x1000001C, 0x51F15E}, {0x10000000, 0}, {0x10008000, 0x40000004},
                 {0x10008008, 0x00000DF1}, {0x10008004, 0x40000004}, {0x10008008, 0x00060DF1},
                 {0x1000800C, 0x100}, {0x10008008, 0x00070DF1}, {0x10014000, 0}, {0x10013018, 138},
                 {0x10013008, 1}, {0x1001300C, 1}, {0x10013010, 2}, {0x10012004, 0x10000},
                 {0x1001203C, 0xFFFCFFFF}, {0x10012038, 0x30000}, {0x0C00000C, 1}, {0x0C002000, 8},
                 {0x0C002004, 0}, {0x0C200000, 0});
}

static void sending_waits(void)
{
    chip_reset();
    chip_queue(0x10013000, 0x80000000);
    chip_queue(0x10013000, 0);
    board_send('a');
    CHECK_WRITES({0x10013000, 'a'});
}

static void traffic_during_a_pause_is_a_loss(void)
{
    chip_reset();
    chip_preset(0x10013004, 0x80000000);
    chip_queue(0x0C200004, 3);
    chip_queue(0x10013004, 'a');
    chip_queue(0x10013004, 'b');
    chip_check_received(board_interrupt, 9, "ab");
    board_pause();
    chip_queue(0x10012024, 0x20000);
    chip_check_received(board_resume, 9, "");
    CHECK_WRITES({0x0C200004, 3}, {0x0C200000, 1}, {0x10012024, 0x10000}, {0x0C200000, 0});
    chip_queue(0x10012024, 0x10000);
    chip_check_received(board_resume, 9, "!");
}

static void the_watchdog_resets(void)
{
    chip_reset();
    board_reset();
    CHECK_WRITES({0x1000001C, 0x51F15E}, {0x10000020, 1}, {0x1000001C, 0x51F15E},
                 {0x10000000, 0x1100});
}

int main(void)
{
    RUN(it_is_set_up_after_a_bootloader);
    RUN(sending_waits);
    RUN(traffic_during_a_pause_is_a_loss);
    RUN(the_watchdog_resets);
    return check_finish();
}
