#include "console.h"

/* A larger ring would gain nothing and only take memory. */
#define RING_MOST_USEFUL (GW_TOOL ? UINT32_C(1) << 20 : UINT32_C(1) << 13)

/* ROW(name) stands for the GW_COMMAND in cmd_name.c. */
#if GW_WITH_MAPS
#define MAP_COMMANDS(ROW) ROW(fill) ROW(route) ROW(distance)
#else
#define MAP_COMMANDS(ROW)
#endif
#if GW_TOOL
#define TOOL_COMMANDS(ROW) ROW(mouse) ROW(scen) ROW(pack)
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

#if GW_TOOL
static const char common_help[] =
    "\nOptions of every search:\n"
    "  --ring N       use a ring of N entries (4 and up); the answer does not change\n"
    "  --stats        report the workspace's size and the ring's use on stderr\n"
    "  --port DEVICE  run the command on a board attached to that serial device\n"
    "\nNo file, or -, is standard input. Exit status: 0 answered, 1 bad input, 2 bad usage.\n";

static void write_overview(gw_writer *out)
{
    gw_write_text(out, "usage: gridwave COMMAND [OPTIONS] [FILE]\n\n"
                       "Breadth-first search on grids and graphs. Commands:\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const char *name = commands[i]->name;
        gw_write_text(out, "  ");
        for (uint8_t column = 0; column < 10; column++)
            gw_write_char(out, (char)(*name != '\0' ? *name++ : ' '));
        gw_write_text(out, commands[i]->summary);
        gw_write_char(out, '\n');
    }
    gw_write_text(out, common_help);
    gw_write_text(out,
                  "'gridwave COMMAND --help' explains a command; --version gives the version.\n"
                  "'gridwave --port DEVICE info' describes a board and its limits.\n");
}

static void write_help(gw_writer *out, const gw_command *command)
{
    gw_write_text(out, "usage: gridwave ");
    gw_write_usage(out, command);
    gw_write_char(out, '\n');
    gw_write_text(out, command->help);
    gw_write_text(out, common_help);
}
#else
static void write_help(gw_writer *out, const GW_ROM gw_command *command)
{
    gw_write_usage(out, command);
}

static void write_overview(gw_writer *out)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        gw_write_usage(out, commands[i]);
}
#endif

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
    if (words[0] == NULL)
        return gw_usage_error(job, GW_TEXT("expected a command"), NULL);
    if (gw_text_equals(words[0], GW_TEXT("--version"))) {
        gw_write_text(job->out, GW_TEXT("gridwave " GW_VERSION "\n"));
        return GW_EXIT_OK;
    }
    const bool help = asks_for_help(words[0]);
    if (help && *++words == NULL) {
        write_overview(job->out);
        return GW_EXIT_OK;
    }
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (gw_text_equals(words[0], commands[i]->name))
            job->command = commands[i];
    }
    if (job->command == NULL)
        return gw_usage_error(job, GW_TEXT("unknown command"), words[0]);

    job->words = words + 1;
    if (help || gw_option(job, GW_TEXT("--help")) != NULL ||
        gw_option(job, GW_TEXT("-h")) != NULL) {
        write_help(job->out, job->command);
        job->command = NULL;
        return GW_EXIT_OK;
    }
    uint32_t ring = GW_RING_DEFAULT;
    if (gw_options_check(job) != GW_EXIT_OK ||
        !gw_option_number(job, GW_TEXT("--ring"), GW_RING_MIN, UINT32_MAX, &ring))
        return GW_EXIT_USAGE;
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
    if (status == GW_EXIT_OK && gw_option(job, GW_TEXT("--stats")) != NULL) {
        gw_flush(job->out);
        gw_print(job->log, GW_TEXT("workspace % bytes\n"), (uint32_t)job->workspace_peak, 0);
        gw_print(job->log, GW_TEXT("ring peak % of %\n"), job->usage.ring_peak, job->ring);
        gw_print(job->log, GW_TEXT("ring full % times\n"), job->usage.ring_overflows, 0);
    }
    return flush_job(job, status);
}
