/* As much YAML as libraries use to write one mapping: in block style, or in braces as JSON is. */
#ifndef GW_FORMATS_YAML_H
#define GW_FORMATS_YAML_H

#include "../../../console/formats/io/words.h"

typedef struct {
    /* The caller fills these in, and zeroes the rest. */
    gw_reader *in;
    uint32_t top_indent; /* A key that is indented less only wraps the whole mapping. */

    gw_token key;
    uint32_t indent; /* Of that key's line. */
    bool in_braces;

    /* After a value that was skipped, the lines below that are indented more belong to it. */
    bool skipping, skipped_is_nested;
    uint32_t skipped_indent;
} gw_yaml;

/* Reads a key and its colon. False at the end of the input, or after an error. Its value must then
 * be skipped, or be read and ended. */
bool gw_yaml_next_key(gw_yaml *yaml);
void gw_yaml_skip_value(gw_yaml *yaml);
bool gw_yaml_end_value(gw_yaml *yaml);

/* Reads a word or a number, which may have a tag and quotes, in lower case. */
void gw_yaml_read_word(gw_reader *in, gw_token *word);

bool gw_yaml_read_path(const gw_yaml *yaml, char path[GW_PATH_BYTES]);

/* Reads a list of words, in brackets or on dashed lines. `what` describes it in errors. */
bool gw_yaml_read_list(gw_yaml *yaml, gw_text what, gw_token *words, uint8_t count);

#endif
