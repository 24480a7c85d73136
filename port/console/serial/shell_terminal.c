/* The console for a person at a terminal. It gives way to the link when an OPEN comes. */
#include "shell_parts.h"

enum { CTRL_D = 0x04, CTRL_U = 0x15, ESCAPE = 0x1B, DELETE = 0x7F };

/* How edit_line can end, beside a key or one of the shell's events. */
enum { LINE_FULL = 0, ERASED_TOO_FAR = 1 };

/* A row that overflows the buffer goes to the job in parts. This many bytes stay to be edited. */
enum { ROW_TAIL_BYTES = GW_SHELL_LINE_BYTES / 2 };

/* How long a busy job lets a full inbox stand in the way of a Ctrl-C: a second or so. */
enum { FULL_POLLS_MOST = 1024 };

static void send_char(const gw_shell *shell, char c)
{
    if (c == '\n')
        shell->send('\r');
    shell->send((uint8_t)c);
}

static void say(const gw_shell *shell, gw_text text)
{
    while (*text != '\0' && !shell->silent)
        send_char(shell, *text++);
}

/* The next event but for what the arrows and other such keys send: ESC, then [ or O, parameters
 * and a final letter. */
static int16_t next_plain_key(gw_shell *shell)
{
    for (uint8_t opener = 0;;) {
        const int16_t key = gw_shell_receive(shell, true);
        if (key == ESCAPE || (opener == ESCAPE && (key == '[' || key == 'O')))
            opener = (uint8_t)key;
        else if (opener <= ESCAPE || key < ' ' || key >= DELETE)
            return key;
        else if (key >= '@')
            opener = 0;
    }
}

/* The next event, with every kind of line end as '\n'. */
static int16_t next_key(gw_shell *shell)
{
    int16_t key = next_plain_key(shell);
    if (key == '\n' && shell->after_cr)
        key = next_plain_key(shell);
    shell->after_cr = key == '\r';
    shell->full_polls = 0;
    return (int16_t)(key == '\r' ? '\n' : key);
}

/* Echo is slower than a paste, since each line end goes out as two bytes, so it may have to stop.
 */
static void keep_up(gw_shell *shell)
{
    if (shell->input_open && gw_inbox_count(shell->inbox) > GW_INBOX_BYTES / 2) {
        say(shell, GW_TEXT("...\n"));
        shell->silent = true;
    }
}

static void echo(const gw_shell *shell, uint8_t key)
{
    if (key == '\t')
        key = ' ';
    if (!shell->silent)
        shell->send((uint8_t)(key >= ' ' && key < DELETE ? key : '?'));
}

/* False if the part of the row that the job already has would have to go too. */
static bool erase(gw_shell *shell, bool whole_line)
{
    while (shell->typed != 0) {
        shell->typed--;
        say(shell, GW_TEXT("\b \b"));
        if (!whole_line)
            return true;
    }
    return !shell->row_begun;
}

/* Echoes and edits a line, of which `bytes` has shell->typed so far. Gives what ended it: '\n',
 * which is not stored, Ctrl-C, Ctrl-D, an event that is no byte, LINE_FULL or ERASED_TOO_FAR. */
static int16_t edit_line(gw_shell *shell, uint8_t *bytes)
{
    while (shell->typed < GW_SHELL_LINE_BYTES) {
        int16_t key = next_key(shell);
        keep_up(shell);
        if (key == '\b' || key == DELETE || key == CTRL_U) {
            if (erase(shell, key == CTRL_U))
                continue;
            key = ERASED_TOO_FAR;
        } else if (key == GW_SHELL_IN_PACKET && !shell->input_open) {
            continue;
        } else if (key >= 0 && key != GW_CTRL_C && key != CTRL_D && key != '\n') {
            bytes[shell->typed++] = (uint8_t)key;
            echo(shell, (uint8_t)key);
            continue;
        }
        if (key == '\n' || shell->typed != 0 || shell->row_begun)
            say(shell, GW_TEXT("\n"));
        return key;
    }
    return LINE_FULL;
}

static bool typed_interrupted(void *context)
{
    gw_shell *const shell = context;
    if (gw_inbox_is_full(shell->inbox) && ++shell->full_polls >= FULL_POLLS_MOST)
        gw_inbox_lose(shell->inbox);
    shell->resume();
    if (shell->inbox->urgent != 0)
        shell->abandoned = true;
    return shell->abandoned;
}

static bool typed_sink(void *context, const uint8_t *bytes, size_t count)
{
    if (typed_interrupted(context))
        return false;
    for (; count != 0; count--)
        send_char(context, (char)*bytes++);
    return true;
}

