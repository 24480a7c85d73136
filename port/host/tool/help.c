#include "tool.h"

#include "../../console/command_line.h"
#include "../../console/commands.h"

enum { SUMMARY_COLUMN = 12, OPTION_COLUMN = 17 };

/* Writes a term, and its meaning from `column` on. */
static void write_entry(gw_writer *out, const char *term, uint8_t column, const char *meaning)
{
    uint8_t at = 2;
    gw_write_text(out, "  ");
    for (; *term != '\0'; at++)
        gw_write_char(out, *term++);
    gw_write_text(out, "  ");
    for (at += 2; *meaning != '\0'; meaning++) {
        for (; at < column; at++)
            gw_write_char(out, ' ');
        gw_write_char(out, *meaning);
        if (*meaning == '\n')
            at = 0;
    }
    gw_write_char(out, '\n');
}

static void write_common_help(const gw_job *job)
{
    gw_write_text(job->out, "\nOptions of every search:\n");
    const gw_option *option;
    for (uint8_t row = 0; (option = gw_common_option(job, row)) != NULL; row++) {
        if (option->help != NULL)
            write_entry(job->out, option->label, OPTION_COLUMN, option->help);
    }
    gw_write_text(job->out, "\nNo file, or -, is standard input. "
                            "Exit status: 0 answered, 1 bad input, 2 bad usage.\n");
}

static void write_summaries(gw_writer *out, const gw_command *const *commands)
{
    for (; *commands != NULL; commands++)
        write_entry(out, (*commands)->name, SUMMARY_COLUMN, (*commands)->summary);
}

static void write_overview(const gw_job *job)
{
    gw_write_text(job->out, "usage: gridwave COMMAND [OPTIONS] [FILE]\n\n"
                            "Breadth-first search on grids and graphs. Commands:\n");
    write_summaries(job->out, gw_commands);
    write_summaries(job->out, job->desktop->commands);
    write_common_help(job);
    gw_write_text(job->out,
                  "'gridwave COMMAND --help' explains a command; --version gives the version.\n");
}

void gw_write_long_help(gw_job *job)
{
    gw_writer *const out = job->out;
    const gw_command *const command = job->command;
    if (command == NULL) {
        write_overview(job);
        return;
    }
    gw_write_text(out, "usage: gridwave ");
    gw_write_usage(job, out, command);
    gw_write_char(out, '\n');
    gw_write_text(out, command->about);
    const gw_option *option;
    for (uint8_t row = 0; (option = gw_option_of(job, command, row)) != NULL; row++) {
        gw_write_text(out, row == 0 ? "\n" : "");
        write_entry(out, option->label, OPTION_COLUMN, option->help);
    }
    gw_write_char(out, '\n');
    gw_write_text(out, command->example);
    write_common_help(job);
}
