// A maze game for an 8-bit board: four ghosts chase the player, through the side tunnel too. It
// plays a demo, and then takes keys from the serial monitor at 115200 baud: w, a, s and d move.
// Each key is a frame. All use of gridwave is in paths.cpp.
#include "paths.h"

const char demo[] PROGMEM = "wwwwaaaaaaaaaaaaawwwwddddwwaawwwddwwww";

Place player = {7, 18};
Place ghosts[] = {{1, 1}, {26, 29}, {1, 29}, {13, 14}};
unsigned int catches;
unsigned long slowest_frame;

void move_player(char key)
{
    Place to = player;
    to.x = (to.x + WIDTH + (key == 'd') - (key == 'a')) % WIDTH;
    to.y += (key == 's') - (key == 'w');
    if (tile_at(to) != WALL)
        player = to;
}

void print_place(Place place)
{
    Serial.print(' ');
    Serial.print(place.x);
    Serial.print(',');
    Serial.print(place.y);
}

void play_frame(char key)
{
    const unsigned long began = micros();
    move_player(key);
    find_ways_to(player);
    for (Place &ghost : ghosts) {
        ghost = step_from(ghost);
        catches += ghost.x == player.x && ghost.y == player.y;
    }
    const unsigned long took = micros() - began;
    if (took > slowest_frame)
        slowest_frame = took;

    Serial.print(F("player"));
    print_place(player);
    Serial.print(F(" ghosts"));
    for (const Place &ghost : ghosts)
        print_place(ghost);
    Serial.print(F(" catches "));
    Serial.println(catches);
}

void print_time(const __FlashStringHelper *what, unsigned long microseconds)
{
    Serial.print(what);
    Serial.print(microseconds);
    Serial.println(F(" us"));
}

void setup()
{
    Serial.begin(115200);
    const unsigned long began = micros();
    load_level();
    print_time(F("loading "), micros() - began);

    for (const char *key = demo; pgm_read_byte(key) != '\0'; key++)
        play_frame(pgm_read_byte(key));
    print_time(F("slowest frame "), slowest_frame);
}

void loop()
{
    if (Serial.available() > 0)
        play_frame(Serial.read());
}
