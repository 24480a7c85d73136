/* Any command line with any input, which reaches every reader. */
#include "../support/random.h"
#include "sound_job.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static request asked;
    random_seed(seed_of((span){data, size}));
    request_parse(&asked, (span){data, size});
    require_sound_job(&asked);
    return 0;
}
