/* An edge's ends are read from the first two columns, so names that say otherwise are an error. */
#ifndef GW_FORMATS_COLUMN_NAMES_H
#define GW_FORMATS_COLUMN_NAMES_H

#include "../io/fields.h"

/* Reads on in a title or a line of names. Its first word has been read, and any separator after. */
void gw_check_column_names(gw_reader *in, gw_token word, bool separated, bool directed);

#endif
