// A tile game for an 8-bit board: eight monsters chase the player through a dungeon with doors.
// It plays a demo, and then takes keys from the serial monitor at 115200 baud: w, a, s and d move,
// and c closes the last door. Each key is a frame. All use of gridwave is in paths.cpp.
#include "paths.h"

const char demo[] PROGMEM = "sssssdddsscssddddsssdddddddddddddddddddddddddddddd"
                            "ddddddcddddddddwwwwwwaaaaaawwwaaaaaaaa";

Place player = {3, 3};
Place monsters[] = {{11, 7}, {4, 16}, {30, 6}, {36, 8}, {38, 20}, {32, 25}, {40, 12}, {35, 22}};
Place last_door;
unsigned int bites;
unsigned long slowest_frame;

bool same(Place a, Place b)
{
    return a.x == b.x && a.y == b.y;
}

bool has_monster(Place place)
{
    for (const Place &monster : monsters) {
        if (same(monster, place))
            return true;
    }
    return false;
}

void move_player(char key)
{
    if (key == 'c' && tile_at(last_door) == DOOR && !same(player, last_door) &&
        !has_monster(last_door))
        set_door(last_door, false);

    Place to = player;
    to.x += (key == 'd') - (key == 'a');
    to.y += (key == 's') - (key == 'w');
    const char tile = tile_at(to);
    if (tile == WALL || tile == WATER)
        return;
    if (tile == DOOR) {
        set_door(to, true);
        last_door = to;
    }
    player = to;
}

void move_monsters()
{
    find_ways_to(player);
    for (Place &monster : monsters) {
        const Place to = step_from(monster);
        if (same(to, player))
            bites++;
        else if (!has_monster(to))
            monster = to;
    }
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
    move_monsters();
    const unsigned long took = micros() - began;
    if (took > slowest_frame)
        slowest_frame = took;

    Serial.print(F("player"));
    print_place(player);
    Serial.print(F(" monsters"));
    for (const Place &monster : monsters)
        print_place(monster);
    Serial.print(F(" bites "));
    Serial.println(bites);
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
