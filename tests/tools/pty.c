/* Makes a pseudo-terminal and prints its name. Then `pty board` plays a board on it, and `pty
 * record` prints what is written to it. Either ends after a minute of silence. */
#include "../support/board.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int master;

static bool read_byte(uint8_t *byte)
{
    struct pollfd wanted = {.fd = master, .events = POLLIN};
    return poll(&wanted, 1, 60000) == 1 && read(master, byte, 1) == 1;
}

static void send_byte(uint8_t byte)
{
    if (write(master, &byte, 1) != 1)
        abort();
}

static bool await_byte(void)
{
    uint8_t byte;
    if (!read_byte(&byte))
        return false;
    gw_inbox_put(&mock_inbox, byte);
    return true;
}

int main(int argc, char **argv)
{
    master = posix_openpt(O_RDWR | O_NOCTTY);
    const char *const name =
        master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0 ? ptsname(master) : NULL;
    /* Holding the other end open lets clients come and go. */
    if (argc != 2 || name == NULL || open(name, O_RDWR | O_NOCTTY) < 0)
        return EXIT_FAILURE;
    setvbuf(stdout, NULL, _IONBF, 0);
    printf("%s\n", name);
    if (strcmp(argv[1], "board") == 0) {
        /* Until a client sets raw mode, the terminal would echo the banner back to the board. */
        poll(&(struct pollfd){.fd = master, .events = POLLIN}, 1, 60000);
        mock_board_run(send_byte, await_byte, NULL);
    } else {
        for (uint8_t byte; read_byte(&byte);)
            putchar(byte);
    }
    return EXIT_SUCCESS;
}
