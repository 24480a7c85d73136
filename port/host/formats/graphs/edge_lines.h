/* What the parts of the edge list's reader share. */
#ifndef GW_FORMATS_EDGE_LINES_H
#define GW_FORMATS_EDGE_LINES_H

#include "edge_list.h"

/* The fields of a line of numbers, without any comment after them. */
gw_fields gw_numbers_of(gw_span line);

/* Drops the fields that --columns leaves out. */
gw_fields gw_picked_fields(const gw_edge_list *list, gw_fields fields);

/* Takes a field that must be a whole number within limits. `what` names it in the error. */
bool gw_take_count(const gw_edge_list *list, gw_fields *fields, gw_text what, uint32_t least,
                   uint32_t most, uint32_t *number);

/* Takes lines up to one that starts with a number, or with a letter of DIMACS. Only if `headed` may
 * they be titles or the names of columns, and not just comments. False at the end of the text. */
bool gw_take_data_line(gw_edge_list *list, bool headed, gw_span *line);

/* As gw_fail_at, and names the option that could cure the error. */
bool gw_fail_edges(const gw_edge_list *list, uint32_t line, gw_text format, uint32_t first,
                   uint32_t second);

/* Fails if the line above the first edge, which has `columns` fields, says that its ends are not
 * the first two. */
bool gw_check_column_names(const gw_edge_list *list, uint32_t columns);

#endif
