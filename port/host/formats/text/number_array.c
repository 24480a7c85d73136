/* An array of numbers as C, JSON or NumPy writes it, with any code around it. */
#include "text_block.h"

#define OPENERS "[{("
#define CLOSERS "]})"

typedef struct {
    gw_span text;      /* From its first bracket to its last. */
    uint32_t depth;    /* That of its cells. */
    uint32_t sides[2]; /* As C declares them, or 0. */
} number_array;

/* Skips spaces, line ends and comments, and gives the byte after them or GW_END. */
static int16_t skip_comments(gw_span *text)
{
    for (gw_span line;;) {
        const int16_t next = gw_skip_white(text);
        if (next == '/' && gw_take_prefix(text, "/*"))
            gw_skip_past(text, "*/");
        else if ((next == '/' || next == '#') && gw_begins_comment(*text))
            gw_take_line(text, &line);
        else
            return next;
    }
}

static gw_span take_word(gw_span *text)
{
    gw_span word = *text;
    while (text->at != text->end && gw_is_digit(*text->at))
        text->at++;
    for (gw_span rest = *text;
         rest.at != rest.end && !gw_is_among(*rest.at, OPENERS CLOSERS ",\r\n\t") &&
         !(*rest.at == '/' && gw_begins_comment(rest)) && gw_take_character(&rest) != ' ';)
        *text = rest;
    word.end = text->at;
    return word;
}

static bool is_cell(gw_span word)
{
    gw_decimal number;
    word = gw_unquoted(word);
    return gw_span_number(word, &number) || (word.end - word.at == 1 && gw_is_mark(*word.at));
}

/* If the bracket that comes next opens an array, gives the depth of its cells. Otherwise gives 0.
 */
static uint32_t depth_of_array(gw_span text)
{
    enum { DEPTH_MAX = 8 };
    const uint8_t bracket = *text.at;
    uint32_t depth = 0;
    for (; depth < (uint32_t)DEPTH_MAX && skip_comments(&text) == bracket; text.at++)
        depth++;
    if (bracket != '(' && skip_comments(&text) == '(') { /* A list of tuples. */
        text.at++;
        depth++;
    }
    skip_comments(&text);
    const gw_span first = take_word(&text);
    const bool goes_on = skip_comments(&text) == ',' || is_cell(take_word(&text));
    return (is_cell(first) && (depth > 1 || (goes_on && bracket != '('))) || (depth > 1 && goes_on)
               ? depth
               : 0;
}

/* Moves to the end of an array. Gives whether it has rows: in brackets, or on lines. */
static bool skip_array(gw_span *text, uint32_t cell_depth)
{
    uint32_t depth = 0;
    uint32_t cells = 0;
    uint32_t lines = 0;
    uint32_t groups = 0;
    uint32_t last_line = 0;
    do {
        const int16_t next = skip_comments(text);
        if (next == GW_END)
            return true; /* For its error to be told. */
        if (!gw_is_among(next, OPENERS CLOSERS ",")) {
            cells++;
            lines += text->line != last_line;
            last_line = text->line;
            take_word(text);
            continue;
        }
        groups += gw_is_among(next, CLOSERS) && depth == cell_depth;
        depth = gw_is_among(next, OPENERS) ? depth + 1 : next == ',' ? depth : depth - 1;
        text->at++;
    } while (depth != 0);
    return cell_depth > 1 ? groups > 1 || lines == 1 : lines > 1 && cells > lines;
}

