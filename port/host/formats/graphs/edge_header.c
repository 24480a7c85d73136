/* What stands above a list of edges, and tells its form. */
#include "edge_lines.h"

static bool take_vertex_count(gw_edge_list *list, gw_fields *counts)
{
    uint32_t vertices;
    const bool taken =
        gw_take_count(list, counts, "the number of vertices", 1, GW_VERTICES_MAX, &vertices);
    list->vertices = vertices;
    return taken;
}

static gw_fields next_counts(gw_edge_list *list, bool headed)
{
    const gw_range columns = list->columns;
    gw_span line;
    list->columns = (gw_range){0};
    gw_take_data_line(list, headed, &line);
    list->columns = columns;
    list->heading = (gw_span){0};
    return gw_numbers_of(line);
}

static bool take_edge_count(gw_edge_list *list, gw_fields counts)
{
    const bool taken =
        gw_take_count(list, &counts, "the number of edges", 0, GW_EDGES_MAX, &list->announced);
    if (!taken || counts.rest.at == counts.rest.end)
        return taken;
    if (list->form != GW_COUNTED)
        return gw_fail_edges(list, counts.rest.line,
                             "expected the line to end after the number of edges", 0, 0);
    list->text = (gw_span){counts.rest.at, list->text.end, counts.rest.line};
    list->edges_by_counts = true;
    return true;
}

/* The banner goes on "matrix coordinate FIELD SYMMETRY". The counts are rows, columns and entries.
 */
static bool read_matrix_market(gw_edge_list *list, gw_span banner)
{
    gw_fields fields = gw_fields_of(banner);
    gw_span words[4] = {{0}};
    for (size_t i = 0; i < 4; i++)
        gw_take_field(&fields, &words[i]);
    list->form = GW_MATRIX_MARKET;
    list->directed = gw_take_any_case(&words[3], "general");
    if (gw_take_any_case(&words[3], "skew-") || gw_take_any_case(&words[2], "complex"))
        list->unfit_values_line = banner.line;
    if (!gw_take_any_case(&words[1], "coordinate"))
        return gw_fail_at(list->in, banner.line, "expected Matrix Market's form 'coordinate'", 0,
                          0);
    if (!list->directed && !gw_take_any_case(&words[3], "symmetric") &&
        !gw_take_any_case(&words[3], "hermitian"))
        return gw_fail_at(list->in, banner.line, "expected 'general' or 'symmetric'", 0, 0);
    gw_fields counts = next_counts(list, false);
    uint32_t columns;
    return take_vertex_count(list, &counts) &&
           gw_take_count(list, &counts, "a graph's matrix is square: the number of columns",
                         list->vertices, list->vertices, &columns) &&
           take_edge_count(list, counts);
}

/* KONECT's first line, or one of SNAP's, after its comment's mark. */
static bool read_kind(gw_edge_list *list, int16_t mark, gw_span words)
{
    gw_fields fields = gw_fields_of(words);
    gw_span kind = {0};
    gw_take_field(&fields, &kind);
    if (mark == '%' && gw_span_is(kind, "bip"))
        return gw_fail_at(
            list->in, words.line,
            "a bipartite graph of KONECT is not read: it numbers each of its two sets of vertices from 1",
            0, 0);
    if (mark == '%' && (gw_span_is(kind, "asym") || gw_span_is(kind, "sym")))
        list->form = GW_UNCOUNTED;
    list->directed =
        list->directed || gw_span_is(kind, "asym") || gw_take_any_case(&words, "directed graph");
    return true;
}

bool gw_read_edge_header(gw_edge_list *list)
{
    gw_span line;
    for (gw_span rest = list->text;
         gw_take_line(&rest, &line) && !gw_is_digit(gw_skip_white(&line));) {
        const int16_t mark = gw_skip_white(&line);
        while (gw_is_among(gw_skip_white(&line), "#%"))
            line.at++;
        if (mark == '%' && gw_take_any_case(&line, "matrixmarket"))
            return read_matrix_market(list, line);
        if (gw_is_among(mark, "#%") && !read_kind(list, mark, line))
            return false;
    }
    const gw_edge_list unread = *list;
    list->form = GW_COUNTED;
    gw_fields counts = next_counts(list, true);
    if (gw_take_prefix(&counts.rest, "p")) { /* Then come the problem's name and the counts. */
        list->form = GW_DIMACS;
        counts = (gw_fields){gw_trimmed(counts.rest), ' '};
        if (!gw_is_digit(gw_skip_white(&counts.rest)))
            gw_take_field(&counts, &line);
    } else if (unread.form == GW_UNCOUNTED) {
        *list = unread;
        return true;
    }
    if (!take_vertex_count(list, &counts))
        return false;
    if (list->form == GW_COUNTED && counts.rest.at == counts.rest.end) {
        list->form = GW_COUNTS_APART;
        counts = next_counts(list, false);
    }
    return take_edge_count(list, counts);
}
