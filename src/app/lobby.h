/* The pages that lead to a room, or to one of the host's own levels. */
#ifndef DIMHALL_APP_LOBBY_H
#define DIMHALL_APP_LOBBY_H

#include "app/pages.h"

/* In a choice of level, this stands for the game's own. */
enum { LOBBY_DEFAULT_LEVEL = -1 };

/* Finds what the pages list. */
void lobby_survey(Play *play);

void lobby_build_rooms(const Play *play, Menu *menu);
void lobby_build_levels(const Play *play, Menu *menu);
void lobby_build_name(const Play *play, Menu *menu);

/* For VERB_JOIN, VERB_COOP, VERB_DEATHMATCH and VERB_LEVEL. */
void lobby_perform(Play *play, Choice choice);

#endif
