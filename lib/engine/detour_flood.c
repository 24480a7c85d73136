/* The inner loop of the search that detour.h describes: it labels the cells of one key, and leaves
 * leads to those of the next. */
#include "detour.h"

/* As a local, this can live in registers. */
typedef struct {
    gw_field *field;
    gw_lead_ *head, *tail;
    gw_index due, room; /* `room` is how many more leads would bring the ring to its peak. */
    gw_word clears[2];
    gw_index budget;
    bool numbered;
} detour_run;

GW_COLD void write_distances(const gw_field *field, gw_word cells, gw_place place)
{
    const gw_point first = gw_place_point(field, place);
    uint32_t *const distances = field->distances_ + (size_t)first.y * field->map_.width;
    for (; cells != 0; cells = gw_drop_first(cells)) {
        const gw_point at = {(uint16_t)(first.x + gw_first(cells)), first.y};
        distances[at.x] = gw_distance_at(field, at);
    }
}

/* For a ring that is at its peak: raises that, or else spills the lead and gives false. */
GW_COLD bool make_room(gw_detour_ *detour, const gw_word *labels, bool free)
{
    detour->agenda.ring.count = detour->agenda.ring.usage.ring_peak;
    if (gw_ring_admit(&detour->agenda.ring))
        return true;
    gw_word clears[2] = {detour->clears[0], detour->clears[1]};
    if (!free)
        gw_label_turn(clears);
    gw_spill_add(&detour->agenda, gw_label_set(clears),
                 (gw_index)((size_t)(labels - detour->labels) / 2));
    detour->event_key = detour->key;
    return false;
}

GW_HOT void add_lead(detour_run *run, gw_word *labels, gw_word cells, gw_place place, bool free)
{
    gw_detour_ *const detour = &run->field->by_.detour;
    if (GW_LIKELY(run->room != 0))
        run->room--;
    else if (!make_room(detour, labels, free))
        return;
    if (free) {
        if (run->head == detour->slots)
            run->head = detour->slots_end;
        *--run->head = (gw_lead_){labels, cells, place};
        run->due++;
    } else {
        *run->tail++ = (gw_lead_){labels, cells, place};
        if (!GW_LIKELY(run->tail != detour->slots_end))
            run->tail = detour->slots;
    }
}

/* Leads to the edge cell of the next strip: the right one if `way` is 1, or the left if it is -1.
 * `along` is the way in which free moves came to this row, or 0. */
GW_HOT void cross_to_strip(detour_run *run, gw_word *labels, gw_place place, int_fast16_t way,
                           int_fast16_t along, uint8_t guide)
{
    gw_detour_ *const detour = &run->field->by_.detour;
    if (gw_place_strip(place) == detour->last_strip[way > 0])
        return;
    labels += way * detour->pitch;
    const gw_word entry = gw_unreached(labels) & (way > 0 ? GW_FIRST_CELL : GW_LAST_CELL);
    if (entry == 0)
        return;
    /* A crossing from the row before serves for this one too. */
    const bool served = along != 0 && detour->crossed[way > 0] == labels - 2 * along;
    detour->crossed[way > 0] = labels;
    if (!served)
        add_lead(run, labels, entry, place + (gw_place)way * GW_PLACE_STRIP,
                 gw_move_is_free(guide, way * gw_place_strip(place)));
}

/* Takes the free moves within a word. */
GW_HOT gw_word slide_free(const detour_run *run, gw_word cells, gw_word open, gw_place place,
                          uint8_t guide)
{
    const int_fast16_t strip = gw_place_strip(place);
    if (guide == GW_UNGUIDED)
        return cells;
    if (strip != 0)
        return gw_move_is_free(guide, strip) ? gw_slide_right(cells, open)
                                             : gw_slide_left(cells, open);
    const gw_detour_ *const detour = &run->field->by_.detour;
    return gw_slide_right(cells, (open & gw_right(detour->free_right)) | cells) |
           gw_slide_left(cells, open & gw_left(detour->free_left));
}

GW_HOT void label_cells(detour_run *run, const gw_lead_ *at, int_fast16_t along, uint8_t guide)
{
    at->labels[0] ^= at->cells & run->clears[0];
    at->labels[1] ^= at->cells & run->clears[1];
    if (run->numbered)
        write_distances(run->field, at->cells, at->place);
    if (GW_LIKELY(!(at->cells & GW_EDGE_CELLS)))
        return;
    GW_UNROLL
    for (int_fast16_t way = -1; way <= 1; way += 2) {
        if (at->cells & (way < 0 ? GW_FIRST_CELL : GW_LAST_CELL))
            cross_to_strip(run, at->labels, at->place, way, along, guide);
    }
}

GW_HOT void lead_to_row(detour_run *run, const gw_lead_ *from, int_fast16_t way, bool free)
{
    const gw_word cells = from->cells & gw_unreached(from->labels + 2 * way);
    if (cells != 0)
        add_lead(run, from->labels + 2 * way, cells, from->place + (gw_place)way, free);
}

/* Follows the free moves from labelled cells: down if `along` is 1, or up if it is -1. `led` holds
 * the cells beside them that a lead will reach, itself or by these same free moves. */
