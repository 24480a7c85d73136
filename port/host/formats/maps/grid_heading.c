/* With a user's list any character is a cell, so a title is known by its words, and by how it
 * differs from the last line, which is surely a row. */
#include "../../../console/formats/maps/map.h"

#include "grid_heading.h"

enum { HEADING_LINES_MAX = 500 };

typedef struct {
    uint32_t width, length; /* Without the spaces at its ends, and with them. */
    uint8_t first, last;
    bool has_word, starts_comment;
    bool has_number; /* A digit starts one of its fields, other than the first. */
    bool has[GW_CODES];
} line_traits;

/* What a row looks like. */
typedef struct {
    line_traits late; /* The last of the first lines, which is enough to be past any heading. */
    uint16_t lines_with[GW_CODES];
} row_sample;

/* A word is a run of three different letters or more, of which two are neither listed nor marks. */
static bool has_word(const gw_cell_key *key, const gw_token_row *row)
{
    uint64_t letters = 0; /* A bit for each in this run. */
    uint32_t different = 0;
    uint32_t plain = 0;
    for (uint32_t i = 0; i < row->count && (different < 3 || plain < 2); i++) {
        const uint8_t code = row->codes[i];
        if (!gw_is_letter(code) && code != GW_CODE_LETTER) {
            letters = different = plain = 0;
        } else if (code == GW_CODE_LETTER || !(letters >> code % 64 & 1)) {
            letters |= (uint64_t)(code != GW_CODE_LETTER) << code % 64;
            different++;
            plain += !key->listed[code] && gw_mark_of(code) == '\0';
        }
    }
    return different >= 3 && plain >= 2;
}

static bool starts_comment(const gw_token_row *row)
{
    const uint8_t first = row->codes[0];
    const uint8_t second = row->count > 1 ? row->codes[1] : ' ';
    if (first == '#' || first == '%' || first == ';')
        return second == ' ' && (row->count == 1 || row->codes[row->count - 1] != first);
    return (first == '/' && (second == '/' || second == '*')) || (first == '*' && second == '/');
}

static line_traits traits_of(const gw_cell_key *key, const gw_token_row *row)
{
    line_traits line = {.width = row->count,
                        .length = row->indent + row->count + row->trailing,
                        .starts_comment = starts_comment(row),
                        .first = row->codes[0],
                        .last = row->codes[row->count - 1],
                        .has_word = has_word(key, row)};
    for (uint32_t i = 0; i < row->count; i++) {
        line.has[row->codes[i]] = true;
        if (i != 0 && gw_is_digit(row->codes[i]))
            line.has_number |= row->codes[i - 1] == ' ' || gw_is_separator(row->codes[i - 1]);
    }
    return line;
}

static row_sample sample_rows(gw_reader first, const gw_cell_key *key, gw_token_row *row)
{
    row_sample sample = {0};
    gw_reader preview = first;
    gw_grid_tokens tokens = {.in = &preview, .key = key};
    for (bool more = true; more && gw_read_token_row(&tokens, row);) {
        /* A line without an end may have been cut short by the preview's. */
        if (row->count != 0 && (!preview.ended || preview.at - first.at <= GW_ROW_CODES_MAX)) {
            sample.late = traits_of(key, row);
            for (uint8_t code = ' '; code < (uint8_t)GW_CODES; code++)
                sample.lines_with[code] += sample.late.has[code];
        }
        more = preview.line <= 2 * HEADING_LINES_MAX;
    }
    return sample;
}

typedef enum { NO_NUMBERS, FLAWED_NUMBERS, SOUND_NUMBERS } numbers_found;

static numbers_found look_for_numbers(gw_reader at, const gw_cell_key *key, gw_token_row *row)
{
    gw_grid_tokens tokens = {.in = &at, .key = key, .numbers = true};
    const bool sound = gw_read_token_row(&tokens, row);
    if (!tokens.has_number || row->count + tokens.depth < 2)
        return NO_NUMBERS;
    return sound ? SOUND_NUMBERS : FLAWED_NUMBERS;
}

