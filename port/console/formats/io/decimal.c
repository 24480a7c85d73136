#include "decimal.h"

enum { PLACES = 9, DIGITS_MAX = 1000 };

static bool parse_minus(const char **string)
{
    const bool negative = **string == '-';
    *string += negative || **string == '+';
    return negative;
}

static int32_t skip_digits(const char **string)
{
    int32_t count = 0;
    for (; gw_is_digit(**string) && count < DIGITS_MAX; ++*string)
        count++;
    return count;
}

static bool parse_exponent(const char **string, int32_t *exponent)
{
    *exponent = 0;
    if (**string != 'e' && **string != 'E')
        return true;
    ++*string;
    const bool negative = parse_minus(string);
    uint32_t size;
    if (!gw_parse_number(string, &size) || size > DIGITS_MAX)
        return false;
    *exponent = negative ? -(int32_t)size : (int32_t)size;
    return true;
}

/* Takes the next digit, across the point. After the last there are zeros. */
static uint8_t next_digit(const char **digit, const char *end)
{
    *digit += *digit != end && **digit == '.';
    return (uint8_t)(*digit != end ? *(*digit)++ - '0' : 0);
}

bool gw_parse_decimal(const char **string, gw_decimal *number)
{
    const bool negative = parse_minus(string);
    const char *digit = *string;
    const int32_t whole_digits = skip_digits(string);
    int32_t fraction_digits = 0;
    if (**string == '.') {
        ++*string;
        fraction_digits = skip_digits(string);
    }
    const char *const end = *string;
    int32_t exponent;
    if (whole_digits + fraction_digits == 0 || !parse_exponent(string, &exponent))
        return false;

    const int32_t kept_digits = whole_digits + exponent + PLACES;
    gw_decimal size = 0;
    for (int32_t i = 0; i < kept_digits; i++) {
        if (size >= GW_DECIMAL_ONE * GW_DECIMAL_ONE / 10)
            return false;
        size = size * 10 + next_digit(&digit, end);
    }
    size += kept_digits >= 0 && next_digit(&digit, end) >= 5;
    *number = negative ? -size : size;
    return true;
}

static void write_rounded(gw_writer *out, gw_decimal number, uint8_t places, bool padded)
{
    const uint32_t one = (uint32_t)GW_DECIMAL_ONE;
    uint32_t last_place = one;
    for (; places != 0; places--)
        last_place /= 10;
    const uint64_t size = (uint64_t)(number < 0 ? -number : number) + last_place / 2;
    if (number < 0 && size >= last_place)
        gw_write_char(out, '-');
    gw_write_number(out, (uint32_t)(size / one));
    uint32_t rest = (uint32_t)(size % one);
    for (uint32_t place = one / 10; place >= last_place && (padded || rest >= last_place);) {
        if (place == one / 10)
            gw_write_char(out, '.');
        gw_write_char(out, (char)('0' + rest / place));
        rest %= place;
        place /= 10;
    }
}

void gw_write_fixed(gw_writer *out, gw_decimal number, uint8_t places)
{
    write_rounded(out, number, places, true);
}

void gw_write_decimal(gw_writer *out, gw_decimal number, uint8_t places)
{
    write_rounded(out, number, places, false);
}
