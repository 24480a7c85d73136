/* The search that detour.h describes.
 *
 * The ring holds leads: cells of one word that may be reached, with the word's place relative to
 * the pivot's. First come `due` leads for this key, then `waiting` ones for the next, and then
 * those for the key after. A lead that finds the ring full leaves only its word, in the spill set
 * of its key's label, and its cells are worked out again from the labels around it.
 */
#include "detour.h"

#include "../core/agenda.h"

/* Each key at which a goal joins costs a look at all the goals, so a crowd goes unguided. */
enum { GUIDED_GOALS_MAX = 16 };

#define NO_GOAL_KEY INT32_MAX

/* The inner loop's state. As a local, it can live in registers. */
typedef struct {
    gw_field *field;
    gw_ring ring;
    gw_word *origin;
    ptrdiff_t pitch;
    gw_index due;
    int32_t key;
    gw_word clears[2];
    uint32_t budget;
} detour_run;

GW_HOT gw_word open_cells(const gw_word *labels)
{
    return labels[0] & labels[1];
}

GW_HOT gw_lead_ *lead_slots(const gw_ring *ring)
{
    return (void *)ring->items_;
}

static inline gw_index index_of(const gw_detour_ *detour, const gw_word *labels)
{
    return (gw_index)((size_t)(labels - detour->labels) / 2);
}

static inline size_t side_of(int_fast16_t strip)
{
    return (size_t)(strip >= 0) + (size_t)(strip > 0);
}

static uint8_t set_of(const gw_word clears[2])
{
    return (uint8_t)(gw_two_bits(clears, 1) - 1U);
}

static int32_t key_bias(const gw_field *field, gw_point at)
{
    const int32_t apart = (int32_t)gw_gap(at.x, field->pivot_.x) + gw_gap(at.y, field->pivot_.y);
    const uint8_t guide = field->by_.detour.guide;
    return guide == GW_TOWARD ? apart : guide == GW_AWAY ? -apart : 0;
}

static uint32_t distance_at(const gw_field *field, gw_point at, int32_t key)
{
    return (uint32_t)(field->by_.detour.guide == GW_UNGUIDED ? key / 2 : key - key_bias(field, at));
}

static gw_lead_ lead_at(const gw_field *field, gw_point at, gw_word cells)
{
    return (gw_lead_){cells, (int16_t)(at.x / GW_WORD_BITS - field->pivot_.x / GW_WORD_BITS),
                      (int16_t)(at.y - field->pivot_.y)};
}

GW_COLD void write_distances(const gw_field *field, gw_word cells, int_fast16_t strip,
                             int_fast16_t row, int32_t key)
{
    const uint16_t first = (uint16_t)((field->pivot_.x / GW_WORD_BITS + strip) * GW_WORD_BITS);
    const uint16_t y = (uint16_t)(field->pivot_.y + row);
    uint32_t *const distances = field->distances_ + (size_t)y * field->map_.width;
    for (; cells != 0; cells = gw_drop_first(cells)) {
        const gw_point at = {(uint16_t)(first + gw_first(cells)), y};
        distances[at.x] = distance_at(field, at, key);
    }
}

GW_COLD void spill_lead(gw_detour_ *detour, const gw_word *labels, gw_word clear_first,
                        gw_word clear_second)
{
    const gw_word clears[2] = {clear_first, clear_second};
    gw_spill_add(&detour->agenda, set_of(clears), index_of(detour, labels));
    detour->eventful = true;
}

GW_HOT void add_lead(detour_run *run, const gw_word *labels, gw_word cells, int_fast16_t strip,
                     int_fast16_t row, bool free)
{
    if (!gw_ring_admit(&run->ring)) {
        gw_word clears[2] = {run->clears[0], run->clears[1]};
        if (!free)
            gw_label_turn(clears);
        spill_lead(&run->field->by_.detour, labels, clears[0], clears[1]);
        return;
    }
    run->due = (gw_index)(run->due + free);
    const gw_index slot = free ? gw_ring_front_slot(&run->ring) : gw_ring_back_slot(&run->ring);
    lead_slots(&run->ring)[slot] = (gw_lead_){cells, (int16_t)strip, (int16_t)row};
}

