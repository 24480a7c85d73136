/* The parsers that rows of option tables name. */
#ifndef GW_CONSOLE_OPTION_VALUES_H
#define GW_CONSOLE_OPTION_VALUES_H

#include "usage.h"

gw_value_parser gw_parse_text;   /* Into a const char *. */
gw_value_parser gw_parse_whole;  /* Into a gw_number, from `least` to `most`. */
gw_value_parser gw_parse_small;  /* The same into a uint16_t, from 1, so that 0 is none. */
gw_value_parser gw_parse_amount; /* Into a gw_amount, from 0. */
gw_value_parser gw_parse_factor; /* From 1 to 2, into a uint8_t of hundredths. */
gw_value_parser gw_parse_size;   /* Into a gw_point. */
gw_value_parser gw_parse_choice; /* Into a uint8_t: 1 for the label's first of a|b|c, and so on. */

/* Whether all of a text is two whole numbers with that between them. */
bool gw_parse_pair(const char *text, char between, uint32_t *first, uint32_t *second);

#endif
