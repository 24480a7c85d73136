/* Works out a spilled lead again, from the labels around its word. */
#include "detour.h"

/* The cells of a word from which a move leads to this key: those that are reached if it is free,
 * and otherwise those with the `earlier` label. */
GW_HOT gw_word senders(const gw_word *map, const gw_word *labels, const gw_word earlier[2],
                       gw_word free)
{
    return *map & (((labels[0] ^ earlier[0]) & (labels[1] ^ earlier[1])) |
                   gw_without(free, gw_unreached(labels)));
}

GW_HOT gw_word free_if(uint8_t guide, int_fast16_t offset)
{
    return gw_all_if(gw_move_is_free(guide, offset));
}

/* Spilled words come back in order, so most are in the last one's strip and need no division. */
GW_HOT gw_place place_of(gw_field *field, gw_index index)
{
    gw_detour_ *const detour = &field->by_.detour;
    if (detour->strip_top == 0 || (gw_index)(index - detour->strip_top) >= field->map_.height) {
        const gw_point top = {gw_word_point(&field->map_, index).x, 0};
        detour->strip_top = gw_word_at(&field->map_, top.x, 0);
        detour->strip_place = gw_lead_at(field, top, 0).place;
    }
    return detour->strip_place + (gw_place)(index - detour->strip_top);
}

GW_HOT gw_lead_ recover_guided(gw_field *field, gw_index index, uint8_t guide)
{
    const gw_detour_ *const detour = &field->by_.detour;
    const gw_word *const map = field->map_.words_ + index;
    gw_word *const labels = detour->labels + 2 * (size_t)index;
    const gw_word open = gw_unreached(labels);
    if (open == 0)
        return (gw_lead_){labels, 0, 0};
    const gw_place place = place_of(field, index);
    const int_fast16_t strip = gw_place_strip(place);
    const int_fast16_t row = gw_place_row(place);
    gw_word earlier[2] = {detour->clears[0], detour->clears[1]};
    gw_label_turn_back(earlier);

    gw_word cells = gw_right(senders(map, labels, earlier,
                                     strip == 0 ? detour->free_right : free_if(guide, strip))) |
                    gw_left(senders(map, labels, earlier,
                                    strip == 0 ? detour->free_left : free_if(guide, -strip))) |
                    senders(map - 1, labels - 2, earlier, free_if(guide, row - 1)) |
                    senders(map + 1, labels + 2, earlier, free_if(guide, -row - 1));
    const ptrdiff_t pitch = detour->pitch;
    if ((open & GW_FIRST_CELL) && strip != detour->last_strip[0])
        cells |= gw_carry_right(
            senders(map - pitch / 2, labels - pitch, earlier, free_if(guide, strip - 1)));
    if ((open & GW_LAST_CELL) && strip != detour->last_strip[1])
        cells |= gw_carry_left(
            senders(map + pitch / 2, labels + pitch, earlier, free_if(guide, -strip - 1)));
    return (gw_lead_){labels, cells, place};
}

gw_lead_ gw_detour_recover(gw_field *field)
{
    gw_detour_ *const detour = &field->by_.detour;
    const gw_index index = gw_spill_take(&detour->agenda, gw_label_set(detour->clears));
    const uint8_t guide = detour->guide;
    return GW_TUNED && guide == GW_AWAY ? recover_guided(field, index, GW_AWAY)
                                        : recover_guided(field, index, guide);
}
