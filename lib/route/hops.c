#include "hops.h"

#include "../core/set.h"

enum { GROUP_COLUMNS = 16 };

/* Of the four cells of a block. */
enum { MASK_A = 0x03, MASK_B = 0x0C, MASK_C = 0x30, MASK_D = 0xC0 };

/* The labels of a level: the one that fires, the white cells after it, and the black ones that it
 * makes. Each black label has a spill set. */
struct gw_hop_turn_ {
    gw_hop_claims_ claims;
    uint8_t firing, white, making;
    uint8_t firing_set, making_set;
    const struct gw_hop_turn_ *next;
};

#define TURN(firing, white, making) \
    {{(making)&MASK_A, (white)&MASK_B, (white)&MASK_C, (making)&MASK_D}}, firing, white, making

/* Each begins with the turn that makes level 0. */
static const struct gw_hop_turn_ field_turns[3] = {
    {TURN(GW_MARK_SECOND, GW_MARK_THIRD, GW_MARK_FIRST), 1, 0, field_turns + 1},
    {TURN(GW_MARK_THIRD, GW_MARK_FIRST, GW_MARK_SECOND), 2, 1, field_turns + 2},
    {TURN(GW_MARK_FIRST, GW_MARK_SECOND, GW_MARK_THIRD), 0, 2, field_turns}};
static const struct gw_hop_turn_ seek_turns[2] = {
    {TURN(GW_MARK_THIRD, GW_MARK_THIRD, GW_MARK_FIRST), 1, 0, seek_turns + 1},
    {TURN(GW_MARK_FIRST, GW_MARK_FIRST, GW_MARK_THIRD), 0, 1, seek_turns}};

GW_HOT void set_turn(gw_hops_ *hops, const struct gw_hop_turn_ *turn)
{
    hops->turn = turn;
    *(uint32_t *)(void *)hops->base = turn->claims.all;
}

bool gw_hops_start(gw_hops_ *hops, const gw_grid *map, bool one_source, void *workspace,
                   size_t size)
{
    const uint8_t sets = one_source ? 2 : 3;
    const uint32_t fixed = GW_HOPS_BYTES_(map->width, map->height, one_source);
    if (!gw_memory_holds(workspace, size, fixed + GW_HOP_RING_MIN_BYTES_))
        return false;
    hops->open = map->words_;
    hops->width = map->width;
    hops->height = map->height;
    hops->pitch = (size_t)GW_HOP_PITCH_(map->width);
    hops->rows = (gw_index)(2 * GW_HOP_ROWS_(map->height, one_source));
    const gw_index groups = (gw_index)GW_HOP_GROUPS_(map->width, map->height, one_source);
    hops->base = workspace;
    hops->marks = hops->base + GW_HOP_HEADER_;
    hops->marks[-1] = GW_MARK_FIRST;
    gw_word *words = (void *)(hops->base + GW_HOP_MARK_BYTES_(map->width, map->height, one_source));
    for (uint8_t set = 0; set < sets; set++, words += GW_SET_WORDS_(groups))
        gw_set_init(&hops->spills[set], words, groups);
    hops->ring = hops->head = hops->tail = (void *)((uint8_t *)workspace + fixed);
    const size_t entries = (size - (size_t)fixed) / sizeof(gw_hop_entry);
    hops->ring_end = hops->ring + (entries < GW_INDEX_MAX ? entries : GW_INDEX_MAX);
    hops->wrap = hops->edge = hops->ring_end;
    hops->one_source = one_source;
    hops->stopping = false;
    hops->spilled = 0;
    hops->due = hops->next = hops->made = hops->peak = 0;
    hops->pending = 0;
    hops->level = 0;
    hops->overflows = 0;
    hops->distances = NULL;
    set_turn(hops, one_source ? seek_turns : field_turns);
    return true;
}

/* ---- The ring ---- */

GW_HOT size_t room_after_tail(const gw_hops_ *hops)
{
    return (size_t)(hops->edge - hops->tail);
}

