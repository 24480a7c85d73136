/* Help and usage errors. On a board, a command's help is its usage line. */
#include "help.h"

#include "command_line.h"

static void write_usage(gw_writer *out, const GW_ROM gw_command *command)
{
    gw_write_text(out, command->name);
    const GW_ROM gw_option *option = command->options;
    for (uint8_t left = command->option_count; left != 0; left--, option++) {
        const bool required = GW_TOOL && (option->traits & GW_REQUIRED);
        gw_write_text(out, required ? GW_TEXT(" ") : GW_TEXT(" ["));
        gw_write_text(out, option->label);
        if (!required)
            gw_write_char(out, ']');
        if (GW_WITH_MAPS && (option->traits & GW_REPEATS))
            gw_write_text(out, GW_TEXT("..."));
    }
    gw_write_text(out, command->operand);
    gw_write_char(out, '\n');
}

#if GW_TOOL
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

static void write_options(gw_writer *out, const gw_option *options, uint8_t count)
{
    for (uint8_t i = 0; i < count; i++)
        write_entry(out, options[i].label, 17, options[i].help);
}

static void write_common_help(gw_writer *out)
{
    gw_write_text(out, "\nOptions of every search:\n");
    write_options(out, gw_common_options, GW_COMMON_LISTED);
    gw_write_text(out, "\nNo file, or -, is standard input. "
                       "Exit status: 0 answered, 1 bad input, 2 bad usage.\n");
}

void gw_write_overview(gw_writer *out, const gw_command *const *commands, uint8_t count)
{
    gw_write_text(out, "usage: gridwave COMMAND [OPTIONS] [FILE]\n\n"
                       "Breadth-first search on grids and graphs. Commands:\n");
    for (uint8_t i = 0; i < count; i++)
        write_entry(out, commands[i]->name, 12, commands[i]->summary);
    write_common_help(out);
    gw_write_text(out,
                  "'gridwave COMMAND --help' explains a command; --version gives the version.\n");
}

void gw_write_help(gw_writer *out, const gw_command *command)
{
    gw_write_text(out, "usage: gridwave ");
    write_usage(out, command);
    gw_write_char(out, '\n');
    gw_write_text(out, command->about);
    gw_write_text(out, command->option_count != 0 ? "\n" : "");
    write_options(out, command->options, command->option_count);
    gw_write_char(out, '\n');
    gw_write_text(out, command->example);
    write_common_help(out);
}
#else
void gw_write_overview(gw_writer *out, const GW_ROM gw_command *const GW_ROM *commands,
                       uint8_t count)
{
    for (uint8_t i = 0; i < count; i++)
        write_usage(out, commands[i]);
}

void gw_write_help(gw_writer *out, const GW_ROM gw_command *command)
{
    write_usage(out, command);
}
#endif

static void end_usage_error(gw_job *job, const char *word)
{
    gw_writer *const log = job->log;
    if (word != NULL) {
        gw_write_text(log, GW_TEXT(" '"));
        gw_write_untrusted(log, word);
        gw_write_char(log, '\'');
    }
    if (job->command != NULL) {
        gw_write_text(log, GW_TOOL ? GW_TEXT("\nusage: gridwave ") : GW_TEXT("\nusage: "));
        write_usage(log, job->command);
    } else {
        gw_write_text(log,
                      GW_TOOL ? GW_TEXT("\nTry 'gridwave --help'.\n") : GW_TEXT("\nTry 'help'.\n"));
    }
}

gw_exit gw_usage_error(gw_job *job, gw_text problem, const char *word)
{
    gw_write_text(job->log, GW_TEXT("gridwave: "));
    gw_write_text(job->log, problem);
    end_usage_error(job, word);
    return GW_EXIT_USAGE;
}

void gw_begin_value_error(gw_job *job, const GW_ROM gw_option *option)
{
    gw_write_text(job->log, GW_TEXT("gridwave: "));
    for (gw_text name = option->label; *name != ' '; name++)
        gw_write_char(job->log, *name);
    gw_write_text(job->log, GW_TEXT(" takes "));
}

bool gw_end_value_error(gw_job *job, const char *value)
{
    gw_write_text(job->log, GW_TEXT(", not"));
    end_usage_error(job, value);
    return false;
}
