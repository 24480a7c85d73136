#include "../../support/check.h"

#include <gridwave/base.h>

#include <string.h>

#define CHECK_NAME(status) CHECK(strcmp(gw_status_name(status), #status) == 0)

static void each_status_has_its_name(void)
{
    CHECK_NAME(GW_OK);
    CHECK_NAME(GW_RUNNING);
    CHECK_NAME(GW_UNREACHABLE);
    CHECK_NAME(GW_BAD_ARGUMENT);
    CHECK_NAME(GW_OUTSIDE);
    CHECK_NAME(GW_BLOCKED);
    CHECK_NAME(GW_BAD_MEMORY);
    CHECK_NAME(GW_POOL_FULL);
    CHECK_NAME(GW_OVERFLOW);
    CHECK_NAME(GW_DAMAGED);
}

static void other_values_have_none(void)
{
    CHECK(strcmp(gw_status_name((gw_status)(GW_DAMAGED + 1)), "?") == 0);
    CHECK(strcmp(gw_status_name((gw_status)-1), "?") == 0);
}

int main(void)
{
    RUN(each_status_has_its_name);
    RUN(other_values_have_none);
    return check_finish();
}
