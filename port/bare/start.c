/* From reset to port_main, and from a fault back to reset. */
#include "../port.h"
#include "layout.h"

enum { STACK_PAINT = 0xA5, START_FRAME_MOST = 48 };

/* Turns of a loop that outlast the UART's queue and any board's watchdog. */
#define PAUSE_TURNS UINT32_C(200000)

size_t port_stack_size(void)
{
    return bytes_between(stack_start, stack_end);
}

size_t port_stack_peak(void)
{
    const volatile uint8_t *at = stack_start;
    size_t peak = port_stack_size();
    while (peak != 0 && *at++ == STACK_PAINT)
        peak--;
    return peak;
}

static void prepare_memory(void)
{
    const GW_ROM uint8_t *from = data_load;
    for (size_t i = 0; i < bytes_between(data_start, data_end); i++)
        data_start[i] = *from++;
    for (size_t i = 0; i < bytes_between(bss_start, bss_end); i++)
        bss_start[i] = 0;
    volatile uint8_t *const stack = stack_start;
    for (size_t i = 0; i < port_stack_size() - START_FRAME_MOST; i++)
        stack[i] = STACK_PAINT;
}

__attribute__((used)) void port_start(void)
{
    board_init();
    prepare_memory();
    cpu_enable_interrupts();
    port_main();
}

static void send_text(gw_text text)
{
    while (*text != '\0')
        board_send((uint8_t)*text++);
}

static void pause(void)
{
    for (uint32_t turn = 0; turn < PAUSE_TURNS; turn++)
        __asm__ volatile("");
}

__attribute__((used)) void port_fault(uint32_t cause)
{
    send_text(GW_TEXT("\r\nfault 0x"));
    for (uint8_t digits = 0; digits < 8; digits++, cause <<= 4) {
        const uint8_t digit = (uint8_t)(cause >> 28);
        board_send((uint8_t)(digit < 10 ? '0' + digit : 'a' + digit - 10));
    }
    send_text(GW_TEXT(": resetting\r\n"));
    pause();
    board_reset();
    pause();
    /* Only an emulator that has no watchdog gets here. */
    cpu_entry();
    __builtin_unreachable();
}
