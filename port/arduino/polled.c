#include "polled.h"

#include "../console/serial/shell.h"

static gw_inbox inbox;
static gw_shell shell;

/* What a full inbox cannot take stays with the line. */
static void fill_inbox(void)
{
    /* A packet may well fill the line, and has a checksum to tell whether that did harm. */
    if (!shell.linked && line_is_full())
        gw_inbox_lose(&inbox);
    while (!gw_inbox_is_full(&inbox)) {
        const int byte = line_read();
        if (byte < 0)
            break;
        gw_inbox_put(&inbox, (uint8_t)byte);
    }
}

static void send_byte(uint8_t byte)
{
    line_write(byte);
    fill_inbox();
}

static void resume_input(void)
{
    line_yield();
    fill_inbox();
}

/* The shell calls resume_input again at once. */
static bool await_input(void)
{
    return true;
}

void polled_begin(void *arena, size_t arena_size)
{
    shell = (gw_shell){.inbox = &inbox,
                       .send = send_byte,
                       .resume = resume_input,
                       .wait = await_input,
                       .board = GW_TEXT("arduino"),
                       .arena = arena,
                       .arena_size = arena_size};
    gw_shell_greet(&shell);
}

void polled_serve(void)
{
    gw_shell_serve(&shell);
}
