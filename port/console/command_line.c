/* A value is parsed only once it is known to be its option's last, and a mistake is reported only
 * once it is known that no later word asks for help. So there are two passes over the words. */
#include "command_line.h"

#include "option_values.h"

static const GW_ROM gw_option common_options[] = {
    GW_OPTION("--ring N", ring, "use a ring of N entries (4 and up); the answer does not change",
              .parse = gw_parse_whole, .least = GW_RING_MIN, .most = UINT32_MAX),
    GW_FLAG("--stats", stats, "report the workspace's size and the ring's use on stderr"),
    GW_FLAG("--help", help, NULL), GW_FLAG("-h", help, NULL)};

const GW_ROM gw_option *gw_common_option(const gw_job *job, uint8_t row)
{
    const uint8_t own = sizeof common_options / sizeof *common_options;
    if (row < own)
        return &common_options[row];
    const gw_extension *const more = gw_extension_of(job, NULL);
    return more != NULL && row - own < more->option_count ? &more->options[row - own] : NULL;
}

static const char *after_name(const char *word, const GW_ROM gw_option *option)
{
    for (gw_text label = option->label; *label != '\0' && *label != ' '; label++) {
        if (*word++ != *label)
            return NULL;
    }
    return *word == '\0' || *word == '=' ? word : NULL;
}

/* Sets `rest` to what follows the name. */
static const GW_ROM gw_option *find_option(const gw_job *job, const char *word, const char **rest)
{
    const GW_ROM gw_option *option;
    for (uint8_t row = 0; (option = gw_common_option(job, row)) != NULL; row++) {
        if ((*rest = after_name(word, option)) != NULL)
            return option;
    }
    for (uint8_t row = 0; (option = gw_option_of(job, job->command, row)) != NULL; row++) {
        if ((*rest = after_name(word, option)) != NULL)
            return option;
    }
    return NULL;
}

static void *member_of(gw_job *job, const GW_ROM gw_option *option)
{
    return (option->traits & GW_DESKTOPS ? (uint8_t *)job->desktop : (uint8_t *)&job->options) +
           option->member;
}

bool gw_next_argument(const gw_job *job, gw_argument *argument)
{
    if (!argument->only_files && *argument->next != NULL &&
        gw_text_equals(*argument->next, GW_TEXT("--"))) {
        argument->only_files = true;
        argument->next++;
    }
    const char *const word = *argument->next;
    if (word == NULL)
        return false;
    argument->words = argument->next++;
    argument->is_file = argument->only_files || word[0] != '-' || word[1] == '\0';
    const char *rest = NULL;
    argument->option = argument->is_file ? NULL : find_option(job, word, &rest);
    argument->value = NULL;
    if (argument->option != NULL && *rest == '=')
        argument->value = rest + 1;
    else if (argument->option != NULL && argument->option->parse != NULL && *argument->next != NULL)
        argument->value = *argument->next++;
    return true;
}

/* Takes a flag or the file. Gives what is wrong with the argument, or null. */
static gw_text check_argument(gw_job *job, const gw_argument *argument)
{
    if (argument->is_file) {
        if (job->command->operand[0] == '\0')
            return GW_TEXT("expected no file, found");
        if (job->file != NULL)
            return GW_TEXT("expected one file, found also");
        job->file = argument->words[0];
        return NULL;
    }
    if (argument->option == NULL)
        return GW_TEXT("unknown option");
    if (argument->option->parse != NULL)
        return argument->value != NULL ? NULL : GW_TEXT("a value must follow");
    *(bool *)member_of(job, argument->option) = true;
    return argument->value == NULL ? NULL : GW_TEXT("no value is allowed in");
}

static bool is_overridden(const gw_job *job, const gw_argument *argument)
{
    if (argument->option->traits & (GW_REPEATS | GW_ONCE))
        return false;
    for (gw_argument later = *argument; gw_next_argument(job, &later);) {
        if (later.option == argument->option)
            return true;
    }
    return false;
}

bool gw_parse_command_line(gw_job *job, const char *const *words)
{
    gw_text first_mistake = NULL;
    const char *mistaken = NULL;
    gw_argument argument = {.next = words};
    while (gw_next_argument(job, &argument)) {
        const gw_text mistake = check_argument(job, &argument);
        if (first_mistake == NULL) {
            first_mistake = mistake;
            mistaken = argument.words[0];
        }
    }
    if (job->options.help)
        return true;
    if (first_mistake != NULL) {
        gw_usage_error(job, first_mistake, mistaken);
        return false;
    }
    for (argument = (gw_argument){.next = words}; gw_next_argument(job, &argument);) {
        const GW_ROM gw_option *const option = argument.option;
        if (argument.value != NULL && !is_overridden(job, &argument) &&
            !option->parse(job, option, argument.value, member_of(job, option)))
            return false;
    }
    return true;
}
