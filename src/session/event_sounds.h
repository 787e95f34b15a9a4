/* The sound that each game event makes, as heard from where a player stands. */
#ifndef DIMHALL_SESSION_EVENT_SOUNDS_H
#define DIMHALL_SESSION_EVENT_SOUNDS_H

#include "audio/audio.h"
#include "game/game.h"

void event_sounds_play(Audio *audio, const Level *level, const GameEvent *event,
                       const Player *player);

#endif
