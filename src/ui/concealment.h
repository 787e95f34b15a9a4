/* The word on the status bar for how well the dark hides a player. */
#ifndef DIMHALL_UI_CONCEALMENT_H
#define DIMHALL_UI_CONCEALMENT_H

#include "ui/cues.h"

/* A static string, which is empty for one who simply stands in the light. */
const char *concealment_word(const Game *game, const Player *player, const Cues *cues);

#endif
