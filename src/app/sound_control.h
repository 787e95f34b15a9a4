/* Decides which tune plays, and when there may be any sound at all. */
#ifndef DIMHALL_APP_SOUND_CONTROL_H
#define DIMHALL_APP_SOUND_CONTROL_H

#include "screens/frontend.h"

/* Starts or silences the sound to suit the screens and the settings, and writes what is due. */
void sound_control_update(Frontend *frontend, Micros now);

#endif