/* Moves to an array that follows on a line, as in "grid = [[0, 1]," or "array([[0, 1],". */
static bool find_declared_array(gw_reader *line, const gw_cell_key *key, numbers_found least,
                                gw_token_row *row)
{
    enum { TRIES_MAX = 16 }; /* Each may read to the end, in a comment that is never closed. */
    gw_reader at = *line;
    for (uint32_t tries = 0; tries < TRIES_MAX && gw_peek(&at) != '\n' && gw_peek(&at) != GW_END;) {
        const int16_t next = gw_peek(&at);
        gw_skip(&at);
        if (next != '=' && next != ':' && next != '(')
            continue;
        const gw_reader after = at;
        if (gw_skip_spaces(&at) != '[' && gw_peek(&at) != '{')
            continue;
        if (look_for_numbers(after, key, row) >= least) {
            *line = after;
            return true;
        }
        tries++;
    }
    return false;
}

/* Source code has lines of all kinds above its array, and some could pass for rows. */
static bool find_later_array(gw_reader *line, const gw_cell_key *key, gw_token_row *row)
{
    enum { SOUGHT_BYTES = 4096 };
    for (gw_reader at = *line; at.at - line->at < SOUGHT_BYTES && gw_peek(&at) != GW_END;) {
        if (find_declared_array(&at, key, SOUND_NUMBERS, row) && row->count > 1) {
            *line = at;
            return true;
        }
        gw_skip_rest_of_line(&at);
        gw_skip(&at);
    }
    return false;
}

static bool read_side(gw_reader *at, uint32_t *side)
{
    *side = 0;
    for (; gw_is_digit(gw_peek(at)) && *side <= GW_MAP_SIDE_MAX; gw_skip(at))
        *side = *side * 10 + (uint32_t)(gw_peek(at) - '0');
    return *side != 0 && !gw_is_digit(gw_peek(at));
}

/* Two numbers, with a separator or an x between them. A spreadsheet adds separators after them. */
static bool read_sides(gw_reader at, uint32_t sides[2])
{
    gw_skip_spaces(&at);
    if (!read_side(&at, &sides[0]))
        return false;
    if (gw_skip_spaces(&at) == 'x')
        gw_skip(&at);
    gw_skip_separator(&at);
    if (!read_side(&at, &sides[1]))
        return false;
    while (gw_skip_separator(&at) != ' ') {
    }
    return gw_peek(&at) == '\n';
}

typedef enum { A_ROW, NUMBERS_ROW, A_TITLE, DOUBTFUL_TITLE } line_kind;

static bool has_cell(const gw_cell_key *key, const line_traits *line, const line_traits *late)
{
    bool found = line->has[' '];
    for (uint8_t code = '!'; code < (uint8_t)GW_CODES; code++)
        found = found || (line->has[code] &&
                          (key->listed[code] || late->has[code] || gw_mark_of(code) != '\0'));
    return found;
}

static bool has_foreign(const gw_cell_key *key, const line_traits *line)
{
    bool found = false;
    for (uint8_t code = '!'; code < (uint8_t)GW_CODES; code++)
        found = found || (line->has[code] && key->symbols[code] == '\0');
    return found;
}

/* In a map of letters a row may spell a word, but other rows have the same letters. */
static bool is_row_of_letters(const line_traits *line, const row_sample *sample, bool as_wide)
{
    const line_traits *const late = &sample->late;
    bool familiar = true;
    for (uint8_t code = ' '; code < (uint8_t)GW_CODES; code++)
        familiar = familiar && (!line->has[code] || sample->lines_with[code] > 1);
    if (as_wide && (familiar || (line->first == late->first && line->last == late->last)))
        return true;
    return late->has_word && (!line->has[' '] || sample->lines_with[' '] > 1);
}

