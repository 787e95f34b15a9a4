/*
 * What a level's mechanisms are to each other. A signal is a row in a table: it counts its senders
 * and those that have sent, and whatever hears it reads that row. The rules and the explorer share
 * this, so what is proved is what is played.
 */
#ifndef DIMHALL_LEVEL_MECHANISMS_H
#define DIMHALL_LEVEL_MECHANISMS_H

#include "level/level.h"

typedef struct {
    int senders, sent;
    int absent; /* senders that may not be in this game, such as the enemies of a higher skill */
    int first_ticks, last_ticks; /* since the first and the last of them sent; 0 to the explorer */
} SignalCount;

/* Starts zeroed. */
typedef struct {
    SignalCount counts[LEVEL_MAX_SIGNALS + 1];
} SignalTable;

/*
 * True if the signal is on, whatever the delay of the hearer. One whose senders are all absent
 * counts as sent, so that the level can still be won.
 */
static inline bool signal_table_is_on(const SignalTable *table, const Mechanism *mechanism)
{
    const SignalCount count = table->counts[mechanism->hears];

    if (mechanism->hears == NO_SIGNAL || count.senders == 0)
        return mechanism->hears != NO_SIGNAL && count.absent > 0;
    return mechanism->needs_all ? count.sent == count.senders : count.sent > 0;
}

static inline int mechanism_index(const Level *level, const Mechanism *mechanism)
{
    return (int)(mechanism - level->mechanisms);
}

/* True for a lift or a secret wall that hears a signal, whose floors move. */
static inline bool mechanism_moves_floor(const Mechanism *mechanism)
{
    return mechanism->kind == MECHANISM_LIFT || mechanism->kind == MECHANISM_SECRET;
}

/* True if its signal can close a way, so that taking the signal back may open one. */
static inline bool mechanism_can_shut(const Mechanism *mechanism)
{
    return mechanism->kind == MECHANISM_LIFT || mechanism->begins_open;
}

/* True for a lift that no signal works, which comes to a player and carries them. */
static inline bool mechanism_is_free_lift(const Mechanism *mechanism)
{
    return mechanism != NULL && mechanism->kind == MECHANISM_LIFT && mechanism->hears == NO_SIGNAL;
}

/*
 * Works out what follows from the mechanisms, once the tiles have their heights. Returns NULL, or
 * one that does not suit its tile, such as a lift that would crush its rider.
 */
const Mechanism *mechanisms_derive(Level *level);

/*
 * Puts the floor of a lift or a secret wall at a height in eighths, in a level_copy of `design`. A
 * lift of water is a sluice, and is dry at its lower end.
 */
void mechanisms_move_floor(Level *copy, const Level *design, const Mechanism *mechanism,
                           int height);

#endif
