/* Text that is held in memory, for forms in which a later line can change how an earlier is read.
 */
#ifndef GW_FORMATS_SPAN_H
#define GW_FORMATS_SPAN_H

#include "lookahead.h"

#include <string.h>

typedef struct {
    const uint8_t *at, *end;
    uint32_t line; /* That of `at`. */
} gw_span;

static inline gw_span gw_span_of(const char *string)
{
    return (gw_span){(const uint8_t *)string, (const uint8_t *)string + strlen(string), 1};
}

static inline bool gw_is_among(int64_t character, const char *characters)
{
    while (*characters != '\0' && *characters != character)
        characters++;
    return *characters != '\0';
}

static inline bool gw_span_has(gw_span text, char character)
{
    return text.at != text.end && memchr(text.at, character, (size_t)(text.end - text.at)) != NULL;
}

/* As realloc, but a failure frees the bytes and fails the input. */
uint8_t *gw_resize(gw_reader *in, uint8_t *bytes, size_t size);

/* Reads the rest of an input into memory, which the caller frees. It fails the input if the system
 * has too little, or once the text passes a limit. */
uint8_t *gw_hold_text(gw_reader *in, gw_span *text);

/* Takes the first line off a held text, without its end. False if there is none. */
bool gw_take_line(gw_span *text, gw_span *line);

/* Takes a character, as gw_peek_whole gives it, but a tab stays one. GW_END if there is none. */
int64_t gw_take_wide_character(gw_span *text);

static inline int64_t gw_take_character(gw_span *text)
{
    const bool plain = text->at != text->end && *text->at >= ' ' && *text->at < 0x7F;
    return plain ? *text->at++ : gw_take_wide_character(text);
}

/* Skips spaces and line ends, and gives the byte after them or GW_END. */
int16_t gw_skip_white(gw_span *text);

/* Move past `start` if the text begins with it. For the second it is in lower case. */
bool gw_take_prefix(gw_span *text, const char *start);
bool gw_take_any_case(gw_span *text, const char *start);

/* Moves past the next `mark`, or else to the end and gives false. */
bool gw_skip_past(gw_span *text, const char *mark);

/* Takes a whole number, after any spaces. False if there is none that fits. */
bool gw_take_whole(gw_span *text, uint32_t *number);

/* A text without the spaces at its ends, or without the quotes that it may stand in. */
gw_span gw_trimmed(gw_span text);
gw_span gw_unquoted(gw_span text);

bool gw_span_is(gw_span text, const char *string);

/* Writes its start, with `quote` on each side. */
void gw_write_span(gw_writer *out, gw_span text, gw_text quote);

/* gw_fail, at a line. */
bool gw_fail_at(gw_reader *in, uint32_t line, gw_text format, uint32_t first, uint32_t second);

#endif
