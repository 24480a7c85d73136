/* What a layout of world.h says. */
#ifndef GW_GRAPH_HEXAGONS_H
#define GW_GRAPH_HEXAGONS_H

#include <gridwave/world.h>

static inline bool gw_pushes_columns(uint8_t hex)
{
    return hex == GW_HEX_ODD_Q || hex == GW_HEX_EVEN_Q;
}

/* Whether the rows or columns that it pushes are the odd ones. */
static inline bool gw_pushes_odd(uint8_t hex)
{
    return hex == GW_HEX_ODD_R || hex == GW_HEX_ODD_Q;
}

#endif
