/* One run through a campaign: where it has got to, and the game on that floor. */
#ifndef DIMHALL_CAMPAIGN_RUN_H
#define DIMHALL_CAMPAIGN_RUN_H

#include "campaign/paths.h"
#include "game/game.h"

/* It points into itself, so it lives on the heap. Both paths are "" in the game's own campaign. */
typedef struct {
    char source[PATH_CAPACITY]; /* absolute, as for campaign_open */
    char map[PATH_CAPACITY];    /* absolute; its art lies beside it */
    int floor, floor_count;
    int64_t id;    /* tells runs apart in the table of scores */
    int seat;      /* that this process plays; not saved */
    Error warning; /* the first about the level, or empty; not saved */
    Level level;
    Game game;
} Quest;

/* Each returns NULL on failure. In the first, floor 0 is the first that there is. The second
 * carries the player's kit down to the next floor. */
Quest *quest_begin(const Paths *paths, const char *source, int floor, GameSetup setup,
                   Error *error);
Quest *quest_descend(const Paths *paths, const Quest *from, Error *error);

/* Safe on NULL. */
void quest_free(Quest *quest);

/* Begins the floor again, healed. With no life left it is a new run, from no score. */
void quest_retry(Quest *quest);

/* Where the exit that was taken leads. LEADS_OUT after the last floor. */
int quest_next_floor(const Quest *quest);

static inline bool quest_is_on_last_floor(const Quest *quest)
{
    return quest_next_floor(quest) == LEADS_OUT;
}

static inline const Player *quest_player(const Quest *quest)
{
    return &quest->game.players[quest->seat];
}

/* A number that no other process or moment gives: for a seed, or an id. */
int64_t quest_fresh_number(void);

#endif
