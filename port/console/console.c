#include "console.h"

#include "command_line.h"
#include "help.h"

/* A larger ring would gain nothing and only take memory. */
#define RING_MOST_USEFUL (GW_TOOL ? UINT32_C(1) << 20 : UINT32_C(1) << 13)

/* ROW(name) stands for the GW_COMMAND in cmd_name.c. */
#if GW_WITH_MAPS
#define MAP_COMMANDS(ROW) ROW(fill) ROW(rooms) ROW(route) ROW(distance)
#else
#define MAP_COMMANDS(ROW)
#endif
#if GW_TOOL
#define TOOL_COMMANDS(ROW) ROW(mouse) ROW(scen) ROW(pack) ROW(info)
#else
#define TOOL_COMMANDS(ROW)
#endif
#define COMMANDS(ROW) \
    ROW(rescue) ROW(minemap) ROW(graze) ROW(bfs) MAP_COMMANDS(ROW) ROW(maze) TOOL_COMMANDS(ROW)

#define DECLARE_COMMAND(name) extern const GW_ROM gw_command gw_command_##name;
#define LIST_COMMAND(name) &gw_command_##name,
COMMANDS(DECLARE_COMMAND)
static const GW_ROM gw_command *const GW_ROM commands[] = {COMMANDS(LIST_COMMAND)};
#define COMMAND_COUNT (sizeof commands / sizeof commands[0])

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

/* Leaves `command` set only if there is a command to run. */
static gw_exit parse_words(gw_job *job, const char *const *words)
{
    GW_IN_TOOL(words = gw_parse_leading_port(job, words);)
    if (words[0] == NULL)
        return gw_usage_error(job, GW_TEXT("expected a command"), NULL);
    if (gw_text_equals(words[0], GW_TEXT("--version"))) {
        gw_write_text(job->out, GW_TEXT("gridwave " GW_VERSION "\n"));
        return GW_EXIT_OK;
    }
    const bool help = asks_for_help(words[0]);
    if (help && *++words == NULL) {
        gw_write_overview(job->out, commands, COMMAND_COUNT);
        return GW_EXIT_OK;
    }
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (gw_text_equals(words[0], commands[i]->name))
            job->command = commands[i];
    }
    if (job->command == NULL)
        return gw_usage_error(job, GW_TEXT("unknown command"), words[0]);

    job->options.help = help;
    if (!gw_parse_command_line(job, words + 1))
        return GW_EXIT_USAGE;
    if (job->options.help) {
        gw_write_help(job->out, job->command);
        job->command = NULL;
    }
    const uint32_t ring = job->options.ring.given ? job->options.ring.value : GW_RING_DEFAULT;
    job->ring = (gw_index)(ring < RING_MOST_USEFUL ? ring : RING_MOST_USEFUL);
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
