/* The serial device, at 115200 baud, 8N1, with no flow control. device_posix.c and device_windows.c
 * each supply it all, and each is empty on the other's system. */
#ifndef HOST_DEVICE_H
#define HOST_DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DEVICE_PATIENCE_MS = 10 };

#define DEVICE_NOT_SERIAL "this is not a serial device"
#define DEVICE_IN_USE "another program is using this device"

/* Gives what went wrong, or null. Call device_close either way. */
const char *device_open(const char *name);
void device_close(void);

/* False if the device has gone. What a full one refuses is as good as lost on the wire, and a
 * retry makes up for it. */
bool device_write(const uint8_t *bytes, size_t count);

/* Waits up to DEVICE_PATIENCE_MS for bytes. Gives how many came, or -1 if the device has gone. */
int32_t device_read(uint8_t *bytes, size_t most);

/* The time, from any origin. */
int64_t device_milliseconds(void);

#endif
