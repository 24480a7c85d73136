#include "units.h"

#include <gridwave/grid.h>

static uint64_t cell_side(const gw_units *units)
{
    return (uint64_t)(gw_in_metres(units) ? units->resolution : GW_DECIMAL_ONE);
}

/* How many whole cells fit in a length; GW_SIDE_MAX if it is negative or longer than any map. */
static uint16_t whole_cells(const gw_units *units, gw_decimal length)
{
    const uint64_t cells = (uint64_t)length / cell_side(units);
    return (uint16_t)(length < 0 || cells > GW_SIDE_MAX ? GW_SIDE_MAX : cells);
}

gw_point gw_cell_at(const gw_units *units, gw_decimal x, gw_decimal y)
{
    x -= units->left;
    y -= units->bottom;
    gw_rotate(&x, &y, -units->yaw);
    gw_point cell = {whole_cells(units, x), whole_cells(units, y)};
    if (cell.y < units->rows)
        cell.y = (uint16_t)(units->rows - 1 - cell.y);
    return cell;
}

static gw_decimal centre_of(const gw_units *units, uint16_t cells)
{
    return cells * units->resolution + units->resolution / 2;
}

void gw_write_point(gw_writer *out, const gw_units *units, gw_point cell)
{
    if (!gw_in_metres(units)) {
        gw_print(out, GW_TEXT("%,%"), cell.x, cell.y);
        return;
    }
    gw_decimal x = centre_of(units, cell.x);
    gw_decimal y = centre_of(units, (uint16_t)(units->rows - 1 - cell.y));
    gw_rotate(&x, &y, units->yaw);
    gw_write_decimal(out, units->left + x, GW_SHOWN_PLACES);
    gw_write_char(out, ',');
    gw_write_decimal(out, units->bottom + y, GW_SHOWN_PLACES);
}

/* √2 x n, rounded down. It takes in a bit of n at a time and keeps only 2 x taken² - root², since
 * the squares themselves would need 128 bits. */
static uint64_t times_root_two(uint64_t n)
{
    uint64_t taken = 0;
    uint64_t root = 0;
    uint64_t excess = 0;
    for (uint8_t i = 0; i < 64; i++, n <<= 1) {
        const bool bit = n >> 63;
        excess = 4 * excess + (bit ? 8 * taken + 2 : 0);
        taken = 2 * taken + bit;
        for (root *= 2; excess > 2 * root; root++)
            excess -= 2 * root + 1;
    }
    return root;
}

gw_decimal gw_length(const gw_units *units, uint32_t straights, uint32_t diagonals)
{
    const uint64_t side = cell_side(units);
    return (gw_decimal)(straights * side + (diagonals != 0 ? times_root_two(diagonals * side) : 0));
}

/* part² / side, rounded down, for part < side < 2^34. One factor is split so that nothing
 * overflows. */
static uint64_t square_over(uint64_t part, uint64_t side)
{
    const uint32_t split = UINT32_C(1) << 17;
    const uint64_t high = part * (part / split);
    return high / side * split + (high % side * split + part * (part % split)) / side;
}

uint32_t gw_radius_squared(const gw_units *units, gw_decimal radius)
{
    const uint64_t side = cell_side(units);
    const uint64_t whole = whole_cells(units, radius);
    const uint64_t part = (uint64_t)radius % side;
    return (uint32_t)(whole * whole + (2 * whole * part + square_over(part, side)) / side);
}
