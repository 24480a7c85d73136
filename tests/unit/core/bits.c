#include "../../../lib/core/bits.h"
#include "../../../port/console/formats/maps/symbols.h"
#include "../../support/check.h"
#include "../../support/random.h"

static gw_word random_cells(uint32_t percent)
{
    gw_word cells = 0;
    for (uint8_t x = 0; x < GW_WORD_BITS; x++)
        cells |= random_percent(percent) ? gw_bit(x) : 0;
    return cells;
}

static void slides_match_single_steps(void)
{
    for (uint32_t round = 0; round < 20000; round++) {
        const gw_word open = random_cells(50 + round % 51);
        const gw_word cells = random_cells(round % 20) & open;
        gw_word left = cells;
        gw_word right = cells;
        for (uint8_t step = 0; step < GW_WORD_BITS; step++) {
            left |= (gw_word)(left >> 1) & open;
            right = (gw_word)(right | ((right << 1) & open));
        }
        CHECK_EQUAL(gw_slide_left(cells, open), left);
        CHECK_EQUAL(gw_slide_right(cells, open), right);
    }
}

static void counts_and_ends_match_a_scan(void)
{
    for (uint32_t round = 0; round < 20000; round++) {
        const gw_word cells = random_cells(round % 101);
        uint8_t count = 0;
        uint8_t last = 0;
        for (uint8_t x = 0; x < GW_WORD_BITS; x++) {
            if (!((cells >> x) & 1))
                continue;
            if (count++ == 0)
                CHECK_EQUAL(gw_first(cells), x);
            last = x;
        }
        CHECK_EQUAL(gw_count(cells), count);
        if (count != 0)
            CHECK_EQUAL(gw_last(cells), last);
    }
}

static void vector_and_portable_matching_agree_with_a_scan(void)
{
    for (uint32_t round = 0; round < 20000; round++) {
        const uint8_t symbol = (uint8_t)round;
        uint8_t text[GW_WORD_BITS];
        gw_word same = 0;
        for (uint8_t x = 0; x < GW_WORD_BITS; x++) {
            text[x] = (uint8_t)(symbol ^ (1U << random_below(12)));
            same |= text[x] == symbol ? gw_bit(x) : 0;
        }
        CHECK_EQUAL(gw_match(text, (char)symbol), same);
        CHECK_EQUAL(gw_match_portable(text, (char)symbol), same);
    }
}

static void expanding_gives_each_cell_its_symbol(void)
{
    const uint8_t symbols[4] = {'?', '.', '#', '*'};
    for (uint32_t round = 0; round < 2000; round++) {
        const gw_word planes[2] = {random_cells(50), random_cells(50)};
        uint8_t text[GW_WORD_BITS];
        gw_expand(text, planes, symbols);
        for (uint8_t x = 0; x < GW_WORD_BITS; x++)
            CHECK_EQUAL(text[x], symbols[((planes[0] >> x) & 1U) + 2 * ((planes[1] >> x) & 1U)]);
    }
}

int main(void)
{
    RUN(slides_match_single_steps);
    RUN(counts_and_ends_match_a_scan);
    RUN(vector_and_portable_matching_agree_with_a_scan);
    RUN(expanding_gives_each_cell_its_symbol);
    return check_finish();
}
