/* A route's leaps along corridors. The cells between get no labels: a path through them has no
 * choice, and a front that enters from the far end can reach nothing new. */
#include "corridor.h"
#include "detour.h"

static void label_cell(gw_field *field, gw_point at)
{
    gw_word *const labels = gw_labels_at(field, at);
    const gw_word cell = gw_unreached(labels) & gw_bit(at.x);
    labels[0] ^= cell & field->by_.detour.clears[0];
    labels[1] ^= cell & field->by_.detour.clears[1];
}

bool gw_detour_leap(gw_field *field, gw_lead_ lead, gw_index *budget)
{
    gw_detour_ *const detour = &field->by_.detour;
    if (detour->leap_count == GW_LEAPS_ || gw_count(lead.cells) != 1)
        return false;
    gw_point from = gw_place_point(field, lead.place);
    from.x = (uint16_t)(from.x + gw_first(lead.cells));
    gw_corridor_walk walk = {from, GW_RIGHT, 0};
    for (; walk.heading < GW_HEADINGS; walk.heading = (uint8_t)(walk.heading + 2)) {
        const gw_point behind = gw_move(from, gw_reverse(walk.heading));
        if (gw_grid_get(&field->map_, behind.x, behind.y) != GW_WALL &&
            !gw_is_unreached(field, behind))
            break;
    }
    if (walk.heading == GW_HEADINGS || !gw_is_unreached(field, from) ||
        gw_same_point(from, field->pivot_) ||
        gw_corridor_exit(&field->map_, from, walk.heading) == GW_NO_HEADING)
        return false;
    if (gw_corridor_follow(&field->map_, &walk, field->pivot_, budget)) {
        if (walk.moves == 0)
            return false;
        const int32_t key =
            (int32_t)(gw_distance_at(field, from) + walk.moves) + gw_key_bias(field, walk.at);
        if (walk.moves >= GW_LONG_LEAP)
            detour->keys_between_leaps = GW_LONG_LEAP;
        gw_leap_ *place = detour->leaps + detour->leap_count++;
        for (; place != detour->leaps && place[-1].key < key; place--)
            *place = place[-1];
        *place = (gw_leap_){key, walk.at, walk.heading};
    }
    label_cell(field, from);
    return true;
}

/* Shuts the corridor behind, so that the search does not run back along it. */
gw_lead_ gw_detour_land(gw_field *field)
{
    gw_detour_ *const detour = &field->by_.detour;
    const gw_leap_ landing = detour->leaps[--detour->leap_count];
    if (gw_is_unreached(field, landing.at))
        label_cell(field, gw_move(landing.at, gw_reverse(landing.heading)));
    return gw_lead_at(field, landing.at, gw_bit(landing.at.x));
}
