#include "any_drawing.h"

#include "../io/span.h"

#include <gridwave/maze.h>

/* A pitch that was not tried would pass for a fraction of itself, with posts left out. */
enum { PITCH_MIN = 2, PITCH_MAX = 16, PLAIN_PITCH = 4 };
enum { PREVIEW_BYTES = 1 << 15, COLUMNS_MAX = PITCH_MAX * (GW_MAZE_SIDE_MAX + 1) };

/* Stands for any character that is not ASCII and not a wall. */
enum { OTHER_CHARACTER = 0x80 };

typedef struct {
    uint32_t indent, length, trailing; /* The length leaves out the spaces at both ends. */
    uint8_t text[COLUMNS_MAX];
} drawn_line;

typedef struct {
    uint32_t top_line;
    uint32_t pitch, length; /* From a post to the next, and to the last. */
    bool no_posts;          /* They are spaces, so lines are placed by `indent`. */
    uint32_t indent;
    uint32_t map_line; /* The first that shows it to be a text map, or 0. */
} drawing_style;

/* Box-drawing characters become ASCII. */
static uint8_t simplified(int64_t character)
{
    switch (character) {
    case 0xE29480:
    case 0xE29481:
    case 0xE29590:
        return '-';
    case 0xE29482:
    case 0xE29483:
    case 0xE29591:
        return '|';
    case 0xE29688:
        return '#';
    default:
        return (uint8_t)(character < 0x80 ? character : OTHER_CHARACTER);
    }
}

static bool read_drawn_line(gw_reader *in, drawn_line *line)
{
    if (gw_peek(in) == GW_END)
        return false;
    *line = (drawn_line){0};
    for (; gw_peek(in) == ' '; gw_skip(in))
        line->indent += line->indent < COLUMNS_MAX;
    for (uint32_t column = 0; gw_peek(in) != '\n' && gw_peek(in) != GW_END; gw_skip(in)) {
        const uint8_t character = simplified(gw_peek_whole(in));
        if (column < COLUMNS_MAX)
            line->text[column++] = character;
        if (character != ' ')
            line->length = column;
        line->trailing = column - line->length;
    }
    gw_skip(in);
    return true;
}

static bool is_stroke(uint8_t c)
{
    return c == '-' || c == '#' || c == '=' || c == '_';
}

static bool is_upright(uint8_t c)
{
    return c == '|' || c == '#';
}

/* Reads the next line, in which column 0 is that of the first post, even if that is a space. */
static bool read_placed_line(gw_reader *in, const drawing_style *style, bool posts,
                             drawn_line *line)
{
    if (!read_drawn_line(in, line))
        return false;
    if (style->no_posts && posts) {
        const drawn_line found = *line;
        const uint32_t shift = found.indent > style->indent ? found.indent - style->indent : 0;
        for (uint32_t i = 0; i < COLUMNS_MAX; i++)
            line->text[i] = i - shift < found.length ? found.text[i - shift] : ' ';
        line->length =
            found.length == 0 || found.length + shift < style->length ? style->length : COLUMNS_MAX;
    }
    return true;
}

/* The wall between two posts: '-', ' ' or '.', or 0 if it is none of those. */
static uint8_t wall_between(const uint8_t *text, uint32_t width)
{
    uint32_t strokes = 0;
    uint32_t spaces = 0;
    uint32_t dots = 0;
    for (uint32_t i = 0; i < width; i++) {
        strokes += is_stroke(text[i]);
        spaces += text[i] == ' ';
        dots += text[i] == '.';
    }
    return strokes == width ? '-' : spaces == width ? ' ' : spaces + dots == width ? '.' : 0;
}

