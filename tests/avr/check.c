/* support/check.h for an AVR, which has little RAM and whose printf has no 64-bit numbers. */
#include "../support/check.h"
#include "../support/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GUARD_BYTES = 8, GUARD = 0x5C, JUNK = 0xA7, STACK_BYTES = 3072 };

const char *check_subject = "";

static uint16_t passed, failed;
static const char *running;
static bool checked, faulty;

bool check_equal(uint64_t got, uint64_t want, const char *text, const char *file, int32_t line)
{
    (void)text;
    checked = true;
    if (got != want) {
        faulty = true;
        printf("%s:%" PRId32 ": %" PRIu32 ", wanted %" PRIu32 ". %s\n", file, line, (uint32_t)got,
               (uint32_t)want, check_subject);
    }
    return got == want;
}

void check_run(void (*test)(void), const char *name)
{
    checked = faulty = false;
    running = name;
    random_seed(1);
    /* Nothing else stops the heap from growing into the stack. */
    __malloc_heap_end = (char *)__builtin_frame_address(0) - STACK_BYTES;
    test();
    if (checked && !faulty) {
        passed++;
    } else {
        failed++;
        printf("FAIL: %s\n", name);
    }
}

int check_finish(void)
{
    printf("%u passed, %u failed\n", passed, failed);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The compiler's checks for undefined behaviour end here too. */
void abort(void)
{
    printf("undefined behaviour or a full heap, in %s. %s\n", running, check_subject);
    failed++;
    exit(check_finish());
}

/* A block is its size, a guard, the memory, and another guard. */
void *guarded_alloc(size_t size)
{
    size_t *const block = malloc(sizeof size + size + 2 * GUARD_BYTES);
    if (block == NULL)
        abort();
    *block = size;
    memset(block + 1, GUARD, size + 2 * GUARD_BYTES);
    return memset((uint8_t *)(block + 1) + GUARD_BYTES, JUNK, size);
}

void guarded_free(void *memory)
{
    const uint8_t *const bytes = memory;
    size_t *const block = (size_t *)((uint8_t *)memory - GUARD_BYTES) - 1;
    for (size_t i = 0; i < GUARD_BYTES; i++) {
        if (*(bytes - 1 - i) != GUARD || bytes[*block + i] != GUARD)
            CHECK(false);
    }
    free(block);
}
