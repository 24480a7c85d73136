/* Knows binary files by their first bytes. */
#ifndef GW_FORMATS_SIGNATURES_H
#define GW_FORMATS_SIGNATURES_H

#include "../io/lookahead.h"

enum { GW_SIGNATURE_BYTES = 16 };

static inline bool gw_is_png(const gw_reader *preview)
{
    return gw_begins_with(preview, "\211PNG", 4);
}

/* If `preview` shows a well-known format that is not read, fails `in` with its name and the way to
 * convert it, and gives true. */
bool gw_refuse_by_signature(gw_reader *in, const gw_reader *preview);

#endif
