/* Drives the link's client over a serial device. */
#ifndef HOST_SERIAL_H
#define HOST_SERIAL_H

#include "tool/remote/client.h"

/* Runs a job that `client` describes in all but `send`. A failure of the device or the link is
 * reported on `log`. */
gw_exit serial_run(const char *device, gw_client *client, gw_writer *log);

#endif
