#include <gridwave/base.h>

const char *gw_status_name(gw_status status)
{
    /* In the order of gw_status. One string takes less room than a table of pointers. */
    const char *name =
        "GW_OK\0GW_RUNNING\0GW_UNREACHABLE\0GW_BAD_ARGUMENT\0GW_OUTSIDE\0GW_BLOCKED\0"
        "GW_BAD_MEMORY\0GW_POOL_FULL\0GW_OVERFLOW\0GW_DAMAGED\0?";
    for (uint32_t before = (uint32_t)status; before != 0 && *name != '?'; before--) {
        while (*name++ != '\0') {
        }
    }
    return name;
}
