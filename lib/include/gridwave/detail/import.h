/* The private side of import.h. */
#ifndef GW_DETAIL_IMPORT_H
#define GW_DETAIL_IMPORT_H

#include "../base.h"

#define gw_grid_import GW_LINK_(gw_grid_import)
#define gw_grid_import_progmem GW_LINK_(gw_grid_import_progmem)
#define gw_grid_copy_progmem GW_LINK_(gw_grid_copy_progmem)

#endif
