/* Angles, sines and cosines are in fixed point here, with 56 bits after the point. */
#include "units.h"

enum { POINT = 56, HALF_POINT = POINT / 2 };

#define FIXED_ONE (INT64_C(1) << POINT)
#define BILLIONTH INT64_C(4835703278458517) /* 2^82 / 10^9 */
#define WHOLE_TURN INT64_C(6283185307)

/* a x b / 2^56, rounded. The factors are split so that no product overflows. */
static int64_t multiply(int64_t a, int64_t b)
{
    const int64_t split = INT64_C(1) << HALF_POINT;
    const int64_t a_high = a / split;
    const int64_t b_high = b / split;
    const int64_t middle =
        a_high * (b % split) + a % split * b_high + a % split * (b % split) / split;
    return a_high * b_high + (middle + (middle < 0 ? -split : split) / 2) / split;
}

void gw_rotate(gw_decimal *x, gw_decimal *y, gw_decimal radians)
{
    /* Bring it to within half a turn of 0. */
    radians %= WHOLE_TURN;
    radians -= radians * 2 / WHOLE_TURN * WHOLE_TURN;
    const int64_t angle = multiply(radians * (INT64_C(1) << 30), BILLIONTH);

    /* Taylor's series: the terms angle^n / n! go in turn to cos, sin, -cos and -sin. */
    int64_t sums[4] = {0};
    int64_t term = FIXED_ONE;
    for (uint8_t n = 0; term != 0; n++) {
        sums[n % 4] += term;
        term = multiply(term, angle) / (n + 1);
    }
    const int64_t cosine = sums[0] - sums[2];
    const int64_t sine = sums[1] - sums[3];
    const gw_decimal turned_x = multiply(*x, cosine) - multiply(*y, sine);
    *y = multiply(*x, sine) + multiply(*y, cosine);
    *x = turned_x;
}
