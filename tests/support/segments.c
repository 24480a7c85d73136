#include "segments.h"

#include <math.h>

/* Each fraction is one correctly rounded division, so equal ones compare equal. */
static bool clip_axis(double from, double to, double cell, segment_part *part)
{
    if (from == to)
        return from == cell;
    const double low = (cell - 0.5 - from) / (to - from);
    const double high = (cell + 0.5 - from) / (to - from);
    part->enters = fmax(part->enters, fmin(low, high));
    part->leaves = fmin(part->leaves, fmax(low, high));
    return part->enters <= part->leaves;
}

bool segment_clip(gw_point from, gw_point to, gw_point cell, segment_part *part)
{
    *part = (segment_part){0, 1};
    return clip_axis(from.x, to.x, cell.x, part) && clip_axis(from.y, to.y, cell.y, part);
}

segment_facts segment_measure(const byte_map *map, gw_point from, gw_point to)
{
    segment_facts facts = {hypot(from.x - to.x, from.y - to.y), 0, 0, true};
    const gw_point min = {from.x < to.x ? from.x : to.x, from.y < to.y ? from.y : to.y};
    for (gw_point at = min; at.y <= from.y + to.y - min.y; at.y++) {
        for (at.x = min.x; at.x <= from.x + to.x - min.x; at.x++) {
            segment_part part;
            if (!segment_clip(from, to, at, &part))
                continue;
            const uint8_t cost = map_get(map, at.x, at.y);
            facts.in_sight = facts.in_sight && cost != GW_WALL;
            facts.cost += cost * (part.leaves - part.enters) * facts.length;
            if (part.enters < part.leaves && cost > facts.dearest)
                facts.dearest = cost;
        }
    }
    return facts;
}
