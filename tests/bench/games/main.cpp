// Stands in for the core's main, to tell how deep the stack went in the demo, which setup plays.
#include <Arduino.h>

extern uint8_t __heap_start;

int main()
{
    const uint8_t UNUSED = 0xA5;
    for (volatile uint8_t *byte = &__heap_start; byte < reinterpret_cast<uint8_t *>(SP); byte++)
        *byte = UNUSED;
    init();
    setup();
    const volatile uint8_t *deepest = &__heap_start;
    while (*deepest == UNUSED)
        deepest++;
    Serial.print(F("stack "));
    Serial.println(RAMEND + 1 - reinterpret_cast<uintptr_t>(deepest));
    for (;;)
        loop();
}
