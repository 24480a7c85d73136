#include "jump_queue.h"

/* By its members, since -Os makes an assignment a call to memcpy on some CPUs. */
GW_HOT void move_entry(gw_jump_entry_ *to, const gw_jump_entry_ *from)
{
    to->key = from->key;
    to->place = from->place;
    to->link = from->link;
}

/* Makes a slot for a key. Of equals the newest goes first, as it tends to be nearest to the end. */
GW_HOT gw_jump_entry_ *heap_slot(gw_jumps_ *jumps, gw_jump_length_ key)
{
    gw_jump_entry_ *slot = jumps->heap_end++;
    for (size_t index = jumps->heap_count++; index != 0;) {
        index = (index - 1) / 2;
        gw_jump_entry_ *const parent = jumps->heap + index;
        if (parent->key < key)
            break;
        move_entry(slot, parent);
        slot = parent;
    }
    return slot;
}

void gw_jump_offer(gw_jumps_ *jumps, gw_place place, gw_jump_length_ distance, uint_fast8_t heading)
{
    if (gw_jump_is_closed(jumps, place))
        return;
    const gw_jump_length_ key = jumps->length + distance + gw_jump_estimate(jumps, place);
    GW_ASSERT(key >= jumps->key);
    gw_jump_entry_ *slot;
    if (key == jumps->key && jumps->ready_end != jumps->ready + GW_JUMP_READY_)
        slot = jumps->ready_end++;
    else if (gw_jump_has_room(jumps, sizeof *slot))
        slot = heap_slot(jumps, key);
    else
        return;
    slot->key = key;
    slot->place = place;
    slot->link = jumps->link + (uint32_t)heading;
}

void gw_jump_drop_first(gw_jumps_ *jumps)
{
    GW_ASSERT(jumps->heap_count != 0);
    jumps->heap_count--;
    gw_jump_entry_ *const heap = jumps->heap;
    const gw_jump_entry_ *const last = --jumps->heap_end;
    const gw_jump_length_ key = last->key;
    gw_jump_entry_ *hole = heap;
    for (;;) {
        /* Entry n has the children 2n + 1 and 2n + 2. Counting in bytes spares a multiplication. */
        const ptrdiff_t onward = (uint8_t *)(hole + 1) - (uint8_t *)heap;
        if (onward >= (const uint8_t *)last - (uint8_t *)hole)
            break;
        gw_jump_entry_ *child = (void *)((uint8_t *)hole + onward);
        /* A lone child has `last` beside it, which then ends the loop. */
        if (child[1].key < child->key)
            child++;
        if (child->key >= key)
            break;
        move_entry(hole, child);
        hole = child;
    }
    move_entry(hole, last);
}
