/* A set of indexes that cannot fill, is never scanned and needs no clearing.
 *
 * The leaves of a tree have a bit for each possible item. A bit above them says that the word below
 * it holds something. Under a 0 lies whatever the memory held before, which is dropped when the
 * first item arrives there. Each call takes a step for each level.
 *
 *     root          0 1 0 0
 *     leaves  ????   0101   ????   ????      holds 5 and 7
 */
#ifndef GW_CORE_SET_H
#define GW_CORE_SET_H

#include <gridwave/detail/core.h>

/* Makes an empty set of the indexes below `items`, in GW_SET_WORDS_(items) words. */
void gw_set_init(gw_set_ *set, gw_word *words, gw_index items);

/* True if the item is new. */
bool gw_set_add(const gw_set_ *set, gw_index item);

static inline bool gw_set_any(const gw_set_ *set)
{
    return set->words[0] != 0;
}

/* The smallest item of a set that has one. */
gw_index gw_set_lowest(const gw_set_ *set, bool remove);

static inline gw_index gw_set_first(const gw_set_ *set)
{
    return gw_set_lowest(set, false);
}

static inline gw_index gw_set_take(const gw_set_ *set)
{
    return gw_set_lowest(set, true);
}

#endif
