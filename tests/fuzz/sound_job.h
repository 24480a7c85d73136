/* What must hold for any command line with any input. */
#ifndef TESTS_FUZZ_SOUND_JOB_H
#define TESTS_FUZZ_SOUND_JOB_H

#include "mock_job.h"

void require_sound_job(const request *asked);

#endif
