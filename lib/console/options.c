/* Options are looked up in the job's words when asked for, so they take no RAM. */
#include "command.h"

#if GW_TOOL
static const GW_ROM char common_options[] = "[--ring N] [--stats] [--port DEVICE] [--help]";
#else
static const GW_ROM char common_options[] = "[--ring N] [--stats] [--help]";
#endif

typedef enum { WORD_FILE, WORD_FLAG, WORD_VALUED, WORD_UNKNOWN } word_kind;

typedef struct {
    const char *const *next;
    bool only_files; /* After "--". */
    word_kind kind;
    const char *word;
    const char *value; /* Null if none was given. */
} word_walk;

static bool ends_name(char c)
{
    return c == '\0' || c == ' ' || c == ']' || c == '=';
}

/* If `word` is the option named at `text`, perhaps with "=value", gives the rest of `text`. */
static gw_text after_option(const char *word, gw_text text)
{
    for (; !ends_name(*text); word++, text++) {
        if (*word != *text)
            return NULL;
    }
    return *word == '\0' || *word == '=' ? text : NULL;
}

static word_kind kind_in(gw_text usage, const char *word)
{
    for (char before = ' '; *usage != '\0'; before = *usage++) {
        const gw_text rest = before == ' ' || before == '[' ? after_option(word, usage) : NULL;
        if (rest != NULL)
            return rest[0] == ' ' && rest[1] != '[' && rest[1] != '-' ? WORD_VALUED : WORD_FLAG;
    }
    return WORD_UNKNOWN;
}

static bool next_word(const gw_job *job, word_walk *walk)
{
    if (*walk->next != NULL && !walk->only_files && gw_text_equals(*walk->next, GW_TEXT("--"))) {
        walk->only_files = true;
        walk->next++;
    }
    const char *word = *walk->next;
    if (word == NULL)
        return false;
    walk->next++;
    walk->word = word;
    walk->kind = WORD_FILE;
    if (walk->only_files || word[0] != '-' || word[1] == '\0')
        return true;

    walk->kind = kind_in(job->command->usage, word);
    if (walk->kind == WORD_UNKNOWN)
        walk->kind = kind_in(common_options, word);
    while (*word != '\0' && *word != '=')
        word++;
    walk->value = *word == '=' ? word + 1 : NULL;
    if (walk->kind == WORD_VALUED && walk->value == NULL && *walk->next != NULL)
        walk->value = *walk->next++;
    return true;
}

/* The value of the given repeat or, with `or_last`, of the last one before it. */
static const char *find_option(const gw_job *job, gw_text name, size_t repeat, bool or_last)
{
    const char *value = NULL;
    for (word_walk walk = {.next = job->words}; next_word(job, &walk);) {
        if (walk.kind == WORD_FILE || after_option(walk.word, name) == NULL)
            continue;
        value = walk.value != NULL ? walk.value : "";
        if (repeat-- == 0)
            return value;
    }
    return or_last ? value : NULL;
}

const char *gw_option(const gw_job *job, gw_text name)
{
    return find_option(job, name, SIZE_MAX, true);
}

const char *gw_option_repeat(const gw_job *job, gw_text name, size_t repeat)
{
    return find_option(job, name, repeat, false);
}

void gw_options_for_board(const gw_job *job, const char **words, size_t most)
{
    size_t count = 0;
    for (word_walk walk = {.next = job->words}; count < most && next_word(job, &walk);) {
        if (walk.kind == WORD_FILE || after_option(walk.word, GW_TEXT("--port")) != NULL ||
            after_option(walk.word, GW_TEXT("--png")) != NULL)
            continue;
        words[count++] = walk.word;
        if (walk.value == walk.next[-1] && count < most)
            words[count++] = walk.value;
    }
}

void gw_write_usage(gw_writer *out, const GW_ROM gw_command *command)
{
    gw_write_text(out, command->name);
    if (command->usage[0] != '\0')
        gw_write_char(out, ' ');
    gw_write_text(out, command->usage);
    gw_write_char(out, '\n');
}

static gw_exit end_usage_error(gw_job *job, const char *word)
{
    if (word != NULL) {
        gw_write_text(job->log, GW_TEXT(" '"));
        gw_write_untrusted(job->log, word);
        gw_write_char(job->log, '\'');
    }
    gw_write_char(job->log, '\n');
    if (job->command != NULL) {
        gw_write_text(job->log, GW_TOOL ? GW_TEXT("usage: gridwave ") : GW_TEXT("usage: "));
        gw_write_usage(job->log, job->command);
    } else {
        gw_write_text(job->log,
                      GW_TOOL ? GW_TEXT("Try 'gridwave --help'.\n") : GW_TEXT("Try 'help'.\n"));
    }
    return GW_EXIT_USAGE;
}

gw_exit gw_usage_error(gw_job *job, gw_text problem, const char *word)
{
    gw_write_text(job->log, GW_TEXT("gridwave: "));
    gw_write_text(job->log, problem);
    return end_usage_error(job, word);
}

bool gw_option_number(gw_job *job, gw_text name, uint32_t least, uint32_t most, uint32_t *number)
{
    const char *const value = gw_option(job, name);
    const char *rest = value;
    if (value == NULL ||
        (gw_parse_number(&rest, number) && *rest == '\0' && *number >= least && *number <= most))
        return true;
    gw_write_text(job->log, GW_TEXT("gridwave: "));
    gw_write_text(job->log, name);
    gw_print(job->log, GW_TEXT(" takes a whole number from % to %, not"), least, most);
    end_usage_error(job, value);
    return false;
}

gw_exit gw_options_check(gw_job *job)
{
    for (word_walk walk = {.next = job->words}; next_word(job, &walk);) {
        gw_text problem = NULL;
        if (walk.kind == WORD_UNKNOWN)
            problem = GW_TEXT("unknown option");
        else if (walk.kind == WORD_VALUED && walk.value == NULL)
            problem = GW_TEXT("a value must follow");
        else if (walk.kind == WORD_FLAG && walk.value != NULL)
            problem = GW_TEXT("no value is allowed in");
        else if (walk.kind == WORD_FILE && job->file != NULL)
            problem = GW_TEXT("expected one file, found also");
        else if (walk.kind == WORD_FILE)
            job->file = walk.word;
        if (problem != NULL)
            return gw_usage_error(job, problem, walk.word);
    }
    return GW_EXIT_OK;
}
