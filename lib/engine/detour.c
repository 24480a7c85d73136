/* The order of events in the search that detour.h describes. */
#include "detour.h"

enum {
    /* Each key at which a goal joins costs a look at all the goals. With more than this beyond the
       map's shorter side, that would outweigh the search, so they go unguided. */
    SPARE_GUIDED_GOALS = 16,
    /* A front of so few leads is tried for corridors now and then: ever less often, until a leap is
       long enough to pay. */
    THIN_FRONT = 2,
    KEYS_BETWEEN_LEAPS_MAX = 512
};

#define NO_KEY INT32_MAX

/* Looks at one goal, in a pass over them all. Gives a lead to it if it joins at this key. */
GW_APART gw_lead_ look_at_goal(gw_field *field)
{
    gw_detour_ *const detour = &field->by_.detour;
    const gw_point goal = field->goals_[field->cursor_];
    const int32_t key = gw_key_bias(field, goal);
    if (key > detour->key && key < detour->next_goal_key)
        detour->next_goal_key = key;
    if (++field->cursor_ == field->goal_count_) {
        field->cursor_ = 0;
        detour->goal_key = detour->next_goal_key;
        detour->next_goal_key = NO_KEY;
    }
    return gw_lead_at(field, goal, key == detour->key ? gw_bit(goal.x) : 0);
}

static int32_t landing_key(const gw_detour_ *detour)
{
    return detour->leap_count != 0 ? detour->leaps[detour->leap_count - 1].key : NO_KEY;
}

/* Moves on from a finished key. False if nothing is left. */
GW_APART bool next_key(gw_detour_ *detour)
{
    const gw_agenda_ *const agenda = &detour->agenda;
    const bool spilled =
        gw_spill_any(agenda, 0) || gw_spill_any(agenda, 1) || gw_spill_any(agenda, 2);
    /* Leaps begin only after the last goal has joined. */
    const int32_t joining = detour->leap_count != 0 ? landing_key(detour) : detour->goal_key;
    if (!spilled && agenda->ring.count == 0) {
        /* No label so far stands beside a cell that matters, so the next need not follow on. */
        detour->key = joining;
        detour->event_key = joining;
        return joining != NO_KEY;
    }
    detour->key++;
    gw_label_turn_back(detour->clears);
    detour->due = detour->waiting;
    detour->waiting = (gw_index)(agenda->ring.count - detour->due);
    detour->thin = detour->guide == GW_TOWARD && !spilled && detour->goal_key == NO_KEY &&
                   agenda->ring.count <= THIN_FRONT;
    if (detour->thin && detour->keys_between_leaps < KEYS_BETWEEN_LEAPS_MAX)
        detour->keys_between_leaps = (uint16_t)(detour->keys_between_leaps + GW_LONG_LEAP);
    const int32_t calm = spilled || detour->waiting != 0 ? 0 : detour->keys_between_leaps;
    /* The flood moves 2 keys at a time, and must not pass one at which something joins. */
    detour->event_key = joining - 1 < detour->key + calm ? joining - 1 : detour->key + calm;
    return true;
}

GW_APART void copy_open_cells(gw_field *field, gw_index *budget)
{
    gw_detour_ *const detour = &field->by_.detour;
    const gw_index count =
        gw_spend(budget, (gw_index)(gw_plane_words(&field->map_) - field->cursor_));
    const gw_word *open = field->map_.words_ + field->cursor_;
    gw_word *labels = detour->labels + 2 * field->cursor_;
    GW_UNROLL
    for (const gw_word *const end = open + count; open != end; labels += 2)
        labels[0] = labels[1] = *open++;
    field->cursor_ += count;
    if (gw_agenda_clear(&detour->agenda, budget))
        gw_field_enter(field, GW_SEARCHING);
}

/* Finds more work at this key, if there is any. */
static bool next_lead(gw_field *field, gw_lead_ *lead, gw_index *budget)
{
    gw_detour_ *const detour = &field->by_.detour;
    if (detour->due != 0) {
        do {
            detour->due--;
            detour->agenda.ring.count--;
            *lead = gw_take_lead(detour, &detour->head);
            if (!detour->thin || !gw_detour_leap(field, *lead, budget))
                break;
            lead->cells = 0;
            detour->event_key = detour->key;
        } while (detour->due != 0);
        detour->thin = false;
    } else if (gw_has_spilled_lead(detour)) {
        *lead = gw_detour_recover(field);
        gw_spend(budget, GW_RECOVERY_UNITS);
    } else if (detour->goal_key == detour->key) {
        *lead = look_at_goal(field);
    } else if (landing_key(detour) == detour->key) {
        *lead = gw_detour_land(field);
    } else {
        return false;
    }
    return true;
}

gw_status gw_detour_advance(gw_field *field, gw_index budget)
{
    if (field->phase_ == GW_COPYING_MAP)
        copy_open_cells(field, &budget);
    while (budget-- != 0) {
        gw_lead_ lead;
        if (next_lead(field, &lead, &budget)) {
            budget = gw_detour_flood(field, &lead, budget + 1);
        } else if (field->stops_ && !gw_is_unreached(field, field->pivot_)) {
            /* Only whole keys are labelled, so the path does not depend on the ring or the budget.
             */
            field->length_ = gw_distance_at(field, field->pivot_);
            return GW_OK;
        } else if (!next_key(&field->by_.detour)) {
            return GW_UNREACHABLE;
        }
    }
    return GW_RUNNING;
}

gw_status gw_detour_prepare(gw_field *field, void *workspace, size_t size)
{
    gw_detour_ *const detour = &field->by_.detour;
    const gw_point pivot = field->pivot_;
    const gw_index words = gw_plane_words(&field->map_);
    gw_ring *const ring = &detour->agenda.ring;
    if (gw_agenda_init(&detour->agenda, workspace, size, 2 * words, words, 3) != GW_RUNNING)
        return GW_BAD_MEMORY;
    ring->capacity = (gw_index)(ring->capacity * sizeof(gw_index) / sizeof(gw_lead_));
    if (ring->capacity < GW_RING_MIN)
        return GW_BAD_MEMORY;
    detour->labels = workspace;
    detour->slots = detour->head = detour->tail = (void *)ring->items_;
    detour->slots_end = detour->slots + ring->capacity;
    detour->pitch = 2 * (ptrdiff_t)gw_pitch(&field->map_);
    detour->last_strip[0] = (int16_t) - (int16_t)(pivot.x / GW_WORD_BITS);
    detour->last_strip[1] = (int16_t)(detour->last_strip[0] + (int16_t)gw_strips(&field->map_) - 1);
    detour->keys_between_leaps = field->stops_ ? GW_LONG_LEAP : UINT16_MAX;
    detour->clears[0] = GW_ALL_CELLS;
    /* A first pass over the goals, at a key below them all, finds the lowest. */
    detour->key = detour->goal_key = detour->event_key = INT32_MIN;
    detour->next_goal_key = NO_KEY;
    const size_t side =
        field->map_.width < field->map_.height ? field->map_.width : field->map_.height;
    if (field->goal_count_ <= side + SPARE_GUIDED_GOALS) {
        const gw_word away = gw_all_if(!field->stops_);
        detour->guide = field->stops_ ? GW_TOWARD : GW_AWAY;
        detour->free_right = gw_left(gw_through(pivot.x)) ^ away;
        detour->free_left = (gw_word) ~(gw_through(pivot.x) ^ away);
    }
    return GW_RUNNING;
}
