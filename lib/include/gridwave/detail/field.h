/* The private side of field.h. */
#ifndef GW_DETAIL_FIELD_H
#define GW_DETAIL_FIELD_H

#include "outward.h"

typedef struct {
    size_t cleared;     /* The distances that have been set to GW_NO_DISTANCE. */
    gw_outward_ search; /* One that does not stop. */
} gw_field_;

#ifdef GW_NO_TERRAIN
#define gw_field_start GW_LINK_(gw_field_start_1bit)
#define gw_field_run GW_LINK_(gw_field_run_1bit)
#else
#define gw_field_start GW_LINK_(gw_field_start)
#define gw_field_run GW_LINK_(gw_field_run)
#endif
#define gw_field_step GW_LINK_(gw_field_step)
#define gw_field_usage GW_LINK_(gw_field_usage)
#define gw_field_next GW_LINK_(gw_field_next)

#endif
