/* The sound that each game event makes, as heard from where a player stands. */
#ifndef DIMHALL_SESSION_EVENT_SOUNDS_H
#define DIMHALL_SESSION_EVENT_SOUNDS_H

#include "audio/audio.h"
#include "game/game.h"

/* Plays the level's own clip for the event if it has one, or else one of the game's sounds. */
void event_sounds_play(Audio *audio, const Level *level, const GameEvent *event,
                       const Player *player);

#endif
