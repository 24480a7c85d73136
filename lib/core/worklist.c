#include "worklist.h"

#include "workspace.h"

bool gw_worklist_init(gw_worklist_ *work, void *workspace, size_t size, uint32_t own_words,
                      gw_index items)
{
    const uint32_t ring_offset = GW_WORDS_BYTES_(own_words + GW_SET_WORDS_(items));
    if (!gw_memory_holds(workspace, size, ring_offset + GW_RING_BYTES_(GW_RING_MIN)))
        return false;

    const size_t entries = (size - (size_t)ring_offset) / sizeof(gw_index);
    work->ring.items_ = (void *)((uint8_t *)workspace + ring_offset);
    work->ring.capacity = entries < GW_INDEX_MAX / 2 ? (gw_index)entries : GW_INDEX_MAX / 2;
    gw_set_init(&work->spill, (gw_word *)workspace + own_words, items);
    return true;
}

void gw_worklist_put(gw_worklist_ *work, gw_index item)
{
    if (!gw_ring_put(&work->ring, item))
        gw_set_add(&work->spill, item);
}
