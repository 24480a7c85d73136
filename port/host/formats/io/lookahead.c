#include "lookahead.h"

#include <string.h>

static bool no_more_bytes(gw_reader *in)
{
    (void)in;
    return false;
}

gw_reader gw_memory_reader(const uint8_t *bytes, size_t count)
{
    gw_reader in;
    gw_reader_init(&in, no_more_bytes, NULL, NULL, NULL);
    in.at = bytes;
    in.end = bytes + count;
    return in;
}

bool gw_begins_with(const gw_reader *in, const char *bytes, size_t count)
{
    size_t same = 0;
    while (same < count && in->at + same != in->end && in->at[same] == (uint8_t)bytes[same])
        same++;
    return same == count;
}

void gw_end_lookahead(const gw_lookahead *ahead, gw_reader *in)
{
    in->source = ahead->rest.source;
    in->context = ahead->rest.context;
    in->at = in->end;
}

void gw_skip_to_preview(gw_reader *in, const gw_reader *preview)
{
    in->at = in->failed ? in->end : preview->at;
    in->line = preview->line;
    in->held = (int16_t)(preview->held == GW_END ? GW_NOTHING_HELD : preview->held);
    in->after_cr = preview->after_cr;
    in->wide = preview->wide;
}

static bool resume_after_preview(gw_reader *in)
{
    const gw_lookahead *const ahead = in->context;
    gw_end_lookahead(ahead, in);
    in->at = ahead->rest.at;
    in->end = ahead->rest.end;
    return !ahead->whole && (in->at != in->end || in->source(in));
}

void gw_look_ahead(gw_lookahead *ahead, gw_reader *in, uint8_t *buffer, size_t size)
{
    size_t count = 0;
    while (count < size && !in->failed && (in->at != in->end || in->source(in))) {
        const size_t more = GW_LESSER_(size - count, (size_t)(in->end - in->at));
        memcpy(buffer + count, in->at, more);
        in->at += more;
        count += more;
    }
    *ahead = (gw_lookahead){gw_memory_reader(buffer, count), count < size, *in};
    if (gw_begins_with(&ahead->preview, "\357\273\277", 3))
        ahead->preview.at += 3;
    in->at = in->failed ? ahead->preview.end : ahead->preview.at;
    in->end = ahead->preview.end;
    in->source = resume_after_preview;
    in->context = ahead;
    in->ended = false;
}