/* Finds the next array that has rows, and moves past it. */
static bool find_array(gw_span *text, number_array *array, uint32_t *flat_line)
{
    uint32_t sides[2] = {0, 0};
    for (int16_t next; (next = skip_comments(text)) != GW_END;) {
        const uint32_t depth = gw_is_among(next, OPENERS) ? depth_of_array(*text) : 0;
        *array = (number_array){*text, depth, {sides[0], sides[1]}};
        if (depth != 0 && skip_array(text, depth)) {
            array->text.end = text->at;
            return true;
        }
        if (depth != 0) {
            *flat_line = *flat_line != 0 ? *flat_line : array->text.line;
            continue;
        }
        text->at++;
        gw_span rest = *text;
        if (next == '[' && !(gw_take_whole(&rest, &sides[0]) && gw_take_prefix(&rest, "][") &&
                             gw_take_whole(&rest, &sides[1]) && gw_take_prefix(&rest, "]")))
            sides[0] = 0;
        else if (next == '[')
            *text = rest;
        sides[0] = next == ';' ? 0 : sides[0];
    }
    return false;
}

/* At the depth of the cells. With one pair of brackets, a row is a line. */
static bool ends_row(const gw_cells *cells, uint32_t depth, int16_t next, uint32_t line)
{
    const bool closes = gw_is_among(next, CLOSERS);
    if (depth > 1)
        return closes;
    return cells->fields != 0 && (closes || (line != cells->in->line && next != ','));
}

static bool belongs_at(const number_array *array, uint32_t depth, int16_t next)
{
    return gw_is_among(next, CLOSERS ",") || gw_is_among(next, OPENERS) == (depth != array->depth);
}

static bool add_rows(gw_cells *cells, const number_array *array)
{
    gw_span text = array->text;
    uint32_t depth = 0;
    bool wants_cell = false; /* A comma now would leave one empty. */
    bool layer_ended = false;
    for (int16_t next; (next = skip_comments(&text)) != GW_END;) {
        const bool closes = gw_is_among(next, CLOSERS);
        if (depth == array->depth && ends_row(cells, depth, next, text.line) && !gw_end_row(cells))
            return false;
        if (layer_ended && !closes && next != ',')
            return gw_fail_at(cells->in, text.line, "a second array begins here: " GW_PICK_LINES, 0,
                              0);
        if (!belongs_at(array, depth, next))
            return gw_fail_at(
                cells->in, text.line,
                "the array's brackets are uneven: expected each cell to be within % of them",
                array->depth, 0);
        if (!gw_is_among(next, OPENERS CLOSERS ",") || (next == ',' && wants_cell)) {
            if (!gw_add_field(cells, gw_unquoted(take_word(&text))))
                return false;
            wants_cell = false;
            continue;
        }
        depth = closes ? depth - 1 : next == ',' ? depth : depth + 1;
        layer_ended = layer_ended || (closes && depth + 2 == array->depth);
        wants_cell = !closes && depth == array->depth;
        text.at++;
    }
    return depth == 0 ||
           gw_fail_at(cells->in, text.line, "the input ends before the array does", 0, 0);
}

bool gw_read_array(gw_cells *cells, gw_span text, uint32_t *flat_array_line)
{
    number_array array;
    number_array second;
    gw_span rest = text;
    if (!(gw_span_has(text, '[') || gw_span_has(text, '{') || gw_span_has(text, '(')) ||
        !find_array(&rest, &array, flat_array_line))
        return false;
    const gw_span above = {text.at, array.text.at, text.line};
    if (gw_count_table_rows(above, 3) + gw_count_table_rows(rest, 3) != 0 && *flat_array_line == 0)
        return gw_fail_at(cells->in, array.text.line,
                          "this array is one of two blocks of rows: " GW_PICK_LINES, 0, 0);
    if (find_array(&rest, &second, flat_array_line))
        return gw_fail_at(cells->in, second.text.line, "a second array begins here: " GW_PICK_LINES,
                          0, 0);
    return add_rows(cells, &array) && gw_build_map(cells) &&
           (array.sides[0] == 0 || cells->options->columns.first != 0 ||
            (array.sides[0] == cells->y && array.sides[1] == cells->width) ||
            gw_fail_at(
                cells->in, array.text.line,
                "the array is declared with other sides than it has, which are % rows of % cells",
                cells->y, cells->width));
}
