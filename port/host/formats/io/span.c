#include "span.h"

#include <stdlib.h>

enum {
    HELD_MIB_MAX = 2047,
    LINES_MAX = 1 << 24,
    EMOJI_SELECTOR = 0xEFB88F /* U+FE0F, which has no width. */
};

uint8_t *gw_resize(gw_reader *in, uint8_t *bytes, size_t size)
{
    const bool allowed = size >> 20 < HELD_MIB_MAX;
    uint8_t *const resized = allowed ? realloc(bytes, size) : NULL;
    if (resized == NULL) {
        free(bytes);
        gw_fail_at(in, 0,
                   allowed ? "the system refused % bytes of memory"
                           : "the text passes the limit of % MiB",
                   allowed ? (uint32_t)size : HELD_MIB_MAX, 0);
    }
    return resized;
}

uint8_t *gw_hold_text(gw_reader *in, gw_span *text)
{
    uint8_t *bytes = NULL;
    size_t size = 0;
    size_t room = 0;
    while (!in->failed && (in->at != in->end || in->source(in))) {
        const size_t count = (size_t)(in->end - in->at);
        if (size + count >= room) {
            room = size + size / 4 + count + 1;
            bytes = gw_resize(in, bytes, room);
        }
        if (bytes == NULL)
            break;
        const char *const added = memcpy(bytes + size, in->at, count);
        bytes[size += count] = '\0';
        for (const char *at = added; (at = strchr(at, '\n')) != NULL; at++)
            in->line++;
        in->at += strlen(added);
        if (in->at != in->end)
            gw_fail_expected(in, "text");
        if (in->line > LINES_MAX)
            gw_fail_at(in, LINES_MAX, "the text passes the limit of % lines", LINES_MAX, 0);
    }
    *text = bytes != NULL ? (gw_span){bytes, bytes + size, 1} : gw_span_of("");
    return bytes;
}

/* Moves past one byte, or both of a line end. */
static void skip_byte(gw_span *text)
{
    const uint8_t byte = *text->at++;
    text->line += byte == '\n' || byte == '\r';
    text->at += byte == '\r' && text->at != text->end && *text->at == '\n';
}

bool gw_take_line(gw_span *text, gw_span *line)
{
    if (text->at == text->end)
        return false;
    *line = *text;
    const size_t length = strcspn((const char *)text->at, "\r\n");
    const uint8_t *const end = text->at + GW_LESSER_(length, (size_t)(text->end - text->at));
    line->end = text->at = end;
    if (end != text->end)
        skip_byte(text);
    return true;
}

int64_t gw_take_wide_character(gw_span *text)
{
    if (text->at != text->end && *text->at == '\t')
        return *text->at++;
    gw_reader in = gw_memory_reader(text->at, (size_t)(text->end - text->at));
    while (gw_peek_whole(&in) == EMOJI_SELECTOR)
        gw_skip(&in);
    text->at = in.at;
    return gw_peek_whole(&in);
}

int16_t gw_skip_white(gw_span *text)
{
    while (text->at != text->end) {
        gw_span after = *text;
        if (*text->at > ' ' && *text->at < 0x7F)
            return *text->at;
        if (*text->at == '\n' || *text->at == '\r' || *text->at == '\t')
            skip_byte(&after);
        else if (gw_take_character(&after) != ' ')
            return *text->at;
        *text = after;
    }
    return GW_END;
}

static bool take_start(gw_span *text, const char *start, bool any_case)
{
    const uint8_t *at = text->at;
    for (; *start != '\0'; start++, at++) {
        if (at == text->end || *start != (any_case ? gw_lower_case((char)*at) : (char)*at))
            return false;
    }
    text->at = at;
    return true;
}

bool gw_take_prefix(gw_span *text, const char *start)
{
    return take_start(text, start, false);
}

bool gw_take_any_case(gw_span *text, const char *start)
{
    return take_start(text, start, true);
}

bool gw_skip_past(gw_span *text, const char *mark)
{
    for (; text->at != text->end; skip_byte(text)) {
        if (*text->at == (uint8_t)mark[0] && gw_take_prefix(text, mark))
            return true;
    }
    return false;
}

bool gw_take_whole(gw_span *text, uint32_t *number)
{
    const bool found = gw_is_digit(gw_skip_white(text));
    for (*number = 0; text->at != text->end && gw_is_digit(*text->at); text->at++) {
        if (!gw_append_digit(number, (uint8_t)(*text->at - '0')))
            return false;
    }
    return found;
}

gw_span gw_trimmed(gw_span text)
{
    gw_skip_white(&text);
    while (text.at != text.end && (text.end[-1] <= ' ' || text.end[-1] >= 0x80)) {
        gw_span last = {text.end - 1, text.end, 0};
        while (last.at != text.at && *last.at >> 6 == 2 && last.at[-1] >= 0x80 &&
               last.end - last.at < 4)
            last.at--; /* To the first byte of a character in UTF-8. */
        const uint8_t *const start = last.at;
        if (gw_skip_white(&last) != GW_END)
            break;
        text.end = start;
    }
    return text;
}

gw_span gw_unquoted(gw_span text)
{
    const bool quoted =
        text.end - text.at > 1 && *text.at == text.end[-1] && gw_is_among(*text.at, "\"'");
    return quoted ? gw_trimmed((gw_span){text.at + 1, text.end - 1, text.line}) : text;
}

bool gw_span_is(gw_span text, const char *string)
{
    return gw_take_prefix(&text, string) && text.at == text.end;
}

void gw_write_span(gw_writer *out, gw_span text, gw_text quote)
{
    char start[64] = "";
    if (text.at != text.end)
        memcpy(start, text.at, GW_LESSER_((size_t)(text.end - text.at), sizeof start - 1));
    gw_write_text(out, quote);
    gw_write_untrusted(out, start);
    gw_write_text(out, quote);
}

bool gw_fail_at(gw_reader *in, uint32_t line, gw_text format, uint32_t first, uint32_t second)
{
    in->line = line;
    return gw_fail(in, format, first, second);
}
