/* The order of events in the search that detour.h describes. */
#include "detour.h"

#include "corridor.h"

enum {
    /* Each key at which a goal joins costs a look at all the goals, so a crowd goes unguided. */
    GUIDED_GOALS_MAX = 16,
    /* A front of so few leads is tried for corridors, at one key in so many. */
    THIN_FRONT = 2,
    KEYS_BETWEEN_LEAPS = 32
};

#define NO_KEY INT32_MAX

static gw_lead_ lead_at(const gw_field *field, gw_point at, gw_word cells)
{
    return (gw_lead_){cells, (int16_t)(at.x / GW_WORD_BITS - field->pivot_.x / GW_WORD_BITS),
                      (int16_t)(at.y - field->pivot_.y)};
}

static gw_word *labels_at(const gw_field *field, gw_point at)
{
    return field->by_.detour.labels + 2 * (size_t)gw_word_at(&field->map_, at.x, at.y);
}

static bool is_unreached(const gw_field *field, gw_point at)
{
    return gw_inside(&field->map_, at) && (gw_unreached(labels_at(field, at)) & gw_bit(at.x)) != 0;
}

static void label_cell(gw_field *field, gw_point at)
{
    gw_word *const labels = labels_at(field, at);
    const gw_word cell = gw_unreached(labels) & gw_bit(at.x);
    labels[0] ^= cell & field->by_.detour.clears[0];
    labels[1] ^= cell & field->by_.detour.clears[1];
}

/* The cells of a word from which a move leads to this key, given those from which it is free. */
GW_HOT gw_word senders(const gw_field *field, gw_index index, gw_word free)
{
    const gw_detour_ *const detour = &field->by_.detour;
    gw_word earlier[2] = {detour->clears[0], detour->clears[1]};
    gw_label_turn_back(earlier);
    return gw_labelled(field, index, earlier) | (gw_labelled(field, index, detour->clears) & free);
}

static gw_lead_ recover_lead(const gw_field *field, gw_index index)
{
    const gw_detour_ *const detour = &field->by_.detour;
    const uint8_t guide = detour->guide;
    const gw_word open = gw_unreached(detour->labels + 2 * (size_t)index);
    if (open == 0)
        return (gw_lead_){0};
    gw_lead_ lead = lead_at(field, gw_word_point(&field->map_, index), 0);
    const gw_word free_right =
        lead.strip == 0 ? detour->free_right : gw_all_if(gw_move_is_free(guide, lead.strip));
    const gw_word free_left =
        lead.strip == 0 ? detour->free_left : gw_all_if(gw_move_is_free(guide, -lead.strip));
    lead.cells =
        gw_right(senders(field, index, free_right)) | gw_left(senders(field, index, free_left)) |
        senders(field, (gw_index)(index - 1U), gw_all_if(gw_move_is_free(guide, lead.row - 1))) |
        senders(field, (gw_index)(index + 1U), gw_all_if(gw_move_is_free(guide, -lead.row - 1)));
    const gw_index pitch = gw_pitch(&field->map_);
    if ((open & GW_FIRST_CELL) && lead.strip != detour->last_strip[0])
        lead.cells |= gw_carry_right(senders(field, (gw_index)(index - pitch),
                                             gw_all_if(gw_move_is_free(guide, lead.strip - 1))));
    if ((open & GW_LAST_CELL) && lead.strip != detour->last_strip[1])
        lead.cells |= gw_carry_left(senders(field, (gw_index)(index + pitch),
                                            gw_all_if(gw_move_is_free(guide, -lead.strip - 1))));
    return lead;
}

/* Looks at one goal, in a pass over them all. Gives a lead to it if it joins at this key. */
static gw_lead_ look_at_goal(gw_field *field)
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
    return lead_at(field, goal, key == detour->key ? gw_bit(goal.x) : 0);
}

/* If a route's lead is one cell of a corridor, goes straight to the far end and notes the key at
 * which to land there. The cells between get no labels: a path through them has no choice, and a
 * front that enters from the far end can reach nothing new. True if that deals with the lead. */
