CROSS_SOURCES += tests/avr/serial.c
