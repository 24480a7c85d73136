/* Mock registers, for a test that includes a board.c. Such a test spells out addresses and values
 * as the vendor's headers have them, so that it shares no mistake with the board's names. */
#ifndef TESTS_CHIP_H
#define TESTS_CHIP_H

#define PORT_MOCK
#include "../../port/bare/registers.h"
#include "check.h"

typedef struct {
    uint32_t address, value;
} chip_access;

/* Forgets everything. A register reads as it was last written or preset, and otherwise as 0. */
void chip_reset(void);
void chip_preset(uint32_t address, uint32_t value);

/* The register's next read gives this, after any others that were queued. */
void chip_queue(uint32_t address, uint32_t value);

/* Checks the writes since the last check, in order, and that all queued values were read. */
#define CHECK_WRITES(...)                                 \
    chip_check_writes((const chip_access[]){__VA_ARGS__}, \
                      COUNT_OF(((const chip_access[]){__VA_ARGS__})))
void chip_check_writes(const chip_access *wanted, size_t count);

/* Runs `interrupt` with room for so many bytes. Checks what it passed on, with ! for a loss. */
void chip_check_received(void (*interrupt)(void), uint8_t room, const char *wanted);

#endif
