#include "ros.h"

typedef enum { IMAGE, RESOLUTION, ORIGIN, NEGATE, OCCUPIED, FREE, MODE, OTHER_KEY } ros_key;

/* All that come before MODE are required. */
static const GW_ROM char key_names[OTHER_KEY][16] = {
    "image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"};

static bool end_value(gw_reader *in)
{
    if (gw_skip_spaces(in) == '#')
        gw_skip_rest_of_line(in);
    return gw_expect_line_end(in);
}

/* Cuts the quotes and any comment from a line's value. False if a quote is not closed. */
static bool unquote(char *text)
{
    const char quote = (char)(text[0] == '"' || text[0] == '\'' ? text[0] : '\0');
    const char *from = text + (quote != '\0');
    char *to = text;
    while (*from != '\0' && *from != quote &&
           (quote != '\0' || *from != '#' || (to != text && to[-1] != ' ')))
        *to++ = *from++;
    const bool closed = quote == '\0' || *from++ == quote;
    while (closed && *from == ' ')
        from++;
    const bool whole = closed && (*from == '\0' || *from == '#');
    while (to != text && to[-1] == ' ')
        to--;
    *to = '\0';
    return whole && to != text;
}

static bool read_image(gw_reader *in, gw_ros_map *ros)
{
    ros->image_line = in->line;
    return gw_read_path(in, true, ros->image) &&
           (unquote(ros->image) ||
            gw_fail(in, GW_TEXT("expected the image's file name, bare or in quotes"), 0, 0));
}

static bool take(gw_reader *in, char wanted)
{
    if (gw_skip_comments(in) != wanted)
        return gw_fail_expected(in, GW_TEXT("the origin as [x, y, yaw]"));
    gw_skip(in);
    return true;
}

/* A list stands in brackets, or has a line with a dash for each item. */
static bool read_origin(gw_reader *in, gw_units *world)
{
    const bool dashed = gw_skip_comments(in) == '-';
    gw_decimal numbers[3];
    for (uint8_t i = 0; i < 3; i++) {
        if (!take(in, (char)(dashed ? '-' : i == 0 ? '[' : ',')))
            return false;
        if (dashed && gw_peek(in) != ' ')
            return gw_fail_expected(in, GW_TEXT("a space after the list's dash"));
        gw_skip_comments(in);
        if (!gw_read_decimal(in, GW_TEXT("a number in the origin"), &numbers[i]))
            return false;
    }
    world->left = numbers[0];
    world->bottom = numbers[1];
    return (dashed || take(in, ']')) &&
           (numbers[2] == 0 ||
            gw_fail(in, GW_TEXT("a rotated origin is not supported: expected a yaw of 0"), 0, 0));
}

/* Reads a word that may stand in quotes, in lower case. */
static void read_setting(gw_reader *in, gw_token *word)
{
    const int16_t quote = gw_skip_spaces(in);
    const bool quoted = quote == '"' || quote == '\'';
    if (quoted)
        gw_skip(in);
    gw_read_token(in, word);
    if (quoted && gw_peek(in) != quote)
        gw_fail_expected(in, GW_TEXT("the closing quote"));
    if (quoted)
        gw_skip(in);
    for (char *c = word->text; *c != '\0'; c++)
        *c = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
}

static bool read_negate(gw_reader *in, bool *negate)
{
    gw_token word;
    read_setting(in, &word);
    *negate = gw_token_is(&word, GW_TEXT("1")) || gw_token_is(&word, GW_TEXT("true"));
    return *negate || gw_token_is(&word, GW_TEXT("0")) || gw_token_is(&word, GW_TEXT("false")) ||
           gw_fail_token(in, GW_TEXT("0, 1, false or true"), &word);
}

static bool read_threshold(gw_reader *in, gw_decimal *threshold)
{
    return gw_read_decimal(in, GW_TEXT("a threshold from 0 to 1"), threshold) &&
           ((*threshold >= 0 && *threshold <= GW_DECIMAL_ONE) ||
            gw_fail(in, GW_TEXT("the threshold is outside the limits of 0 to 1"), 0, 0));
}

static bool read_mode(gw_reader *in)
{
    gw_token word;
    read_setting(in, &word);
    if (gw_token_is(&word, GW_TEXT("raw")))
        return gw_fail(in, GW_TEXT("mode: raw is not supported: expected trinary or scale"), 0, 0);
    return gw_token_is(&word, GW_TEXT("trinary")) || gw_token_is(&word, GW_TEXT("scale")) ||
           gw_fail_token(in, GW_TEXT("the mode trinary or scale"), &word);
}

static bool read_value(gw_reader *in, ros_key key, gw_ros_map *ros)
{
    switch (key) {
    case IMAGE:
        return read_image(in, ros);
    case RESOLUTION:
        return gw_read_resolution(in, &ros->world.resolution);
    case ORIGIN:
        return read_origin(in, &ros->world);
    case NEGATE:
        return read_negate(in, &ros->shading.negate);
    case OCCUPIED:
        return read_threshold(in, &ros->shading.occupied);
    case FREE:
        return read_threshold(in, &ros->shading.free);
    case MODE:
        return read_mode(in);
    default:
        gw_skip_rest_of_line(in);
        return true;
    }
}

static bool fail_on_key(gw_reader *in, ros_key key, gw_text problem)
{
    if (gw_fail_begin(in)) {
        gw_write_text(in->log, GW_TEXT("the ROS map's key '"));
        gw_write_text(in->log, key_names[key]);
        gw_write_text(in->log, problem);
    }
    return false;
}

/* `key` is that of the line before, and becomes this line's. `seen` has a bit for each key. */
static bool read_line(gw_reader *in, const gw_token *word, ros_key *key, uint8_t *seen,
                      gw_ros_map *ros)
{
    if (gw_token_is(word, GW_TEXT("---")) || gw_token_is(word, GW_TEXT("...")))
        return true;
    if (*key == OTHER_KEY && gw_token_is(word, GW_TEXT("-")))
        return read_value(in, OTHER_KEY, ros);
    if (word->text[0] == '\0' || gw_skip_spaces(in) != ':')
        return gw_fail_token(in, GW_TEXT("a ROS map's 'key: value'"), word);
    gw_skip(in);
    *key = IMAGE;
    while (*key != OTHER_KEY && !gw_token_is(word, key_names[*key]))
        ++*key;
    if (*key != OTHER_KEY && (*seen >> *key & 1))
        return fail_on_key(in, *key, GW_TEXT("' stands twice\n"));
    *seen |= (uint8_t)(1U << *key);
    return read_value(in, *key, ros);
}

bool gw_read_ros_yaml(gw_reader *in, gw_token *word, gw_ros_map *ros)
{
    uint8_t seen = 0;
    ros_key key = IMAGE;
    while (read_line(in, word, &key, &seen, ros) && end_value(in) && gw_skip_comments(in) != GW_END)
        gw_read_token(in, word);
    for (key = IMAGE; key != MODE; key++) {
        if (!(seen >> key & 1))
            return fail_on_key(in, key, GW_TEXT("' is missing\n"));
    }
    if (ros->shading.free > ros->shading.occupied)
        return gw_fail(in, GW_TEXT("free_thresh is above occupied_thresh"), 0, 0);
    return !in->failed;
}
