/* The private side of rescue.h. */
#ifndef GW_DETAIL_RESCUE_H
#define GW_DETAIL_RESCUE_H

#include "countdown.h"

typedef struct {
    uint8_t status;          /* See core/status.h. */
    gw_countdown_ countdown; /* Does the work. */
} gw_rescue_;

#define gw_rescue_start GW_LINK_(gw_rescue_start)
#define gw_rescue_step GW_LINK_(gw_rescue_step)
#define gw_rescue_run GW_LINK_(gw_rescue_run)
#define gw_rescue_usage GW_LINK_(gw_rescue_usage)

#endif
