/* Each cell counts its cost down, by 1 a tick, while a reached cell is beside it. At 0 it becomes
 * reached, which is all ones.
 *
 * A cell reached in this tick must not count as reached until the next, and no state is spare to
 * say so. So a tick visits words in rising order. Then only the word above and the word to the left
 * can be ahead of time: the one was the last visit, and the other leaves a bit in `shield_`.
 *
 * `due_` and `next_` have a bit for each word that this tick and the next must visit. One word of
 * those bits is a band, and the agenda holds the bands that are not empty.
 */
#include "wave_parts.h"

#include "../core/agenda.h"
#include "../map/plane.h"

enum { WAVE_CLEARING, WAVE_SEEDING, WAVE_TICKING };

/* A run goes on while one of these next words is due. On a 64-bit CPU, ending a run costs a wrong
 * branch prediction, which is more than a few idle visits. */
#define WAVE_LOOKAHEAD (GW_WORD_BITS == 64 ? 0xFFU : 1U)

/* Which words of a band need a visit in the next tick, or have a neighbour that does. */
typedef struct {
    gw_word self, above, below;
} wave_wakes;

/* `word` is in the lowest plane, and the planes are `words` apart. */
GW_HOT gw_word reached_in(const gw_word *word, size_t words, uint8_t bits)
{
    gw_word all = *word;
    while (--bits != 0)
        all &= *(word += words);
    return all;
}

GW_HOT gw_word waiting_in(const gw_word *word, size_t words, uint8_t bits)
{
    gw_word differing = 0;
    for (const gw_word lowest = *word; --bits != 0;)
        differing |= lowest ^ *(word += words);
    return differing;
}

static gw_word reached_at(const gw_wave *wave, gw_index index)
{
    return reached_in(wave->cells_ + index, wave->words_, wave->bits_);
}

static gw_word waiting_at(const gw_wave *wave, gw_index index)
{
    return waiting_in(wave->cells_ + index, wave->words_, wave->bits_);
}

/* Subtracts 1 from `cells` across the planes, and returns those that are now reached. */
GW_HOT gw_word count_down(gw_word *word, size_t words, gw_word cells, uint8_t bits)
{
    gw_word reached = cells;
    for (uint8_t bit = 1; bit < bits; bit++)
        reached = gw_without(reached, word[bit * words]);
    gw_word borrow = cells;
    for (uint8_t bit = 0; bit < bits; bit++) {
        const gw_word after = word[bit * words] ^ borrow;
        word[bit * words] = after | reached;
        borrow &= after;
    }
    return reached;
}

static void wake_band(gw_wave *wave, gw_index band, gw_word words)
{
    if (words == 0)
        return;
    if (wave->next_[band] == 0) {
        /* The ring must stay sorted; a set sorts whatever it is given. */
        if (band >= wave->last_band_ && gw_ring_push(&wave->agenda_.ring, band))
            wave->last_band_ = band;
        else
            gw_spill_add(&wave->agenda_, wave->due_set_ ^ 1U, band);
    }
    wave->next_[band] |= words;
}

void gw_wave_wake(gw_wave *wave, gw_index index)
{
    wake_band(wave, index / GW_WORD_BITS, gw_bit(index));
}

GW_COLD void wake_sides(gw_wave *wave, gw_index index, gw_word reached)
{
    if ((reached & GW_FIRST_CELL) && index > wave->pitch_) {
        const gw_index left = (gw_index)(index - wave->pitch_);
        if (waiting_at(wave, left) & GW_LAST_CELL)
            gw_wave_wake(wave, left);
    }
    const gw_index right = (gw_index)(index + wave->pitch_);
    if ((reached & GW_LAST_CELL) && right < wave->words_ &&
        (waiting_at(wave, right) & GW_FIRST_CELL)) {
        gw_wave_wake(wave, right);
        if (wave->due_[right / GW_WORD_BITS] != 0)
            wave->shield_[right / GW_WORD_BITS] |= gw_bit(right);
    }
}

/* Visits the first run of the band's `due` words, or just the first word where size comes
 * first, and returns the rest. Each word hands on what the next needs of it, as that stood before
 * the tick. */
