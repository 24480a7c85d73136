#include "check.h"

#include "random.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>

/* The tests allocate millions of blocks, and the library none. */
const char *__asan_default_options(void) /* NOLINT(bugprone-reserved-identifier) */
{
    return "quarantine_size_mb=8:malloc_context_size=3";
}
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
#endif

enum { SHOWN_FAULTS = 5, GUARD_BYTES = 32, GUARD = 0x5C, JUNK = 0xA7 };

const char *check_subject = "";

static uint32_t passed, failed;
static uint64_t checks, faults;

bool check_equal(uint64_t got, uint64_t want, const char *text, const char *file, int32_t line)
{
    checks++;
    if (got != want && faults++ < SHOWN_FAULTS) {
        printf("%s:%" PRId32 ": %s is %" PRIu64 ", wanted %" PRIu64 ". %s\n", file, line, text, got,
               want, check_subject);
        fflush(stdout);
    }
    return got == want;
}

bool check_held(void)
{
    return faults == 0;
}

void check_run(void (*test)(void), const char *name)
{
    checks = 0;
    faults = 0;
    const char *const seed = getenv("TEST_SEED");
    random_seed(seed != NULL ? (uint32_t)strtoul(seed, NULL, 10) : 1);
    test();
    if (faults == 0 && checks != 0) {
        passed++;
    } else {
        failed++;
        printf("FAIL: %s (%" PRIu64 " of %" PRIu64 " checks)\n", name, faults, checks);
    }
}

int check_finish(void)
{
    printf("%" PRIu32 " passed, %" PRIu32 " failed\n", passed, failed);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* A block is its size, padded like a guard; a guard; the memory; and another guard. */
void *guarded_alloc(size_t size)
{
    uint8_t *const block = malloc(size + (size_t)3 * GUARD_BYTES);
    if (block == NULL)
        abort();
    uint8_t *const memory = block + (size_t)2 * GUARD_BYTES;
    memcpy(block, &size, sizeof size);
    memset(memory - GUARD_BYTES, GUARD, GUARD_BYTES);
    memset(memory, JUNK, size);
    memset(memory + size, GUARD, GUARD_BYTES);
    ASAN_POISON_MEMORY_REGION(memory - GUARD_BYTES, GUARD_BYTES);
    ASAN_POISON_MEMORY_REGION(memory + size, GUARD_BYTES);
    return memory;
}

void guarded_free(void *memory)
{
    uint8_t *const block = (uint8_t *)memory - (size_t)2 * GUARD_BYTES;
    size_t size;
    memcpy(&size, block, sizeof size);
    ASAN_UNPOISON_MEMORY_REGION(block, size + (size_t)3 * GUARD_BYTES);
    const uint8_t *const before = block + GUARD_BYTES;
    const uint8_t *const after = before + GUARD_BYTES + size;
    bool intact = true;
    for (size_t i = 0; i < GUARD_BYTES; i++)
        intact = intact && before[i] == GUARD && after[i] == GUARD;
    if (!intact)
        CHECK(intact);
    free(block);
}
