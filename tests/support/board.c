#include "board.h"

#include "check.h"

gw_inbox mock_inbox;
gw_shell mock_shell;

static void do_nothing(void)
{
}

static size_t stack_peak(void)
{
    return 12;
}

void mock_board_run(void (*send)(uint8_t byte), bool (*wait)(void), void (*resume)(void))
{
    mock_inbox = (gw_inbox){0};
    mock_shell = (gw_shell){.inbox = &mock_inbox,
                            .send = send,
                            .resume = resume != NULL ? resume : do_nothing,
                            .wait = wait,
                            .stack_peak = stack_peak,
                            .stack_size = 34,
                            .board = "mock",
                            .arena = guarded_alloc(MOCK_BOARD_ARENA),
                            .arena_size = MOCK_BOARD_ARENA};
    gw_shell_greet(&mock_shell);
    while (gw_shell_serve(&mock_shell)) {
    }
    guarded_free(mock_shell.arena);
}