/* Leads to the edge cell of the next strip, to the right if `way` is 1 or the left if it is -1. */
GW_HOT void cross_to_strip(detour_run *run, const gw_word *labels, int_fast16_t strip,
                           int_fast16_t row, int_fast16_t way, uint8_t guide)
{
    gw_detour_ *const detour = &run->field->by_.detour;
    if (way > 0 ? detour->agenda.sets - labels <= run->pitch
                : labels - detour->labels <= run->pitch)
        return;
    labels += way * run->pitch;
    const gw_word entry = open_cells(labels) & (way > 0 ? GW_FIRST_CELL : GW_LAST_CELL);
    if (entry == 0)
        return;
    /* If the last crossing was a free move away from this one, it serves for both. */
    const gw_index index = index_of(detour, labels);
    const gw_index last = detour->crossed[way > 0];
    detour->crossed[way > 0] = index;
    if ((index == last + 1U && gw_move_is_free(guide, row - 1)) ||
        (index + 1U == last && gw_move_is_free(guide, -row - 1)))
        return;
    const gw_word free = way > 0 ? detour->free_right[side_of(strip)] & GW_LAST_CELL
                                 : detour->free_left[side_of(strip)] & GW_FIRST_CELL;
    add_lead(run, labels, entry, strip + way, row, free != 0);
}

/* Takes the free moves along a word, and leaves a lead for the others. */
GW_HOT gw_word spread_along(detour_run *run, const gw_word *labels, gw_word cells, gw_word open,
                            int_fast16_t strip, int_fast16_t row, uint8_t guide)
{
    if (guide != GW_UNGUIDED) {
        const gw_detour_ *const detour = &run->field->by_.detour;
        const gw_word right = open & gw_right(detour->free_right[side_of(strip)]);
        const gw_word left = open & gw_left(detour->free_left[side_of(strip)]);
        cells = gw_slide_right(cells, right | cells) | gw_slide_left(cells, left);
    }
    const gw_word later = gw_without(gw_beside(cells) & open, cells);
    if (later != 0)
        add_lead(run, labels, later, strip, row, false);
    return cells;
}

/* Labels a lead's cells and follows the free moves up or down from them. True at the stop. */
GW_HOT bool follow_lead(detour_run *run, gw_lead_ lead, uint8_t guide)
{
    const int_fast16_t strip = lead.strip;
    int_fast16_t row = lead.row;
    gw_word *labels = run->origin + strip * run->pitch + 2 * row;
    gw_word cells = lead.cells & open_cells(labels);
    run->budget--;
    while (cells != 0) {
        const gw_word open = open_cells(labels);
        if (gw_beside(cells) & open)
            cells = spread_along(run, labels, cells, open, strip, row, guide);
        labels[0] ^= cells & run->clears[0];
        labels[1] ^= cells & run->clears[1];
        if (guide != GW_TOWARD && run->field->distances_ != NULL)
            write_distances(run->field, cells, strip, row, run->key);
        if (cells & GW_FIRST_CELL)
            cross_to_strip(run, labels, strip, row, -1, guide);
        if (cells & GW_LAST_CELL)
            cross_to_strip(run, labels, strip, row, 1, guide);

        const gw_word up = cells & open_cells(labels - 2);
        const gw_word down = cells & open_cells(labels + 2);
        const int_fast16_t way = gw_move_is_free(guide, row)    ? 1
                                 : gw_move_is_free(guide, -row) ? -1
                                                                : 0;
        if (up != 0 && way >= 0)
            add_lead(run, labels - 2, up, strip, row - 1, guide == GW_AWAY && row == 0);
        if (down != 0 && way <= 0)
            add_lead(run, labels + 2, down, strip, row + 1, false);
        if (way == 0)
            return labels == run->origin && run->field->stops_ &&
                   (cells & gw_bit(run->field->pivot_.x));
        cells = way > 0 ? down : up;
        if (cells == 0)
            break;
        labels += 2 * way;
        row += way;
        if (run->budget == 0) {
            add_lead(run, labels, cells, strip, row, true);
            break;
        }
        run->budget--;
    }
    return false;
}

