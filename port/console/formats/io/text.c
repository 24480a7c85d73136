#include "text.h"

bool gw_text_equals(const char *string, gw_text text)
{
    for (; *string == *text; string++, text++) {
        if (*string == '\0')
            return true;
    }
    return false;
}

bool gw_append_digit(uint32_t *number, uint8_t digit)
{
    const uint32_t longer = *number * 10 + digit;
    if (*number > UINT32_MAX / 10 || longer < digit)
        return false;
    *number = longer;
    return true;
}

bool gw_parse_number(const char **string, uint32_t *number)
{
    if (!gw_is_digit(**string))
        return false;
    for (*number = 0; gw_is_digit(**string); ++*string) {
        if (!gw_append_digit(number, (uint8_t)(**string - '0')))
            return false;
    }
    return true;
}
