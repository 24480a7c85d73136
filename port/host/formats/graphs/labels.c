#include "edge_list.h"

void gw_labels_init(gw_labels *table, uint32_t room, void *memory)
{
    *table = (gw_labels){.labels = memory, .slots = (uint32_t *)memory + room, .room = room};
    for (uint32_t i = 0; i < 2 * room; i++)
        table->slots[i] = 0;
}

gw_index gw_labelled_vertex(gw_labels *table, uint32_t label, bool add)
{
    /* Fibonacci hashing, twice, so that no stride of labels lands in one run of slots. */
    const uint32_t golden = UINT32_C(0x9E3779B9);
    const uint32_t mixed = label * golden;
    const uint32_t slot_count = 2 * table->room;
    uint32_t slot = (uint32_t)((uint64_t)((mixed ^ mixed >> 16) * golden) * slot_count >> 32);
    while (table->slots[slot] != 0 && table->labels[table->slots[slot] - 1] != label)
        slot = slot + 1 == slot_count ? 0 : slot + 1;
    if (table->slots[slot] == 0 && add && table->count != table->room) {
        table->labels[table->count++] = label;
        table->slots[slot] = table->count;
    }
    return table->slots[slot] != 0 ? table->slots[slot] - 1 : GW_NO_VERTEX;
}
