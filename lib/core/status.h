/* A search keeps its status in a byte, in such a form that a zeroed search, which was never
 * started, reads as GW_BAD_ARGUMENT. */
#ifndef GW_CORE_STATUS_H
#define GW_CORE_STATUS_H

#include <gridwave/base.h>

static inline gw_status gw_status_load(uint8_t stored)
{
    return (gw_status)(stored ^ GW_BAD_ARGUMENT);
}

/* Returns `status`. */
static inline gw_status gw_status_store(uint8_t *stored, gw_status status)
{
    *stored = (uint8_t)(status ^ GW_BAD_ARGUMENT);
    return status;
}

#endif
