/* Faults in the hardest way that the CPU can notice: by running out of stack or, on an AVR, by
 * taking an interrupt that has no handler. */
#include <stdint.h>

int puts(const char *text);

int main(void)
{
#ifdef __AVR__
    __asm__ volatile("jmp 4");
    puts("survived");
#else
    volatile uint8_t too_large[8000];
    too_large[0] = 1;
    puts(too_large[0] == 1 ? "survived" : "survived, oddly");
#endif
    return 0;
}
