#include "game/bot/bot.h"

#include "game/opponents.h"
#include "game/raycast.h"
#include "game/shadow_lock.h"
#include "game/weapons.h"

enum { THINKING_TICKS = 20, DODGING_TICKS = 45, STUCK_TICKS = 180 * GAME_TICKS_PER_SECOND };
enum { WATCH_CELLS = 12, FIRING_CELLS = 9, DUEL_CELLS = 6, BRAWL_CELLS = 3 };

void bot_init(Bot *bot, const Level *level)
{
    *bot = (Bot){.dodge = 1};
    route_init(&bot->follower, level);
}

void bot_free(Bot *bot)
{
    route_free(&bot->follower);
}

bool bot_is_stuck(const Bot *bot)
{
    return bot->idle_ticks >= STUCK_TICKS;
}

static void note_progress(Bot *bot, const Game *game, const Player *player)
{
    enum { HOPELESS_PACE = 60 };
    const int progress = player->inventory.score + game->stats.secrets + game->world.seen_count;
    const int pace = bot->errand.cost == FLOOD_UNREACHED ? HOPELESS_PACE : 1;

    bot->idle_ticks = progress == bot->progress ? int_min(bot->idle_ticks + pace, STUCK_TICKS) : 0;
    bot->progress = progress;
}

static void think(Bot *bot, const Game *game, const Player *player)
{
    route_stop(&bot->follower);
    route_survey(&bot->follower, &game->world, player, false);
    bot->errand = bot_goal_choose(game, player, &bot->follower.flood);
    route_add(&bot->follower, bot->errand.stand);

    /* A survey of a vast maze is dear, and nothing in one changes. */
    bot->timeout = THINKING_TICKS + bot->follower.flood.count / LEVEL_MAX_SIDE;
    if (bot->follower.length > 1 && world_door(&game->world, bot->follower.route[1]) != NULL)
        bot->timeout *= 2;
}

/* The nearest in sight, counting those who sleep as further off. */
static Opponent choose_foe(const Game *game, const Player *player)
{
    Fixed min = (player->inventory.ammo > 0 ? WATCH_CELLS : BRAWL_CELLS) * FIXED_ONE;
    Opponent chosen = {.is_alive = false};

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);
        const Fixed gap = vec_gap(player->position, opponent.position);
        const Fixed rank = opponent.is_awake ? gap : gap * 3 / 2;

        if (opponent.is_alive && rank < min &&
            raycast_is_clear(&game->world, player->position, opponent.position)) {
            min = rank;
            chosen = opponent;
        }
    }
    return chosen;
}

/* People have a link between their eyes and their keys. Against them it is slow, and rests. */
static bool holds_fire(const Bot *bot, const Game *game)
{
    enum { REACTION_TICKS = 35, BURST_TICKS = 30 };

    return game->mode == GAME_DEATHMATCH &&
           bot->ticks_in_sight % (REACTION_TICKS + BURST_TICKS) < REACTION_TICKS;
}

static Command fight(Bot *bot, const Game *game, const Player *player, Opponent opponent)
{
    const int target = weapons_target(game, player);
    const int cells = fixed_floor(vec_gap(player->position, opponent.position));
    Command command = route_sidle(&bot->follower, &game->world, player, opponent.position);

    if (cells < DUEL_CELLS && player->inventory.ammo > 0 && !bot->errand.urgent) {
        if (player->pace == PACE_STILL || game->ticks % DODGING_TICKS == 0)
            bot->dodge = -bot->dodge;
        command.forward = (int8_t)(cells < BRAWL_CELLS ? -1 : 0);
        /* Stepping aside before it has taken aim could lose sight of the foe for ever. */
        command.strafe = (int8_t)(cells < BRAWL_CELLS || target < 0 ? 0 : bot->dodge);
        command.run = true;
        bot->timeout = 0;
    }
    command.fire = target >= 0 && player->attack <= 1 && !holds_fire(bot, game) &&
                   vec_gap(player->position, opponents_get(game, player, target).position) <
                       FIRING_CELLS * FIXED_ONE;
    return command;
}

static Command run_errand(Bot *bot, const Game *game, const Player *player)
{
    const BotGoal *errand = &bot->errand;

    if (!errand->uses || !coord_equal(coord_of(player->position), errand->stand))
        return route_steer(&bot->follower, &game->world, player);

    const bool faces = compass_nearest(player->facing) == errand->way;
    if (faces)
        bot->timeout = 0;
    return (Command){
        .turn = route_turn_to(player, coord_centre(coord_step(errand->stand, errand->way))),
        .use = faces};
}

Command bot_command(Bot *bot, const Game *game, const Player *player)
{
    const ShadowLock *shadow_lock = &player->shadow_lock;
    const Opponent opponent = choose_foe(game, player);

    note_progress(bot, game, player);
    bot->ticks_in_sight = opponent.is_alive ? (bot->ticks_in_sight + 1) % GAME_MAX_TICKS : 0;
    if (!player_is_alive(player)) {
        bot->timeout = 0;
        return (Command){0};
    }
    if (shadow_lock->state != SHADOW_LOCK_NONE)
        return (Command){.forward = (int8_t)(opponent.is_alive && opponent.is_awake ? -1 : 0),
                         .use = shadow_lock->fall == shadow_lock_fall_ticks(shadow_lock)};
    if (--bot->timeout <= 0)
        think(bot, game, player);
    return opponent.is_alive ? fight(bot, game, player, opponent) : run_errand(bot, game, player);
}
