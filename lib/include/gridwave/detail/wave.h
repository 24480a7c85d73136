/* The private side of wave.h. */
#ifndef GW_DETAIL_WAVE_H
#define GW_DETAIL_WAVE_H

#include "countdown.h"

typedef struct {
    uint8_t status;          /* See core/status.h. */
    gw_countdown_ countdown; /* Does the work. */
} gw_wave_;

#define gw_wave_start GW_LINK_(gw_wave_start)
#define gw_wave_step GW_LINK_(gw_wave_step)
#define gw_wave_run GW_LINK_(gw_wave_run)
#define gw_wave_usage GW_LINK_(gw_wave_usage)

#endif