/* Follows `lead` and then the ring's, for as long as no goal or spill set needs a look. */
GW_HOT bool follow_leads(gw_field *field, gw_lead_ lead, uint32_t *budget, uint8_t guide)
{
    gw_detour_ *const detour = &field->by_.detour;
    detour_run run = {field,
                      detour->agenda.ring,
                      detour->labels + 2 * (size_t)detour->origin,
                      2 * (ptrdiff_t)gw_pitch(&field->map_),
                      detour->due,
                      detour->key,
                      {detour->clears[0], detour->clears[1]},
                      *budget};
    bool stopped;
    while (!(stopped = follow_lead(&run, lead, guide)) && run.budget != 0) {
        if (run.due == 0) {
            if (detour->eventful || run.ring.count == 0)
                break;
            run.due = run.ring.count;
            run.key += 2;
            gw_label_turn(run.clears);
        }
        run.due--;
        lead = lead_slots(&run.ring)[gw_ring_take_slot(&run.ring)];
    }
    detour->agenda.ring = run.ring;
    detour->due = run.due;
    detour->key = run.key;
    detour->clears[0] = run.clears[0];
    detour->clears[1] = run.clears[1];
    *budget = run.budget;
    return stopped;
}

/* The cells of a word from which a move leads to this key, given those from which it is free. */
static gw_word senders(const gw_field *field, gw_index index, gw_word free)
{
    const gw_detour_ *const detour = &field->by_.detour;
    gw_word earlier[2] = {detour->clears[0], detour->clears[1]};
    gw_label_turn_back(earlier);
    return gw_labelled(field, index, earlier) | (gw_labelled(field, index, detour->clears) & free);
}

static gw_lead_ recover_lead(const gw_field *field, gw_index index)
{
    const gw_detour_ *const detour = &field->by_.detour;
    const gw_index pitch = gw_pitch(&field->map_);
    gw_lead_ lead = lead_at(field, gw_word_point(&field->map_, index), 0);
    lead.cells = gw_right(senders(field, index, detour->free_right[side_of(lead.strip)])) |
                 gw_left(senders(field, index, detour->free_left[side_of(lead.strip)])) |
                 senders(field, (gw_index)(index - 1U),
                         gw_all_if(gw_move_is_free(detour->guide, lead.row - 1))) |
                 senders(field, (gw_index)(index + 1U),
                         gw_all_if(gw_move_is_free(detour->guide, -lead.row - 1)));
    if (index > pitch)
        lead.cells |= gw_carry_right(
            senders(field, (gw_index)(index - pitch), detour->free_right[side_of(lead.strip - 1)]));
    if (index + pitch < gw_plane_words(&field->map_))
        lead.cells |= gw_carry_left(
            senders(field, (gw_index)(index + pitch), detour->free_left[side_of(lead.strip + 1)]));
    return lead;
}

/* Looks at one goal, in a pass over them all. Gives a lead to it if it joins at this key. */
static gw_lead_ look_at_goal(gw_field *field)
{
    gw_detour_ *const detour = &field->by_.detour;
    const gw_point goal = field->goals_[field->cursor_];
    const int32_t key = key_bias(field, goal);
    if (key > detour->key && key < detour->next_goal_key)
        detour->next_goal_key = key;
    if (++field->cursor_ == field->goal_count_) {
        field->cursor_ = 0;
        detour->goal_key = detour->next_goal_key;
        detour->next_goal_key = NO_GOAL_KEY;
    }
    return lead_at(field, goal, key == detour->key ? gw_bit(goal.x) : 0);
}

