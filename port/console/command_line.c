#include "command_line.h"

#include "../../lib/core/invariant.h"

#define PORT_ROW 2

const GW_ROM gw_option gw_common_options[GW_COMMON_OPTIONS] = {
    GW_OPTION("--ring N", ring, "use a ring of N entries (4 and up); the answer does not change",
              .parse = gw_parse_whole, .least = GW_RING_MIN, .most = UINT32_MAX),
    GW_FLAG("--stats", stats, "report the workspace's size and the ring's use on stderr"),
#if GW_TOOL
    [PORT_ROW] = GW_OPTION("--port DEVICE", port,
                           "run the command on a board attached to that serial device",
                           .parse = gw_parse_text, .traits = GW_HOST_ONLY),
#endif
    GW_FLAG("--help", help, NULL), GW_FLAG("-h", help, NULL)};

/* Rows are numbered through the common options, and then the command's. */
static const GW_ROM gw_option *row_at(const gw_job *job, uint8_t row)
{
    return row < GW_COMMON_OPTIONS ? &gw_common_options[row]
                                   : &job->command->options[row - GW_COMMON_OPTIONS];
}

/* If `word` is the option's name, perhaps with "=value", gives what follows the name. */
static const char *after_name(const char *word, const GW_ROM gw_option *option)
{
    for (gw_text label = option->label; *label != '\0' && *label != ' '; label++) {
        if (*word++ != *label)
            return NULL;
    }
    return *word == '\0' || *word == '=' ? word : NULL;
}

static void *member_of(gw_job *job, const GW_ROM gw_option *option)
{
    return (uint8_t *)&job->options + option->member;
}

#if GW_TOOL
static void pass_to_board(gw_options *options, const char *const *word, const char *const *end)
{
    for (; word != end && options->for_board_count < GW_BOARD_WORDS_MAX; word++)
        options->for_board[options->for_board_count++] = *word;
}

const char *const *gw_parse_leading_port(gw_job *job, const char *const *words)
{
    const char *const rest = *words ? after_name(*words, &gw_common_options[PORT_ROW]) : NULL;
    if (rest == NULL || (*rest == '\0' && words[1] == NULL))
        return words;
    job->options.port = *rest == '=' ? rest + 1 : *++words;
    return words + 1;
}
#endif

/* The most rows that a command can have, with the common ones. */
enum { ROWS_MAX = GW_WITH_MAPS ? 32 : 10 };

/* A value is parsed only once it is known to be its option's last, and a mistake is reported only
 * once it is known that no later word asks for help. */
typedef struct {
    const char *const *next;
    const char *values[ROWS_MAX];
    uint8_t rows;
} word_scan;

/* These take a word, and give what is wrong with it, or null. */
static gw_text take_value(gw_job *job, word_scan *scan, uint8_t row, const char *rest)
{
    const GW_ROM gw_option *const option = row_at(job, row);
    if (option->parse == NULL) {
        *(bool *)member_of(job, option) = true;
        return *rest == '\0' ? NULL : GW_TEXT("no value is allowed in");
    }
    if (*rest == '\0' && *scan->next == NULL)
        return GW_TEXT("a value must follow");
    const char *const value = *rest == '\0' ? *scan->next++ : rest + 1;
    if (!GW_WITH_MAPS || !(option->traits & (GW_REPEATS | GW_ONCE)))
        scan->values[row] = value;
    else
        option->parse(job, option, value, member_of(job, option));
    return NULL;
}

static gw_text take_option(gw_job *job, word_scan *scan, const char *word)
{
    for (uint8_t row = 0; row < scan->rows; row++) {
        const char *const rest = after_name(word, row_at(job, row));
        if (rest == NULL)
            continue;
#if GW_TOOL
        const char *const *const first = scan->next - 1;
#endif
        const gw_text mistake = take_value(job, scan, row, rest);
#if GW_TOOL
        if (!(row_at(job, row)->traits & GW_HOST_ONLY))
            pass_to_board(&job->options, first, scan->next);
#endif
        return mistake;
    }
    return GW_TEXT("unknown option");
}

static gw_text take_file(gw_job *job, const char *word)
{
    if (GW_TOOL && job->command->operand[0] == '\0')
        return GW_TEXT("expected no file, found");
    if (job->file != NULL)
        return GW_TEXT("expected one file, found also");
    job->file = word;
    return NULL;
}

static bool parse_values(gw_job *job, const word_scan *scan)
{
    for (uint8_t row = 0; row < scan->rows; row++) {
        const GW_ROM gw_option *const option = row_at(job, row);
        const char *const value = scan->values[row];
        if (value != NULL && !option->parse(job, option, value, member_of(job, option)))
            return false;
    }
    return true;
}

bool gw_parse_command_line(gw_job *job, const char *const *words)
{
    word_scan scan = {.next = words,
                      .rows = (uint8_t)(GW_COMMON_OPTIONS + job->command->option_count)};
    GW_ASSERT(scan.rows <= ROWS_MAX);
    GW_IN_TOOL(pass_to_board(&job->options, &job->command->name, &job->command->name + 1);)
    gw_text first_mistake = NULL;
    const char *mistaken = NULL;
    for (bool only_files = false; *scan.next != NULL;) {
        const char *const word = *scan.next++;
        gw_text mistake = NULL;
        if (only_files || word[0] != '-' || word[1] == '\0')
            mistake = take_file(job, word);
        else if (word[1] == '-' && word[2] == '\0')
            only_files = true;
        else
            mistake = take_option(job, &scan, word);
        if (first_mistake == NULL) {
            first_mistake = mistake;
            mistaken = word;
        }
    }
    if (job->options.help)
        return true;
    if (first_mistake == NULL)
        return parse_values(job, &scan);
    gw_usage_error(job, first_mistake, mistaken);
    return false;
}
