/* The fields of a table, as spreadsheets and programs write them. */
#ifndef GW_FORMATS_FIELDS_H
#define GW_FORMATS_FIELDS_H

#include "../../../console/formats/io/words.h"

typedef struct {
    gw_token token;
    bool is_number;
    gw_decimal value;
} gw_table_field;

/* Reads a token that may stand in quotes. A number is decimal, as in -1, 2.0 or 1e+00, or else
 * hexadecimal. A whole one may have 32 bits. */
void gw_read_table_field(gw_reader *in, gw_table_field *field);

/* Reads the next field, after any separator, as a word in lower case. */
void gw_read_table_word(gw_reader *in, gw_token *word);

static inline bool gw_is_separator(int16_t c)
{
    return c == ',' || c == ';';
}

/* Skips spaces with up to one separator among them. Gives that, or else ' '. */
char gw_skip_separator(gw_reader *in);

#endif