GW_HOT gw_word visit_run(gw_wave *wave, gw_word due, wave_wakes *wakes, uint8_t bits,
                         gw_wave_watcher *watcher)
{
    const size_t words = wave->words_;
    const size_t pitch = wave->pitch_;
    const gw_word shield = wave->shield_[wave->band_];
    const size_t index = (size_t)wave->band_ * GW_WORD_BITS + gw_first(due);
    gw_word *word = wave->cells_ + index;
    gw_word word_bit = due ^ gw_drop_first(due);
    /* A run stays in one strip, since the word between two is all walls. A strip at the map's edge
     * is read as its own neighbour, and masked. */
    const gw_word from_left = index > pitch;
    const gw_word from_right = gw_carry_left(index + pitch < words);
    const size_t left = from_left != 0 ? pitch : 0;
    const size_t right = from_right != 0 ? pitch : 0;

    gw_wave_sides sides;
    sides.above = reached_in(word - 1, words, bits);
    if (wave->last_index_ + 1U == index)
        sides.above ^= wave->last_reached_;
    gw_word waiting_above = waiting_in(word - 1, words, bits);
    gw_word before = reached_in(word, words, bits);
    gw_word waiting = waiting_in(word, words, bits);
    gw_word reached = 0;
    /* A word's wake is settled by the word below it, so that one test serves for every cause. */
    gw_word stirred_above = 0;
    gw_word wakes_above = 0;
    do {
        const gw_word waiting_below = waiting_in(word + 1, words, bits);
        sides.below = reached_in(word + 1, words, bits);
        sides.left = gw_right(before);
        if (GW_LIKELY(!(shield & word_bit)))
            sides.left |= gw_carry_right(reached_in(word - left, words, bits)) & from_left;
        sides.right =
            gw_left(before) | (gw_carry_left(reached_in(word + right, words, bits)) & from_right);
        const gw_word counting =
            watcher != NULL ? watcher(wave, (gw_index)(word - wave->cells_), waiting, &sides)
                            : waiting & (sides.left | sides.right | sides.above | sides.below);
        const gw_word stirred = counting | reached; /* Still the word above's. */
        reached = count_down(word, words, counting, bits);
        waiting ^= reached;

        wakes_above |= word_bit & gw_all_if(((stirred_above | reached) & waiting_above) != 0);
        stirred_above = stirred | gw_beside(reached);
        if (!GW_LIKELY(!(reached & GW_EDGE_CELLS)))
            wake_sides(wave, (gw_index)(word - wave->cells_), reached);
        word++;
        word_bit = gw_right(word_bit);
        sides.above = before;
        before = sides.below;
        waiting_above = waiting;
        waiting = waiting_below;
    } while (GW_TUNED && (due & (gw_word)(word_bit * WAVE_LOOKAHEAD)) &&
             (WAVE_LOOKAHEAD == 1 || (before | waiting) != 0));
    const gw_word last_bit = word_bit != 0 ? gw_left(word_bit) : GW_LAST_CELL;
    wakes->above |= wakes_above;
    wakes->self |= last_bit & gw_all_if((stirred_above & waiting_above) != 0);
    wakes->below |= last_bit & gw_all_if((reached & waiting) != 0);
    wave->last_index_ = (gw_index)(word - 1 - wave->cells_);
    wave->last_reached_ = reached;
    return gw_without(due, (gw_word)(word_bit - 1U));
}

static void wake_around(gw_wave *wave, gw_index band, const wave_wakes *wakes)
{
    wake_band(wave, (gw_index)(band - 1U), gw_carry_left(wakes->above));
    wake_band(wave, band, wakes->self | gw_left(wakes->above) | gw_right(wakes->below));
    wake_band(wave, (gw_index)(band + 1U), gw_carry_right(wakes->below));
}

/* Returns the budget left. */
GW_HOT gw_index visit_band(gw_wave *wave, gw_index budget, uint8_t bits, gw_wave_watcher *watcher)
{
    const gw_index band = wave->band_;
    wave_wakes wakes = {0, 0, 0};
    gw_word due = wave->due_[band];
    gw_word postponed = due;
    if (GW_TUNED && budget >= GW_WORD_BITS) {
        budget -= gw_count(due);
        postponed = 0;
    }
    for (; postponed != 0 && budget != 0; budget--)
        postponed = gw_drop_first(postponed);
    for (due ^= postponed; due != 0;)
        due = visit_run(wave, due, &wakes, bits, watcher);
    wave->due_[band] = postponed;
    wave->shield_[band] &= gw_all_if(postponed != 0);
    wake_around(wave, band, &wakes);
    return budget;
}

/* Moves to the lowest band that is still due in this tick, if there is one. */
static bool take_band(gw_wave *wave)
{
    gw_agenda_ *const agenda = &wave->agenda_;
    const bool spilled = gw_spill_any(agenda, wave->due_set_);
    if (wave->ring_due_ != 0 && (!spilled || agenda->ring.items_[agenda->ring.head_] <
                                                 gw_spill_first(agenda, wave->due_set_))) {
        wave->ring_due_--;
        return gw_ring_pop(&agenda->ring, &wave->band_);
    }
    if (spilled)
        wave->band_ = gw_spill_take(agenda, wave->due_set_);
    return spilled;
}

