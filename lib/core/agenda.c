/* A set is laid out like a heap: bit b of node n stands for position n * GW_WORD_BITS + b + 1.
 * Positions below `nodes` are nodes, and the rest are items. Items start at the deepest level and
 * wrap round to the one above, which is the order in which a descent meets them. */
#include "agenda.h"

static gw_index last_position(const gw_agenda_ *agenda)
{
    return (gw_index)(agenda->nodes * GW_WORD_BITS);
}

static gw_index leaf_count(const gw_agenda_ *agenda)
{
    return (gw_index)(last_position(agenda) - agenda->nodes + 1U);
}

/* Dividing by shifts and subtractions keeps a division routine out of small CPUs' flash. */
static gw_index entries_in(size_t bytes, size_t entry_size)
{
    gw_index entries = 0;
    for (uint8_t shift = sizeof(gw_index) * 8 - 2; shift-- > 0;) {
        if (bytes >> shift >= entry_size) {
            bytes -= entry_size << shift;
            entries |= (gw_index)((gw_index)1 << shift);
        }
    }
    return entries;
}

gw_status gw_agenda_init(gw_agenda_ *agenda, void *workspace, size_t size, uint32_t own_words,
                         uint32_t items, uint8_t sets, size_t entry_size)
{
    const uint32_t nodes = GW_SET_WORDS_(items);
    const uint32_t words = own_words + sets * nodes;
    const uint32_t ring_offset = GW_WORDS_BYTES_(words);
    if (!gw_memory_holds(workspace, size, ring_offset + (uint32_t)(GW_RING_MIN * entry_size)))
        return GW_BAD_MEMORY;

    void *const ring = (uint8_t *)workspace + ring_offset;
    gw_ring_init(&agenda->ring, ring, entries_in(size - (size_t)ring_offset, entry_size));
    agenda->sets = (gw_word *)workspace + own_words;
    agenda->nodes = (gw_index)nodes;
    agenda->uncleared = (gw_index)(sets * nodes);
    agenda->first_leaf = 1;
    while (agenda->first_leaf < agenda->nodes)
        agenda->first_leaf = (gw_index)(agenda->first_leaf * GW_WORD_BITS + 1U);
    return GW_RUNNING;
}

void gw_spill_add(gw_agenda_ *agenda, uint8_t set, gw_index item)
{
    gw_word *const nodes = gw_spill_root(agenda, set);
    gw_index position = (gw_index)(agenda->first_leaf + item);
    if (position > last_position(agenda))
        position = (gw_index)(position - leaf_count(agenda));
    gw_word before;
    do {
        const gw_word bit = gw_bit(--position);
        position /= GW_WORD_BITS;
        before = nodes[position];
        nodes[position] = before | bit;
    } while (before == 0 && position != 0);
}

static gw_index first_position(const gw_agenda_ *agenda, const gw_word *nodes)
{
    gw_index position = 0;
    do
        position = (gw_index)(position * GW_WORD_BITS + gw_first(nodes[position]) + 1U);
    while (position < agenda->nodes);
    return position;
}

static gw_index item_at(const gw_agenda_ *agenda, gw_index position)
{
    if (position < agenda->first_leaf)
        position = (gw_index)(position + leaf_count(agenda));
    return (gw_index)(position - agenda->first_leaf);
}

gw_index gw_spill_first(const gw_agenda_ *agenda, uint8_t set)
{
    return item_at(agenda, first_position(agenda, gw_spill_root(agenda, set)));
}

gw_index gw_spill_take(gw_agenda_ *agenda, uint8_t set)
{
    gw_word *const nodes = gw_spill_root(agenda, set);
    const gw_index leaf = first_position(agenda, nodes);
    gw_index position = leaf;
    do {
        position = (gw_index)(position - 1U) / GW_WORD_BITS;
        nodes[position] = gw_drop_first(nodes[position]);
    } while (nodes[position] == 0 && position != 0);
    return item_at(agenda, leaf);
}
