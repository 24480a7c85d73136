/* The private side of field.h. */
#ifndef GW_DETAIL_FIELD_H
#define GW_DETAIL_FIELD_H

#include "../base.h"

#define gw_field_start GW_LINK_(gw_field_start)
#define gw_field_step GW_LINK_(gw_field_step)
#define gw_field_run GW_LINK_(gw_field_run)
#define gw_field_usage GW_LINK_(gw_field_usage)
#define gw_field_next GW_LINK_(gw_field_next)

#endif