static bool leap(gw_field *field, gw_lead_ lead, uint32_t *budget)
{
    gw_detour_ *const detour = &field->by_.detour;
    if (detour->leap_count == GW_LEAPS_ || gw_count(lead.cells) != 1)
        return false;
    const gw_point from = {(uint16_t)((field->pivot_.x / GW_WORD_BITS + lead.strip) * GW_WORD_BITS +
                                      (uint8_t)gw_first(lead.cells)),
                           (uint16_t)(field->pivot_.y + lead.row)};
    gw_corridor_walk walk = {from, GW_RIGHT, 0};
    for (; walk.heading < GW_HEADINGS; walk.heading = (uint8_t)(walk.heading + 2)) {
        const gw_point behind = gw_move(from, gw_reverse(walk.heading));
        if (gw_grid_get(&field->map_, behind.x, behind.y) != GW_WALL &&
            !is_unreached(field, behind))
            break;
    }
    if (walk.heading == GW_HEADINGS || !is_unreached(field, from) ||
        gw_same_point(from, field->pivot_) ||
        gw_corridor_exit(&field->map_, from, walk.heading) == GW_NO_HEADING)
        return false;
    if (gw_corridor_follow(&field->map_, &walk, field->pivot_, budget)) {
        if (walk.moves == 0)
            return false;
        const int32_t key =
            (int32_t)(gw_distance_at(field, from) + walk.moves) + gw_key_bias(field, walk.at);
        gw_leap_ *place = detour->leaps + detour->leap_count++;
        for (; place != detour->leaps && place[-1].key < key; place--)
            *place = place[-1];
        *place = (gw_leap_){key, walk.at, walk.heading};
    }
    label_cell(field, from);
    return true;
}

static int32_t landing_key(const gw_detour_ *detour)
{
    return detour->leap_count != 0 ? detour->leaps[detour->leap_count - 1].key : NO_KEY;
}

/* Shuts the corridor behind, so that the search does not run back along it. */
static gw_lead_ land(gw_field *field)
{
    gw_detour_ *const detour = &field->by_.detour;
    const gw_leap_ landing = detour->leaps[--detour->leap_count];
    if (is_unreached(field, landing.at))
        label_cell(field, gw_move(landing.at, gw_reverse(landing.heading)));
    return lead_at(field, landing.at, gw_bit(landing.at.x));
}

/* Moves on from a finished key. False if nothing is left. */
static bool next_key(gw_detour_ *detour)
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
    detour->event_key = detour->key;
    if (!spilled && detour->waiting == 0)
        detour->event_key = joining < detour->key + KEYS_BETWEEN_LEAPS
                                ? joining - 1
                                : detour->key + KEYS_BETWEEN_LEAPS - 1;
    return true;
}

static void copy_open_cells(gw_field *field, uint32_t *budget)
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
static bool next_lead(gw_field *field, gw_lead_ *lead, uint32_t *budget)
{
    gw_detour_ *const detour = &field->by_.detour;
    if (detour->due != 0) {
        do {
            detour->due--;
            *lead = gw_leads(&detour->agenda.ring)[gw_ring_take_slot(&detour->agenda.ring)];
            if (!detour->thin || !leap(field, *lead, budget))
                break;
            lead->cells = 0;
            detour->event_key = detour->key;
        } while (detour->due != 0);
        detour->thin = false;
    } else if (gw_spill_any(&detour->agenda, gw_label_set(detour->clears))) {
        *lead = recover_lead(field, gw_spill_take(&detour->agenda, gw_label_set(detour->clears)));
        gw_spend(budget, 2);
    } else if (detour->goal_key == detour->key) {
        *lead = look_at_goal(field);
    } else if (landing_key(detour) == detour->key) {
        *lead = land(field);
    } else {
        return false;
    }
    return true;
}

gw_status gw_detour_advance(gw_field *field, uint32_t budget)
{
    if (field->phase_ == GW_COPYING_MAP)
        copy_open_cells(field, &budget);
    while (budget-- != 0) {
        gw_lead_ lead;
        if (next_lead(field, &lead, &budget)) {
            budget = gw_detour_flood(field, lead, budget + 1);
        } else if (field->stops_ && !is_unreached(field, field->pivot_)) {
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
    const uint32_t words = GW_PLANE_WORDS_(field->map_.width, field->map_.height);
    if (gw_agenda_init(&detour->agenda, workspace, size, 2 * words, words, 3, sizeof(gw_lead_)) !=
        GW_RUNNING)
        return GW_BAD_MEMORY;
    detour->labels = workspace;
    if (gw_inside(&field->map_, pivot))
        detour->origin = labels_at(field, pivot);
    detour->pitch = 2 * (ptrdiff_t)gw_pitch(&field->map_);
    detour->last_strip[0] = lead_at(field, (gw_point){0, pivot.y}, 0).strip;
    detour->last_strip[1] =
        lead_at(field, (gw_point){(uint16_t)(field->map_.width - 1U), pivot.y}, 0).strip;
    detour->clears[0] = GW_ALL_CELLS;
    /* A first pass over the goals, at a key below them all, finds the lowest. */
    detour->key = detour->goal_key = detour->event_key = INT32_MIN;
    detour->next_goal_key = NO_KEY;
    if (field->goal_count_ <= GUIDED_GOALS_MAX) {
        const gw_word away = gw_all_if(!field->stops_);
        detour->guide = field->stops_ ? GW_TOWARD : GW_AWAY;
        detour->free_right = gw_left(gw_through(pivot.x)) ^ away;
        detour->free_left = (gw_word) ~(gw_through(pivot.x) ^ away);
    }
    return GW_RUNNING;
}
