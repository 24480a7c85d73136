#include <gridwave/base.h>

const char *gw_status_name(gw_status status)
{
    /* In the order of gw_status. An AVR keeps them in RAM, where a table of pointers costs more. */
    const char *name = "GW_OK\0"
                       "GW_RUNNING\0"
                       "GW_UNREACHABLE\0"
                       "GW_BAD_ARGUMENT\0"
                       "GW_OUTSIDE\0"
                       "GW_BLOCKED\0"
                       "GW_BAD_MEMORY\0"
                       "GW_POOL_FULL\0"
                       "GW_OVERFLOW\0"
                       "GW_DAMAGED\0"
                       "?";
    for (uint32_t before = (uint32_t)status; before != 0 && *name != '?'; before--) {
        while (*name++ != '\0') {
        }
    }
    return name;
}
