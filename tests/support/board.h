/* A board's shell on the host. The test plays the serial line. */
#ifndef TESTS_BOARD_H
#define TESTS_BOARD_H

#include "../../port/console/serial/shell.h"

enum { MOCK_BOARD_ARENA = 13000 };

extern gw_inbox mock_inbox;
extern gw_shell mock_shell;

/* Resets the board, and runs it until `wait` gives false. `resume` may be null. */
void mock_board_run(void (*send)(uint8_t byte), bool (*wait)(void), void (*resume)(void));

#endif