/* How badly a line fits a pitch. A post that is left out counts for less than a broken wall. */
static uint32_t misfit(const drawn_line *line, uint32_t pitch, bool posts)
{
    enum { BROKEN = 1 << 12 };
    uint32_t sum = (line->length - 1) % pitch != 0 ? BROKEN : 0;
    for (uint32_t i = 0; i < line->length; i++) {
        const uint8_t c = line->text[i];
        if (!posts)
            sum += i % pitch != 0 ? is_upright(c) * BROKEN : gw_is_letter(c) * BROKEN;
        else if (i % pitch == 0 && i + pitch < line->length)
            sum += (uint32_t)(c == ' ' || c == '-') +
                   (wall_between(&line->text[i + 1], pitch - 1) == 0 ? BROKEN : 0U);
    }
    return sum;
}

/* `top` stands at the top wall. Of the pitches that fit best, gives the least. */
static uint32_t best_pitch(gw_reader top, const drawing_style *style)
{
    uint64_t misfits[PITCH_MAX + 1] = {0};
    drawn_line line;
    for (bool posts = true; read_placed_line(&top, style, posts, &line);
         posts ^= line.length != 0) {
        for (uint32_t pitch = PITCH_MIN; pitch <= PITCH_MAX && line.length != 0; pitch++)
            misfits[pitch] += misfit(&line, pitch, posts);
    }
    uint32_t best = PITCH_MIN;
    for (uint32_t pitch = PITCH_MIN; pitch <= PITCH_MAX; pitch++)
        best = misfits[pitch] < misfits[best] ? pitch : best;
    return best;
}

/* A text map has # for walls too. But it need not have posts, and its dots are floor. */
static uint32_t find_map_line(gw_reader top, const drawing_style *style)
{
    drawn_line line;
    bool posts = true;
    for (uint32_t number = top.line; read_drawn_line(&top, &line);
         number++, posts ^= line.length != 0) {
        for (uint32_t i = 0; i < line.length; i++) {
            if ((posts && i % style->pitch == 0 && line.text[i] != '#' && i + 1 < line.length) ||
                (line.text[i] == '.' && style->pitch == PITCH_MIN))
                return number;
        }
    }
    return style->pitch > PITCH_MIN && style->length == style->pitch + 1 ? style->top_line : 0;
}

/* A top wall has no gap wider than a post. */
static bool is_top_wall(const drawn_line *line)
{
    bool unbroken = is_stroke(line->text[0]) || is_stroke(line->text[1]);
    for (uint32_t i = 1; i < line->length; i++)
        unbroken = unbroken && (is_stroke(line->text[i]) || is_stroke(line->text[i - 1]));
    return unbroken;
}

/* Looks for a top wall with a row of cells below it. If there is none, `top_line` is 0. */
static drawing_style find_style(gw_reader preview)
{
    drawn_line above = {0};
    gw_reader top = preview;
    drawn_line line;
    for (gw_reader at = preview; read_drawn_line(&preview, &line); at = preview) {
        if (line.length == 0)
            continue;
        const bool no_posts = above.indent == line.indent + 1 && above.length + 2 == line.length;
        if (is_top_wall(&above) && is_upright(line.text[0]) &&
            (no_posts ||
             (line.text[0] == '|' ? above.length > 2
                                  : above.length == line.length && !is_stroke(line.text[1])))) {
            drawing_style style = {top.line, 0,           no_posts ? line.length : above.length,
                                   no_posts, line.indent, 0};
            style.pitch = best_pitch(top, &style);
            if (!no_posts && above.text[0] == '#' && line.text[0] == '#')
                style.map_line = find_map_line(top, &style);
            return style;
        }
        above = line;
        top = at;
    }
    return (drawing_style){0};
}

typedef struct {
    gw_reader *in;
    drawing_style style;
    bool posts; /* The next line has them. */
    uint8_t plain[PLAIN_PITCH * COLUMNS_MAX / PITCH_MIN + 1];
} redrawer;

/* Each of these writes the three characters between two posts or walls. What is wrong stays wrong.
 */
static void redraw_wall(const uint8_t *text, uint32_t width, uint8_t *plain)
{
    const uint8_t wall = wall_between(text, width);
    plain[0] = plain[2] = wall == ' ' || wall == '.' ? ' ' : '-';
    plain[1] = wall != 0 ? wall : ' ';
    for (uint32_t i = 0; i < width; i++) {
        if (wall == 0 && !is_stroke(text[i]) && text[i] != ' ')
            plain[1] = text[i];
    }
}

