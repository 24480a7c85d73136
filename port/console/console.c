#include "console.h"

#include "command_line.h"
#include "commands.h"

/* A larger ring would gain nothing and only take memory. */
#define RING_MOST_ON_DESKTOP (UINT32_C(1) << 20)
#define RING_MOST_ON_BOARD (UINT32_C(1) << 13)

static gw_exit flush_job(gw_job *job, gw_exit status)
{
    if (!gw_flush(job->out))
        status = GW_EXIT_FAILED;
    gw_flush(job->log);
    return status;
}

static bool asks_for_help(const char *word)
{
    return gw_text_equals(word, GW_TEXT("help")) || gw_text_equals(word, GW_TEXT("--help")) ||
           gw_text_equals(word, GW_TEXT("-h"));
}

static void find_command(gw_job *job, const GW_ROM gw_command *const GW_ROM *commands,
                         const char *name)
{
    for (; *commands != NULL; commands++) {
        if (gw_text_equals(name, (*commands)->name))
            job->command = *commands;
    }
}

/* For the job's command, or if it has none, for all. On a board it is just the usage lines. */
static gw_exit give_help(gw_job *job)
{
    if (job->desktop != NULL) {
        job->desktop->write_help(job);
    } else {
        for (const GW_ROM gw_command *const GW_ROM *each = gw_commands; *each != NULL; each++) {
            if (job->command == NULL || job->command == *each)
                gw_write_usage(job, job->out, *each);
        }
    }
    job->command = NULL;
    return GW_EXIT_OK;
}

/* Leaves `command` set only if there is a command to run. */
static gw_exit parse_words(gw_job *job, const char *const *words)
{
    if (words[0] == NULL)
        return gw_usage_error(job, GW_TEXT("expected a command"), NULL);
    if (gw_text_equals(words[0], GW_TEXT("--version"))) {
        gw_write_text(job->out, GW_TEXT("gridwave " GW_VERSION "\n"));
        return GW_EXIT_OK;
    }
    const bool help = asks_for_help(words[0]);
    if (help && *++words == NULL)
        return give_help(job);
    find_command(job, gw_commands, words[0]);
    if (job->desktop != NULL)
        find_command(job, job->desktop->commands, words[0]);
    if (job->command == NULL)
        return gw_usage_error(job, GW_TEXT("unknown command"), words[0]);

    job->options.help = help;
    if (!gw_parse_command_line(job, words + 1))
        return GW_EXIT_USAGE;
    if (job->options.help)
        return give_help(job);
    const uint32_t ring = job->options.ring.given ? job->options.ring.value : GW_RING_DEFAULT;
    const uint32_t most = job->desktop != NULL ? RING_MOST_ON_DESKTOP : RING_MOST_ON_BOARD;
    job->ring = (gw_index)(ring < most ? ring : most);
    return GW_EXIT_OK;
}

bool gw_console_parse(gw_job *job, const char *const *words, gw_exit *status)
{
    *status = flush_job(job, parse_words(job, words));
    return *status == GW_EXIT_OK && job->command != NULL;
}

gw_exit gw_console_run(gw_job *job)
{
    gw_exit status = job->command->run(job);
    if (status == GW_EXIT_OK && job->in->failed)
        status = GW_EXIT_FAILED;
    if (status == GW_EXIT_OK && job->options.stats) {
        gw_flush(job->out);
        gw_print(job->log, GW_TEXT("workspace % bytes\n"), (uint32_t)job->workspace_peak, 0);
        gw_print(job->log, GW_TEXT("ring peak % of %\n"), job->usage.ring_peak, job->ring);
        gw_print(job->log, GW_TEXT("ring full % times\n"), job->usage.ring_overflows, 0);
    }
    return flush_job(job, status);
}
