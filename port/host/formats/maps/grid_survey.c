#include "../../../console/formats/maps/map.h"

#include "grid_survey.h"

typedef struct {
    uint32_t least, most;
} extent;

/* What was seen in the rows that are not blank. */
typedef struct {
    uint32_t rows, last_line;
    extent indent, count, end, length, gap;
    extent separators, quotes; /* How many a row has that are not listed. */
    uint32_t longest_blank;
    bool blank_at_end, inner_spaces;
    uint8_t separator; /* The second character of the first row that has one. */
    bool separated;    /* It stands at every other place. */
    uint32_t closed_rows;
} row_tally;

static void widen(extent *seen, uint32_t value, bool first)
{
    seen->least = first || value < seen->least ? value : seen->least;
    seen->most = first || value > seen->most ? value : seen->most;
}

static bool is_even(extent seen)
{
    return seen.least == seen.most;
}

static uint32_t count_unlisted(const gw_cell_key *key, const gw_token_row *row, const char *codes)
{
    uint32_t count = 0;
    for (; *codes != '\0' && key->list != NULL; codes++) {
        for (uint32_t i = 0; i < row->count && !key->listed[(uint8_t)*codes]; i++)
            count += row->codes[i] == (uint8_t)*codes;
    }
    return count;
}

static void tally_row(row_tally *tally, const gw_cell_key *key, const gw_token_row *row)
{
    const bool first = tally->rows == 0;
    widen(&tally->separators, count_unlisted(key, row, ",;|"), first);
    widen(&tally->quotes, count_unlisted(key, row, "\"'"), first);
    tally->separated = first || (tally->separated && (row->indent ^ tally->indent.least) % 2 == 0);
    widen(&tally->indent, row->indent, first);
    widen(&tally->count, row->count, first);
    widen(&tally->end, row->indent + row->count, first);
    widen(&tally->length, row->indent + row->count + row->trailing, first);
    if (!first)
        widen(&tally->gap, row->line - tally->last_line - 1, tally->rows == 1);
    if (tally->separator == 0 && row->count > 1)
        tally->separator = row->codes[1];
    for (uint32_t i = 1; i < row->count && tally->separated; i += 2)
        tally->separated = row->codes[i] == tally->separator;
    tally->rows++;
    tally->last_line = row->line;
}

static row_tally tally_rows(const gw_lookahead *ahead, const gw_cell_key *key,
                            gw_grid_survey *survey, gw_token_row *row)
{
    gw_reader in = survey->heading.rows;
    gw_grid_tokens tokens = {
        .in = &in, .key = key, .numbers = survey->heading.numbers, .by_brackets = true};
    row_tally tally = {0};
    while (gw_read_token_row(&tokens, row) && (ahead->whole || !in.ended || tally.rows == 0)) {
        tally.blank_at_end = row->count == 0;
        if (row->count != 0)
            tally_row(&tally, key, row);
        else if (row->indent > tally.longest_blank)
            tally.longest_blank = row->indent;
        for (uint32_t i = 0; i < row->count; i++)
            survey->seen[row->codes[i]] = true;
    }
    tally.inner_spaces = survey->seen[' '];
    tally.closed_rows = tokens.closed_rows;
    return tally;
}

/* "# . #" may be three cells or five. It is three if the map has a floor of its own. */
static bool has_separators(const gw_cell_key *key, const gw_grid_survey *survey,
                           const row_tally *tally)
{
    const uint8_t separator = tally->separator;
    if (!tally->separated || tally->rows < 2 || key->listed[separator] ||
        (separator != ' ' && !gw_is_separator(separator)))
        return false;
    uint32_t kinds = 0;
    for (uint8_t code = '!'; code < (uint8_t)GW_CODES; code++)
        kinds += survey->seen[code] && code != separator && gw_mark_of(code) == '\0';
    return kinds >= 2 || (key->list == NULL && survey->seen['.']);
}

/* Spaces at the ends of the lines are stray if the rows are equally long without them. */
static bool are_aligned(const gw_cell_key *key, const row_tally *tally)
{
    const bool rectangle = is_even(tally->length);
    if (key->list != NULL && rectangle)
        return true;
    if (is_even(tally->count))
        return rectangle && tally->inner_spaces;
    return rectangle || tally->inner_spaces || !is_even(tally->indent);
}

static void lay_out_characters(const gw_cell_key *key, gw_grid_survey *survey,
                               const row_tally *tally)
{
    const bool listed = key->list != NULL;
    survey->step = has_separators(key, survey, tally) ? 2 : 1;
    survey->spaces_are_cells =
        listed ||
        (survey->seen['#'] && (survey->step == 2 || !tally->separated || tally->separator != ' '));
    survey->aligned = survey->spaces_are_cells && are_aligned(key, tally);
    survey->left = tally->indent.least;
    survey->right = tally->end.most;
    if (!listed || survey->step == 2)
        return;
    survey->punctuated = (is_even(tally->separators) && tally->separators.least >= 1) ||
                         (is_even(tally->quotes) && tally->quotes.least >= 2);

    /* With a list every space is a cell, but for a margin along an edge that has no gap. */
    const bool blank_rows = tally->longest_blank >= tally->end.most;
    if (blank_rows || !is_even(tally->indent))
        survey->left = 0;
    if ((blank_rows || !is_even(tally->end)) && is_even(tally->length))
        survey->right = tally->length.most;
}

gw_grid_survey gw_survey_grid(const gw_lookahead *ahead, const gw_cell_key *key, gw_token_row *row)
{
    gw_grid_survey survey = {.heading = gw_find_grid_heading(ahead->preview, key, true, row)};
    row_tally tally = tally_rows(ahead, key, &survey, row);
    const bool like_a_row = tally.rows == 0 || (survey.heading.numbers && tally.count.least == 2);
    if (survey.heading.sides_line != 0 && like_a_row) {
        if (gw_sides_are(&survey.heading, 2, tally.rows)) {
            survey.heading.doubtful_title = survey.heading.sides_line;
        } else {
            survey =
                (gw_grid_survey){.heading = gw_find_grid_heading(ahead->preview, key, false, row)};
            tally = tally_rows(ahead, key, &survey, row);
        }
    }
    survey.step = 1;
    survey.by_brackets = tally.closed_rows >= 2;
    survey.flat = tally.closed_rows == 1 && tally.rows == 1;
    survey.usual_gap = tally.rows > 2 || tally.blank_at_end ? tally.gap.least : 0;
    if (!survey.heading.numbers)
        lay_out_characters(key, &survey, &tally);
    return survey;
}