static bool typed_source(gw_reader *in)
{
    gw_shell *const shell = in->context;
    gw_flush(&shell->out);
    if (in->at == NULL) {
        shell->input_open = true;
        say(shell, GW_TEXT("Give the input, then Ctrl-D.\n"));
    }
    shell->typed = 0;
    for (; shell->row_begun && shell->typed < ROW_TAIL_BYTES; shell->typed++)
        shell->input[shell->typed] =
            shell->input[GW_SHELL_LINE_BYTES - ROW_TAIL_BYTES + shell->typed];
    int16_t key = CTRL_D;
    if (shell->input_open)
        key = edit_line(shell, shell->input);
    uint8_t length = shell->typed;
    shell->row_begun = key == LINE_FULL;
    if (key == LINE_FULL)
        length -= ROW_TAIL_BYTES;
    if (key == '\n')
        shell->input[length++] = '\n';
    in->at = shell->input;
    in->end = shell->input + length;
    if (key == CTRL_D || key == GW_CTRL_C)
        shell->input_open = false;
    if (key == GW_CTRL_C) {
        shell->abandoned = true;
        in->failed = true;
    }
    if (key == ERASED_TOO_FAR)
        gw_fail(in, GW_TEXT("cannot erase so far back"), 0, 0);
    if (key < 0)
        gw_fail(in, GW_TEXT("input was lost or garbled: send it slower, or use --port"), 0, 0);
    return length != 0;
}

/* Drops what is left of an input, so that it is not taken for commands. */
static void skip_input(gw_shell *shell)
{
    if (shell->input_open && shell->inbox->urgent != GW_CTRL_C)
        say(shell, GW_TEXT("Skipping input up to Ctrl-D.\n"));
    while (shell->input_open) {
        const int16_t key = next_key(shell);
        shell->input_open = key != CTRL_D && key != GW_CTRL_C && key != GW_SHELL_STOP;
    }
}

/* Ends each word with one null, and gives the new length. */
static uint8_t split_words(uint8_t *line, uint8_t length)
{
    uint8_t kept = 0;
    for (uint8_t i = 0; i < length; i++) {
        if (line[i] != ' ' && line[i] != '\t' && line[i] != '\0')
            line[kept++] = line[i];
        else if (kept != 0 && line[kept - 1] != '\0')
            line[kept++] = '\0';
    }
    return kept;
}

static void run_line(gw_shell *shell, uint8_t length)
{
    gw_shell_run(shell, 0, length);
    shell->silent = false;
    if (shell->abandoned)
        say(shell, GW_TEXT("abandoned\n"));
    /* A command that never read may have had its input pasted along with it. */
    else if (shell->in.at == NULL && shell->job.command != NULL)
        shell->input_open = gw_inbox_count(shell->inbox) > 1;
}

static void serve_typed(gw_shell *shell)
{
    bool too_long = false;
    int16_t key;
    shell->row_begun = false;
    do {
        shell->typed = 0;
        key = edit_line(shell, shell->line);
        too_long = too_long || key == LINE_FULL;
    } while (key == LINE_FULL);
    uint8_t length = shell->typed;

    gw_shell_begin(shell, typed_source, typed_sink, typed_interrupted);
    if (key == '\n') {
        length = too_long ? GW_SHELL_LINE_BYTES : split_words(shell->line, length);
        if (length != 0)
            run_line(shell, length);
    } else if (key == GW_INBOX_LOST) {
        say(shell, GW_TEXT("gridwave: input was lost\n"));
        shell->input_open = true;
    } else if (key < 0) {
        return;
    } else if (length == 0) {
        say(shell, GW_TEXT("\n"));
    }
    skip_input(shell);
    /* A Ctrl-C that is still unread will bring its own prompt. */
    if (shell->inbox->urgent != GW_CTRL_C)
        say(shell, GW_TEXT("> "));
}

void gw_shell_greet(gw_shell *shell)
{
    say(shell, GW_TEXT("\ngridwave " GW_VERSION " on "));
    say(shell, shell->board);
    say(shell, GW_TEXT(". Try 'help'.\n> "));
}

bool gw_shell_serve(gw_shell *shell)
{
    if (shell->opening) {
        gw_shell_serve_link(shell);
        if (shell->abandoned && !shell->opening)
            say(shell, GW_TEXT("\nabandoned\n> "));
    } else {
        serve_typed(shell);
    }
    return !shell->closed;
}
