#ifndef TESTS_RELEASE_STEPS_H
#define TESTS_RELEASE_STEPS_H

#include "../../support/check.h"

#include <gridwave/gridwave.h>

/* Starts a search, steps it to its end, and checks that this is GW_OK. */
#define STEPS(start, step, search)                                                        \
    for (gw_status status = (start); status != GW_OK && CHECK_EQUAL(status, GW_RUNNING);) \
    status = step(search, 3)

/* The file's `work`, at the size that a macro gives. */
#define WORK(bytes) work, (size_t)(bytes)

#endif
