/* The console for a person at a terminal. It gives way to the link when an OPEN comes. */
#include "shell_parts.h"

enum { CTRL_D = 0x04, DELETE = 0x7F };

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

/* The next event, with every kind of line end as '\n'. */
static int16_t next_key(gw_shell *shell)
{
    int16_t key = gw_shell_receive(shell, true);
    if (key == '\n' && shell->after_cr)
        key = gw_shell_receive(shell, true);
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

/* Echoes and edits a line in `bytes`, and gives the event that ended it: '\n', which is not stored,
 * Ctrl-C, Ctrl-D, one that is no byte, or 0 if `bytes` is full. */
static int16_t edit_line(gw_shell *shell, uint8_t *bytes, uint8_t *length)
{
    for (*length = 0; *length < GW_SHELL_LINE_BYTES;) {
        const int16_t key = next_key(shell);
        keep_up(shell);
        if (key < 0 || key == GW_CTRL_C || key == CTRL_D || key == '\n') {
            if (key == '\n' || *length != 0)
                say(shell, GW_TEXT("\n"));
            return key;
        }
        if (key != '\b' && key != DELETE) {
            bytes[(*length)++] = (uint8_t)key;
            echo(shell, (uint8_t)key);
        } else if (*length != 0) {
            --*length;
            say(shell, GW_TEXT("\b \b"));
        }
    }
    return 0;
}

static bool typed_interrupted(void *context)
{
    gw_shell *const shell = context;
    if (gw_inbox_is_full(shell->inbox) && ++shell->full_polls >= FULL_POLLS_MOST) {
        gw_inbox_lose(shell->inbox);
        shell->resume();
    }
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
    uint8_t length = 0;
    int16_t key = CTRL_D;
    if (shell->input_open)
        key = edit_line(shell, shell->input, &length);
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
    if (key < 0)
        gw_fail(in, GW_TEXT("input was lost or garbled: send it slower, or use --port"), 0, 0);
    return length != 0;
}

/* Drops what is left of an input, so that it is not taken for commands. */
static void skip_input(gw_shell *shell)
{
    if (shell->input_open && shell->inbox->urgent == 0)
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
    uint8_t length;
    int16_t key = edit_line(shell, shell->line, &length);
    const bool too_long = key == 0;
    while (key == 0)
        key = edit_line(shell, shell->line, &length);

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
    if (shell->inbox->urgent == 0)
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
    if (shell->opening)
        gw_shell_serve_link(shell);
    else
        serve_typed(shell);
    return !shell->closed;
}