/* What --draw puts in a cell. A dot that is off the centre may be a misplaced wall. */
static bool is_trace(uint8_t c, bool central)
{
    return c == '*' || c == '/' || c == '\\' || (c == '.' && central);
}

static void redraw_cell(const uint8_t *text, uint32_t width, uint8_t *plain)
{
    plain[0] = plain[1] = plain[2] = ' ';
    for (uint32_t i = 0, kept = 0; i < width; i++) {
        const uint8_t c = text[i] == 's' ? 'S' : text[i] == 'g' ? 'G' : text[i];
        if (c != ' ' && !is_trace(c, width == PLAIN_PITCH - 1 && i == 1))
            plain[kept < 2 ? kept++ : kept] = c;
    }
}

/* Where posts are spaces, a lone stroke in the place of one is a wall that has slipped. */
static uint8_t redraw_post(const drawing_style *style, const drawn_line *line, uint32_t i)
{
    const uint8_t c = line->text[i];
    const bool joined = (i != 0 && is_stroke(line->text[i - 1])) ||
                        (i + 1 < line->length && is_stroke(line->text[i + 1]));
    return c < ' ' || (style->no_posts && is_stroke(c) && !joined) ? c : 'o';
}

static uint8_t *redraw_line(const redrawer *drawing, const drawn_line *line, uint8_t *plain)
{
    const uint32_t pitch = drawing->style.pitch;
    for (uint32_t i = 0; i < line->length; i += pitch) {
        const uint8_t c = line->text[i];
        const uint32_t left = line->length - i - 1;
        const uint32_t width = left < pitch - 1 ? left : pitch - 1;
        *plain++ = drawing->posts ? redraw_post(&drawing->style, line, i) : is_upright(c) ? '|' : c;
        if (width == 0)
            break;
        (drawing->posts ? redraw_wall : redraw_cell)(&line->text[i + 1], width, plain);
        plain += PLAIN_PITCH - 1;
    }
    return plain;
}

static bool next_plain_line(gw_reader *plain)
{
    redrawer *const drawing = plain->context;
    gw_reader *const in = drawing->in;
    uint8_t *end = drawing->plain;
    drawn_line line;
    const bool is_title = in->line < drawing->style.top_line;
    const bool found = read_placed_line(in, &drawing->style, drawing->posts, &line);
    plain->failed = in->failed;
    if (!found || in->failed)
        return false;
    if (!is_title && line.length != 0) {
        /* So that a gap in the east wall is reported as one. */
        if (line.length < drawing->style.length &&
            line.length + line.trailing >= drawing->style.length)
            line.length = drawing->style.length;
        end = redraw_line(drawing, &line, end);
        drawing->posts = !drawing->posts;
    }
    *end++ = '\n';
    plain->at = drawing->plain;
    plain->end = end;
    return true;
}

bool gw_with_plain_drawing(gw_reader *in, bool (*use)(gw_reader *plain, void *context),
                           void *context)
{
    uint8_t preview[PREVIEW_BYTES];
    gw_lookahead ahead;
    gw_look_ahead(&ahead, in, preview, sizeof preview);
    redrawer drawing = {.in = in, .style = find_style(ahead.preview), .posts = true};
    gw_reader plain;
    gw_reader_init(&plain, next_plain_line, &drawing, in->name, in->log);
    const bool redrawn = drawing.style.top_line != 0;
    const bool used =
        drawing.style.map_line == 0
            ? use(redrawn ? &plain : in, context)
            : gw_fail_at(
                  in, drawing.style.map_line,
                  "this may be a text map, which is for 'route': a maze of # has a post at each corner of its cells, is two or more of them wide, and has no dots for floor",
                  0, 0);
    in->failed = in->failed || plain.failed;
    in->line = redrawn ? plain.line : in->line;
    gw_end_lookahead(&ahead, in);
    return used;
}
