/* Decimals, metres and √2, against schoolbook arithmetic on long numbers. */
#include "../../../../port/console/formats/maps/units.h"
#include "../../../support/check.h"
#include "../../../support/random.h"

#include <string.h>

/* Compares a x b with c x d by long multiplication, in digits of 16 bits. */
static bool product_at_most(uint64_t a, uint64_t b, uint64_t c, uint64_t d)
{
    int64_t difference[7] = {0};
    for (uint32_t i = 0; i < 4; i++) {
        for (uint32_t j = 0; j < 4; j++)
            difference[i + j] += (int64_t)(uint16_t)(c >> 16 * i) * (uint16_t)(d >> 16 * j) -
                                 (int64_t)(uint16_t)(a >> 16 * i) * (uint16_t)(b >> 16 * j);
    }
    int64_t carry = 0;
    for (size_t i = 0; i < COUNT_OF(difference); i++) {
        carry += difference[i];
        carry = (carry - (uint16_t)carry) / 65536;
    }
    return carry >= 0;
}

static gw_units random_units(void)
{
    const gw_decimal step = random_percent(50) ? 1 : GW_RESOLUTION_MIN;
    const gw_decimal side = (1 + (gw_decimal)random_below(99999)) * GW_RESOLUTION_MIN;
    return (gw_units){.resolution = side + random_below(GW_RESOLUTION_MIN) / step * step};
}

static void parses(const char *text, gw_decimal want)
{
    gw_decimal number = 0;
    CHECK(gw_parse_decimal(&text, &number) && *text == '\0');
    CHECK_EQUAL(number, want);
}

static void decimals_are_read_exactly(void)
{
    parses("0.15", 150000000);
    parses("-10.000000", -10000000000);
    parses("+.5", 500000000);
    parses("7.", 7000000000);
    parses("5E-2", 50000000);
    parses("-1.5e+03", -1500000000000);
    parses("0.05000000074505806", 50000001);
    parses("0.0000000004999", 0);
    parses("5e-10", 1);
    parses("9e-11", 0);
    parses("0e999", 0);
    parses("0000000000999999999.999999999", 999999999999999999);
    static const char *const bad[] = {"", "-", ".", "e1", "1e", "1e-", "1000000000", "1e9", "nan"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const char *text = bad[i];
        gw_decimal number;
        CHECK(!gw_parse_decimal(&text, &number));
    }
}

static void prints(gw_decimal number, const char *fixed, const char *shortest)
{
    uint8_t text[2][32] = {{0}};
    gw_writer out;
    gw_writer_init(&out, text[0], sizeof text[0], NULL, NULL);
    gw_write_fixed(&out, number, 6);
    gw_writer_init(&out, text[1], sizeof text[1], NULL, NULL);
    gw_write_decimal(&out, number, 6);
    CHECK(strcmp((const char *)text[0], fixed) == 0);
    CHECK(strcmp((const char *)text[1], shortest) == 0);
}

static void decimals_are_rounded(void)
{
    prints(0, "0.000000", "0");
    prints(-499, "0.000000", "0");
    prints(-500, "-0.000001", "-0.000001");
    prints(1999999500, "2.000000", "2");
    prints(-10025000000, "-10.025000", "-10.025");
    prints(UINT32_MAX * GW_DECIMAL_ONE, "4294967295.000000", "4294967295");
}

static void lengths_are_rounded_down(void)
{
    const gw_units coarsest = {.resolution = GW_RESOLUTION_MAX};
    for (uint32_t i = 0; i < 2000; i++) {
        const gw_units units = i == 0 ? coarsest : random_units();
        const uint32_t diagonals = i == 0 ? 1U << 27 : random_below(2U << random_below(27));
        const uint32_t straights = random_below(1U << 27);
        const uint64_t side = (uint64_t)units.resolution;
        const uint64_t root = (uint64_t)gw_length(&units, straights, diagonals) - straights * side;
        CHECK(product_at_most(root, root, 2 * side * diagonals, side * diagonals));
        CHECK(!product_at_most(root + 1, root + 1, 2 * side * diagonals, side * diagonals));
    }
}

static void radii_are_exact(void)
{
    for (uint32_t i = 0; i < 2000; i++) {
        const gw_units units = random_units();
        const uint64_t side = (uint64_t)units.resolution;
        const uint64_t cells = random_below(2U << random_below(13));
        const uint64_t part =
            random_percent(50) ? random_below(2) : random_below(9999) * side / 9999;
        const uint64_t radius = (cells + 1) * side - part;
        const uint64_t squared = gw_radius_squared(&units, (gw_decimal)radius);
        CHECK(product_at_most(squared * side, side, radius, radius));
        CHECK(!product_at_most((squared + 1) * side, side, radius, radius));
    }
    CHECK_EQUAL(gw_radius_squared(&(gw_units){0}, 1500000000), 2);
    CHECK(gw_radius_squared(&(gw_units){0}, 999999999 * GW_DECIMAL_ONE) >= 2U * 16384 * 16384);
}

static void a_cell_owns_its_left_and_lower_edges(void)
{
    for (uint32_t i = 0; i < 2000; i++) {
        gw_units units = random_units();
        units.left = ((gw_decimal)random_below(2000000) - 1000000) * 999999;
        units.bottom = -units.left / 3;
        units.rows = (uint16_t)(2 + random_below(16383));
        const uint16_t across = (uint16_t)(1 + random_below(16383));
        const uint16_t up = (uint16_t)(1 + random_below(units.rows - 1U));
        const gw_decimal x = units.left + across * units.resolution;
        const gw_decimal y = units.bottom + up * units.resolution;
        CHECK_EQUAL(gw_cell_at(&units, x, y).x, across);
        CHECK_EQUAL(gw_cell_at(&units, x, y).y, units.rows - 1 - up);
        CHECK_EQUAL(gw_cell_at(&units, x - 1, y - 1).x, across - 1);
        CHECK_EQUAL(gw_cell_at(&units, x - 1, y - 1).y, units.rows - up);
        CHECK(gw_cell_at(&units, units.left - 1, y).x >= 16384);
        CHECK(gw_cell_at(&units, x, units.bottom - 1).y >= units.rows);
        CHECK(gw_cell_at(&units, x, units.bottom + units.rows * units.resolution).y >= units.rows);
        CHECK(gw_cell_at(&units, x + 65536 * units.resolution, y).x >= 16384);
    }
}

int main(void)
{
    RUN(decimals_are_read_exactly);
    RUN(decimals_are_rounded);
    RUN(lengths_are_rounded_down);
    RUN(radii_are_exact);
    RUN(a_cell_owns_its_left_and_lower_edges);
    return check_finish();
}
