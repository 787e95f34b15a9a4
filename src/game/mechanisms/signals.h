/*
 * Signals. Once in each tick every sender is asked whether it has sent, and then every hearer reads
 * the count. So nothing else need report to this module, and a loop takes one step in each tick.
 */
#ifndef DIMHALL_GAME_MECHANISMS_SIGNALS_H
#define DIMHALL_GAME_MECHANISMS_SIGNALS_H

#include "game/game_state.h"
#include "level/mechanisms.h"

enum {
    SIGNALS_MAX_SENT_TICKS = LEVEL_MAX_DELAY_SECONDS * GAME_TICKS_PER_SECOND,
    SIGNALS_NOT_COMING = -1,
};

/* Puts the mechanisms of a new game as they begin. */
void signals_init(Game *game);

/* Brings the level as it stands into step with the mechanisms of a loaded game. */
void signals_restore(World *world);

void signals_tick(Game *game);

/* Fills the table from the senders as they stand. */
void signals_count(const Game *game, SignalTable *table);

/* 0 if it hears now, and SIGNALS_NOT_COMING while its signal is off. */
int signals_ticks_until_heard(const SignalTable *table, const Mechanism *hearer);

/* True if a signal is on that something, or a goal, will hear only after a delay. */
bool signals_are_delayed(const Game *game);

/* NULL for an enemy that neither sends nor hears. */
const Mechanism *signals_mechanism_of_enemy(const Game *game, const Enemy *enemy);

/* True if what is on the tile has a signal to send, and has not sent it. */
static inline bool signals_is_unsent(const World *world, TileCoord coord)
{
    const Mechanism *mechanism = level_mechanism(world->level, coord);

    return mechanism != NULL && mechanism->sends != NO_SIGNAL &&
           !world_mechanism(world, coord)->has_sent;
}

/* True if some exit is still shut for want of a signal. */
bool signals_hold_exit(const World *world);

#endif
