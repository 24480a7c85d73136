/* Bytes to tidy characters. */
#include "reader.h"

enum { NO_BREAK_SPACE = 0xA0, DOS_END_OF_FILE = 0x1A };

void gw_reader_init(gw_reader *in, gw_source *source, void *context, const char *name,
                    gw_writer *log)
{
    *in = (gw_reader){.source = source,
                      .context = context,
                      .log = log,
                      .name = name,
                      .line = 1,
                      .held = GW_NOTHING_HELD};
}

static int16_t look_at_byte(gw_reader *in)
{
    if (in->at == in->end && !in->ended && !in->failed && !in->source(in))
        in->ended = true;
    return (int16_t)(in->ended || in->failed ? GW_END : *in->at);
}

int16_t gw_read_byte(gw_reader *in)
{
    const int16_t byte = look_at_byte(in);
    if (byte != GW_END)
        in->at++;
    return byte;
}

/* Reads the next byte of a UTF-8 sequence. Any other byte, a line end above all, stays unread. */
static uint8_t read_continuation(gw_reader *in)
{
    const int16_t byte = look_at_byte(in);
    if (byte < 0x80 || byte >= 0xC0)
        return 0;
    in->wide = in->wide << 8 | (uint8_t)byte;
    return (uint8_t)gw_read_byte(in);
}

/* Whether a UTF-8 sequence, of which `lead` has been read, shows as a space or as nothing. */
static bool read_unicode_space(gw_reader *in, uint8_t lead)
{
    in->wide = lead;
    if (lead >= 0xF0) /* It has four bytes. */
        read_continuation(in);
    if (lead < 0xC2)
        return lead == NO_BREAK_SPACE; /* Latin-1's. */
    const uint8_t second = read_continuation(in);
    if (lead < 0xE0)
        return lead == 0xC2 && second == NO_BREAK_SPACE;
    const uint8_t third = read_continuation(in);
    if (lead == 0xE2) /* U+2000 to U+200B, and U+202F. */
        return second == 0x80 && ((third >= 0x80 && third <= 0x8B) || third == 0xAF);
    if (lead == 0xE3) /* U+3000. */
        return second == 0x80 && third == 0x80;
    return lead == 0xEF && second == 0xBB && third == 0xBF; /* The byte-order mark. */
}

static int16_t read_character(gw_reader *in)
{
    int16_t byte = gw_read_byte(in);
    if (byte == '\n' && in->after_cr)
        byte = gw_read_byte(in);
    in->after_cr = byte == '\r';
    if (byte == '\r')
        return '\n';
    if (byte == '\t' || byte == DOS_END_OF_FILE ||
        (byte >= 0x80 && read_unicode_space(in, (uint8_t)byte)))
        return ' ';
    return byte;
}

int16_t gw_peek(gw_reader *in)
{
    if (in->failed)
        return GW_END;
    if (in->held == GW_NOTHING_HELD)
        in->held = read_character(in);
    return in->held;
}

void gw_skip(gw_reader *in)
{
    if (gw_peek(in) == '\n' && in->line != 0 && in->line != UINT32_MAX)
        in->line++;
    in->held = GW_NOTHING_HELD;
}

int16_t gw_skip_spaces(gw_reader *in)
{
    while (gw_peek(in) == ' ')
        gw_skip(in);
    return gw_peek(in);
}

int16_t gw_skip_blank_lines(gw_reader *in)
{
    while (gw_skip_spaces(in) == '\n')
        gw_skip(in);
    return gw_peek(in);
}
