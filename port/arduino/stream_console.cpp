#include "stream_console.h"

#include "polled.h"

static Stream *line;
static size_t line_holds;

void console_begin(Stream &stream, size_t holds, void *arena, size_t arena_size)
{
    line = &stream;
    line_holds = holds;
    polled_begin(arena, arena_size);
}

void console_serve()
{
    polled_serve();
}

int line_read()
{
    return line->read();
}

void line_write(uint8_t byte)
{
    line->write(byte);
}

bool line_is_full()
{
    return line_holds != 0 && static_cast<size_t>(line->available()) >= line_holds;
}

void line_yield()
{
    yield();
    /* Under an RTOS, only a delay lets the idle task run and feed the watchdog. */
    static unsigned long rested_at;
    if (millis() - rested_at >= 1000) {
        delay(1);
        rested_at = millis();
    }
}
