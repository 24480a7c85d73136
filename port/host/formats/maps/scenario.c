#include "scenario.h"

bool gw_read_scenario_version(gw_reader *in)
{
    gw_token word;
    gw_skip_blank_lines(in);
    gw_read_token(in, &word);
    if (!gw_token_is(&word, GW_TEXT("version")))
        return gw_fail_token(in, GW_TEXT("a scenario file's 'version 1'"), &word);
    gw_read_token(in, &word);
    if (!gw_token_is(&word, GW_TEXT("1")) && !gw_token_is(&word, GW_TEXT("1.0")))
        return gw_fail_token(in, GW_TEXT("version 1 or 1.0"), &word);
    return gw_expect_line_end(in);
}

static bool read_point(gw_reader *in, const gw_scenario *scenario, gw_text x_name, gw_text y_name,
                       gw_point *point)
{
    uint32_t x;
    uint32_t y;
    if (!gw_read_number(in, x_name, 0, scenario->width - 1, &x) ||
        !gw_read_number(in, y_name, 0, scenario->height - 1, &y))
        return false;
    *point = (gw_point){(uint16_t)x, (uint16_t)y};
    return true;
}

bool gw_read_scenario(gw_reader *in, gw_scenario *scenario)
{
    uint32_t bucket;
    return gw_read_first_number(in, GW_TEXT("the bucket"), 0, UINT32_MAX, &bucket) &&
           gw_read_path(in, scenario->map) &&
           gw_read_number(in, GW_TEXT("the map's width"), 1, GW_MAP_SIDE_MAX, &scenario->width) &&
           gw_read_number(in, GW_TEXT("the map's height"), 1, GW_MAP_SIDE_MAX, &scenario->height) &&
           read_point(in, scenario, GW_TEXT("the start's x"), GW_TEXT("the start's y"),
                      &scenario->start) &&
           read_point(in, scenario, GW_TEXT("the goal's x"), GW_TEXT("the goal's y"),
                      &scenario->goal) &&
           gw_read_decimal(in, GW_TEXT("the optimal length"), &scenario->length) &&
           gw_expect_line_end(in);
}
