/* Streaming input from a byte source, with line numbers and error messages.
 *
 * This is the one place that tidies text: every kind of line end reads as '\n', and tabs, no-break
 * and zero-width spaces and byte-order marks read as ' '. Functions that return bool give false
 * after an error. Only the first error is reported, and the input then seems to have ended.
 */
#ifndef GW_FORMATS_READER_H
#define GW_FORMATS_READER_H

#include "writer.h"

enum { GW_END = -1, GW_NOTHING_HELD = -2 };

#define GW_BYTE_ORDER_MARK UINT32_C(0xEFBBBF)

typedef struct gw_reader gw_reader;

/* Points `at` and `end` at one or more new bytes, or returns false at the end of the input. If it
 * ends for any other reason, it also calls gw_fail or sets `failed`. */
typedef bool gw_source(gw_reader *in);

struct gw_reader {
    const uint8_t *at, *end;
    gw_source *source;
    void *context;
    gw_writer *log;   /* Null for silence. */
    const char *name; /* For messages. Null reads as "input". */
    uint32_t line;    /* From 1. Set it to 0 in binary data, which has no lines. */
    int16_t held;     /* A character that was peeked, and has left the buffer. */
    bool after_cr, ended, failed;
    uint32_t wide; /* See gw_peek_whole. */
};

void gw_reader_init(gw_reader *in, gw_source *source, void *context, const char *name,
                    gw_writer *log);

/* The next character or GW_END, which stays next until gw_skip. */
int16_t gw_peek(gw_reader *in);
void gw_skip(gw_reader *in);

/* The same, but a character that is not ASCII has all its bytes, with the last one lowest. */
static inline int64_t gw_peek_whole(gw_reader *in)
{
    const int16_t next = gw_peek(in);
    return next >= 0x80 ? (int64_t)in->wide : next;
}

/* Skips spaces, or spaces and line ends, and peeks. */
int16_t gw_skip_spaces(gw_reader *in);
int16_t gw_skip_blank_lines(gw_reader *in);

/* The next byte as it stands, or GW_END. Skip any peeked character first. */
int16_t gw_read_byte(gw_reader *in);

/* Whether the next `count` bytes can be taken straight from `at`. */
static inline bool gw_buffered(const gw_reader *in, size_t count)
{
    return GW_FAST_TEXT && in->held == GW_NOTHING_HELD && !in->after_cr &&
           (size_t)(in->end - in->at) >= count;
}

/* Reads a decimal number, from `least` to `most`, that a space or a line end follows. `what` names
 * it in errors, as in "the number of rows". The first form stays on this line. */
bool gw_read_number(gw_reader *in, gw_text what, uint32_t least, uint32_t most, uint32_t *number);
bool gw_read_first_number(gw_reader *in, gw_text what, uint32_t least, uint32_t most,
                          uint32_t *number);

/* The same two for a number from 1. They give 0 after any error, an earlier one too. */
uint16_t gw_read_positive(gw_reader *in, gw_text what, uint16_t most);
uint16_t gw_read_first_positive(gw_reader *in, gw_text what, uint16_t most);

/* Skips blank lines as the second forms do, without leaving the fast path. */
void gw_skip_to_number(gw_reader *in);

/* Requires that nothing but spaces is left of this line. It does not wait for the next. */
bool gw_expect_line_end(gw_reader *in);

/* Requires the end of the input after `count` announced things, such as "cases". */
bool gw_expect_end(gw_reader *in, uint32_t count, gw_text things);

/* Report an error at the current line, and return false. The first takes a format for gw_print;
 * the second says "expected WHAT, found" and describes the next character. */
bool gw_fail(gw_reader *in, gw_text format, uint32_t first, uint32_t second);
bool gw_fail_expected(gw_reader *in, gw_text what);

/* For messages in several parts. If `begin` gives true, write the rest to `log`, and end with a
 * newline or with gw_fail_found, which describes `found`. The last does so without the newline. */
bool gw_fail_begin(gw_reader *in);
void gw_fail_found(gw_reader *in, int16_t found);
void gw_write_found(gw_reader *in, int16_t found);

#endif
