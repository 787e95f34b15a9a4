/* Keeps a player's session saved in an automatic slot of its own. */
#ifndef DIMHALL_SESSION_AUTOSAVE_H
#define DIMHALL_SESSION_AUTOSAVE_H

#include "campaign/save_slots.h"
#include "session/session.h"

typedef struct {
    SaveSlots *slots; /* borrowed */
    Session *session; /* borrowed */
    int slot;         /* locked; or NO_SLOT */
    int ticks_unsaved;
    Hash saved_state; /* of the game as it was last saved or loaded, in any slot */
} Autosave;

void autosave_init(Autosave *autosave, SaveSlots *slots, Session *session);

/* True for a player's solo game that is under way, if there is a directory to save in. */
bool autosave_applies(const Autosave *autosave);

/* Saves to `slot` from now on, and releases the slot that it had. `slot` is locked, or NO_SLOT. */
void autosave_use_slot(Autosave *autosave, int slot);

/* Finds a slot if one is needed, as save_slots_claim does. False if none could be had. */
bool autosave_claim_slot(Autosave *autosave);

/* True if the game should be saved but every slot is another run's. */
bool autosave_lacks_slot(const Autosave *autosave);

/* Says that the game as it stands is in some slot, so that leaving it would lose nothing. */
void autosave_mark_saved(Autosave *autosave);

/* Says that some save has been deleted, which may have been the only copy of the game. */
void autosave_forget_saved(Autosave *autosave);

/* Saves now, if it applies. False if the game as it stands is then in no slot. */
bool autosave_write(Autosave *autosave, Error *error);

/* Counts a tick of play. True once a minute has gone unsaved. */
bool autosave_count_tick(Autosave *autosave);

/* Deletes the save of a run that is finished, and gives up the slot. */
void autosave_discard(Autosave *autosave);

/* True if another process is waiting to continue this run, which has therefore been saved. */
bool autosave_hand_over(Autosave *autosave);

#endif
