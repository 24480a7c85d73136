/* The fields of a line of a table, as spreadsheets and programs write them. */
#ifndef GW_FORMATS_FIELDS_H
#define GW_FORMATS_FIELDS_H

#include "../../../console/formats/io/words.h"
#include "span.h"

/* Lines or columns, from 1, with both ends. Zeros stand for all. */
typedef struct {
    uint32_t first, last;
} gw_range;

typedef struct {
    gw_span rest;
    uint8_t separator; /* A space stands for any run of spaces and tabs. */
} gw_fields;

/* The separator is the first of ; , and a tab that the line has, or else a space. Those at its end
 * are dropped. */
gw_fields gw_fields_of(gw_span line);

/* Takes a field, without spaces or quotes around it. False if there is none. */
bool gw_take_field(gw_fields *fields, gw_span *field);

/* Whether all of a field is a number: decimal, as in -1, 2.0 or 1e+00, or hexadecimal. A whole one
 * may have 32 bits. */
bool gw_span_number(gw_span field, gw_decimal *number);

#endif
