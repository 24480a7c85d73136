/* The edges of a list.
 *
 * What follows a line's first edge is either more edges or columns to ignore, and only the count
 * can tell which. So further pairs are kept, marked, for as long as they could be edges. */
#include "edge_fields.h"

#define LATER_ON_LINE (UINT32_C(1) << 31)

typedef struct {
    gw_edge_list *list;
    uint32_t room;
    uint32_t least, most; /* A vertex's number. */
    bool pairs_are_edges;
    bool has_arcs, has_edges; /* DIMACS's two kinds of line. */
    uint32_t columns;         /* The further numbers on the first line. */
    bool warned;
} edge_reader;

static void drop_later_pairs(edge_reader *reader)
{
    gw_edge_list *const list = reader->list;
    if (!reader->pairs_are_edges)
        return;
    reader->pairs_are_edges = false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        if (!(list->edges[i].from & LATER_ON_LINE))
            list->edges[kept++] = list->edges[i];
    }
    list->count = kept;
}

static inline bool add_edge(edge_reader *reader, uint32_t from, uint32_t to)
{
    gw_edge_list *const list = reader->list;
    if (list->count == reader->room)
        drop_later_pairs(reader);
    if (list->count == reader->room)
        return gw_fail_edges(list,
                             list->form == GW_UNCOUNTED ? "more edges than the limit of %"
                                                        : "more edges than the % announced",
                             reader->room, 0);
    list->edges[list->count++] = (gw_edge){from - reader->least, to - reader->least};
    return true;
}

/* Skips the rest of a line, or keeps its pairs. Gives how many numbers it began with. */
static uint32_t read_further_columns(edge_reader *reader)
{
    gw_edge_list *const list = reader->list;
    gw_reader *const in = list->in;
    uint32_t numbers = 0;
    uint32_t from = 0;
    for (gw_table_field field = {.is_number = true}; field.is_number && !gw_skip_padding(in);) {
        gw_read_table_field(in, &field);
        numbers += field.is_number;
        if (!gw_is_whole_field(in, &field, reader->least, reader->most) ||
            list->count == reader->room)
            drop_later_pairs(reader);
        const uint32_t vertex = gw_whole_of(&field) - reader->least;
        if (reader->pairs_are_edges && numbers % 2 == 0)
            list->edges[list->count++] = (gw_edge){from | LATER_ON_LINE, vertex};
        from = vertex;
    }
    if (numbers % 2 != 0)
        drop_later_pairs(reader);
    gw_skip_rest_of_line(in);
    gw_skip(in);
    return numbers;
}

/* A vertex with all its neighbours on a line would pass for an edge with further columns. */
static void check_columns(edge_reader *reader, uint32_t columns, uint32_t line)
{
    const gw_edge_list *const list = reader->list;
    if (list->count == 1)
        reader->columns = columns;
    if (list->form == GW_UNCOUNTED && columns != reader->columns && !reader->warned) {
        reader->warned = true;
        gw_warn(list->in, line,
                "the lines differ in length, and only the first two numbers of each are read", 0,
                0);
    }
}

/* So would a whole list on one line, and the rows of a matrix. */
static void check_bare_list(const edge_reader *reader)
{
    const gw_edge_list *const list = reader->list;
    bool like_matrix = reader->columns != 0 && list->count == reader->columns + 2;
    for (uint32_t i = 0; i < list->count && like_matrix; i++)
        like_matrix = (list->edges[i].from | list->edges[i].to) <= 1;
    if (like_matrix)
        gw_warn(list->in, 0, "if this is a matrix, put a line with % above it and give --matrix",
                list->count, 0);
    if (list->count == 1 && reader->columns >= 2)
        gw_warn(list->in, 0, "a line holds one edge, so only the first two numbers are read", 0, 0);
}

/* `from` is the line's first vertex, which was just read. */
static bool read_edge(edge_reader *reader, const gw_table_field *from)
{
    static const char what[] = "an edge's vertex";
    const gw_edge_list *const list = reader->list;
    gw_reader *const in = list->in;
    if (!gw_check_whole_field(list, from, what, reader->least, reader->most))
        return false;
    const char separator = gw_skip_separator(in);
    gw_table_field to;
    gw_read_table_field(in, &to);
    if (!gw_check_whole_field(list, &to, what, reader->least, reader->most))
        return false;
    if (gw_skip_separator(in) != separator && gw_is_digit(gw_peek(in)))
        return gw_fail(in, "the line mixes separators, or has a comma within a number", 0, 0);
    const uint32_t line = in->line;
    if (!add_edge(reader, gw_whole_of(from), gw_whole_of(&to)))
        return false;
    check_columns(reader, read_further_columns(reader), line);
    return true;
}

