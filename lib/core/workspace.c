#include "workspace.h"

bool gw_clear_some(gw_word *words, gw_index *left, gw_index *budget)
{
    const gw_word *const end = words + *left;
    *left = (gw_index)(*left - gw_spend(budget, *left));
    for (gw_word *word = words + *left; word != end; word++)
        *word = 0;
    return *left == 0;
}
