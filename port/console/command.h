/* What a command's file defines: the table of its options, from which its command line is parsed
 * and its help and usage errors are written. */
#ifndef GW_CONSOLE_COMMAND_H
#define GW_CONSOLE_COMMAND_H

#include "job.h"

/* Its arguments in the desktop's tool, and nothing on a board. */
#if GW_TOOL
#define GW_LONG_HELP(...) __VA_ARGS__
#else
#define GW_LONG_HELP(...)
#endif

typedef struct gw_option gw_option;

/* Parses an option's value into its member of gw_options. False after a usage error. That of an
 * option that repeats is called for each use. */
typedef bool gw_value_parser(gw_job *job, const GW_ROM gw_option *option, const char *value,
                             void *member);

enum {
    GW_REPEATS = 1,  /* Each use counts, and not only the last. */
    GW_ONCE = 2,     /* The same, for the command to refuse a second. */
    GW_REQUIRED = 4, /* Shown so in usage. The command checks it. */
    GW_DESKTOPS = 8  /* Its member is the desktop's, and --port does not pass it on. */
};

struct gw_option {
    gw_text label;          /* As help shows it: the name, and then any value, as in "--ring N". */
    gw_value_parser *parse; /* Null for a flag, which sets a bool. */
    uint16_t member;        /* Its offset in gw_options, or from the gw_desktop. */
    uint8_t traits;
    uint8_t least; /* The range of a whole number. */
    uint32_t most;
    GW_LONG_HELP(const char *help;) /* After a '\n' it goes on in the same column. */
};

/* A row of a table. The arguments after `help` are other members, as `.traits = GW_REPEATS`. A
 * value must be parsed into a member of the parser's own type. */
#define GW_OPTION(LABEL, MEMBER, HELP, ...)                                            \
    {                                                                                  \
        .label = (const GW_ROM char[]){LABEL}, .member = offsetof(gw_options, MEMBER), \
        GW_LONG_HELP(.help = (HELP), ) __VA_ARGS__                                     \
    }
#define GW_FLAG(LABEL, MEMBER, HELP) GW_OPTION(LABEL, MEMBER, HELP, .parse = NULL)

struct gw_command {
    gw_text name;
    const GW_ROM gw_option *options;
    uint8_t option_count;
    gw_text operand; /* The end of the usage line: " [FILE]", or "" if it takes no file. */
    /* On GW_EXIT_FAILED it has said why, or gw_job_continues is false. */
    gw_exit (*run)(gw_job *job);
    /* One line; the help before the options; and that after them. */
    GW_LONG_HELP(const char *summary, *about, *example;)
};

/* Defines gw_command_NAME. TABLE is GW_TABLE(rows) or GW_NO_OPTIONS, and the
 * arguments after RUN are its long help, as `.summary = ...`. */
#define GW_COMMAND(NAME, TABLE, OPERAND, RUN, ...)                                          \
    const GW_ROM gw_command gw_command_##NAME = {.name = (const GW_ROM char[]){#NAME},      \
                                                 TABLE,                                     \
                                                 .operand = (const GW_ROM char[]){OPERAND}, \
                                                 .run = (RUN),                              \
                                                 GW_LONG_HELP(__VA_ARGS__)}
#define GW_TABLE(rows) .options = (rows), .option_count = sizeof(rows) / sizeof((rows)[0])
#define GW_NO_OPTIONS .options = NULL

#endif
