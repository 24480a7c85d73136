/* The RP2040's registers: its emulator has no pins, resets or errors, and every clock is ready. */
#include "../../support/chip.h"

#include "../../../port/board/pico/board.c" /* NOLINT(bugprone-suspicious-include) */

static void it_is_set_up_while_running_from_another_pll(void)
{
    static const chip_access awaited[] = {
        {0x40024004, 0x00001000}, {0x40024004, 0x80001000}, {0x40008044, 2}, {0x40008044, 1},
        {0x40008038, 1},          {0x40008038, 4},          {0x4000C008, 0}, {0x4000C008, 0x1000},
        {0x40028000, 1},          {0x40028000, 0x80000001}, {0x40008044, 1}, {0x40008044, 2},
        {0x4000C008, 0x120},      {0x4000C008, 0x400120}};
    chip_reset();
    for (size_t i = 0; i < COUNT_OF(awaited); i++)
        chip_queue(awaited[i].address, awaited[i].value);
    chip_preset(0x4000803C, 0x21);
    chip_preset(0x4000C000, 0x01000000);
    chip_preset(0x40028004, 0x2D);
    chip_preset(0x4001C008, 0x56);
    board_init();
    CHECK_WRITES({0x4002400C, 3000}, {0x40024000, 0xFABAA0}, {0x4000803C, 0x20}, {0x40008030, 2},
                 {0x4000C000, 0x01001000}, {0x4000C000, 0x01000000}, {0x40028008, 125},
                 {0x40028004, 0x0C}, {0x4002800C, 0x62000}, {0x40028004, 0x04}, {0x4000803C, 0},
                 {0x4000803C, 1}, {0x40008048, 0x800}, {0x4000C000, 0x01400120},
                 {0x4000C000, 0x01000000}, {0x4001C008, 0x5A}, {0x40014004, 2}, {0x4001400C, 2},
                 {0x40034024, 67}, {0x40034028, 52}, {0x4003402C, 0x70}, {0x40034038, 0x50},
                 {0x40034030, 0x301});
}

static void sending_waits(void)
{
    chip_reset();
    chip_queue(0x40034018, 0x38);
    chip_queue(0x40034018, 0x18);
    board_send('a');
    CHECK_WRITES({0x40034000, 'a'});
}

static void a_damaged_or_lost_byte_is_reported(void)
{
    static const struct {
        uint32_t flags, status;
        const char *received;
    } cases[] = {{0, 0, "a"},      {0x100, 0, "!a"}, {0x200, 0, "!a"},
                 {0x400, 0, "!a"}, {0x800, 0, "!a"}, {0, 8, "!a"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        chip_reset();
        chip_check_received(board_interrupt, 0, "");
        chip_preset(0x40034018, 0x10);
        chip_preset(0x40034004, cases[i].status);
        chip_queue(0x40034018, 0);
        chip_queue(0x40034000, cases[i].flags | 'a');
        chip_check_received(board_interrupt, 9, cases[i].received);
        CHECK_EQUAL(register_read(0x40034004), 0);
    }
}

static void the_watchdog_resets_all_but_the_oscillators(void)
{
    chip_reset();
    board_reset();
    CHECK_WRITES({0x40010008, 0x1FFFC}, {0x40058000, 0x80000000});
}

int main(void)
{
    RUN(it_is_set_up_while_running_from_another_pll);
    RUN(sending_waits);
    RUN(a_damaged_or_lost_byte_is_reported);
    RUN(the_watchdog_resets_all_but_the_oscillators);
    return check_finish();
}
