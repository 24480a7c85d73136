/* Runs an ordinary `main` that prints with putchar and puts, then prints "exit STATUS". */
#include "../port.h"

int main(void);

bool port_has_room(void)
{
    return true;
}

void port_received(uint8_t byte)
{
    (void)byte;
}

void port_lost(void)
{
}

int putchar(int c)
{
    if (c == '\n')
        board_send('\r');
    board_send((uint8_t)c);
    return (uint8_t)c;
}

static void put_text(const char *text)
{
    while (*text != '\0')
        putchar(*text++);
}

int puts(const char *text)
{
    put_text(text);
    return putchar('\n');
}

void port_main(void)
{
    const uint8_t status = (uint8_t)main();
    put_text("exit ");
    if (status >= 100)
        putchar('0' + status / 100);
    if (status >= 10)
        putchar('0' + status / 10 % 10);
    putchar('0' + status % 10);
    putchar('\n');
    for (const bool woken = false;;)
        cpu_sleep(&woken);
}
