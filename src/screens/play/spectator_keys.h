/* The keys of one who looks on: they steer a recording, or change whose game is watched. */
#ifndef DIMHALL_SCREENS_PLAY_SPECTATOR_KEYS_H
#define DIMHALL_SCREENS_PLAY_SPECTATOR_KEYS_H

#include "screens/screen.h"

/* False if the key means nothing to a spectator. */
bool spectator_keys_take(const ScreenContext *context, const ScreenKey *key);

#endif
