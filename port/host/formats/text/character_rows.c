/* Rows of characters. formats.md states the grammar. */
#include "text_block.h"

#define PICK_COLUMNS "pick the characters that are cells with --columns A-B"

typedef struct {
    uint32_t indent, end, length; /* Where its text begins and ends, and where its spaces do. */
    uint32_t printed;             /* The characters that are no spaces. Among them: */
    uint32_t cells;               /* those that are listed, or are . # or a digit; */
    uint32_t floors;              /* those that are open, and neither marks nor separators; */
    uint32_t letters;             /* letters, digits and colons; */
    uint32_t strokes;             /* and of those that are not listed, what rules are drawn with, */
    uint32_t separators, quotes;  /* and these. */
    bool has_word;                /* A run of letters that are not listed, and of three kinds. */
    uint32_t counts[0x80];        /* Of each printed character of ASCII. */
} line_shape;

typedef struct {
    gw_block block;             /* First, so that a pointer to it leads here. */
    bool spells_words;          /* The cells are letters of several kinds. */
    bool in_rows[0x80];         /* The characters of the lines that are no rule and have no word. */
    bool has_rows;              /* There is such a line. */
    bool has_comments;          /* Some line is plainly one, so a mark alone may be another. */
    uint32_t blank_length;      /* A line of this many spaces is a row. */
    uint32_t left, right, step; /* The columns that hold cells. */
} character_map;

static bool is_letter(int64_t c)
{
    /* Nearly all of UTF-8's symbols start with C2, E2, or EE and above. */
    return c < 0x80 ? gw_is_letter((int16_t)c)
                    : (c >= 0xC380 && c < 0xE20000) || (c >= 0xE38100 && c < 0xEE0000);
}

static void count_character(const gw_cells *cells, line_shape *shape, int64_t c, uint32_t count)
{
    const bool listed = gw_is_listed(cells, c);
    shape->printed += count;
    shape->cells +=
        listed || gw_is_among(c, cells->options->arrows ? ".#0123456789^>v<" : ".#0123456789")
            ? count
            : 0;
    shape->floors += gw_is_floor(cells, c) && (listed || !gw_is_among(c, ",;")) ? count : 0;
    shape->letters += is_letter(c) || gw_is_among(c, ":0123456789") ? count : 0;
    shape->strokes += !listed && gw_is_among(c, "-=~*_`{}[]();") ? count : 0;
    shape->separators += !listed && gw_is_among(c, ",;|") ? count : 0;
    shape->quotes += !listed && gw_is_among(c, "\"'") ? count : 0;
}

static bool has_word(const gw_cells *cells, gw_span line)
{
    int64_t run[2] = {0, 0}; /* The last two kinds of letter. */
    for (int64_t c; (c = gw_take_character(&line)) != GW_END;) {
        if (!is_letter(c) || gw_is_listed(cells, c)) {
            run[0] = run[1] = 0;
        } else if (c != run[0] && c != run[1]) {
            if (run[1] != 0)
                return true;
            run[1] = run[0];
            run[0] = c;
        }
    }
    return false;
}

static line_shape shape_of(const gw_cells *cells, gw_span line)
{
    line_shape shape = {0};
    for (gw_span rest = line; rest.at != rest.end; shape.length++) {
        const uint8_t *at = rest.at;
        for (; at != rest.end && *at > ' ' && *at < 0x80; at++)
            shape.counts[*at]++;
        const uint32_t run = (uint32_t)(at - rest.at);
        rest.at = at;
        const int64_t c = run != 0 ? 0 : gw_take_character(&rest);
        if (c == GW_END)
            break;
        if (c == ' ' || c == '\t')
            continue;
        shape.indent = shape.end == 0 ? shape.length : shape.indent;
        shape.length += run != 0 ? run - 1 : 0;
        shape.end = shape.length + 1;
        if (run == 0)
            count_character(cells, &shape, c, 1);
    }
    for (uint8_t c = 0; c < 0x80; c++) {
        if (shape.counts[c] != 0)
            count_character(cells, &shape, c, shape.counts[c]);
    }
    shape.has_word = shape.letters > 2 && has_word(cells, line);
    return shape;
}

static bool has_gaps(const line_shape *shape)
{
    return shape->printed != shape->end - shape->indent;
}