GW_HOT void follow_free(detour_run *run, gw_lead_ at, gw_word led, int_fast16_t along,
                        uint8_t guide)
{
    if (guide == GW_AWAY && along > 0 && !GW_LIKELY(gw_place_row(at.place) != 0))
        lead_to_row(run, &at, -along, true);
    else
        lead_to_row(run, &at, -along, false);
    for (;; run->budget--) {
        const gw_word open = gw_unreached(at.labels + 2 * along);
        if ((at.cells & open) == 0)
            return;
        at = (gw_lead_){at.labels + 2 * along, at.cells & open, at.place + (gw_place)along};
        if (!GW_LIKELY(run->budget != 0 && (guide != GW_TOWARD || gw_place_row(at.place) != 0))) {
            add_lead(run, at.labels, at.cells, at.place, true);
            return;
        }
        led &= open;
        if (gw_beside(at.cells) & (open ^ (at.cells | led))) {
            const gw_word narrow = at.cells;
            at.cells = slide_free(run, narrow, open, at.place, guide);
            const gw_word later = gw_beside(at.cells) & (open ^ (at.cells | led));
            if (later != 0)
                add_lead(run, at.labels, later, at.place, false);
            led |= later;
            if (at.cells != narrow)
                lead_to_row(run, &at, -along, false);
        }
        label_cells(run, &at, along, guide);
    }
}

GW_HOT void follow_lead(detour_run *run, gw_lead_ at, uint8_t guide)
{
    run->budget--;
    const gw_word open = gw_unreached(at.labels);
    at.cells &= open;
    if (at.cells == 0)
        return;
    gw_word led = gw_beside(at.cells) & (open ^ at.cells);
    if (led != 0) {
        at.cells = slide_free(run, at.cells, open, at.place, guide);
        led = gw_beside(at.cells) & (open ^ at.cells);
        if (led != 0)
            add_lead(run, at.labels, led, at.place, false);
    }
    label_cells(run, &at, 0, guide);

    const int_fast16_t row = gw_place_row(at.place);
    const bool down = gw_move_is_free(guide, row);
    if (GW_TUNED && down) {
        follow_free(run, at, led, 1, guide);
    } else if (down || gw_move_is_free(guide, -row)) {
        follow_free(run, at, led, down ? 1 : -1, guide);
    } else {
        lead_to_row(run, &at, -1, false);
        lead_to_row(run, &at, 1, false);
        /* This is the pivot's word, so the end of this key needs a look. */
        if (at.place == 0)
            run->field->by_.detour.event_key = run->field->by_.detour.key;
    }
}

GW_HOT gw_index follow_leads(gw_field *field, const gw_lead_ *first, gw_index budget, uint8_t guide,
                             bool numbered)
{
    gw_detour_ *const detour = &field->by_.detour;
    gw_ring *const ring = &detour->agenda.ring;
    detour_run run = {field,
                      detour->head,
                      detour->tail,
                      detour->due,
                      (gw_index)(ring->usage.ring_peak - ring->count),
                      {detour->clears[0], detour->clears[1]},
                      budget,
                      numbered};
    for (gw_lead_ lead = *first;;) {
        follow_lead(&run, lead, guide);
        if (!GW_LIKELY(run.budget != 0))
            break;
        if (run.due == 0) {
            if (!GW_LIKELY(detour->key < detour->event_key)) {
                /* Leaving the loop for each spilled word costs a tenth more in clutter. */
                if (!GW_TUNED || !gw_has_spilled_lead(detour))
                    break;
                lead = gw_detour_recover(field);
                /* Unlike gw_spend, this leaves the unit that follow_lead takes. */
                run.budget -= run.budget > GW_RECOVERY_UNITS ? GW_RECOVERY_UNITS : 0;
                continue;
            }
            if (run.room == ring->usage.ring_peak)
                break;
            run.due = (gw_index)(ring->usage.ring_peak - run.room);
            detour->key += 2;
            gw_label_turn(run.clears);
            detour->clears[0] = run.clears[0];
            detour->clears[1] = run.clears[1];
        }
        run.due--;
        run.room++;
        lead = gw_take_lead(detour, &run.head);
    }
    ring->count = (gw_index)(ring->usage.ring_peak - run.room);
    detour->head = run.head;
    detour->tail = run.tail;
    detour->due = run.due;
    return run.budget;
}

GW_COLD gw_index flood_toward(gw_field *field, const gw_lead_ *lead, gw_index budget)
{
    return follow_leads(field, lead, budget, GW_TOWARD, false);
}

GW_COLD gw_index flood_away(gw_field *field, const gw_lead_ *lead, gw_index budget)
{
    return follow_leads(field, lead, budget, GW_AWAY, false);
}

GW_COLD gw_index flood_any(gw_field *field, const gw_lead_ *lead, gw_index budget)
{
    return follow_leads(field, lead, budget, field->by_.detour.guide, field->distances_ != NULL);
}

gw_index gw_detour_flood(gw_field *field, const gw_lead_ *lead, gw_index budget)
{
    const uint8_t guide = field->by_.detour.guide;
    if (!GW_TUNED || guide == GW_UNGUIDED || field->distances_ != NULL)
        return flood_any(field, lead, budget);
    return guide == GW_TOWARD ? flood_toward(field, lead, budget) : flood_away(field, lead, budget);
}
