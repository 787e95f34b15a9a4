/* From floor to floor: new games, deaths, saves and scores. A failure is shown to the player. */
#ifndef DIMHALL_APP_PROGRESS_H
#define DIMHALL_APP_PROGRESS_H

#include "app/play.h"

/* Makes an automatic slot the play's own, or gives up the one that it has. */
void progress_use_slot(Play *play, int slot);

/* Takes over `run`, and frees the one before. One that comes from a slot begins paused. */
void progress_take_up(Play *play, Run *run, Role role, int slot);

/* Takes over a room's new state, and leaves whatever page is open. */
void progress_follow(Play *play, Run *run, bool is_new_round);

/* `source` is as for campaign_open. */
void progress_new_game(Play *play, const char *source, int skill);
void progress_leave_for_title(Play *play);

/* After the tally, and after a death. */
void progress_descend(Play *play);
void progress_retry(Play *play);

void progress_save(Play *play, int slot);
void progress_load(Play *play, int slot);

/* Does nothing, and succeeds, unless a player's game is under way and has somewhere to go. */
bool progress_autosave(Play *play, Error *error);

/* Call it after each tick: it saves every minute, and deals with the end of a floor. */
void progress_tick(Play *play);

#endif
