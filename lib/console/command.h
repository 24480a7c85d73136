/* What a command's file defines, and how it reads its options. */
#ifndef GW_CONSOLE_COMMAND_H
#define GW_CONSOLE_COMMAND_H

#include "job.h"

struct gw_command {
    gw_text name;
    /* Shown as help, and also the list of allowed options. One takes a value if a space and a word
     * follow it, as in "[--judge] [--from V] [FILE]". */
    gw_text usage;
    /* On GW_EXIT_FAILED it has said why, or gw_job_continues is false. */
    gw_exit (*run)(gw_job *job);
#if GW_TOOL
    const char *summary;
    const char *help; /* The input, the options and an example. */
    /* For --port, if not null: turns the job's input into one self-contained stream on `out`,
     * for which a board gives the same answer. */
    gw_exit (*repack)(gw_job *job);
#endif
};

/* Defines gw_command_NAME. The arguments after `run` are the tool's members, as `.summary = ...`.
 */
#if GW_TOOL
#define GW_TOOL_MEMBERS(...) __VA_ARGS__
#else
#define GW_TOOL_MEMBERS(...)
#endif
#define GW_COMMAND(NAME, USAGE, RUN, ...)            \
    static const GW_ROM char NAME##_name[] = #NAME;  \
    static const GW_ROM char NAME##_usage[] = USAGE; \
    const GW_ROM gw_command gw_command_##NAME = {    \
        .name = NAME##_name, .usage = NAME##_usage, .run = (RUN), GW_TOOL_MEMBERS(__VA_ARGS__)}

/* The value given for an option such as "--from", or "" if it takes none, or null if it is absent.
 * The first form gives the last of repeats; the second counts them from 0. */
const char *gw_option(const gw_job *job, gw_text name);
const char *gw_option_repeat(const gw_job *job, gw_text name, size_t repeat);

/* Reads a numeric option, and leaves `number` alone if it is absent. False after a usage error. */
bool gw_option_number(gw_job *job, gw_text name, uint32_t least, uint32_t most, uint32_t *number);

/* Reports `problem`, then `word` in quotes unless it is null, then the command's usage. */
gw_exit gw_usage_error(gw_job *job, gw_text problem, const char *word);

/* Checks the job's words against its command's usage, and notes the file. */
gw_exit gw_options_check(gw_job *job);

/* Lists the job's options, up to `most` words, but for --port and --png, which a board cannot use.
 */
void gw_options_for_board(const gw_job *job, const char **words, size_t most);

void gw_write_usage(gw_writer *out, const GW_ROM gw_command *command);

#endif
