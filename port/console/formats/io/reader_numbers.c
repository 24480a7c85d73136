/* Whole numbers in text. */
#include "reader.h"

enum { SAFE_DIGITS = 9 };

/* Takes a short number that is in range and plainly followed, straight from the buffer. It leaves
 * everything else to the careful path. */
static inline bool read_plain_number(gw_reader *in, uint32_t least, uint32_t most, uint32_t *number)
{
    if (!gw_buffered(in, SAFE_DIGITS + 2))
        return false;
    const uint8_t *const first = in->at + (*in->at == ' ');
    const uint8_t *at = first;
    uint32_t value = 0;
    while (gw_is_digit(*at) && at != first + SAFE_DIGITS)
        value = value * 10 + (uint32_t)(*at++ - '0');
    if (at == first || (*at != ' ' && *at != '\n' && *at != '\r') || value < least || value > most)
        return false;
    in->at = at;
    *number = value;
    return true;
}

static bool read_any_number(gw_reader *in, gw_text what, uint32_t least, uint32_t most,
                            uint32_t *number)
{
    int16_t next = gw_skip_spaces(in);
    if (!gw_is_digit(next))
        return gw_fail_expected(in, what);
    uint32_t value = 0;
    for (; gw_is_digit(next) && gw_append_digit(&value, (uint8_t)(next - '0')); next = gw_peek(in))
        gw_skip(in);
    const bool overflowed = gw_is_digit(next);
    if (!overflowed && next != ' ' && next != '\n' && next != GW_END)
        return gw_fail_expected(in, GW_TEXT("a digit or a space"));
    if ((overflowed || value < least || value > most) && gw_fail_begin(in)) {
        gw_write_text(in->log, what);
        gw_print(in->log, overflowed ? GW_TEXT(" is too large") : GW_TEXT(" is %"), value, 0);
        gw_print(in->log, GW_TEXT(", but the limits are % to %\n"), least, most);
    }
    *number = value;
    return !in->failed;
}

bool gw_read_number(gw_reader *in, gw_text what, uint32_t least, uint32_t most, uint32_t *number)
{
    return read_plain_number(in, least, most, number) ||
           read_any_number(in, what, least, most, number);
}

/* The careful path ends by holding the character after a number, which would keep the next number
 * off the plain path, and so on for good. */
static void drop_held_separator(gw_reader *in)
{
    if (in->held == '\n' || in->held == ' ')
        gw_skip(in);
    if (in->after_cr && in->held == GW_NOTHING_HELD && in->at != in->end) {
        in->at += *in->at == '\n';
        in->after_cr = false;
    }
}

void gw_skip_to_number(gw_reader *in)
{
    if (GW_FAST_TEXT && in->held != GW_NOTHING_HELD)
        drop_held_separator(in);
    if (gw_buffered(in, 3) && in->line - 1 < UINT32_MAX - 1) {
        const uint8_t *const line_end = in->at + (*in->at == '\r');
        if (*line_end == '\n') {
            in->at = line_end + 1;
            in->line++;
        }
        if (gw_is_digit(*in->at))
            return;
    }
    gw_skip_blank_lines(in);
}

bool gw_read_first_number(gw_reader *in, gw_text what, uint32_t least, uint32_t most,
                          uint32_t *number)
{
    gw_skip_to_number(in);
    return gw_read_number(in, what, least, most, number);
}

uint16_t gw_read_positive(gw_reader *in, gw_text what, uint16_t most)
{
    uint32_t number = 0;
    return gw_read_number(in, what, 1, most, &number) ? (uint16_t)number : (uint16_t)0;
}

uint16_t gw_read_first_positive(gw_reader *in, gw_text what, uint16_t most)
{
    gw_skip_to_number(in);
    return gw_read_positive(in, what, most);
}
