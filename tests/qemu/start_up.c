/* Shows whether static variables start right in RAM that was full of junk. */
#include <stdint.h>

int puts(const char *text);

static volatile uint32_t given[2] = {0x12345678, 0x9ABCDEF0};
static volatile uint8_t zeroed[101];

int main(void)
{
    uint8_t junk = 0;
    for (uint32_t i = 0; i < sizeof zeroed; i++)
        junk |= zeroed[i];
    /* cppcheck-suppress knownConditionTrueFalse */
    puts(junk == 0 && given[0] == 0x12345678 && given[1] == 0x9ABCDEF0 ? "right" : "wrong");
    return 123;
}
