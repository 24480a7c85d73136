/* A look at the start of an input before it is read, for forms that only later lines tell apart. */
#ifndef GW_FORMATS_LOOKAHEAD_H
#define GW_FORMATS_LOOKAHEAD_H

#include "../../../console/formats/io/reader.h"

typedef struct {
    /* The bytes that were looked at. Any copy of it reads them, and reports no error. */
    gw_reader preview;
    bool whole; /* The input has no others. */

    gw_reader rest; /* The input as it stands after those bytes. */
} gw_lookahead;

/* Takes up to `size` bytes of an input that is still unread into `buffer`, and arranges for `in` to
 * read them again. A byte-order mark is dropped. Call the second before `ahead` goes. */
void gw_look_ahead(gw_lookahead *ahead, gw_reader *in, uint8_t *buffer, size_t size);
void gw_end_lookahead(const gw_lookahead *ahead, gw_reader *in);

/* Moves `in`, which is still unread, to where a copy of its preview stands. */
void gw_skip_to_preview(gw_reader *in, const gw_reader *preview);

/* A reader of bytes in memory, which reports no error. */
gw_reader gw_memory_reader(const uint8_t *bytes, size_t count);

/* Whether the unread bytes in a reader's buffer begin with these. */
bool gw_begins_with(const gw_reader *in, const char *bytes, size_t count);

#endif
