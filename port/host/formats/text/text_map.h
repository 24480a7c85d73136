/* Any map that is text of cells: characters, numbers, an array, or a map of Tiled. */
#ifndef GW_FORMATS_TEXT_MAP_H
#define GW_FORMATS_TEXT_MAP_H

#include "cells.h"

/* Chooses the grammar, and builds the map. */
bool gw_read_cells(gw_cells *cells, gw_span text);

#endif
