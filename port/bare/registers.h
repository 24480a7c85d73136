/* Memory-mapped registers. Tests define PORT_MOCK and supply the two functions. */
#ifndef PORT_REGISTERS_H
#define PORT_REGISTERS_H

#include <stdint.h>

#ifdef __AVR__
typedef uint8_t register_value;
#else
typedef uint32_t register_value;
#endif

#define BIT(number) ((register_value)((register_value)1 << (number)))

#ifdef PORT_MOCK
register_value register_read(uintptr_t address);
void register_write(uintptr_t address, register_value value);
#else
/* Always inlined, as some sequences of writes have a time limit. */
static inline __attribute__((always_inline)) register_value register_read(uintptr_t address)
{
    return *(volatile register_value *)address; /* NOLINT(performance-no-int-to-ptr) */
}

static inline __attribute__((always_inline)) void register_write(uintptr_t address,
                                                                 register_value value)
{
    *(volatile register_value *)address = value; /* NOLINT(performance-no-int-to-ptr) */
}
#endif

static inline void register_change(uintptr_t address, register_value clear, register_value set)
{
    register_write(address, (register_value)((register_read(address) & ~clear) | set));
}

/* Waits until any of `bits` is set. */
static inline void register_await(uintptr_t address, register_value bits)
{
    while ((register_read(address) & bits) == 0) {
    }
}

#endif