GW_APART gw_status begin_tick(gw_wave *wave)
{
    if (reached_at(wave, wave->target_index_) & wave->target_)
        return GW_OK;
    gw_word *const emptied = wave->due_;
    wave->due_ = wave->next_;
    wave->next_ = emptied;
    wave->due_set_ ^= 1U;
    wave->ring_due_ = wave->agenda_.ring.count;
    wave->last_band_ = 0;
    wave->last_reached_ = 0;
    if (!take_band(wave))
        return GW_UNREACHABLE;
    if (wave->cost == UINT32_MAX)
        return GW_OVERFLOW;
    wave->cost++;
    return GW_RUNNING;
}

gw_status gw_wave_advance(gw_wave *wave, gw_index budget, gw_wave_watcher *watcher)
{
    while (budget != 0) {
        if (wave->due_[wave->band_] == 0 && !take_band(wave)) {
            const gw_status status = begin_tick(wave);
            if (status != GW_RUNNING)
                return status;
        }
        /* Rescue's case gets a copy of the loop with the planes unrolled. */
        budget = GW_TUNED && wave->bits_ == 2 && watcher == NULL
                     ? visit_band(wave, budget, 2, NULL)
                     : visit_band(wave, budget, wave->bits_, watcher);
    }
    return GW_RUNNING;
}

bool gw_wave_clear(gw_wave *wave, gw_index *budget)
{
    return gw_clear_some(wave->due_, &wave->uncleared_, budget) &&
           gw_agenda_clear(&wave->agenda_, budget);
}

/* Wakes the words around every source. True once it has seen them all. */
GW_APART bool find_sources(gw_wave *wave, gw_index *budget)
{
    for (gw_index left = gw_spend(budget, (gw_index)(wave->words_ - wave->cursor_)); left != 0;
         left--) {
        const gw_index index = wave->cursor_++;
        const gw_word sources = reached_at(wave, index);
        if (sources == 0)
            continue;
        for (gw_index near = (gw_index)(index - 1U); near <= index + 1U; near++) {
            if (waiting_at(wave, near) != 0)
                gw_wave_wake(wave, near);
        }
        wake_sides(wave, index, sources);
    }
    return wave->cursor_ == wave->words_;
}

gw_status gw_wave_step(gw_wave *wave, uint32_t budget)
{
    gw_index units = gw_step_units(budget);
    if (wave->status_ != GW_RUNNING)
        return wave->status_;
    if (wave->phase_ == WAVE_CLEARING && gw_wave_clear(wave, &units))
        wave->phase_ = WAVE_SEEDING;
    if (wave->phase_ == WAVE_SEEDING && find_sources(wave, &units))
        wave->phase_ = WAVE_TICKING;
    if (wave->phase_ == WAVE_TICKING)
        wave->status_ = gw_wave_advance(wave, units, NULL);
    return wave->status_;
}

gw_status gw_wave_prepare(gw_wave *wave, const gw_grid *cells, void *workspace, size_t size)
{
    const gw_index bands = (gw_index)((gw_plane_words(cells) + GW_WORD_BITS - 1U) / GW_WORD_BITS);
    if (gw_agenda_init(&wave->agenda_, workspace, size, 3 * bands, bands, 2) != GW_RUNNING)
        return GW_BAD_MEMORY;
    wave->uncleared_ = (gw_index)(3 * bands);
    wave->words_ = gw_plane_words(cells);
    wave->cells_ = cells->writable_;
    wave->bits_ = cells->bits;
    wave->pitch_ = gw_pitch(cells);
    wave->due_ = workspace;
    wave->next_ = wave->due_ + bands;
    wave->shield_ = wave->next_ + bands;
    return GW_RUNNING;
}

gw_status gw_wave_start(gw_wave *wave, gw_grid *cells, gw_point target, void *workspace,
                        size_t size)
{
    *wave = (gw_wave){.status_ = GW_BAD_ARGUMENT};
    if (gw_grid_usable(cells, 2, 4) && cells->writable_ != NULL)
        wave->status_ = gw_check_open(cells, target);
    if (wave->status_ == GW_RUNNING) {
        wave->target_index_ = gw_word_at(cells, target.x, target.y);
        wave->target_ = gw_bit(target.x);
        wave->status_ = gw_wave_prepare(wave, cells, workspace, size);
    }
    return wave->status_;
}

gw_status gw_wave_run(gw_wave *wave, gw_grid *cells, gw_point target, void *workspace, size_t size)
{
    gw_status status = gw_wave_start(wave, cells, target, workspace, size);
    while (status == GW_RUNNING)
        status = gw_wave_step(wave, GW_UNLIMITED);
    return status;
}

gw_usage gw_wave_usage(const gw_wave *wave)
{
    return wave->agenda_.ring.usage;
}
