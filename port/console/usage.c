#include "usage.h"

const GW_ROM gw_option *gw_option_of(const gw_job *job, const GW_ROM gw_command *command,
                                     uint8_t row)
{
    if (row < command->option_count)
        return &command->options[row];
    row -= command->option_count;
    const gw_extension *const more = gw_extension_of(job, command);
    return more != NULL && row < more->option_count ? &more->options[row] : NULL;
}

void gw_write_usage(const gw_job *job, gw_writer *out, const GW_ROM gw_command *command)
{
    gw_write_text(out, command->name);
    const GW_ROM gw_option *option;
    for (uint8_t row = 0; (option = gw_option_of(job, command, row)) != NULL; row++) {
        const bool required = (option->traits & GW_REQUIRED) != 0;
        gw_write_text(out, required ? GW_TEXT(" ") : GW_TEXT(" ["));
        gw_write_text(out, option->label);
        if (!required)
            gw_write_char(out, ']');
        if (option->traits & GW_REPEATS)
            gw_write_text(out, GW_TEXT("..."));
    }
    gw_write_text(out, command->operand);
    gw_write_char(out, '\n');
}

static void end_usage_error(gw_job *job, const char *word)
{
    gw_writer *const log = job->log;
    if (word != NULL) {
        gw_write_text(log, GW_TEXT(" '"));
        gw_write_untrusted(log, word);
        gw_write_char(log, '\'');
    }
    const bool on_desktop = job->desktop != NULL;
    if (job->command != NULL) {
        gw_write_text(log, on_desktop ? GW_TEXT("\nusage: gridwave ") : GW_TEXT("\nusage: "));
        gw_write_usage(job, log, job->command);
    } else {
        gw_write_text(log, on_desktop ? GW_TEXT("\nTry 'gridwave --help'.\n")
                                      : GW_TEXT("\nTry 'help'.\n"));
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
