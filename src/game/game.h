/* The rules. Integers only, and no clock: the same commands always give the same game. */
#ifndef DIMHALL_GAME_GAME_H
#define DIMHALL_GAME_GAME_H

#include "base/rng.h"
#include "game/actors.h"
#include "game/events.h"
#include "game/world.h"
#include "level/flood_fill.h"

enum {
    GAME_TICKS_PER_SECOND = 50,
    GAME_MAX_PLAYERS = 8,
    GAME_MAX_PROJECTILES = 64,
    GAME_MAX_EVENTS = 64,
    GAME_MAX_TICKS = 2000000000, /* the clock stops there */
    GAME_DYING_TICKS = 60,
};

#define GAME_TICK (SECOND / GAME_TICKS_PER_SECOND)

/* What one player wants during one tick. */
typedef struct {
    int8_t forward; /* -1, 0 or 1 */
    int8_t strafe;  /* 1 is to the right */
    Angle turn;     /* clockwise on the map; wraps for the other way */
    bool run, fire, use;
    uint8_t weapon; /* a WeaponKind to take up, plus one; or 0 */
} Command;

/* For two that fall in one tick: the later walk, with the turns and presses of both. */
Command command_merge(Command earlier, Command later);

typedef enum { GAME_SOLO, GAME_COOP, GAME_DEATHMATCH, GAME_MODE_COUNT } GameMode;

/* In the order of GameMode, then NULL. */
extern const char *const game_mode_names[];

typedef enum { PHASE_PLAYING, PHASE_WON, PHASE_LOST, PHASE_COUNT } Phase;

typedef struct {
    int kills, secrets, treasure;
} FloorStats;

typedef struct {
    int skill;
    uint64_t seed;
    Inventory inventory;
} GameSetup;

typedef struct {
    World world;
    Player players[GAME_MAX_PLAYERS];
    int player_count;
    Enemy *enemies;
    int enemy_count;
    Item *items; /* with room for every enemy to drop one */
    int item_count;
    Projectile projectiles[GAME_MAX_PROJECTILES];
    int projectile_count;

    GameMode mode;
    int skill;
    Rng rng;
    int ticks;
    Phase phase;
    ExitKind exit; /* by which it was won */
    FloorStats stats;

    /* None of this outlasts a tick, so none of it is saved. */
    GameEvent events[GAME_MAX_EVENTS];
    int event_count;
    int acting; /* the seat that events are put down to */
    Flood flood;
    bool flood_is_scent;
} Game;

/* What a new game begins with. */
GameSetup game_setup(int skill, uint64_t seed);

/* One player, at the level's start. The level must outlive the game. */
void game_init(Game *game, const Level *level, GameSetup setup);

/* Safe on a zeroed game. */
void game_free(Game *game);

/* Advances by GAME_TICK, given one command per player. Does nothing once the level is over. */
void game_tick(Game *game, const Command commands[]);

/* True if no fight, door or lock is under way, so that ticks may be run late and in batches. */
bool game_is_calm(const Game *game);

/* Events past the limit are dropped. */
static inline void game_emit(Game *game, GameEventKind kind, Vec where, int detail)
{
    if (game->event_count < GAME_MAX_EVENTS)
        game->events[game->event_count++] = (GameEvent){kind, where, detail, game->acting};
}

enum { GAME_ROLL_LIMIT = 256 };

/* From 0 to 255: the die that the rules of combat are written for. */
static inline int game_roll(Game *game)
{
    return rng_below(&game->rng, GAME_ROLL_LIMIT);
}

#endif
