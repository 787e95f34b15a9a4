/* The map, with a cursor, and travel by keys or mouse. The game goes on behind it. */
#ifndef DIMHALL_SCREENS_PLAY_MAP_SCREEN_H
#define DIMHALL_SCREENS_PLAY_MAP_SCREEN_H

#include "screens/screen.h"
#include "ui/automap.h"

extern const ScreenDef map_screen;

/* What a map screen is showing. */
Automap map_screen_automap(const Screen *screen);

/* Acts on the keys to explore and to go to the stairs, which need no map. False for any other. */
bool map_screen_take_travel_key(const ScreenContext *context, const ScreenKey *key);

#endif