static inline const uint8_t *scan_number(const uint8_t *at, uint32_t *number)
{
    enum { SAFE_DIGITS = 9 };
    const uint8_t *const first = at;
    for (*number = 0; gw_is_digit(*at) && at != first + SAFE_DIGITS; at++)
        *number = *number * 10 + (uint32_t)(*at - '0');
    return at != first ? at : NULL;
}

/* Takes a line of just two short numbers straight from the buffer. */
static inline bool take_plain_edge(edge_reader *reader)
{
    enum { LONGEST_LINE = 24 };
    gw_reader *const in = reader->list->in;
    if (in->after_cr && in->held == GW_NOTHING_HELD && in->at != in->end) {
        in->at += *in->at == '\n';
        in->after_cr = false;
    }
    uint32_t from;
    uint32_t to;
    const uint8_t *at = gw_buffered(in, LONGEST_LINE) ? scan_number(in->at, &from) : NULL;
    if (at == NULL || (*at != ' ' && *at != '\t' && *at != ',') ||
        (at = scan_number(at + 1, &to)) == NULL || at[*at == '\r'] != '\n')
        return false;
    const uint32_t span = reader->most - reader->least;
    if (from - reader->least > span || to - reader->least > span || reader->columns != 0 ||
        reader->list->count == reader->room)
        return false;
    in->at = at + (*at == '\r') + 1;
    in->line++;
    return add_edge(reader, from, to);
}

/* Reads the letter of a DIMACS line, if it has one, and the field after it. False for a line that
 * describes a vertex. */
static bool read_dimacs_start(edge_reader *reader, gw_table_field *field)
{
    gw_reader *const in = reader->list->in;
    gw_read_table_field(in, field);
    const bool arc = gw_token_is(&field->token, "a");
    if (gw_token_is(&field->token, "n"))
        return false;
    if (arc || gw_token_is(&field->token, "e"))
        gw_read_table_field(in, field);
    *(arc ? &reader->has_arcs : &reader->has_edges) = true;
    if (reader->has_arcs && reader->has_edges)
        gw_fail(in, "the file has both 'a' and 'e' lines", 0, 0);
    return true;
}

static void read_edge_lines(edge_reader *reader)
{
    const gw_edge_list *const list = reader->list;
    gw_reader *const in = list->in;
    for (;;) {
        while (!reader->has_arcs && list->count != 0 && take_plain_edge(reader)) {
        }
        if (gw_skip_graph_comments(in) == GW_END)
            return;
        gw_table_field field;
        if (list->form == GW_DIMACS && !read_dimacs_start(reader, &field)) {
            gw_skip_rest_of_line(in);
            continue;
        }
        if (list->form != GW_DIMACS && list->count == 0)
            gw_read_past_names(list, &field);
        else if (list->form != GW_DIMACS)
            gw_read_table_field(in, &field);
        read_edge(reader, &field);
    }
}

bool gw_read_edges(gw_edge_list *list, gw_edge *edges, uint32_t room)
{
    const bool counted = list->form != GW_UNCOUNTED;
    edge_reader reader = {.list = list,
                          .room = counted ? list->announced : room,
                          .least = counted ? list->base : 0,
                          .most = counted ? list->vertices - 1 + list->base : UINT32_MAX,
                          .pairs_are_edges = list->form == GW_COUNTED};
    list->edges = edges;
    const uint32_t counts_line = list->in->line;
    const bool edges_by_counts = list->form == GW_COUNTED && !gw_skip_padding(list->in);
    if (edges_by_counts)
        read_further_columns(&reader);
    if (!counted)
        read_edge(&reader, &list->first);
    if (!edges_by_counts || reader.pairs_are_edges)
        read_edge_lines(&reader);
    if (edges_by_counts && !reader.pairs_are_edges) {
        list->in->line = counts_line;
        return gw_fail_edges(list, "expected the line to end after the number of edges", 0, 0);
    }
    if (counted && list->count != list->announced) {
        drop_later_pairs(&reader);
        return gw_fail_edges(list, "expected an edge's vertex: the input ends after % of % edges",
                             list->count, list->announced);
    }
    for (uint32_t i = 0; i < list->count && reader.pairs_are_edges; i++)
        edges[i].from &= ~LATER_ON_LINE;
    if (!counted && !list->in->failed)
        check_bare_list(&reader);
    list->directed = list->directed || reader.has_arcs;
    return !list->in->failed;
}
