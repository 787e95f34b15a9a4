/* Words for what gave a wound. */
#ifndef DIMHALL_UI_CAUSE_TEXT_H
#define DIMHALL_UI_CAUSE_TEXT_H

#include "base/player_name.h"
#include "game/game.h"

enum { CAUSE_TEXT_CAPACITY = 96 };

/* A word or two, for beside a mark. It lasts as long as the game. */
const char *cause_text_label(const Game *game, Cause cause);

/* A sentence such as "Shot by a sentry". `names` is by seat, and NULL outside a room. */
void cause_text_describe_death(const Game *game, Cause cause, const PlayerName names[],
                               char text[CAUSE_TEXT_CAPACITY]);

#endif
