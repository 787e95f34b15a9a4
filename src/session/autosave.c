#include "session/autosave.h"

#include "game/game_save.h"

#include <assert.h>

enum { AUTOSAVE_INTERVAL_TICKS = SECONDS_PER_MINUTE * GAME_TICKS_PER_SECOND };

void autosave_init(Autosave *autosave, SaveSlots *slots, Session *session)
{
    *autosave = (Autosave){.slots = slots, .session = session, .slot = NO_SLOT};
}

bool autosave_applies(const Autosave *autosave)
{
    const Session *session = autosave->session;

    return session->role == ROLE_PLAYER && !session->is_trial && !session->is_finished &&
           !session_is_multiplayer(session) && save_slots_exist(autosave->slots);
}

void autosave_use_slot(Autosave *autosave, int slot)
{
    assert(slot == NO_SLOT || slot_is_automatic(slot));
    if (autosave->slot != NO_SLOT && autosave->slot != slot)
        save_slots_unlock(autosave->slots, autosave->slot);
    autosave->slot = slot;
    autosave->ticks_unsaved = 0;
}

bool autosave_lacks_slot(const Autosave *autosave)
{
    return autosave_applies(autosave) && autosave->slot == NO_SLOT;
}

bool autosave_claim_slot(Autosave *autosave)
{
    if (autosave_lacks_slot(autosave))
        autosave->slot = save_slots_claim(autosave->slots, autosave->session->run);
    return !autosave_lacks_slot(autosave);
}

static Hash state_of(const Run *run)
{
    return hash_add(hash_add(game_state_hash(&run->game, SAVE_VERSION), run->floor), run->id);
}

void autosave_mark_saved(Autosave *autosave)
{
    autosave->saved_state = state_of(autosave->session->run);
}

void autosave_forget_saved(Autosave *autosave)
{
    autosave->saved_state = 0;
}

static bool write_to_slot(Autosave *autosave, Error *error)
{
    /* Only an empty slot is looked for, since reading the other saves would hold up a fight. */
    if (autosave->slot == NO_SLOT)
        autosave->slot = save_slots_claim_empty(autosave->slots);
    if (autosave->slot == NO_SLOT)
        return error_set(error, "other runs have all the autosaves");
    session_mark_recording(autosave->session);
    return save_write(autosave->slots->paths, autosave->session->run,
                      save_slots_path(autosave->slots, autosave->slot).text, error);
}

bool autosave_write(Autosave *autosave, Error *error)
{
    autosave->ticks_unsaved = 0;
    if (!autosave_applies(autosave))
        return true;
    if (write_to_slot(autosave, error))
        autosave_mark_saved(autosave);
    return autosave->saved_state == state_of(autosave->session->run);
}

bool autosave_count_tick(Autosave *autosave)
{
    autosave->ticks_unsaved++;
    return autosave->ticks_unsaved >= AUTOSAVE_INTERVAL_TICKS;
}

void autosave_discard(Autosave *autosave)
{
    Error ignored;

    if (autosave->slot != NO_SLOT)
        save_slots_delete(autosave->slots, autosave->slot, &ignored);
    autosave->slot = NO_SLOT;
}

bool autosave_hand_over(Autosave *autosave)
{
    Error ignored;

    if (autosave->slot == NO_SLOT || !save_slots_is_wanted(autosave->slots, autosave->slot))
        return false;
    return autosave_write(autosave, &ignored);
}