/* Moves on from a finished key. False if nothing is left. */
static bool next_key(gw_detour_ *detour)
{
    const gw_agenda_ *const agenda = &detour->agenda;
    const bool spilled =
        gw_spill_any(agenda, 0) || gw_spill_any(agenda, 1) || gw_spill_any(agenda, 2);
    if (!spilled && agenda->ring.count == 0) {
        /* What the goals so far could reach is done, and touches nothing else. */
        detour->key = detour->goal_key;
        return detour->key != NO_GOAL_KEY;
    }
    detour->key++;
    gw_label_turn_back(detour->clears);
    detour->due = detour->waiting;
    detour->waiting = (gw_index)(agenda->ring.count - detour->due);
    detour->eventful = spilled || detour->waiting != 0 || detour->goal_key != NO_GOAL_KEY;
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

gw_status gw_detour_advance(gw_field *field, uint32_t budget)
{
    gw_detour_ *const detour = &field->by_.detour;
    if (field->phase_ == GW_COPYING_MAP)
        copy_open_cells(field, &budget);
    while (budget != 0) {
        gw_lead_ lead;
        if (detour->due != 0) {
            detour->due--;
            lead = lead_slots(&detour->agenda.ring)[gw_ring_take_slot(&detour->agenda.ring)];
        } else if (gw_spill_any(&detour->agenda, set_of(detour->clears))) {
            lead = recover_lead(field, gw_spill_take(&detour->agenda, set_of(detour->clears)));
        } else if (detour->goal_key == detour->key) {
            lead = look_at_goal(field);
        } else if (next_key(detour)) {
            budget--;
            continue;
        } else {
            return GW_UNREACHABLE;
        }
        const bool stopped =
            detour->guide == GW_TOWARD ? follow_leads(field, lead, &budget, GW_TOWARD)
            : detour->guide == GW_AWAY ? follow_leads(field, lead, &budget, GW_AWAY)
                                       : follow_leads(field, lead, &budget, GW_UNGUIDED);
        if (stopped) {
            field->length_ = distance_at(field, field->pivot_, detour->key);
            return GW_OK;
        }
    }
    return GW_RUNNING;
}

/* Index 1 is the pivot's strip, 0 those to its left and 2 those to its right. */
static void find_free_moves(gw_detour_ *detour, uint16_t pivot_x)
{
    const gw_word through = gw_through(pivot_x);
    const gw_word toward_right[3] = {GW_ALL_CELLS, gw_left(through), 0};
    const gw_word toward_left[3] = {0, (gw_word)~through, GW_ALL_CELLS};
    const gw_word away = gw_all_if(detour->guide == GW_AWAY);
    for (size_t side = 0; side < 3 && detour->guide != GW_UNGUIDED; side++) {
        detour->free_right[side] = toward_right[side] ^ away;
        detour->free_left[side] = toward_left[side] ^ away;
    }
}

gw_status gw_detour_prepare(gw_field *field, void *workspace, size_t size)
{
    gw_detour_ *const detour = &field->by_.detour;
    const uint32_t words = GW_PLANE_WORDS_(field->map_.width, field->map_.height);
    /* The first pass over the goals, at a key below them all, finds the lowest. */
    *detour = (gw_detour_){.labels = workspace,
                           .origin = gw_word_at(&field->map_, field->pivot_.x, field->pivot_.y),
                           .crossed = {(gw_index)words, (gw_index)words},
                           .key = INT32_MIN,
                           .goal_key = INT32_MIN,
                           .next_goal_key = NO_GOAL_KEY,
                           .clears = {GW_ALL_CELLS, 0},
                           .eventful = true};
    if (field->goal_count_ <= GUIDED_GOALS_MAX)
        detour->guide = field->stops_ ? GW_TOWARD : GW_AWAY;
    find_free_moves(detour, field->pivot_.x);
    return gw_agenda_init(&detour->agenda, workspace, size, 2 * words, words, 3, sizeof(gw_lead_));
}
