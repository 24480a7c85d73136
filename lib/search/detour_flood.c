/* The inner loop of the search that detour.h describes: it labels the cells of one key, and leaves
 * leads to those of the next. */
#include "detour.h"

/* As a local, this can live in registers. */
typedef struct {
    gw_field *field;
    gw_ring ring;
    gw_index due;
    gw_word clears[2];
    uint32_t budget;
    int_fast16_t strip;
    gw_word *pivot_row; /* This strip's word in the pivot's row. */
} detour_run;

GW_COLD void write_distances(const gw_field *field, const gw_word *labels, gw_word cells)
{
    const gw_point first = gw_word_point(&field->map_, gw_label_index(&field->by_.detour, labels));
    uint32_t *const distances = field->distances_ + (size_t)first.y * field->map_.width;
    for (; cells != 0; cells = gw_drop_first(cells)) {
        const gw_point at = {(uint16_t)(first.x + gw_first(cells)), first.y};
        distances[at.x] = gw_distance_at(field, at);
    }
}

GW_COLD void spill_lead(gw_detour_ *detour, const gw_word *labels, bool free)
{
    gw_word clears[2] = {detour->clears[0], detour->clears[1]};
    if (!free)
        gw_label_turn(clears);
    gw_spill_add(&detour->agenda, gw_label_set(clears), gw_label_index(detour, labels));
    detour->event_key = detour->key;
}

/* Adds a lead to the word `way` strips right of `labels`. */
GW_HOT void add_lead(detour_run *run, const gw_word *labels, int_fast16_t way, gw_word cells,
                     bool free)
{
    gw_detour_ *const detour = &run->field->by_.detour;
    if (!gw_ring_admit(&run->ring)) {
        spill_lead(detour, labels + way * detour->pitch, free);
        return;
    }
    run->due = (gw_index)(run->due + free);
    const gw_index slot = free ? gw_ring_front_slot(&run->ring) : gw_ring_back_slot(&run->ring);
    gw_leads(&run->ring)[slot] =
        (gw_lead_){cells, (int16_t)(run->strip + way), (int16_t)((labels - run->pivot_row) >> 1)};
}

/* Leads to the edge cell of the next strip: the right one if `way` is 1, or the left if it is -1.
 * `along` is the way in which free moves came to this row, or 0. */
GW_HOT void cross_to_strip(detour_run *run, const gw_word *labels, int_fast16_t way,
                           int_fast16_t along, uint8_t guide)
{
    gw_detour_ *const detour = &run->field->by_.detour;
    if (run->strip == detour->last_strip[way > 0])
        return;
    const gw_word *const other = labels + way * detour->pitch;
    const gw_word entry = gw_unreached(other) & (way > 0 ? GW_FIRST_CELL : GW_LAST_CELL);
    if (entry == 0)
        return;
    /* A crossing from the row before serves for this one too. */
    const bool served = along != 0 && detour->crossed[way > 0] == other - 2 * along;
    detour->crossed[way > 0] = other;
    if (served)
        return;
    if (gw_move_is_free(guide, way * run->strip))
        add_lead(run, labels, way, entry, true);
    else
        add_lead(run, labels, way, entry, false);
}

/* Takes the free moves within a word. */
GW_HOT gw_word slide_free(const detour_run *run, gw_word cells, gw_word open, uint8_t guide)
{
    if (guide == GW_UNGUIDED)
        return cells;
    if (run->strip != 0)
        return gw_move_is_free(guide, run->strip) ? gw_slide_right(cells, open)
                                                  : gw_slide_left(cells, open);
    const gw_detour_ *const detour = &run->field->by_.detour;
    return gw_slide_right(cells, (open & gw_right(detour->free_right)) | cells) |
           gw_slide_left(cells, open & gw_left(detour->free_left));
}

GW_HOT void label_cells(detour_run *run, gw_word *labels, gw_word cells, int_fast16_t along,
                        uint8_t guide)
{
    labels[0] ^= cells & run->clears[0];
    labels[1] ^= cells & run->clears[1];
    if (guide != GW_TOWARD && run->field->distances_ != NULL)
        write_distances(run->field, labels, cells);
    if (cells & GW_EDGE_CELLS) {
        if (cells & GW_FIRST_CELL)
            cross_to_strip(run, labels, -1, along, guide);
        if (cells & GW_LAST_CELL)
            cross_to_strip(run, labels, 1, along, guide);
    }
}

