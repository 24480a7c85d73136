#include "cell_key.h"

#include "../io/lookahead.h"

static bool holds(const int64_t *items, uint16_t count, int64_t item)
{
    while (count != 0 && items[count - 1] != item)
        count--;
    return count != 0;
}

static void add_item(gw_cell_key *key, int64_t *items, uint16_t *count, int64_t item)
{
    if (holds(items, *count, item))
        return;
    if (*count == GW_KEY_ITEMS_MAX)
        key->too_long = true;
    else
        items[(*count)++] = item;
}

static void list_characters(gw_cell_key *key, gw_reader list)
{
    for (; gw_peek(&list) != GW_END; gw_skip(&list)) {
        add_item(key, key->characters, &key->character_count, gw_peek_whole(&list));
        key->listed[gw_character_code(key, gw_peek_whole(&list))] = true;
    }
    key->listed[GW_CODE_LISTED] = true;
}

static bool list_numbers(gw_cell_key *key, gw_reader list)
{
    for (; gw_skip_spaces(&list) != GW_END; gw_skip_separator(&list)) {
        gw_table_field field;
        gw_read_table_field(&list, &field);
        if (field.is_number)
            add_item(key, key->numbers, &key->number_count, field.value);
        else if (gw_mark_of((uint8_t)field.token.text[0]) == '\0' || field.token.text[1] != '\0')
            return false;
    }
    return key->number_count != 0;
}

static char symbol_of(const gw_cell_key *key, uint8_t code)
{
    const char mark = gw_mark_of(code);
    if (key->list != NULL && key->listed[code] == key->lists_walls)
        return '#';
    if (mark != '\0')
        return mark;
    if (key->list != NULL || code == ' ')
        return '.';
    return (char)(code == '.' || code == '#' || (code >= '1' && code <= '9') ? code : '\0');
}

void gw_cell_key_init(gw_cell_key *key, const char *list, bool lists_walls)
{
    *key = (gw_cell_key){.list = list, .lists_walls = lists_walls};
    if (list != NULL) {
        size_t length = 0;
        while (list[length] != '\0')
            length++;
        const gw_reader items = gw_memory_reader((const uint8_t *)list, length);
        list_characters(key, items);
        key->suits_numbers = list_numbers(key, items);
    }
    for (uint8_t code = ' '; code < (uint8_t)GW_CODES; code++)
        key->symbols[code] = symbol_of(key, code);
}

uint8_t gw_character_code(const gw_cell_key *key, int64_t character)
{
    if (character < 0x80)
        return (uint8_t)character;
    if (holds(key->characters, key->character_count, character))
        return GW_CODE_LISTED;
    /* Nearly all of UTF-8's symbols start with C2, E2, or EE and above. */
    const bool letter = (character >= 0xC380 && character < 0xE20000) ||
                        (character >= 0xE38100 && character < 0xEE0000);
    return letter ? GW_CODE_LETTER : GW_CODE_UNLISTED;
}

uint8_t gw_number_code(const gw_cell_key *key, gw_decimal number)
{
    return holds(key->numbers, key->number_count, number) ? GW_CODE_LISTED : GW_CODE_UNLISTED;
}