static line_kind kind_of_line(const gw_cell_key *key, const line_traits *line,
                              const row_sample *sample, bool below_title)
{
    const line_traits *const late = &sample->late;
    const bool listed = key->list != NULL;
    const bool as_wide = line->width == late->width || line->length == late->length;
    if (listed && line->starts_comment && !key->listed[line->first] && !late->has[line->first] &&
        !as_wide)
        return A_TITLE;
    if (line->has_word && !(listed && is_row_of_letters(line, sample, as_wide)))
        return as_wide && !line->starts_comment ? DOUBTFUL_TITLE : A_TITLE;
    if (as_wide || gw_is_digit(line->first))
        return A_ROW;
    if (line->starts_comment && line->length == 1)
        return below_title ? A_TITLE : DOUBTFUL_TITLE;
    if (listed)
        return has_cell(key, line, late) ? A_ROW : DOUBTFUL_TITLE;
    if (line->starts_comment && has_foreign(key, line))
        return A_TITLE;
    return key->symbols[line->first] != '\0' ? A_ROW : DOUBTFUL_TITLE;
}

/* Above numbers, a line that does not start as they do is a title, or names the columns. One that
 * does is a row with a flaw, unless it goes on as prose. */
static line_kind kind_above_numbers(const gw_cell_key *key, const line_traits *line,
                                    const line_traits *late)
{
    if (line->starts_comment)
        return A_TITLE;
    const bool is_list = line->has[','] || line->has[';'];
    if (gw_is_digit(line->first) || (line->first == '-' && is_list))
        return !line->has_word || !line->has[' '] || is_list || gw_is_digit(line->last)
                   ? NUMBERS_ROW
                   : DOUBTFUL_TITLE;
    if (line->has_word)
        return is_list && line->has_number && gw_is_digit(line->last) ? DOUBTFUL_TITLE : A_TITLE;
    if (line->first == late->first && (line->first == '#' || key->listed[line->first]))
        return A_ROW; /* A wall above a row such as "S 9 G". */
    return line->has_number ? DOUBTFUL_TITLE : A_TITLE;
}

static line_kind classify_line(gw_reader *at, gw_reader below, const gw_cell_key *key,
                               const row_sample *sample, bool below_title, gw_token_row *row)
{
    const line_traits line = traits_of(key, row);
    if (look_for_numbers(*at, key, row) > (line.has_word ? FLAWED_NUMBERS : NO_NUMBERS) ||
        (!line.starts_comment && find_declared_array(at, key, FLAWED_NUMBERS, row)))
        return NUMBERS_ROW;
    const line_kind kind = look_for_numbers(below, key, row) == SOUND_NUMBERS
                               ? kind_above_numbers(key, &line, &sample->late)
                               : kind_of_line(key, &line, sample, below_title);
    return kind == A_ROW && find_later_array(at, key, row) ? NUMBERS_ROW : kind;
}

gw_grid_heading gw_find_grid_heading(gw_reader preview, const gw_cell_key *key, bool may_have_sides,
                                     gw_token_row *row)
{
    const row_sample sample = sample_rows(preview, key, row);
    gw_grid_heading heading = {.rows = preview};
    gw_grid_tokens tokens = {.in = &preview, .key = key};
    for (gw_reader at = preview;
         preview.line <= HEADING_LINES_MAX && gw_read_token_row(&tokens, row); at = preview) {
        if (row->count == 0)
            continue;
        if (may_have_sides && heading.sides_line == 0 && read_sides(at, heading.sides)) {
            heading.sides_line = at.line;
            heading.rows = preview;
            continue;
        }
        const line_kind kind =
            classify_line(&at, preview, key, &sample, heading.rows.line != 1, row);
        if (kind == NUMBERS_ROW) {
            heading.rows = at;
            heading.numbers = true;
            break;
        }
        if (kind == A_ROW || preview.ended)
            break;
        if (kind == DOUBTFUL_TITLE && heading.doubtful_title == 0)
            heading.doubtful_title = at.line;
        heading.rows = preview;
    }
    return heading;
}
