#include "option_values.h"

bool gw_parse_text(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    (void)job;
    (void)option;
    *(const char **)member = value;
    return true;
}

bool gw_parse_whole(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    gw_number *const number = member;
    const char *rest = value;
    number->given = true;
    if (gw_parse_number(&rest, &number->value) && *rest == '\0' && number->value >= option->least &&
        number->value <= option->most)
        return true;
    gw_begin_value_error(job, option);
    gw_print(job->log, GW_TEXT("a whole number from % to %"), option->least, option->most);
    return gw_end_value_error(job, value);
}

bool gw_parse_small(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    gw_number number = {0};
    const bool parsed = gw_parse_whole(job, option, value, &number);
    *(uint16_t *)member = (uint16_t)number.value;
    return parsed;
}

bool gw_parse_amount(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    gw_amount *const amount = member;
    const char *rest = value;
    amount->text = value;
    if (gw_parse_decimal(&rest, &amount->value) && *rest == '\0' && amount->value >= 0)
        return true;
    gw_begin_value_error(job, option);
    gw_write_text(job->log, GW_TEXT("a number from 0 to 999999999"));
    return gw_end_value_error(job, value);
}

bool gw_parse_factor(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    const gw_decimal hundredth = GW_DECIMAL_ONE / 100;
    const char *rest = value;
    gw_decimal factor;
    if (gw_parse_decimal(&rest, &factor) && *rest == '\0' && factor >= GW_DECIMAL_ONE &&
        factor <= 2 * GW_DECIMAL_ONE && factor % hundredth == 0) {
        *(uint8_t *)member = (uint8_t)(factor / hundredth);
        return true;
    }
    gw_begin_value_error(job, option);
    gw_write_text(job->log, GW_TEXT("a number from 1 to 2 with at most two decimals"));
    return gw_end_value_error(job, value);
}

bool gw_parse_pair(const char *text, char between, uint32_t *first, uint32_t *second)
{
    return gw_parse_number(&text, first) && *text++ == between && gw_parse_number(&text, second) &&
           *text == '\0';
}

bool gw_parse_size(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    uint32_t width;
    uint32_t height;
    if (gw_parse_pair(value, ',', &width, &height) && width - 1 < GW_JOB_SIDE_MAX &&
        height - 1 < GW_JOB_SIDE_MAX) {
        *(gw_point *)member = (gw_point){(uint16_t)width, (uint16_t)height};
        return true;
    }
    gw_begin_value_error(job, option);
    gw_print(job->log, GW_TEXT("W,H in cells, each from 1 to %"), GW_JOB_SIDE_MAX, 0);
    return gw_end_value_error(job, value);
}

/* Writes a|b|c as "a, b or c". */
static void write_choices(gw_writer *log, gw_text choices, uint8_t count)
{
    for (; *choices != '\0'; choices++) {
        if (*choices != '|')
            gw_write_char(log, *choices);
        else
            gw_write_text(log, --count > 1 ? GW_TEXT(", ") : GW_TEXT(" or "));
    }
}

bool gw_parse_choice(gw_job *job, const GW_ROM gw_option *option, const char *value, void *member)
{
    gw_text choices = option->label;
    while (*choices++ != ' ') {
    }
    uint8_t *const choice = member;
    gw_text at = choices;
    do {
        ++*choice;
        const char *rest = value;
        bool same = true;
        for (; *at != '|' && *at != '\0'; at++)
            same = same && *rest++ == *at;
        if (same && *rest == '\0')
            return true;
    } while (*at++ != '\0');
    gw_begin_value_error(job, option);
    write_choices(job->log, choices, *choice);
    return gw_end_value_error(job, value);
}
