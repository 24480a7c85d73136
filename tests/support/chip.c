#include "chip.h"

#include "../../port/port.h"

#include <stdlib.h>
#include <string.h>

enum { ACCESSES_MOST = 64, READS_MOST = 10000 };

typedef struct {
    chip_access items[ACCESSES_MOST];
    size_t count;
} access_list;

static access_list values, queued, writes;
static uint32_t reads;
static char received[ACCESSES_MOST];
static uint8_t room_left;

static void add(access_list *list, uint32_t address, uint32_t value)
{
    if (list->count == ACCESSES_MOST)
        abort();
    list->items[list->count++] = (chip_access){address, value};
}

void chip_reset(void)
{
    values.count = queued.count = writes.count = 0;
    reads = 0;
}

void chip_preset(uint32_t address, uint32_t value)
{
    add(&values, address, value);
}

void chip_queue(uint32_t address, uint32_t value)
{
    add(&queued, address, value);
}

register_value register_read(uintptr_t address)
{
    if (reads++ == READS_MOST) /* The board waits for something that will never happen. */
        abort();
    for (size_t i = 0; i < queued.count; i++) {
        const chip_access item = queued.items[i];
        if (item.address == address) {
            memmove(&queued.items[i], &queued.items[i + 1], (--queued.count - i) * sizeof item);
            return item.value;
        }
    }
    for (size_t i = values.count; i-- != 0;) {
        if (values.items[i].address == address)
            return values.items[i].value;
    }
    return 0;
}

void register_write(uintptr_t address, register_value value)
{
    add(&values, (uint32_t)address, value);
    add(&writes, (uint32_t)address, value);
}

void chip_check_writes(const chip_access *wanted, size_t count)
{
    CHECK_EQUAL(queued.count, 0);
    CHECK_EQUAL(writes.count, count);
    for (size_t i = 0; i < count && i < writes.count; i++) {
        CHECK_EQUAL(writes.items[i].address, wanted[i].address);
        CHECK_EQUAL(writes.items[i].value, wanted[i].value);
    }
    writes.count = 0;
}

bool port_has_room(void)
{
    return room_left != 0;
}

static void note(char event)
{
    strncat(received, (const char[]){event, '\0'}, sizeof received - strlen(received) - 1);
}

void port_received(uint8_t byte)
{
    room_left--;
    note((char)byte);
}

void port_lost(void)
{
    note('!');
}

void chip_check_received(void (*interrupt)(void), uint8_t room, const char *wanted)
{
    received[0] = '\0';
    room_left = room;
    interrupt();
    CHECK(strcmp(received, wanted) == 0);
    CHECK_EQUAL(queued.count, 0);
}
