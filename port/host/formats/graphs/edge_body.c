/* The edges of a list. */
#include "edge_lines.h"

#define PICK_ENDS "if the first two numbers of each line are an edge, give --columns 1-2"

/* How many fields a line has, and how many numbers it begins with. */
typedef struct {
    uint32_t fields, numbers;
} line_size;

static line_size size_of(gw_fields fields)
{
    line_size size = {0, 0};
    gw_decimal number;
    for (gw_span field; gw_take_field(&fields, &field); size.fields++)
        size.numbers += size.numbers == size.fields && gw_span_number(field, &number);
    return size;
}

/* After two counts a line may hold several edges. Only their number tells those from further
 * columns; and a line for each vertex is more likely to list its neighbours. */
static bool has_several_to_a_line(gw_edge_list list, gw_span line, uint32_t numbers)
{
    uint32_t lines = 1;
    uint64_t total = numbers;
    for (; gw_take_data_line(&list, false, &line); lines++)
        total += size_of(gw_numbers_of(line)).fields;
    return total == 2 * (uint64_t)list.announced && (lines != list.vertices || lines == 1);
}

static bool take_edge(gw_edge_list *list, gw_fields *fields, uint32_t room)
{
    const bool counted = list->form != GW_UNCOUNTED;
    const uint32_t least = counted ? list->base : 0;
    const uint32_t most = counted ? list->vertices - 1 + least : UINT32_MAX;
    uint32_t from;
    uint32_t to;
    if (!gw_take_count(list, fields, "an edge's vertex", least, most, &from) ||
        !gw_take_count(list, fields, "an edge's vertex", least, most, &to))
        return false;
    if (list->count == room)
        return gw_fail_edges(list, fields->rest.line,
                             counted ? "more edges than the % announced"
                                     : "more edges than the limit of %",
                             room, 0);
    if (list->weights != NULL)
        list->weights[list->count] = GW_DECIMAL_ONE;
    list->edges[list->count++] = (gw_edge){from - least, to - least};
    return true;
}

#define LEAVE_WEIGHTS "; to leave the weights out, give --columns 1-2"

/* Numbers are read to nine decimals, which drops a float's noise, but would make 1e-12 nothing. */
static bool read_weight(gw_span field, gw_decimal *weight)
{
    enum { MILLIONTH = GW_DECIMAL_ONE / 1000000 };
    if (!gw_span_number(field, weight) || *weight < 0 || *weight % MILLIONTH != 0)
        return false;
    while (field.at != field.end && gw_is_among(*field.at, "+-0."))
        field.at++;
    return *weight != 0 || field.at == field.end || !gw_is_digit(*field.at);
}

/* The weight of the edge just taken: its third column, or NetworkX's {'weight': 2}, or else 1. */
static bool take_weight(gw_edge_list *list, gw_fields fields, gw_span line)
{
    if (list->weights == NULL)
        return true;
    gw_span field = line;
    if (fields.rest.at == fields.rest.end && list->columns.first == 0 &&
        gw_skip_past(&field, "'weight':")) {
        gw_span rest = field;
        field.end = gw_skip_past(&rest, "}") ? rest.at - 1 : rest.at;
        fields = (gw_fields){gw_trimmed(field), ','};
    }
    const bool given = gw_take_field(&fields, &field);
    gw_decimal *const weight = &list->weights[list->count - 1];
    list->has_weights = list->count == 1 ? given : list->has_weights;
    if (given != list->has_weights)
        return gw_fail_at(list->in, line.line, "some edges have a weight, and others none", 0, 0);
    if (!given || read_weight(field, weight))
        return true;
    list->in->line = line.line;
    if (gw_fail_begin(list->in)) {
        gw_write_text(list->in->log,
                      *weight < 0
                          ? "a weight cannot be negative, found "
                          : "expected a weight under 1000000000 with at most six decimals, found ");
        gw_write_span(list->in->log, field, "'");
        gw_write_text(list->in->log, LEAVE_WEIGHTS "\n");
    }
    return false;
}

static bool read_dimacs_lines(gw_edge_list *list, uint32_t room)
{
    bool has_arcs = false;
    bool has_edges = false;
    for (gw_span line; gw_take_data_line(list, false, &line);) {
        const int16_t letter = gw_skip_white(&line);
        const bool lettered = line.end - line.at > 1 && gw_is_among(line.at[1], " \t");
        if (lettered && gw_is_among(letter, "ndvx")) /* These describe vertices and parameters. */
            continue;
        line.at += lettered && gw_is_among(letter, "ae");
        *(letter == 'a' ? &has_arcs : &has_edges) = true;
        gw_fields fields = gw_picked_fields(list, gw_numbers_of(line));
        if (!take_edge(list, &fields, room) || !take_weight(list, fields, line))
            return false;
        if (has_arcs && has_edges)
            return gw_fail_at(list->in, line.line, "the file has both 'a' and 'e' lines", 0, 0);
    }
    list->directed = list->directed || has_arcs;
    if (has_edges && 2 * list->count == list->announced) /* It counts each edge at both ends. */
        list->announced = list->count;
    return true;
}

