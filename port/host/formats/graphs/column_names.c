#include "edge_lines.h"

enum { SOURCE, TARGET, NO_END };

/* A name may go on, as in from_node or SourceId, unless it is a single letter. */
static uint8_t end_named(gw_span word)
{
    static const char names[][NO_END][8] = {
        {"source", "target"}, {"from", "to"},   {"src", "dst"},
        {"origin", "dest"},   {"start", "end"}, {"node1", "node2"},
        {"node_1", "node_2"}, {"u", "v"},       {"i", "j"}};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        for (uint8_t end = SOURCE; end < (uint8_t)NO_END; end++) {
            gw_span rest = word;
            if (gw_take_any_case(&rest, names[i][end]) &&
                (names[i][end][1] != '\0' || rest.at == rest.end))
                return end;
        }
    }
    return NO_END;
}

bool gw_check_column_names(const gw_edge_list *list, uint32_t columns)
{
    gw_span heading = list->heading;
    if (heading.line == 0)
        return true;
    const bool comment =
        gw_is_among(gw_skip_white(&heading), "#%") || gw_take_prefix(&heading, "c ");
    heading.at += gw_is_among(gw_skip_white(&heading), "#%");
    gw_fields names = gw_picked_fields(list, gw_fields_of(heading));
    const bool separated = names.separator != ' ';
    uint32_t count = 0;
    uint32_t place[NO_END + 1] = {0}; /* The first, from 1, that names each end. */
    uint32_t weight_place = 0;
    for (gw_span name; gw_take_field(&names, &name);) {
        uint32_t *const first = &place[end_named(name)];
        count++;
        *first = *first != 0 ? *first : count;
        weight_place =
            weight_place == 0 && gw_take_any_case(&name, "weight") ? count : weight_place;
    }
    if (count != columns && (!separated || comment)) /* It is a title. */
        return true;
    if (list->weights != NULL && weight_place > 3)
        return gw_fail_at(list->in, heading.line,
                          "column % is named the weight, but that must be the third: move it there",
                          weight_place, 0);
    const bool named = place[SOURCE] != 0 && place[TARGET] != 0;
    if (named && list->directed && place[SOURCE] == 2 && place[TARGET] == 1)
        return gw_fail_at(list->in, heading.line,
                          "an edge that leads one way must have its source first", 0, 0);
    return (named ? place[SOURCE] + place[TARGET] == 1 + 2
                  : count <= 2 || count != columns || comment || list->columns.first != 0) ||
           gw_fail_at(
               list->in, heading.line,
               "these names do not say that an edge's ends are the first two columns: pick them with --columns A-B",
               0, 0);
}
