/* What the game sounds like from where the player stands, and when it may be heard at all. */
#ifndef DIMHALL_APP_EVENT_SOUNDS_H
#define DIMHALL_APP_EVENT_SOUNDS_H

#include "app/play.h"

void earshot_play(Audio *audio, const Level *level, const GameEvent *event, const Player *player);

/* Starts or silences the sound to suit the play's state, and writes what is due. */
void earshot_update(Play *play, Micros now);

#endif
