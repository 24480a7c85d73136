/* The STM32F405's registers: QEMU has no clock control and no pins. */
#include "../../support/chip.h"

#include "../../../port/board/stm32f405/board.c" /* NOLINT(bugprone-suspicious-include) */

static void it_is_set_up_after_a_bootloader(void)
{
    chip_reset();
    chip_preset(0x40023800, 0x03030080);
    chip_queue(0x40023808, 0x8);
    chip_queue(0x40023808, 0x0);
    chip_preset(0x40023830, 0x00100000);
    chip_preset(0x40020800, 0xFFFFFFFF);
    board_init();
    CHECK_WRITES({0x40023800, 0x03030081}, {0x40023808, 0}, {0x40023830, 0x00100004},
                 {0x40023844, 0x20}, {0x40020820, 0x08000000}, {0x40020800, 0xFFFFEFFF},
                 {0x40020820, 0x88000000}, {0x40020800, 0xFFFFAFFF}, {0x4002080C, 0x4000},
                 {0x40011408, 139}, {0x4001140C, 0x202C});
}

static void sending_waits(void)
{
    chip_reset();
    chip_queue(0x40011400, 0x20);
    chip_queue(0x40011400, 0x80);
    board_send('a');
    CHECK_WRITES({0x40011404, 'a'});
}

static void an_overrun_is_reported(void)
{
    static const struct {
        uint32_t status;
        const char *received;
    } cases[] = {{0xA0, "a"}, {0xA8, "!a"}, {0xA2, "!a"}, {0xA4, "!a"}, {0x88, "!"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        chip_reset();
        chip_queue(0x40011400, cases[i].status);
        chip_check_received(board_interrupt, 0, "");
        chip_queue(0x40011400, cases[i].status);
        chip_queue(0x40011404, 'a');
        chip_check_received(board_interrupt, 9, cases[i].received);
    }
}

int main(void)
{
    RUN(it_is_set_up_after_a_bootloader);
    RUN(sending_waits);
    RUN(an_overrun_is_reported);
    return check_finish();
}
