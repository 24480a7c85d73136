/* What a command's file defines: the table of its options, from which its command line is parsed
 * and its help and usage errors are written. */
#ifndef GW_CONSOLE_COMMAND_H
#define GW_CONSOLE_COMMAND_H

#include "job.h"

typedef struct gw_option gw_option;

/* Parses an option's value into its member of gw_options. False after a usage error. That of
 * an option that repeats is called for each use, and must not fail. */
typedef bool gw_value_parser(gw_job *job, const GW_ROM gw_option *option, const char *value,
                             void *member);

enum {
    GW_REPEATS = 1,  /* Each use counts, and not only the last. */
    GW_ONCE = 2,     /* The same, for the command to refuse a second. */
    GW_REQUIRED = 4, /* Shown so in usage. The command checks it. */
    GW_HOST_ONLY = 8 /* --port does not pass it on to the board. */
};

struct gw_option {
    gw_text label;          /* As help shows it: the name, and then any value, as in "--ring N". */
    gw_value_parser *parse; /* Null for a flag, which sets a bool. */
    uint16_t member;        /* Its offset in gw_options. */
    uint8_t traits;
    uint8_t least; /* The range of a whole number. */
    uint32_t most;
#if GW_TOOL
    const char *help; /* After a '\n' it goes on in the same column. */
#endif
};

#if GW_TOOL
#define GW_HELP_MEMBER(text) .help = (text),
#else
#define GW_HELP_MEMBER(text)
#endif

/* A row of a table. The arguments after `help` are other members, as `.traits = GW_REPEATS`. A
 * value must be parsed into a member of the parser's own type. */
#define GW_OPTION(LABEL, MEMBER, HELP, ...)                                            \
    {                                                                                  \
        .label = (const GW_ROM char[]){LABEL}, .member = offsetof(gw_options, MEMBER), \
        GW_HELP_MEMBER(HELP) __VA_ARGS__                                               \
    }
#define GW_FLAG(LABEL, MEMBER, HELP) GW_OPTION(LABEL, MEMBER, HELP, .parse = NULL)

gw_value_parser gw_parse_text;   /* Into a const char *. */
gw_value_parser gw_parse_whole;  /* Into a gw_number, from `least` to `most`. */
gw_value_parser gw_parse_amount; /* Into a gw_amount, from 0. */
gw_value_parser gw_parse_factor; /* From 1 to 2, into a uint8_t of hundredths. */
gw_value_parser gw_parse_place;  /* X,Y, onto a gw_places. */
gw_value_parser gw_parse_choice; /* Into a uint8_t: 1 for the label's first of a|b|c, and so on. */

struct gw_command {
    gw_text name;
    const GW_ROM gw_option *options;
    uint8_t option_count;
    gw_text operand; /* The end of the usage line: " [FILE]", or "" if it takes no file. */
    /* On GW_EXIT_FAILED it has said why, or gw_job_continues is false. */
    gw_exit (*run)(gw_job *job);
#if GW_TOOL
    const char *summary;
    const char *about, *example; /* The help before the options, and after them. */
    /* For --port, if not null: turns the job's input into one self-contained stream on `out`,
     * for which a board gives the same answer. */
    gw_exit (*repack)(gw_job *job);
    /* If not null, the board's answer goes to this, with the job as its context, and not to `out`.
     */
    gw_sink *relay;
#endif
};

/* Defines gw_command_NAME. TABLE is GW_TABLE(rows) or GW_NO_OPTIONS, and the
 * arguments after RUN are the tool's members, as `.summary = ...`. */
#define GW_COMMAND(NAME, TABLE, OPERAND, RUN, ...)                                          \
    const GW_ROM gw_command gw_command_##NAME = {.name = (const GW_ROM char[]){#NAME},      \
                                                 TABLE,                                     \
                                                 .operand = (const GW_ROM char[]){OPERAND}, \
                                                 .run = (RUN),                              \
                                                 GW_IN_TOOL(__VA_ARGS__)}
#define GW_TABLE(rows) .options = (rows), .option_count = sizeof(rows) / sizeof((rows)[0])
#define GW_NO_OPTIONS .options = NULL

/* Reports `problem`, then `word` in quotes unless it is null, then the command's usage. */
gw_exit gw_usage_error(gw_job *job, gw_text problem, const char *word);

/* For a parser: begins a usage error with "NAME takes ", and ends it with ", not 'VALUE'". The
 * second gives false. */
void gw_begin_value_error(gw_job *job, const GW_ROM gw_option *option);
bool gw_end_value_error(gw_job *job, const char *value);

#endif
