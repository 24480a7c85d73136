// The gridwave tool on any board with enough memory. Type at it in a terminal at 115200 baud, or
// run `gridwave --port DEVICE route map.txt` on your computer.
#include <gridwave.h>

#include "src/port/arduino/stream_console.h"

// A job's map and its search must fit in this. Give it what RAM you can spare, but leave the stack
// 1.5 KB on an AVR and 3 KB elsewhere.
#ifdef __AVR__
GW_MEMORY(arena, 5000);
#else
GW_MEMORY(arena, 16000);
#endif

// How many unread bytes Serial holds before it drops more, so that the console can report a paste
// that has outrun it. It is 0 for a chip's own USB, which makes the sender wait. A core that is not
// known here is taken to hold very few: raise that if yours holds more.
#if defined(TEENSYDUINO) || defined(ARDUINO_ARCH_RP2040)
const size_t SERIAL_HOLDS = 0;
#elif defined(SERIAL_RX_BUFFER_SIZE)
const size_t SERIAL_HOLDS = SERIAL_RX_BUFFER_SIZE - 1;
#elif defined(ESP32) || defined(ESP8266)
const size_t SERIAL_HOLDS = 255;
#else
const size_t SERIAL_HOLDS = 15;
#endif

void setup()
{
    Serial.begin(115200);
    while (!Serial)
        yield();
    console_begin(Serial, SERIAL_HOLDS, arena, sizeof arena);
}

void loop()
{
    console_serve();
}