/* Learns from the lines that are surely rows what the doubtful ones are. */
static void survey_lines(character_map *text, gw_span rest)
{
    const gw_cells *const cells = text->block.cells;
    int32_t words_ahead = 0;
    bool has_floors = false;
    bool has_spaces = false;
    for (gw_span line; gw_take_line(&rest, &line);) {
        const line_shape shape = shape_of(cells, line);
        words_ahead += shape.has_word && !has_gaps(&shape) ? 1 : shape.printed != 0 ? -1 : 0;
        text->has_comments = text->has_comments || (shape.has_word && gw_begins_comment(line));
        if (shape.has_word || shape.strokes == shape.printed)
            continue;
        text->has_rows = true;
        text->blank_length = GW_GREATER_(text->blank_length, shape.length);
        has_floors = has_floors || shape.floors != 0;
        has_spaces = has_spaces || shape.printed != shape.end;
        for (uint8_t c = 0; c < 0x80; c++)
            text->in_rows[c] = text->in_rows[c] || shape.counts[c] != 0;
    }
    uint32_t kinds = 0;
    for (int32_t c = 'A'; c <= 'z'; c++)
        kinds += text->in_rows[c] && gw_is_letter((int16_t)c) && gw_is_floor(cells, c);
    text->spells_words = words_ahead > 0 || kinds > 2;
    text->blank_length = has_floors && !has_spaces ? 0 : text->blank_length;
}

static gw_line_kind judge_line(const gw_block *block, gw_span line)
{
    const character_map *const text = (const character_map *)block;
    const gw_cells *const cells = block->cells;
    const line_shape shape = shape_of(cells, line);
    const int16_t first = gw_skip_white(&line);
    if (shape.printed == 0) {
        const bool padded = cells->options->pad != 0 && cells->options->lines.first != 0;
        return padded || (shape.length != 0 && shape.length == text->blank_length) ? GW_LINE_ROW
                                                                                   : GW_LINE_EMPTY;
    }
    const bool is_name = shape.letters == shape.printed && !text->spells_words;
    const bool title = shape.has_word && 2 * shape.cells < shape.printed &&
                       (!cells->has_list || has_gaps(&shape) || is_name);
    const bool rule = shape.strokes == shape.printed && text->has_rows && !text->in_rows[first];
    /* A # or a % is often a wall, so a comment that begins with one must show that it is no row. */
    const bool alone =
        shape.printed == 1 && text->has_comments && shape.length != text->blank_length;
    const bool has_text = first == '#' ? shape.has_word
                                       : !gw_is_listed(cells, first) &&
                                             (shape.letters != 0 || gw_is_among(first, "/*"));
    const bool comment = gw_begins_comment(line) && (alone || has_text);
    return title || rule || comment ? GW_LINE_ASIDE : GW_LINE_ROW;
}

static bool fits_beside(const gw_block *block, gw_span aside, gw_span row)
{
    const line_shape doubtful = shape_of(block->cells, aside);
    const line_shape sure = shape_of(block->cells, row);
    const bool may_be_cells = block->cells->has_list ||
                              gw_is_among(gw_skip_white(&aside), ".#SGsgEe123456789") ||
                              doubtful.cells > 1;
    return may_be_cells && (doubtful.end == sure.end || doubtful.length == sure.length);
}

static gw_span picked_columns(const gw_cells *cells, gw_span line)
{
    const gw_range *const columns = &cells->options->columns;
    gw_span rest = line;
    for (uint32_t column = 1; column <= columns->last && rest.at != rest.end; column++) {
        gw_take_character(&rest);
        line.at = column < columns->first ? rest.at : line.at;
    }
    line.end = columns->last != 0 ? rest.at : line.end;
    return line;
}

/* How the rows differ from the first. Each number is the line of the first that does, or 0. */
typedef struct {
    line_shape first, most;
    uint32_t least_indent, odd_end; /* The second is the end of the row at `other_end`. */
    uint32_t other_indent, other_end, other_width, other_length, other_separators, other_quotes;
    bool has_floors, has_gaps;
} row_differences;

static void note(uint32_t *first_line, bool differs, uint32_t line)
{
    *first_line = *first_line == 0 && differs ? line : *first_line;
}

static row_differences compare_rows(const gw_block *block)
{
    const line_shape first = shape_of(block->cells, block->rows[0]);
    row_differences rows = {.first = first, .least_indent = first.indent};
    for (const gw_span *row = block->rows; row != block->rows + block->count; row++) {
        const line_shape shape = shape_of(block->cells, *row);
        note(&rows.other_indent, shape.indent != first.indent,
             shape.indent > first.indent ? row->line : block->rows->line);
        rows.odd_end = rows.other_end == 0 ? shape.end : rows.odd_end;
        note(&rows.other_end, shape.end != first.end, row->line);
        note(&rows.other_width, shape.end - shape.indent != first.end - first.indent, row->line);
        note(&rows.other_length, shape.length != first.length, row->line);
        note(&rows.other_separators, shape.separators != first.separators, row->line);
        note(&rows.other_quotes, shape.quotes != first.quotes, row->line);
        rows.least_indent = GW_LESSER_(rows.least_indent, shape.indent);
        rows.most.end = GW_GREATER_(rows.most.end, shape.end);
        rows.most.length = GW_GREATER_(rows.most.length, shape.length);
        rows.has_floors = rows.has_floors || shape.floors != 0;
        rows.has_gaps = rows.has_gaps || has_gaps(&shape);
    }
    return rows;
}

