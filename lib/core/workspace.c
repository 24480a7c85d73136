#include "workspace.h"

bool gw_clear_some(gw_word *words, gw_index *cursor, gw_index end, uint32_t *budget)
{
    const gw_index count = gw_spend(budget, (gw_index)(end - *cursor));
    gw_word *word = words + *cursor;
    for (const gw_word *const stop = word + count; word != stop; word++)
        *word = 0;
    *cursor = (gw_index)(*cursor + count);
    return *cursor == end;
}
