/* The unit tests' harness. A test is a function, and it fails if any of its checks do. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Both give whether the check held, so that a test can stop early. */
#define CHECK(condition) check_equal((condition) ? 1 : 0, 1, #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(got, want) \
    check_equal((uint64_t)(got), (uint64_t)(want), #got, __FILE__, __LINE__)
#define RUN(test) check_run(test, #test)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

bool check_equal(uint64_t got, uint64_t want, const char *text, const char *file, int32_t line);

/* What is being checked, for the message of a check that fails. */
extern const char *check_subject;

/* Whether all the checks of the running test have held. */
bool check_held(void);

/* Seeds the random numbers, with $TEST_SEED or else 1, and runs a test. One that checks nothing
 * fails. */
void check_run(void (*test)(void), const char *name);

/* Prints the totals, and gives main's result. */
int check_finish(void);

/* Exactly `size` bytes of aligned junk, with guard bytes on both sides. Freeing checks those. */
void *guarded_alloc(size_t size);
void guarded_free(void *memory);

#endif