/* The character in every second column of every row, or 0. */
static int64_t common_separator(const character_map *text, bool *blank_cells)
{
    int64_t separator = 0;
    for (uint32_t y = 0; y < text->block.count; y++) {
        gw_span row = text->block.rows[y];
        for (uint32_t x = 0; x < text->right && row.at != row.end; x++) {
            const int64_t c = gw_take_character(&row);
            if (x < text->left || (x - text->left) % 2 == 0)
                *blank_cells = *blank_cells || (x >= text->left && c == ' ');
            else if (!gw_is_among(c, " \t,;") || (separator != 0 && c != separator))
                return 0;
            else
                separator = c;
        }
    }
    return separator;
}

static uint32_t cells_before(const character_map *text, uint32_t column)
{
    return (column - text->left + text->step - 1) / text->step;
}

static bool check_edges(const character_map *text, const row_differences *rows, bool picked,
                        bool padded)
{
    gw_reader *const in = text->block.cells->in;
    if (!picked && rows->other_indent != 0 && rows->other_width == 0 &&
        ((rows->has_floors && !rows->has_gaps) || (rows->other_length != 0 && !padded)))
        return gw_fail_at(in, rows->other_indent,
                          "cell 1 of the row is a space: the row is indented more than the others",
                          0, 0);
    if (rows->other_end != 0 && rows->other_length != 0 && !padded)
        return gw_fail_at(
            in, rows->other_end,
            "the row has % cells, expected % as in the first: if rows have lost their last spaces, give --pad open or --pad wall; or " GW_PICK_LINES,
            cells_before(text, rows->odd_end), cells_before(text, rows->first.end));
    return true;
}

/* Sets the columns that hold cells. */
static bool lay_out(character_map *text)
{
    const gw_cells *const cells = text->block.cells;
    gw_reader *const in = cells->in;
    const row_differences rows = compare_rows(&text->block);
    const bool picked = cells->options->columns.first != 0;
    const bool padded = cells->options->pad != 0;
    const bool margin =
        !picked && (!cells->has_list || (rows.other_indent == 0 && rows.other_end == 0));
    text->left = margin ? rows.least_indent : 0;
    uint32_t tabs = 0; /* They are never cells. */
    for (gw_span first = text->block.rows[0]; gw_take_prefix(&first, "\t");)
        tabs++;
    text->left = rows.other_width != 0 || !margin ? GW_GREATER_(text->left, tabs) : text->left;
    const bool keeps_spaces = (picked || rows.other_end != 0) && (padded || rows.other_length == 0);
    text->right = keeps_spaces ? rows.most.length : rows.most.end;
    bool blank_cells = false;
    const int64_t separator = picked ? 0 : common_separator(text, &blank_cells);
    text->step = separator != 0 && (separator == ' ' || !gw_is_listed(cells, separator)) ? 2 : 1;

    in->line = text->block.rows->line;
    const bool spaces_are_cells = cells->has_list || text->in_rows['#'];
    if (separator == ' ' && spaces_are_cells &&
        (blank_cells || !rows.has_floors || gw_is_listed(cells, ' ')))
        return gw_fail(
            in, "every second character is a space, which may or may not be a cell: " PICK_COLUMNS,
            0, 0);
    if (!picked && text->step == 1 && cells->has_list &&
        ((rows.first.quotes > 1 && rows.other_quotes == 0) ||
         (rows.first.separators != 0 && rows.other_separators == 0)))
        return gw_fail(
            in, "the quotes or separators in each row may or may not be cells: " PICK_COLUMNS, 0,
            0);
    return check_edges(text, &rows, picked, padded);
}

static bool add_row(const gw_block *block, gw_span row)
{
    const character_map *const text = (const character_map *)block;
    gw_cells *const cells = block->cells;
    for (uint32_t x = 0; x < text->right; x++) {
        const int64_t c = gw_take_character(&row);
        if (x < text->left ? gw_is_among(c, " \t") || c == GW_END
                           : (x - text->left) % text->step != 0)
            continue;
        if (x < text->left)
            return gw_fail(cells->in, "the row is indented less than the first", 0, 0);
        if (c == ' ' && !cells->has_list && !text->in_rows['#'])
            return gw_fail(
                cells->in,
                "cell % of the row is a space, which is open only in a map that has # walls",
                cells->x + 1, 0);
        if (!(c == GW_END ? gw_add_padding(cells) : gw_add_character(cells, c)))
            return false;
        if (text->step == 1) {
            gw_add_plain_run(cells, &row);
            x = text->left + cells->x - 1;
        }
    }
    return true;
}

bool gw_read_characters(gw_cells *cells, gw_span rest)
{
    character_map text = {
        .block = {.cells = cells, .judge = judge_line, .fits_beside = fits_beside}};
    survey_lines(&text, rest);
    if (!gw_find_block(&text.block, rest))
        return false;
    for (uint32_t y = 0; y < text.block.count; y++)
        text.block.rows[y] = picked_columns(cells, text.block.rows[y]);
    return lay_out(&text) && gw_build_block(&text.block, add_row);
}
