/* The order of events in the search that detour.h describes. */
#include "detour.h"

#include "corridor.h"

enum {
    /* Each key at which a goal joins costs a look at all the goals. With more than this beyond the
       map's shorter side, that would outweigh the search, so they go unguided. */
    SPARE_GUIDED_GOALS = 16,
    /* A front of so few leads is tried for corridors now and then: ever less often, until a leap is
       long enough to pay. */
    THIN_FRONT = 2,
    LONG_LEAP = 32,
    KEYS_BETWEEN_LEAPS_MAX = 512
};

#define NO_KEY INT32_MAX

static gw_word *labels_at(const gw_field *field, gw_point at)
{
    return field->by_.detour.labels + 2 * (size_t)gw_word_at(&field->map_, at.x, at.y);
}

static gw_lead_ lead_at(const gw_field *field, gw_point at, gw_word cells)
{
    const int32_t strip =
        (int32_t)(at.x / GW_WORD_BITS) - (int32_t)(field->pivot_.x / GW_WORD_BITS);
    return (gw_lead_){labels_at(field, at), cells, strip * GW_PLACE_STRIP + at.y - field->pivot_.y};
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
        detour->strip_place = lead_at(field, top, 0).place;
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

GW_APART gw_lead_ recover_lead(gw_field *field, gw_index index)
{
    const uint8_t guide = field->by_.detour.guide;
    return GW_TUNED && guide == GW_AWAY ? recover_guided(field, index, GW_AWAY)
                                        : recover_guided(field, index, guide);
}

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
    return lead_at(field, goal, key == detour->key ? gw_bit(goal.x) : 0);
}

/* If a route's lead is one cell of a corridor, goes straight to the far end and notes the key at
 * which to land there. The cells between get no labels: a path through them has no choice, and a
 * front that enters from the far end can reach nothing new. True if that deals with the lead. */
GW_APART bool leap(gw_field *field, gw_lead_ lead, gw_index *budget)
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
        if (walk.moves >= LONG_LEAP)
            detour->keys_between_leaps = LONG_LEAP;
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
GW_APART gw_lead_ land(gw_field *field)
{
    gw_detour_ *const detour = &field->by_.detour;
    const gw_leap_ landing = detour->leaps[--detour->leap_count];
    if (is_unreached(field, landing.at))
        label_cell(field, gw_move(landing.at, gw_reverse(landing.heading)));
    return lead_at(field, landing.at, gw_bit(landing.at.x));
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
        detour->keys_between_leaps = (uint16_t)(detour->keys_between_leaps + LONG_LEAP);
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

gw_status gw_detour_advance(gw_field *field, gw_index budget)
{
    if (field->phase_ == GW_COPYING_MAP)
        copy_open_cells(field, &budget);
    while (budget-- != 0) {
        gw_lead_ lead;
        if (next_lead(field, &lead, &budget)) {
            budget = gw_detour_flood(field, &lead, budget + 1);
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
    detour->keys_between_leaps = field->stops_ ? LONG_LEAP : UINT16_MAX;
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
