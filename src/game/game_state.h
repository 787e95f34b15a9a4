/* The state of a game. The rules include this, and game.h is their front for other layers. */
#ifndef DIMHALL_GAME_GAME_STATE_H
#define DIMHALL_GAME_GAME_STATE_H

#include "base/rng.h"
#include "game/actors.h"
#include "game/command.h"
#include "game/events.h"
#include "game/light/light_field.h"
#include "game/world/world.h"
#include "level/flood_fill.h"

enum {
    GAME_TICKS_PER_SECOND = 50,
    GAME_MAX_PLAYERS = 8,
    GAME_MAX_PROJECTILES = 64,
    GAME_MAX_EVENTS = 64,        /* in one tick */
    GAME_MAX_TICKS = 2000000000, /* Game.ticks stops there */
    GAME_DYING_TICKS = 60,       /* from a player's death until they lose or respawn */
};

/* The length of a tick, in Micros. */
#define GAME_TICK (SECOND / GAME_TICKS_PER_SECOND)

typedef enum { PHASE_PLAYING, PHASE_WON, PHASE_LOST, PHASE_COUNT } Phase;

/* How a boss fights among braziers. See boss.h. */
typedef enum { BOSS_PHASE_STAMP, BOSS_PHASE_CHARGE, BOSS_PHASE_DARK, BOSS_PHASE_COUNT } BossPhase;

/* Counts of enemies killed, secret walls pushed, items of treasure taken and lamps lit. */
typedef struct {
    int kills, secrets, treasure, lamps;
    int worst_loss; /* the most health that a player has lacked after a wound */
} FloorStats;

/* Where a player stood to light the latest great lamp. */
typedef struct {
    bool is_set;
    TileCoord coord;
    Angle facing;
} Checkpoint;

/* One level being played. Owns its arrays, and borrows the level. */
typedef struct {
    World world;
    Player players[GAME_MAX_PLAYERS]; /* by seat */
    int player_count;                 /* of seats, empty ones included */
    Enemy *enemies;
    int enemy_count;
    Lamp *lamps; /* one for each of the level's lamp_spawns */
    Item *items; /* the level's own, then those dropped, with room for one from every enemy */
    int item_count;
    Projectile projectiles[GAME_MAX_PROJECTILES];
    int projectile_count;

    const RuleSet *rule_set; /* borrowed; the same from the beginning of a floor to its end */
    const RuleSet *rules;    /* in force: `rule_set`, or else `changed_rules` */
    RuleSet *changed_rules;  /* by the level and by `rule_lenses`; or NULL */
    unsigned rule_lenses;
    GameMode mode;
    int skill; /* from MIN_SKILL to MAX_SKILL */
    Rng rng;
    int ticks; /* since the level began */
    Phase phase;
    ExitKind exit; /* by which the level was won */
    FloorStats stats;
    Checkpoint checkpoint;
    BossPhase boss_phase;

    LightField light; /* follows from the rest, so it is not saved */

    /* The remaining members matter for one tick only, so they are not saved. */
    GameEvent events[GAME_MAX_EVENTS];
    int event_count;
    int acting_seat;         /* the seat that new events are given, or NO_SEAT */
    Flood flood;             /* working space for noise, chasing and spawning */
    bool flood_is_chase_map; /* `flood` holds this tick's senses_chase_map */
    Flood errand_flood;      /* working space for enemies that go to look, or go back */
    Flood lamp_flood;        /* for lamps_flood; only on a level with darkness */
    int lamp_flood_kind;     /* the LampKind that it was spread from in this tick, or -1 */
} Game;

static inline const ModeDef *game_mode(const Game *game)
{
    return &game->rules->modes[game->mode];
}

static inline const SkillDef *game_skill(const Game *game)
{
    return &game->rules->skills[game->skill - MIN_SKILL];
}

static inline const EnemyDef *enemy_def(const Game *game, const Enemy *enemy)
{
    return &game->rules->enemies[enemy->kind];
}

static inline int enemy_full_health(const Game *game, EnemyKind kind)
{
    return game->rules->enemies[kind].health[game->skill - MIN_SKILL];
}

static inline bool enemy_mimics_statue(const Game *game, const Enemy *enemy)
{
    return enemy->is_asleep && enemy_is_alive(enemy) && enemy_def(game, enemy)->mimics_statue;
}

/* True if the level has dark tiles. On any other, the rules count everything as lit. */
static inline bool game_has_darkness(const Game *game)
{
    return game->light.tiles != NULL;
}

static inline int game_seat_of(const Game *game, const Player *player)
{
    return (int)(player - game->players);
}

/* Reports an event, as the acting seat's. Events past GAME_MAX_EVENTS are dropped. */
static inline void game_emit(Game *game, GameEventKind kind, Vec position, int detail)
{
    if (game->event_count < GAME_MAX_EVENTS)
        game->events[game->event_count++] = (GameEvent){
            .kind = kind, .position = position, .detail = detail, .seat = game->acting_seat};
}

#endif