GW_HOT void lead_to_row(detour_run *run, const gw_word *labels, gw_word cells, bool free)
{
    cells &= gw_unreached(labels);
    if (cells != 0)
        add_lead(run, labels, 0, cells, free);
}

/* Follows the free moves from labelled cells: down if `along` is 1, or up if it is -1. `led` holds
 * the cells beside them that a lead will reach, itself or by these same free moves. */
GW_HOT void follow_free(detour_run *run, gw_word *labels, gw_word cells, gw_word led,
                        int_fast16_t along, uint8_t guide)
{
    lead_to_row(run, labels - 2 * along, cells, guide == GW_AWAY && labels == run->pivot_row);
    for (;; run->budget--) {
        labels += 2 * along;
        const gw_word open = gw_unreached(labels);
        cells &= open;
        if (cells == 0)
            return;
        if (run->budget == 0 || (guide == GW_TOWARD && labels == run->pivot_row)) {
            add_lead(run, labels, 0, cells, true);
            return;
        }
        led &= open;
        if (gw_beside(cells) & (open ^ (cells | led))) {
            const gw_word narrow = cells;
            cells = slide_free(run, cells, open, guide);
            const gw_word later = gw_beside(cells) & (open ^ (cells | led));
            if (later != 0)
                add_lead(run, labels, 0, later, false);
            led |= later;
            if (cells != narrow)
                lead_to_row(run, labels - 2 * along, cells, false);
        }
        label_cells(run, labels, cells, along, guide);
    }
}

GW_HOT void follow_lead(detour_run *run, gw_lead_ lead, uint8_t guide)
{
    const gw_detour_ *const detour = &run->field->by_.detour;
    run->budget--;
    run->strip = lead.strip;
    run->pivot_row = detour->origin + lead.strip * detour->pitch;
    gw_word *const labels = run->pivot_row + 2 * lead.row;
    const gw_word open = gw_unreached(labels);
    gw_word cells = lead.cells & open;
    if (cells == 0)
        return;
    gw_word led = gw_beside(cells) & (open ^ cells);
    if (led != 0) {
        cells = slide_free(run, cells, open, guide);
        led = gw_beside(cells) & (open ^ cells);
        if (led != 0)
            add_lead(run, labels, 0, led, false);
    }
    label_cells(run, labels, cells, 0, guide);

    if (gw_move_is_free(guide, lead.row)) {
        follow_free(run, labels, cells, led, 1, guide);
    } else if (gw_move_is_free(guide, -lead.row)) {
        follow_free(run, labels, cells, led, -1, guide);
    } else {
        lead_to_row(run, labels - 2, cells, false);
        lead_to_row(run, labels + 2, cells, false);
        /* This may be the stop's word, so the end of this key needs a look. */
        if (lead.strip == 0 && lead.row == 0)
            run->field->by_.detour.event_key = detour->key;
    }
}

GW_HOT uint32_t follow_leads(gw_field *field, gw_lead_ lead, uint32_t budget, uint8_t guide)
{
    gw_detour_ *const detour = &field->by_.detour;
    detour_run run = {
        field, detour->agenda.ring, detour->due, {detour->clears[0], detour->clears[1]}, budget, 0,
        NULL};
    for (;;) {
        follow_lead(&run, lead, guide);
        if (run.budget == 0)
            break;
        if (run.due == 0) {
            if (detour->key >= detour->event_key || run.ring.count == 0)
                break;
            run.due = run.ring.count;
            detour->key += 2;
            gw_label_turn(run.clears);
            detour->clears[0] = run.clears[0];
            detour->clears[1] = run.clears[1];
        }
        run.due--;
        lead = gw_leads(&run.ring)[gw_ring_take_slot(&run.ring)];
    }
    detour->agenda.ring = run.ring;
    detour->due = run.due;
    return run.budget;
}

GW_COLD uint32_t flood_toward(gw_field *field, gw_lead_ lead, uint32_t budget)
{
    return follow_leads(field, lead, budget, GW_TOWARD);
}

GW_COLD uint32_t flood_away(gw_field *field, gw_lead_ lead, uint32_t budget)
{
    return follow_leads(field, lead, budget, GW_AWAY);
}

uint32_t gw_detour_flood(gw_field *field, gw_lead_ lead, uint32_t budget)
{
    const uint8_t guide = field->by_.detour.guide;
    if (GW_TUNED && guide != GW_UNGUIDED)
        return guide == GW_TOWARD ? flood_toward(field, lead, budget)
                                  : flood_away(field, lead, budget);
    return follow_leads(field, lead, budget, guide);
}
