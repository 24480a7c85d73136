/* A command line on a board, whichever way it came. */
#include "../commands/puzzle.h"
#include "../console.h"
#include "link.h"
#include "shell_parts.h"

#include <gridwave/rescue.h>

#define WORDS_MOST (GW_SHELL_LINE_BYTES / 5)

void gw_shell_begin(gw_shell *shell, gw_source *source, gw_sink *sink,
                    bool (*interrupted)(void *context))
{
    shell->abandoned = false;
    gw_writer_init(&shell->out, shell->out_bytes, sizeof shell->out_bytes, sink, shell);
    gw_writer_init(&shell->log, shell->log_bytes, sizeof shell->log_bytes, sink, shell);
    gw_reader_init(&shell->in, source, shell, NULL, &shell->log);
    shell->job = (gw_job){.in = &shell->in,
                          .out = &shell->out,
                          .log = &shell->log,
                          .arena = shell->arena,
                          .arena_size = shell->arena_size,
                          .interrupted = interrupted,
                          .context = shell};
}

static void write_info(gw_shell *shell)
{
    gw_writer *const out = &shell->out;
    gw_write_text(out, GW_TEXT("board "));
    gw_write_text(out, shell->board);
    gw_print(out, GW_TEXT("\nversion " GW_VERSION "\nmemory % bytes\nrescue up to % square\n"),
             (uint32_t)shell->arena_size, gw_puzzle_largest(&shell->job, GW_RESCUE_BITS));
    gw_print(out, GW_TEXT("graze and minemap up to % square\n"), gw_puzzle_largest(&shell->job, 1),
             0);
    if (shell->stack_size != 0)
        gw_print(out, GW_TEXT("stack peak % of % bytes\n"), (uint32_t)shell->stack_peak(),
                 (uint32_t)shell->stack_size);
}

static uint8_t run_words(gw_shell *shell, const char *const *words)
{
    gw_job *const job = &shell->job;
    if (words[0] != NULL && words[1] == NULL) {
        if (gw_text_equals(words[0], GW_TEXT("info"))) {
            write_info(shell);
            return GW_EXIT_OK;
        }
        if (gw_text_equals(words[0], GW_TEXT("help")))
            gw_write_text(job->out, GW_TEXT("Name no FILE. Ctrl-C abandons a job.\ninfo\n"));
    }
    gw_exit status;
    if (!gw_console_parse(job, words, &status))
        return status == GW_EXIT_USAGE ? GW_LINK_UNSUPPORTED : (uint8_t)status;
    if (job->file != NULL)
        return (uint8_t)gw_usage_error(job, GW_TEXT("a board has no files, so leave out"),
                                       job->file);
    return (uint8_t)gw_console_run(job);
}

uint8_t gw_shell_run(gw_shell *shell, uint8_t first, uint8_t end)
{
    const char *words[WORDS_MOST + 1];
    uint8_t count = 0;
    uint8_t at = first;
    for (shell->line[end] = '\0'; at < end && count < WORDS_MOST; count++) {
        words[count] = (const char *)&shell->line[at];
        while (shell->line[at++] != '\0') {
        }
    }
    words[count] = NULL;

    uint8_t status = GW_EXIT_FAILED;
    if (at < end || end == GW_SHELL_LINE_BYTES)
        gw_print(&shell->log,
                 GW_TEXT("gridwave: a command's limits are % characters and % words\n"),
                 GW_SHELL_LINE_BYTES - 1, WORDS_MOST);
    else
        status = run_words(shell, words);
    gw_flush(&shell->out);
    gw_flush(&shell->log);
    return status;
}
