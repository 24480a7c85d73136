/* What stands above a list of edges, and tells its form. */
#include "edge_fields.h"

static bool take_vertex_count(gw_edge_list *list, const gw_table_field *field)
{
    if (!gw_check_whole_field(list, field, "the number of vertices", 1, GW_VERTICES_MAX))
        return false;
    list->vertices = gw_whole_of(field);
    return true;
}

static bool read_edge_count(gw_edge_list *list)
{
    gw_table_field field;
    gw_skip_separator(list->in);
    gw_read_table_field(list->in, &field);
    if (!gw_check_whole_field(list, &field, "the number of edges", 0, GW_EDGES_MAX))
        return false;
    list->announced = gw_whole_of(&field);
    return true;
}

static bool end_counts(const gw_edge_list *list)
{
    return gw_skip_padding(list->in) ||
           gw_fail_edges(list, "expected the line to end after the number of edges", 0, 0);
}

/* Reads the comments at the top. True at one that begins "%%MatrixMarket", after that word. */
static bool find_banner(gw_reader *in)
{
    while (gw_skip_blank_lines(in) == '%') {
        while (gw_peek(in) == '%')
            gw_skip(in);
        gw_token word;
        gw_read_table_word(in, &word);
        if (gw_token_is(&word, "matrixmarket"))
            return true;
        gw_skip_rest_of_line(in);
    }
    return false;
}

/* The banner goes on "matrix coordinate FIELD SYMMETRY". The counts are rows, columns and entries.
 */
static bool read_matrix_market(gw_edge_list *list)
{
    gw_reader *const in = list->in;
    gw_token words[4];
    for (uint8_t i = 0; i < 4; i++)
        gw_read_table_word(in, &words[i]);
    if (!gw_token_is(&words[1], "coordinate"))
        return gw_fail_token(in, "Matrix Market's form 'coordinate'", &words[1]);
    list->form = GW_MATRIX_MARKET;
    list->directed = gw_token_is(&words[3], "general");
    if (!list->directed && !gw_token_is(&words[3], "symmetric") &&
        !gw_token_is(&words[3], "skew-symmetric") && !gw_token_is(&words[3], "hermitian"))
        return gw_fail_token(in, "'general' or 'symmetric'", &words[3]);
    gw_skip_rest_of_line(in);
    gw_skip_graph_comments(in);
    gw_table_field field;
    gw_read_table_field(in, &field);
    if (!take_vertex_count(list, &field))
        return false;
    gw_skip_separator(in);
    gw_read_table_field(in, &field);
    if (!gw_is_whole_field(in, &field, list->vertices, list->vertices))
        return gw_fail(in, "a graph's matrix is square: expected % columns", list->vertices, 0);
    return read_edge_count(list) && end_counts(list);
}

/* After the p come the problem's name and the counts. */
static bool read_dimacs(gw_edge_list *list)
{
    list->form = GW_DIMACS;
    gw_table_field field;
    gw_read_table_field(list->in, &field);
    if (!field.is_number)
        gw_read_table_field(list->in, &field);
    return take_vertex_count(list, &field) && read_edge_count(list) && end_counts(list);
}

bool gw_read_edge_header(gw_edge_list *list)
{
    gw_reader *const in = list->in;
    if (find_banner(in))
        return read_matrix_market(list);
    gw_read_past_names(list, &list->first);
    if (gw_token_is(&list->first.token, "p"))
        return read_dimacs(list);
    if (list->form == GW_UNCOUNTED)
        return !in->failed;
    if (!take_vertex_count(list, &list->first))
        return false;
    if (!gw_skip_padding(in))
        return read_edge_count(list); /* Edges may follow on this line. */
    list->form = GW_COUNTS_APART;
    gw_skip_graph_comments(in);
    return read_edge_count(list) && end_counts(list);
}
