/* Buffered output to a byte sink. */
#ifndef GW_FORMATS_WRITER_H
#define GW_FORMATS_WRITER_H

#include "text.h"

/* Takes all of `count` bytes, or returns false. */
typedef bool gw_sink(void *context, const uint8_t *bytes, size_t count);

typedef struct {
    uint8_t *begin, *at, *end;
    gw_sink *sink;
    void *context;
    bool failed; /* The sink refused. Later output is dropped. */
} gw_writer;

/* The buffer has at least one byte. */
void gw_writer_init(gw_writer *out, uint8_t *buffer, size_t size, gw_sink *sink, void *context);

/* False if any write so far has failed. */
bool gw_flush(gw_writer *out);

void gw_write_char(gw_writer *out, char c);
void gw_write_number(gw_writer *out, uint32_t number);
void gw_write_text(gw_writer *out, gw_text text);

/* Writes `format` with its first % replaced by `first` and any others by `second`. */
void gw_print(gw_writer *out, gw_text format, uint32_t first, uint32_t second);

/* Writes a string that came from the user, with ? for whatever could control a terminal. */
void gw_write_untrusted(gw_writer *out, const char *string);

#endif
