/* The image that `make firmware` builds: the console, on the board's UART. */
#include "../console/serial/shell.h"
#include "../port.h"
#include "layout.h"

static gw_inbox inbox;
static gw_shell shell;
static volatile bool woken, paused;

/* A full inbox leaves further bytes with the UART. An emulator then holds them back, where it would
 * otherwise send faster than any program can read. A real UART soon overruns, and reports that. */
bool port_has_room(void)
{
    if (!gw_inbox_is_full(&inbox))
        return true;
    paused = true;
    board_pause();
    return false;
}

static void resume_input(void)
{
    if (paused && !gw_inbox_is_full(&inbox)) {
        paused = false;
        board_resume();
    }
}

void port_received(uint8_t byte)
{
    gw_inbox_put(&inbox, byte);
    woken = true;
}

void port_lost(void)
{
    gw_inbox_lose(&inbox);
    woken = true;
}

static bool await_input(void)
{
    cpu_sleep(&woken);
    woken = false;
    return true;
}

void port_main(void)
{
    shell.inbox = &inbox;
    shell.send = board_send;
    shell.resume = resume_input;
    shell.wait = await_input;
    shell.stack_peak = port_stack_peak;
    shell.stack_size = port_stack_size();
    shell.board = GW_TEXT(PORT_BOARD);
    shell.arena = arena_start;
    shell.arena_size = bytes_between(arena_start, arena_end);
    gw_shell_greet(&shell);
    for (;;)
        gw_shell_serve(&shell);
}
