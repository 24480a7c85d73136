/* The words, decimals, comments and file names of which headers are made. */
#ifndef GW_FORMATS_WORDS_H
#define GW_FORMATS_WORDS_H

#include "decimal.h"
#include "reader.h"

enum { GW_TOKEN_BYTES = 40, GW_PATH_BYTES = 1024 };

/* A run of letters, digits and _ + - . which may be empty. One that is too long ends in '?'. */
typedef struct {
    char text[GW_TOKEN_BYTES];
} gw_token;

/* Reads one from this line, after any spaces. */
void gw_read_token(gw_reader *in, gw_token *token);

static inline bool gw_token_is(const gw_token *token, gw_text text)
{
    return gw_text_equals(token->text, text);
}

static inline void gw_token_to_lower_case(gw_token *token)
{
    for (char *c = token->text; *c != '\0'; c++)
        *c = gw_lower_case(*c);
}

/* Reports "expected WHAT, found" and the token that was just read. Returns false. */
bool gw_fail_token(gw_reader *in, gw_text what, const gw_token *found);

/* The number that a token, which was just read, must be. */
bool gw_token_decimal(gw_reader *in, gw_text what, const gw_token *token, gw_decimal *number);
bool gw_read_decimal(gw_reader *in, gw_text what, gw_decimal *number);

/* Skips up to the end of this line. */
void gw_skip_rest_of_line(gw_reader *in);

/* Skips spaces, line ends, and comments from # to the end of a line, and peeks. */
int16_t gw_skip_comments(gw_reader *in);

/* Reads a file's name, with the bytes that are not ASCII kept as they are. It ends at a space, or
 * with the line. No character but a space may have been peeked. */
bool gw_read_path(gw_reader *in, char path[GW_PATH_BYTES]);

#endif
