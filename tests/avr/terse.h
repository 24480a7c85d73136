/* Included ahead of each test. An AVR keeps strings in RAM, so a check's line must do for its text.
 */
#ifndef TESTS_AVR_TERSE_H
#define TESTS_AVR_TERSE_H

#include "../support/check.h"

#undef CHECK_EQUAL
#define CHECK_EQUAL(got, want) \
    check_equal((uint64_t)(got), (uint64_t)(want), "", __FILE__, __LINE__)
#undef CHECK
#define CHECK(condition) CHECK_EQUAL((condition) ? 1 : 0, 1)

#endif
