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

gw_status gw_agenda_init(gw_agenda_ *agenda, void *workspace, size_t size, gw_index own_words,
                         gw_index items, uint8_t sets)
{
    const gw_index nodes = GW_SET_WORDS_(items);
    const uint32_t ring_offset = GW_WORDS_BYTES_((uint32_t)own_words + (gw_index)(sets * nodes));
    if (!gw_memory_holds(workspace, size, ring_offset + GW_RING_BYTES_(GW_RING_MIN)))
        return GW_BAD_MEMORY;

    const size_t entries = (size - (size_t)ring_offset) / sizeof(gw_index);
    agenda->ring.items_ = (void *)((uint8_t *)workspace + ring_offset);
    agenda->ring.capacity = entries < GW_INDEX_MAX / 2 ? (gw_index)entries : GW_INDEX_MAX / 2;
    agenda->sets = (gw_word *)workspace + own_words;
    agenda->nodes = nodes;
    agenda->uncleared = (gw_index)(sets * nodes);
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