GW_HOT void follow_wrap(gw_hops_ *hops)
{
    if (hops->head == hops->wrap) {
        hops->head = hops->ring;
        hops->wrap = hops->edge = hops->ring_end;
    }
}

static gw_hop_entry entry_for(const gw_hops_ *hops, gw_place place)
{
    if (hops->distances != NULL)
        return place;
    return (gw_hop_entry)((gw_hop_block(hops, place) - 1 - hops->base) * (place % 2 == 0 ? 1 : -1));
}

static void spill_newest(gw_hops_ *hops)
{
    GW_ASSERT(hops->made != 0);
    const gw_place place = gw_hop_place(hops, *--hops->tail);
    hops->made--;
    /* It may never fire, so its distance is written now. */
    if (hops->distances != NULL)
        *gw_hop_distance(hops, place) = hops->level;
    const gw_index group =
        (gw_index)(gw_place_x(place) / GROUP_COLUMNS * hops->rows + gw_place_y(place)) / 2;
    if (gw_set_add(&hops->spills[hops->turn->making_set], group))
        hops->spilled++;
    gw_count_overflow(&hops->overflows);
    gw_spend(&hops->budget, 2);
}

/* Leaves room for one more firing at the least, by going back to the ring's start or by spilling.
 */
GW_APART void make_room(gw_hops_ *hops)
{
    follow_wrap(hops);
    const size_t at_start = (size_t)(hops->head - hops->ring);
    if (hops->edge == hops->ring_end && at_start >= GW_HOP_FAN_ &&
        at_start > room_after_tail(hops)) {
        hops->wrap = hops->tail;
        hops->tail = hops->ring;
        hops->edge = hops->head;
    }
    while (room_after_tail(hops) < GW_HOP_FAN_)
        spill_newest(hops);
}

/* Counts the entries that have been added from `first` on. */
GW_UNROLLED void take_in(gw_hops_ *hops, const gw_hop_entry *first)
{
    /* With less room than this, batches would be short. */
    enum { AMPLE = 8 * GW_HOP_FAN_ };
    hops->made += (gw_index)(hops->tail - first);
    if (room_after_tail(hops) < AMPLE)
        make_room(hops);
}

bool gw_hops_plant(gw_hops_ *hops, gw_place place)
{
    if (!gw_hop_has(hops, hops->open, place) || !gw_hop_marked(hops, place, GW_MARK_OPEN))
        return false;
    const bool black = gw_hop_is_black(place);
    gw_hop_mark(hops, place, black ? hops->turn->making : hops->turn->white);
    if (black) {
        *hops->tail++ = entry_for(hops, place);
        take_in(hops, hops->tail - 1);
    }
    return true;
}

GW_HOT void fire_batch(gw_hops_ *hops)
{
    follow_wrap(hops);
    gw_hop_entry *const head = hops->head;
    const gw_hop_entry *const first_made = hops->tail;
    size_t count = room_after_tail(hops) / GW_HOP_FAN_;
    GW_ASSERT(count != 0);
    if (count > hops->due)
        count = hops->due;
    if (count > hops->budget)
        count = hops->budget;
    const gw_hop_entry *const end = count < (size_t)(hops->wrap - head) ? head + count : hops->wrap;
    hops->budget -= (gw_index)count;
    const gw_index fired = (gw_index)(hops->fire(hops, head, end) - head);
    hops->head = head + fired;
    if (hops->edge == head)
        hops->edge = hops->head;
    hops->due -= fired;
    take_in(hops, first_made);
}

/* ---- Spilled groups ---- */

/* Whether a black cell has the label that fires, and a white one beside it is still to be claimed.
 * Older cells with that label have none. */
GW_UNROLLED bool is_due(const gw_hops_ *hops, const uint8_t *block, bool lower)
{
    if (((*block ^ hops->turn->firing) & (lower ? MASK_D : MASK_A)) != 0)
        return false;
    const uint_fast8_t taken = hops->one_source ? GW_MARK_FIRST : GW_MARK_THIRD;
    const uint_fast8_t beside = lower ? block[1] & MASK_C : block[-1] & MASK_B;
    const uint_fast8_t over = lower ? block[hops->pitch] & MASK_B : *(block - hops->pitch) & MASK_C;
    return (*block & MASK_B & taken) == 0 || (*block & MASK_C & taken) == 0 ||
           (beside & taken) == 0 || (over & taken) == 0;
}

