/* Reads the way to a goal from the labels. */
#include "detour.h"

/* Whether the search came to `at` from the neighbour at `heading`, or could have. */
static bool leads_downhill(const gw_field *field, gw_point at, const gw_word label[2],
                           uint8_t heading)
{
    const gw_point next = gw_move(at, heading);
    if (!gw_inside(&field->map_, next))
        return false;
    const int_fast16_t offset = heading == GW_RIGHT || heading == GW_LEFT
                                    ? (int_fast16_t)next.x - (int_fast16_t)field->pivot_.x
                                    : (int_fast16_t)next.y - (int_fast16_t)field->pivot_.y;
    gw_word wanted[2] = {label[0], label[1]};
    if (!gw_move_is_free(field->by_.detour.guide, heading >= GW_LEFT ? offset : -offset))
        gw_label_turn_back(wanted);
    return (gw_labelled(field, gw_word_at(&field->map_, next.x, next.y), wanted) &
            gw_bit(next.x)) != 0;
}

uint8_t gw_detour_heading(const gw_field *field, gw_point at, uint8_t preferred)
{
    const gw_word *const labels =
        field->by_.detour.labels + 2 * (size_t)gw_word_at(&field->map_, at.x, at.y);
    const gw_word label[2] = {gw_all_if(!(labels[0] & gw_bit(at.x))),
                              gw_all_if(!(labels[1] & gw_bit(at.x)))};
    if ((label[0] | label[1]) == 0)
        return GW_NOT_REACHED;
    uint8_t heading = preferred;
    do {
        if (leads_downhill(field, at, label, heading))
            return heading;
        heading = gw_turn(heading, 2);
    } while (heading != preferred);
    return GW_AT_GOAL;
}
