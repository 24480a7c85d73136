/* Points and lengths as the user gives and sees them: in cells, or in metres. All is done in
 * integers, so a board and the host agree to the last digit. */
#ifndef GW_FORMATS_UNITS_H
#define GW_FORMATS_UNITS_H

#include "../io/decimal.h"

/* Between these, six places tell any two cells apart, and any length fits in a gw_decimal. */
#define GW_RESOLUTION_MIN (GW_DECIMAL_ONE / 10000)
#define GW_RESOLUTION_MAX (GW_DECIMAL_ONE * 10)

enum { GW_SHOWN_PLACES = 6 };

/* All zeros stand for cells. Otherwise these are metres, and y runs up the map. */
typedef struct {
    gw_decimal resolution;   /* The side of a cell. */
    gw_decimal left, bottom; /* Where the map's lower left corner is. */
    gw_decimal yaw;          /* It is turned about that corner, counter-clockwise, in radians. */
    uint16_t rows;
} gw_units;

static inline bool gw_in_metres(const gw_units *units)
{
    return units->resolution != 0;
}

/* The cell that holds a point; in metres, it owns its left and lower edges. A point that no map
 * could hold gives a cell that none has. */
gw_point gw_cell_at(const gw_units *units, gw_decimal x, gw_decimal y);

/* Writes X,Y: in metres, the cell's centre. */
void gw_write_point(gw_writer *out, const gw_units *units, gw_point cell);

/* The length of straights + √2 x diagonals cells, rounded down. */
gw_decimal gw_length(const gw_units *units, uint32_t straights, uint32_t diagonals);

/* The square of a radius, in cells and rounded down. */
uint32_t gw_radius_squared(const gw_units *units, gw_decimal radius);

/* Turns a point counter-clockwise about the origin, in integers, so that a board and the host
 * agree. The coordinates are below 2^61 in size. */
void gw_rotate(gw_decimal *x, gw_decimal *y, gw_decimal radians);

#endif
