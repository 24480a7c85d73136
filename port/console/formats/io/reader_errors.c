/* Messages of the form "gridwave: FILE:LINE: what is wrong". */
#include "reader.h"

static void write_place(const gw_reader *in, uint32_t line)
{
    gw_write_text(in->log, GW_TEXT("gridwave: "));
    gw_write_untrusted(in->log, in->name != NULL ? in->name : "input");
    gw_print(in->log, line != 0 ? GW_TEXT(":%: ") : GW_TEXT(": "), line, 0);
}

bool gw_fail_begin(gw_reader *in)
{
    if (in->failed)
        return false;
    in->failed = true;
    in->at = in->end;
    if (in->log == NULL)
        return false;
    write_place(in, in->line);
    return true;
}

bool gw_fail(gw_reader *in, gw_text format, uint32_t first, uint32_t second)
{
    if (gw_fail_begin(in)) {
        gw_print(in->log, format, first, second);
        gw_write_char(in->log, '\n');
    }
    return false;
}

static gw_text describe_unprintable(int16_t found)
{
    switch (found) {
    case GW_END:
        return GW_TEXT("the end of the input");
    case '\n':
        return GW_TEXT("the end of the line");
    case ' ':
        return GW_TEXT("a space");
    case 0x00:
    case 0xFE:
    case 0xFF:
        return GW_TEXT("byte %: this is binary data, or UTF-16 text in place of UTF-8");
    default:
        return found >= 0x80 ? GW_TEXT("a character that is not ASCII")
                             : GW_TEXT("control character %");
    }
}

void gw_write_found(gw_reader *in, int16_t found)
{
    gw_write_text(in->log, GW_TEXT(", found "));
    if (found > ' ' && found < 0x7F) {
        gw_write_char(in->log, '\'');
        gw_write_char(in->log, (char)found);
        gw_write_char(in->log, '\'');
    } else {
        gw_print(in->log, describe_unprintable(found), (uint8_t)found, 0);
    }
}

void gw_fail_found(gw_reader *in, int16_t found)
{
    gw_write_found(in, found);
    gw_write_char(in->log, '\n');
}

bool gw_fail_expected(gw_reader *in, gw_text what)
{
    const int16_t found = gw_peek(in);
    if (gw_fail_begin(in)) {
        gw_write_text(in->log, GW_TEXT("expected "));
        gw_write_text(in->log, what);
        gw_fail_found(in, found);
    }
    return false;
}

bool gw_expect_line_end(gw_reader *in)
{
    const int16_t next = gw_skip_spaces(in);
    if (next != '\n' && next != GW_END)
        return gw_fail_expected(in, GW_TEXT("the end of the line"));
    return !in->failed;
}

bool gw_expect_end(gw_reader *in, uint32_t count, gw_text things)
{
    const int16_t found = gw_skip_blank_lines(in);
    if (found != GW_END && gw_fail_begin(in)) {
        gw_write_text(in->log, GW_TEXT("more "));
        gw_write_text(in->log, things);
        gw_print(in->log, GW_TEXT(" than the % announced: expected the end of the input"), count,
                 0);
        gw_fail_found(in, found);
    }
    return !in->failed;
}
