#include "edge_fields.h"

enum { SOURCE, TARGET, NO_END };

static bool starts_with(const char *word, const char *start)
{
    for (; *start != '\0' && *start == gw_lower_case(*word); start++)
        word++;
    return *start == '\0';
}

/* A name may go on, as in from_node or SourceId, unless it is a single letter. */
static uint8_t end_named(const gw_token *word)
{
    static const char names[][NO_END][8] = {
        {"source", "target"}, {"from", "to"}, {"src", "dst"}, {"origin", "dest"}, {"u", "v"}};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        for (uint8_t end = SOURCE; end < (uint8_t)NO_END; end++) {
            const char *const name = names[i][end];
            if (starts_with(word->text, name) && (name[1] != '\0' || word->text[1] == '\0'))
                return end;
        }
    }
    return NO_END;
}

/* The first place, from 1, that names each end. */
typedef struct {
    uint32_t count, place[NO_END + 1];
} name_places;

static void add_name(name_places *names, const gw_token *word)
{
    uint32_t *const place = &names->place[end_named(word)];
    names->count++;
    *place = *place != 0 ? *place : names->count;
}

void gw_check_column_names(gw_reader *in, gw_token word, bool separated, bool directed)
{
    name_places words = {0};
    name_places columns = {0};
    add_name(&words, &word);
    add_name(&columns, &word);
    while (gw_peek(in) != '\n' && gw_peek(in) != GW_END) {
        gw_table_field field;
        gw_read_table_field(in, &field);
        add_name(&words, &field.token);
        if (separated)
            add_name(&columns, &field.token);
        if (field.token.text[0] == '\0' && !gw_is_separator(gw_peek(in)) && gw_peek(in) != '\n')
            gw_skip(in);
        separated = gw_skip_separator(in) != ' ';
    }

    /* With only spaces it may be a title, such as "Roads from here to there". */
    const uint32_t *const place = columns.count > 1 ? columns.place : words.place;
    const bool together = place[TARGET] == place[SOURCE] + 1 || place[TARGET] + place[SOURCE] == 3;
    if (place[SOURCE] == 0 || place[TARGET] == 0 || (columns.count == 1 && !together))
        return;
    if (place[SOURCE] + place[TARGET] != 1 + 2 || (directed && place[SOURCE] != 1))
        gw_fail(in, "an edge's two ends must be the first two columns, with its source first", 0,
                0);
}
