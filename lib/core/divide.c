#include "divide.h"

#include "invariant.h"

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
