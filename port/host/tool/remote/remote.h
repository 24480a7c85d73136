/* --port: a job whose input and output are here, and whose search runs on a board. */
#ifndef HOST_REMOTE_H
#define HOST_REMOTE_H

#include "../../../console/job.h"

/* Takes the place of gw_console_run. */
gw_exit remote_run(gw_job *job);

#endif
