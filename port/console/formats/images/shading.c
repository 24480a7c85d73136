#include "shading.h"

gw_shader gw_shader_for(const gw_shading *rules, uint32_t maxval)
{
    const uint64_t one = GW_DECIMAL_ONE;
    const uint32_t not_walls = (uint32_t)(((uint64_t)rules->occupied * maxval + one - 1) / one);
    const uint32_t known_open = (uint32_t)((uint64_t)rules->free * maxval / one) + 1;
    const bool all_open = rules->unknown_open && rules->mode == GW_TRINARY;
    const uint32_t open_count = all_open || not_walls < known_open ? not_walls : known_open;
    const bool knows_grey =
        rules->mode == GW_TRINARY && !rules->negate && !all_open && maxval % UINT8_MAX == 0;
    return (gw_shader){.rules = rules,
                       .maxval = maxval,
                       .not_walls = not_walls,
                       .open_from = rules->negate ? 0 : maxval + 1 - open_count,
                       .open_count = open_count,
                       .unexplored =
                           knows_grey ? maxval / UINT8_MAX * GW_UNEXPLORED_GREY : UINT32_MAX};
}

static uint8_t cost_of_value(uint32_t value)
{
    return (uint8_t)(1 + value / GW_VALUES_PER_COST);
}

static uint8_t raw_cost(const gw_shader *shader, uint32_t shade)
{
    const uint32_t maxval = shader->maxval;
    if (maxval != UINT8_MAX)
        shade = (uint32_t)(((uint64_t)shade * UINT8_MAX + maxval / 2) / maxval);
    if (shade > GW_RAW_WALL)
        return gw_unknown_cost(shader->rules);
    return shade == GW_RAW_WALL ? GW_WALL : cost_of_value(shade);
}

static uint8_t scaled_cost(const gw_shader *shader, uint32_t shade)
{
    const gw_shading *const rules = shader->rules;
    const uint32_t darkness = rules->negate ? shade : shader->maxval - shade;
    if (darkness >= shader->not_walls)
        return GW_WALL;
    const int64_t above_free = darkness * GW_DECIMAL_ONE - rules->free * shader->maxval;
    const int64_t per_value = ((rules->occupied - rules->free) * shader->maxval + 99) / 100;
    return cost_of_value((uint32_t)((above_free + per_value / 2) / per_value));
}

uint8_t gw_shade_cost(const gw_shader *shader, uint32_t shade)
{
    if (shader->rules->mode == GW_RAW)
        return raw_cost(shader, shade);
    if (gw_shade_is_open(shader, shade))
        return GW_OPEN;
    if (shader->rules->mode == GW_SCALE)
        return scaled_cost(shader, shade);
    return GW_WALL;
}
