/* The whole API. Arduino and PlatformIO find a library by a header at its top. */
#include "gridwave/gridwave.h"
