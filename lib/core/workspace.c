#include "workspace.h"

#include "invariant.h"

bool gw_clear_some(gw_word *words, gw_index *left, gw_index *budget)
{
    const gw_word *const end = words + *left;
    *left = (gw_index)(*left - gw_spend(budget, *left));
    for (gw_word *word = words + *left; word != end; word++)
        *word = 0;
    return *left == 0;
}

size_t gw_quotient(size_t dividend, size_t divisor)
{
    GW_ASSERT(divisor != 0);
    size_t bit = 1;
    for (; divisor <= dividend / 2; bit *= 2)
        divisor *= 2;
    size_t quotient = 0;
    for (; bit != 0; bit /= 2, divisor /= 2) {
        if (dividend >= divisor) {
            dividend -= divisor;
            quotient += bit;
        }
    }
    return quotient;
}
