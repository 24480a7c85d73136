/* What the two halves of the edge list's reader share. */
#ifndef GW_FORMATS_EDGE_FIELDS_H
#define GW_FORMATS_EDGE_FIELDS_H

#include "edge_list.h"

/* As gw_fail, and names the option that could cure the error. */
bool gw_fail_edges(const gw_edge_list *list, gw_text format, uint32_t first, uint32_t second);

/* Whether a field that was just read is a whole number within limits. The second reports it if not.
 */
bool gw_is_whole_field(gw_reader *in, const gw_table_field *field, uint32_t least, uint32_t most);
bool gw_check_whole_field(const gw_edge_list *list, const gw_table_field *field, gw_text what,
                          uint32_t least, uint32_t most);

static inline uint32_t gw_whole_of(const gw_table_field *field)
{
    return (uint32_t)(field->value / GW_DECIMAL_ONE);
}

/* Skips any separators that a spreadsheet has added. True if only a comment is left of the line. */
bool gw_skip_padding(gw_reader *in);

/* Moves to a line that is not a comment or empty, and peeks. */
int16_t gw_skip_graph_comments(gw_reader *in);

/* Reads the first field of the next line that is not a title or the columns' names. */
void gw_read_past_names(const gw_edge_list *list, gw_table_field *field);

/* Reads on in a title or a line of names, after its first word and any separator. An edge's ends
 * are read from the first two columns, so names that say otherwise are an error. */
void gw_check_column_names(gw_reader *in, gw_token word, bool separated, bool directed);

#endif
