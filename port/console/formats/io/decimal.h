/* Decimal fractions, held exactly as a whole number of billionths. */
#ifndef GW_FORMATS_DECIMAL_H
#define GW_FORMATS_DECIMAL_H

#include "writer.h"

typedef int64_t gw_decimal;

#define GW_DECIMAL_ONE INT64_C(1000000000)

/* Reads a number such as -12, .5 or 1.5e-3 at `*string`, rounds it to nine places, and moves past
 * it. False if there is none, or if it has more than nine digits before the point. */
bool gw_parse_decimal(const char **string, gw_decimal *number);

/* Write a number rounded to `places` places, from 1 to 9, with halves away from zero. The second
 * form leaves off zeros at the end of the fraction. */
void gw_write_fixed(gw_writer *out, gw_decimal number, uint8_t places);
void gw_write_decimal(gw_writer *out, gw_decimal number, uint8_t places);

#endif
