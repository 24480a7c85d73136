/* What the values of options are parsed into. All zeros stand for an option that is absent. */
#ifndef GW_CONSOLE_OPTION_TYPES_H
#define GW_CONSOLE_OPTION_TYPES_H

#include "features.h"
#include "formats/io/decimal.h"

typedef struct {
    uint32_t value;
    bool given;
} gw_number;

typedef struct {
    gw_decimal value;
    const char *text; /* As it was typed. */
} gw_amount;

typedef struct gw_spot {
    gw_decimal x, y;
    const char *text; /* As it was typed. */
    bool well_formed;
    struct gw_spot *next;
} gw_spot;

/* The points of an option that repeats, in order. They lie in the job's arena. */
typedef struct {
    gw_spot *first, *last;
    size_t count;
    bool cut_short; /* The arena was full. */
} gw_spots;

#endif
