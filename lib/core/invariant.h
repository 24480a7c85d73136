/* GW_ASSERT states what an engine relies on. It never checks the caller's arguments, which get a
 * status. It is off unless the build defines it, as the tests and fuzzers do:
 *
 *     -include assert.h -DGW_ASSERT=assert
 */
#ifndef GW_CORE_INVARIANT_H
#define GW_CORE_INVARIANT_H

#ifndef GW_ASSERT
/* Compiled and never run, so that it cannot go stale. */
#define GW_ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#endif
