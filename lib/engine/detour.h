/* Fields on a 1-bit map, searched in order of detours.
 *
 * A cell's key is its distance, plus its Manhattan distance from a pivot (guided toward that), or
 * minus it (guided away). Then every move is either free, keeping the key, or adds 2. All the cells
 * of one key are a one-way flood, which runs a word at a time. Unguided, every move adds 2.
 *
 * Two neighbours' keys differ by at most 2, so the key modulo 3 is enough to tell which is nearer
 * to a goal. That is a cell's label, in two bits that stand in adjacent words. Both are set in a
 * cell that is open and not yet reached, and a label is the choice of bits that are cleared.
 *
 * The ring holds leads: cells of one word that may be reached, with the word's place relative to
 * the pivot's. First come `due` leads for this key, then `waiting` ones for the next, and then
 * those for the key after. A lead that finds the ring full leaves only its word, in the spill set
 * of its key's label, and its cells are worked out again from the labels around it.
 */
#ifndef GW_SEARCH_DETOUR_H
#define GW_SEARCH_DETOUR_H

#include "../search/field_parts.h"

#include "../core/agenda.h"
#include "../map/plane.h"

enum { GW_UNGUIDED, GW_TOWARD, GW_AWAY };

/* A word's place: its rows below the pivot's, plus GW_PLACE_STRIP for each strip to the right. */
typedef int32_t gw_place;
#define GW_PLACE_STRIP INT32_C(65536)

GW_HOT int_fast16_t gw_place_row(gw_place place)
{
    return (int16_t)place;
}

GW_HOT int_fast16_t gw_place_strip(gw_place place)
{
    return (int16_t)(((uint32_t)place + (uint32_t)GW_PLACE_STRIP / 2) >> 16);
}

/* The first cell of the word. */
static inline gw_point gw_place_point(const gw_field *field, gw_place place)
{
    return (gw_point){
        (uint16_t)((field->pivot_.x / GW_WORD_BITS + gw_place_strip(place)) * GW_WORD_BITS),
        (uint16_t)(field->pivot_.y + gw_place_row(place))};
}

/* Whether a move up a coordinate is free, from `offset` rows, columns or strips past the pivot's.
 * For a move down the coordinate, negate `offset`. */
GW_HOT bool gw_move_is_free(uint8_t guide, int_fast16_t offset)
{
    return guide == GW_TOWARD ? offset < 0 : guide == GW_AWAY && offset >= 0;
}

/* Turns a label into that of a key 2 higher. Three turns go full circle. */
GW_HOT void gw_label_turn(gw_word clears[2])
{
    const gw_word first = clears[0];
    clears[0] = clears[1];
    clears[1] ^= first;
}

static inline void gw_label_turn_back(gw_word clears[2])
{
    gw_label_turn(clears);
    gw_label_turn(clears);
}

static inline uint8_t gw_label_set(const gw_word clears[2])
{
    return (uint8_t)((clears[0] & 1U) + (clears[1] & 2U) - 1U);
}

GW_HOT gw_word gw_unreached(const gw_word *labels)
{
    return labels[0] & labels[1];
}

/* The cells of the word at `index` that bear a label. */
static inline gw_word gw_labelled(const gw_field *field, gw_index index, const gw_word clears[2])
{
    const gw_word *const labels = field->by_.detour.labels + 2 * (size_t)index;
    return (labels[0] ^ clears[0]) & (labels[1] ^ clears[1]) & field->map_.words_[index];
}

GW_HOT gw_lead_ gw_take_lead(const gw_detour_ *detour, gw_lead_ **head)
{
    const gw_lead_ lead = {(*head)->labels, (*head)->cells, (*head)->place};
    if (!GW_LIKELY(++*head != detour->slots_end))
        *head = detour->slots;
    return lead;
}

/* A cell's key less its distance, when guided. */
static inline int32_t gw_key_bias(const gw_field *field, gw_point at)
{
    const int32_t apart = (int32_t)gw_gap(at.x, field->pivot_.x) + gw_gap(at.y, field->pivot_.y);
    const uint8_t guide = field->by_.detour.guide;
    return guide == GW_TOWARD ? apart : guide == GW_AWAY ? -apart : 0;
}

/* The distance of a cell that has the present key. */
static inline uint32_t gw_distance_at(const gw_field *field, gw_point at)
{
    const gw_detour_ *const detour = &field->by_.detour;
    return (uint32_t)(detour->guide == GW_UNGUIDED ? detour->key / 2
                                                   : detour->key - gw_key_bias(field, at));
}

static inline gw_word *gw_labels_at(const gw_field *field, gw_point at)
{
    return field->by_.detour.labels + 2 * (size_t)gw_word_at(&field->map_, at.x, at.y);
}

static inline gw_lead_ gw_lead_at(const gw_field *field, gw_point at, gw_word cells)
{
    const int32_t strip =
        (int32_t)(at.x / GW_WORD_BITS) - (int32_t)(field->pivot_.x / GW_WORD_BITS);
    return (gw_lead_){gw_labels_at(field, at), cells,
                      strip * GW_PLACE_STRIP + at.y - field->pivot_.y};
}

static inline bool gw_is_unreached(const gw_field *field, gw_point at)
{
    return gw_inside(&field->map_, at) &&
           (gw_unreached(gw_labels_at(field, at)) & gw_bit(at.x)) != 0;
}

static inline bool gw_has_spilled_lead(const gw_detour_ *detour)
{
    return gw_spill_any(&detour->agenda, gw_label_set(detour->clears));
}

/* What a spilled lead costs the budget, beyond any other. */
enum { GW_RECOVERY_UNITS = 2 };

/* A leap of this many moves pays for itself. */
enum { GW_LONG_LEAP = 32 };

#define gw_detour_flood GW_LINK_(gw_detour_flood)
#define gw_detour_recover GW_LINK_(gw_detour_recover)
#define gw_detour_leap GW_LINK_(gw_detour_leap)
#define gw_detour_land GW_LINK_(gw_detour_land)

/* Takes a word from the present key's spill set, which has one, and gives the lead to it. */
gw_lead_ gw_detour_recover(gw_field *field);

/* If a route's lead is one cell of a corridor, goes to the far end and notes the key at which to
 * land there. True if that deals with the lead. */
bool gw_detour_leap(gw_field *field, gw_lead_ lead, gw_index *budget);

/* The lead at the end of the leap with the lowest key. */
gw_lead_ gw_detour_land(gw_field *field);

/* Follows `lead`, then the ring's, and goes on from key to key while they are below `event_key`.
 * The budget is above 0. Returns what is left of it. */
gw_index gw_detour_flood(gw_field *field, const gw_lead_ *lead, gw_index budget);

#endif
