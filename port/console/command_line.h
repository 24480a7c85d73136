/* From the words of a command line to a job's options. */
#ifndef GW_CONSOLE_COMMAND_LINE_H
#define GW_CONSOLE_COMMAND_LINE_H

#include "usage.h"

/* The options of every command, by number. Null after the last. */
const GW_ROM gw_option *gw_common_option(const gw_job *job, uint8_t row);

/* A file's name, or an option with its value. Begin with `next` at the word after the command's
 * name, and the rest zero. */
typedef struct {
    const char *const *words, *const *next; /* Its first word, and the one after its last. */
    const GW_ROM gw_option *option;         /* Null if there is none of that name. */
    const char *value;                      /* Or null. */
    bool is_file;
    bool only_files; /* A -- has been passed. */
} gw_argument;

/* False after the last. */
bool gw_next_argument(const gw_job *job, gw_argument *argument);

/* Parses the words after the name of the job's command, up to a null. If they ask for help, it sets
 * `options.help` and looks for no mistake. False after a usage error. */
bool gw_parse_command_line(gw_job *job, const char *const *words);

#endif
