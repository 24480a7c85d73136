#ifndef GW_CORE_DIVIDE_H
#define GW_CORE_DIVIDE_H

#include <gridwave/base.h>

/* Long division, for small quotients. Where a CPU has no divider, `/` links a routine that is
 * several times the size of this one. */
size_t gw_quotient(size_t dividend, size_t divisor);

#endif