/* Takes a group from the set that fires, and finds its cells that are due. */
static void take_group(gw_hops_ *hops)
{
    const gw_index number = (gw_index)(2U * gw_set_take(&hops->spills[hops->turn->firing_set]));
    const gw_index column = number / hops->rows;
    const gw_index x = column * GROUP_COLUMNS;
    const gw_index y = number - column * hops->rows;
    const gw_index tile = x - x % GW_TILE_COLUMNS;
    const gw_tile_column cells = gw_tile_column_at(hops, hops->open, tile);
    const gw_index row = (gw_index)(y - hops->top);
    uint_fast16_t open = (uint16_t)(((gw_tile_cells(&cells, row) & 0x55555555U) |
                                     (gw_tile_cells(&cells, row + 1U) & 0xAAAAAAAAU)) >>
                                    (x - tile));
    hops->group = gw_place_by(0, (int32_t)x, (int32_t)y);
    const uint8_t *block = gw_hop_block(hops, hops->group);
    uint_fast16_t pending = 0;
    for (uint_fast16_t bit = 1; open != 0; open >>= 2, bit <<= 2, block++) {
        if ((open & 1) != 0 && is_due(hops, block, false))
            pending |= bit;
        if ((open & 2) != 0 && is_due(hops, block, true))
            pending |= bit << 1;
    }
    hops->pending = (uint16_t)pending;
    gw_spend(&hops->budget, 2);
}

/* Fires the group's first cell that is due. */
static void fire_pending(gw_hops_ *hops)
{
    for (; hops->pending % 2 == 0; hops->pending >>= 1)
        hops->group++;
    const gw_hop_entry entry = entry_for(hops, hops->group + hops->group % 2 * GW_PLACE_ROW);
    const gw_hop_entry *const first_made = hops->tail;
    if (hops->fire(hops, &entry, &entry + 1) != &entry)
        hops->pending--;
    gw_spend(&hops->budget, 1);
    take_in(hops, first_made);
}

/* Does some of this level's spilled work. False if there is none. */
GW_APART bool fire_spilled(gw_hops_ *hops)
{
    if (hops->pending != 0)
        fire_pending(hops);
    else if (gw_set_any(&hops->spills[hops->turn->firing_set]))
        take_group(hops);
    else
        return false;
    if (hops->pending == 0)
        hops->spilled--;
    return true;
}

/* ---- Levels ---- */

GW_UNROLLED void turn_level(gw_hops_ *hops)
{
    GW_ASSERT(hops->due == 0 && hops->pending == 0);
    if (hops->next + hops->made > hops->peak)
        hops->peak = hops->next + hops->made;
    if (hops->one_source) {
        hops->due = hops->made;
        hops->level += 2;
    } else {
        hops->due = hops->next;
        hops->next = hops->made;
        hops->level++;
    }
    hops->made = 0;
    set_turn(hops, hops->turn->next);
}

void gw_hops_turn(gw_hops_ *hops)
{
    turn_level(hops);
}

bool gw_hops_spread(gw_hops_ *hops)
{
    while (hops->budget != 0) {
        if (hops->due == 0) {
            if (hops->spilled != 0 && fire_spilled(hops))
                continue;
            if (hops->stopping || (hops->next | hops->made | hops->spilled) == 0)
                return true;
            turn_level(hops);
            if (hops->due == 0)
                continue;
        }
        fire_batch(hops);
    }
    return false;
}

gw_usage gw_hops_usage(const gw_hops_ *hops)
{
    const gw_index capacity = (gw_index)(hops->ring_end - hops->ring);
    const gw_index needed = hops->peak + GW_HOP_FAN_;
    return (gw_usage){hops->overflows == 0 && needed < capacity ? needed : capacity,
                      hops->overflows};
}
