#include "ros.h"

#include "yaml.h"

typedef enum { IMAGE, RESOLUTION, ORIGIN, NEGATE, OCCUPIED, FREE, MODE, OTHER_KEY } ros_key;

/* All that come before MODE are required. */
static const char key_names[OTHER_KEY][16] = {"image",           "resolution",  "origin", "negate",
                                              "occupied_thresh", "free_thresh", "mode"};

/* The place of a word in a list, or the list's length. */
static size_t find_word(const gw_token *word, const char (*list)[16], size_t count)
{
    size_t place = 0;
    while (place != count && !gw_token_is(word, list[place]))
        place++;
    return place;
}

static ros_key key_of(const gw_token *word)
{
    return (ros_key)find_word(word, key_names, OTHER_KEY);
}

bool gw_is_ros_yaml(gw_reader preview, uint32_t *indent)
{
    gw_reader *const in = &preview;
    uint32_t keys = 0; /* A bit for each. */
    *indent = UINT32_MAX;
    while (in->end != in->at && in->end[-1] != ':')
        in->end--;
    for (uint32_t spaces = 0; gw_peek(in) != GW_END; spaces = 0) {
        for (; gw_peek(in) == ' '; gw_skip(in))
            spaces++;
        while (gw_peek(in) != '\n' && gw_peek(in) != '#' && gw_peek(in) != GW_END) {
            gw_token word;
            gw_read_token(in, &word);
            if (gw_peek(in) == '"' || gw_peek(in) == '\'')
                gw_skip(in);
            if (key_of(&word) < MODE && gw_skip_spaces(in) == ':') {
                keys |= 1U << key_of(&word);
                *indent = spaces < *indent ? spaces : *indent;
            }
            if (word.text[0] == '\0' && !gw_is_letter(gw_peek(in)) && gw_peek(in) != '\n' &&
                gw_peek(in) != '#')
                gw_skip(in);
        }
        gw_skip_rest_of_line(in);
        gw_skip(in);
    }
    return (keys & (keys - 1)) != 0;
}

static bool read_decimal(gw_reader *in, gw_text what, gw_decimal *number)
{
    gw_token word;
    gw_yaml_read_word(in, &word);
    return gw_token_decimal(in, what, &word, number);
}

/* ROS keeps the resolution in a 32-bit float, and some savers print all of that: 0.05 becomes
 * 0.05000000074505806. Such a number is within 2^-24 of one with four digits. */
static gw_decimal without_float_error(gw_decimal number)
{
    gw_decimal last_digit = 1;
    while (number / last_digit >= 10000)
        last_digit *= 10;
    const gw_decimal round = (number + last_digit / 2) / last_digit * last_digit;
    const gw_decimal tolerance = (round + (1 << 23)) >> 24;
    return number - round <= tolerance && round - number <= tolerance ? round : number;
}

static bool read_resolution(const gw_yaml *yaml, gw_decimal *resolution)
{
    gw_reader *const in = yaml->in;
    if (!read_decimal(in, "the resolution in metres", resolution))
        return false;
    if (gw_peek(in) == ',' && !yaml->in_braces)
        return gw_fail_expected(in, "a decimal point");
    if (!gw_check_resolution(in, *resolution))
        return false;
    *resolution = without_float_error(*resolution);
    return true;
}

static bool read_origin(gw_yaml *yaml, gw_ros_map *ros)
{
    static const char nans[][16] = {"nan", "-nan", ".nan", "-.nan"};
    static const char what[] = "a number in the origin";
    gw_reader *const in = yaml->in;
    gw_token words[3];
    if (!gw_yaml_read_list(yaml, "the origin as [x, y, yaw]", words, 3))
        return false;
    if (find_word(&words[2], nans, 4) != 4)
        ros->nan_yaw_line = in->line;
    return gw_token_decimal(in, what, &words[0], &ros->world.left) &&
           gw_token_decimal(in, what, &words[1], &ros->world.bottom) &&
           (ros->nan_yaw_line != 0 || gw_token_decimal(in, what, &words[2], &ros->world.yaw));
}

static bool read_negate(gw_reader *in, bool *negate)
{
    static const char no_and_yes[][16] = {"0",  "1",   "0.0", "1.0", "false", "true",
                                          "no", "yes", "off", "on",  "n",     "y"};
    const size_t count = sizeof no_and_yes / sizeof no_and_yes[0];
    gw_token word;
    gw_yaml_read_word(in, &word);
    const size_t place = find_word(&word, no_and_yes, count);
    *negate = place % 2 != 0;
    return place != count || gw_fail_token(in, "0, 1, false or true", &word);
}

static bool read_threshold(gw_reader *in, gw_decimal *threshold)
{
    return read_decimal(in, "a threshold from 0 to 1", threshold) &&
           ((*threshold >= 0 && *threshold <= GW_DECIMAL_ONE) ||
            gw_fail(in, "the threshold is outside the limits of 0 to 1", 0, 0));
}

static bool read_mode(gw_reader *in, gw_shading_mode *mode)
{
    static const char names[][16] = {
        [GW_TRINARY] = "trinary", [GW_SCALE] = "scale", [GW_RAW] = "raw"};
    gw_token word;
    gw_yaml_read_word(in, &word);
    const size_t place = find_word(&word, names, GW_RAW + 1);
    if (place > GW_RAW)
        return gw_fail_token(in, "the mode trinary, scale or raw", &word);
    *mode = (gw_shading_mode)place;
    return true;
}

static bool read_value(gw_yaml *yaml, ros_key key, gw_ros_map *ros)
{
    gw_reader *const in = yaml->in;
    switch (key) {
    case IMAGE:
        ros->image_line = in->line;
        return gw_yaml_read_path(yaml, ros->image);
    case RESOLUTION:
        return read_resolution(yaml, &ros->world.resolution);
    case ORIGIN:
        return read_origin(yaml, ros);
    case NEGATE:
        return read_negate(in, &ros->shading.negate);
    case OCCUPIED:
        return read_threshold(in, &ros->shading.occupied);
    case FREE:
        return read_threshold(in, &ros->shading.free);
    default:
        return read_mode(in, &ros->shading.mode);
    }
}

static bool fail_on_key(gw_reader *in, ros_key key, gw_text problem)
{
    if (gw_fail_begin(in)) {
        gw_write_text(in->log, "the ROS map's key '");
        gw_write_text(in->log, key_names[key]);
        gw_write_text(in->log, problem);
    }
    return false;
}

bool gw_read_ros_yaml(gw_reader *in, uint32_t indent, gw_ros_map *ros)
{
    gw_yaml yaml = {.in = in, .top_indent = indent};
    bool seen[OTHER_KEY] = {false};
    while (gw_yaml_next_key(&yaml)) {
        const ros_key key = key_of(&yaml.key);
        if (key == OTHER_KEY) {
            gw_yaml_skip_value(&yaml);
            continue;
        }
        if (seen[key])
            return fail_on_key(in, key, "' stands twice\n");
        seen[key] = true;
        if (!read_value(&yaml, key, ros) || !gw_yaml_end_value(&yaml))
            return false;
    }
    for (ros_key key = IMAGE; key != MODE; key++) {
        if (!seen[key])
            return fail_on_key(in, key, "' is missing\n");
    }
    if (ros->shading.free > ros->shading.occupied)
        return gw_fail(in, "free_thresh is above occupied_thresh", 0, 0);
    return !in->failed;
}
