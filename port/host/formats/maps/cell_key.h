/* Which characters or numbers of a text grid are walls: the usual symbols, or a user's list.
 *
 * A cell is known by a code. That of an ASCII character is the character. A number or any other
 * character has one of the three below. */
#ifndef GW_FORMATS_CELL_KEY_H
#define GW_FORMATS_CELL_KEY_H

#include "../io/fields.h"

enum { GW_CODE_LISTED = 0x80, GW_CODE_UNLISTED, GW_CODE_LETTER /* Unlisted too. */, GW_CODES };
enum { GW_KEY_ITEMS_MAX = 256 };

typedef struct {
    const char *list; /* Null for the usual symbols. */
    bool lists_walls; /* Or else it lists the open cells. */
    bool too_long;

    /* For each code, the symbol of a plain text map, or 0 if it is no cell. */
    char symbols[GW_CODES];
    bool listed[GW_CODES];

    /* The list, as gw_peek_whole gives its characters, and as numbers. */
    int64_t characters[GW_KEY_ITEMS_MAX], numbers[GW_KEY_ITEMS_MAX];
    uint16_t character_count, number_count;
    bool suits_numbers;
} gw_cell_key;

void gw_cell_key_init(gw_cell_key *key, const char *list, bool lists_walls);

/* The code of a character from gw_peek_whole, or of a number. */
uint8_t gw_character_code(const gw_cell_key *key, int64_t character);
uint8_t gw_number_code(const gw_cell_key *key, gw_decimal number);

/* 'S' for a letter that marks the start, 'G' for one that marks a goal, or else 0. */
static inline char gw_mark_of(uint8_t code)
{
    const char letter = gw_lower_case((char)code);
    return (char)(letter == 's' ? 'S' : letter == 'g' || letter == 'e' ? 'G' : '\0');
}

#endif