/* The rows of a matrix, or a whole list on one line, would pass for edges with further columns. */
static bool check_bare_list(const gw_edge_list *list, uint32_t numbers, uint32_t line)
{
    bool like_matrix = numbers > 2 && list->count == numbers;
    for (uint32_t i = 0; i < list->count && like_matrix; i++)
        like_matrix = (list->edges[i].from | list->edges[i].to) <= 1;
    if (like_matrix)
        return gw_fail_at(
            list->in, line,
            "if this is a matrix, put a line with % above it and give --matrix; " PICK_ENDS,
            numbers, 0);
    return list->count > 1 || numbers < 4 ||
           gw_fail_at(list->in, line,
                      "this line may hold several edges: put each on its own, or " PICK_ENDS, 0, 0);
}

/* The quick way through a line of just as many short numbers as the first, with one separator after
 * each. */
static bool take_usual_line(gw_edge_list *list, uint32_t numbers, uint32_t room)
{
    enum { SAFE_DIGITS = 9 };
    const uint32_t least = list->form != GW_UNCOUNTED ? list->base : 0;
    const uint8_t *at = list->text.at;
    uint32_t ends[2] = {0, 0};
    for (uint32_t i = 0, separator = 0; i < numbers; i++) {
        const uint8_t *const first = at;
        uint32_t number = 0;
        for (; gw_is_digit(*at) && at != first + SAFE_DIGITS; at++)
            number = number * 10 + (uint32_t)(*at - '0');
        separator = i == 0 ? *at : separator;
        if (at == first || !gw_is_among(separator, " \t,;") ||
            (i + 1 < numbers && *at++ != separator))
            return false;
        if (i < 2)
            ends[i] = number - least;
    }
    at += *at == '\r';
    if (*at != '\n' || list->count == room ||
        (list->form != GW_UNCOUNTED && GW_GREATER_(ends[0], ends[1]) >= list->vertices))
        return false;
    list->edges[list->count++] = (gw_edge){ends[0], ends[1]};
    list->text = (gw_span){at + 1, list->text.end, list->text.line + 1};
    return true;
}

static bool read_plain_lines(gw_edge_list *list, uint32_t room)
{
    const bool picked = list->columns.first != 0;
    gw_span line;
    if (!gw_take_data_line(list, true, &line))
        return list->form != GW_UNCOUNTED ||
               gw_fail_at(
                   list->in, list->heading.line,
                   "expected an edge, as the numbers of two vertices, but the input has none", 0,
                   0);
    const uint32_t first_line = line.line;
    const line_size first = size_of(gw_picked_fields(list, gw_numbers_of(line)));
    const bool several = list->form == GW_COUNTED && !picked && first.numbers % 2 == 0 &&
                         (first.numbers > 2 || list->edges_by_counts) &&
                         has_several_to_a_line(*list, line, first.fields);
    if (list->edges_by_counts && !several)
        return gw_fail_edges(list, first_line, "expected the line to end after the number of edges",
                             0, 0);
    if (!gw_check_column_names(list, first.fields))
        return false;
    do {
        gw_fields fields = gw_picked_fields(list, gw_numbers_of(line));
        bool taken = take_edge(list, &fields, room);
        while (taken && several && fields.rest.at != fields.rest.end)
            taken = take_edge(list, &fields, room);
        taken = taken && (several || take_weight(list, fields, line));
        const uint32_t numbers = 2 + size_of(fields).numbers;
        if (taken && !several && !picked && numbers != first.numbers)
            return gw_fail_at(
                list->in, line.line,
                "this line has % numbers and the first has %, as in lists of neighbours, which are not read; " PICK_ENDS,
                numbers, first.numbers);
        while (taken && !several && !picked && list->weights == NULL &&
               take_usual_line(list, first.numbers, room)) {
        }
    } while (!list->in->failed && gw_take_data_line(list, false, &line));
    return list->form != GW_UNCOUNTED || picked || check_bare_list(list, first.numbers, first_line);
}

bool gw_read_edges(gw_edge_list *list, gw_edge *edges, uint32_t room)
{
    list->edges = edges;
    if (list->weights != NULL && list->unfit_values_line != 0 && list->columns.last != 2)
        return gw_fail_at(list->in, list->unfit_values_line,
                          "a skew or complex matrix has values that are no weights" LEAVE_WEIGHTS,
                          0, 0);
    const bool read =
        list->form == GW_DIMACS ? read_dimacs_lines(list, room) : read_plain_lines(list, room);
    return read && !list->in->failed &&
           (list->form == GW_UNCOUNTED || list->count == list->announced ||
            gw_fail_edges(list, list->text.line,
                          "expected an edge's vertex: the input ends after % of % edges",
                          list->count, list->announced));
}
