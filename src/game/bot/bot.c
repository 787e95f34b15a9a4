#include "game/bot/bot.h"

#include "game/opponents.h"
#include "game/raycast.h"
#include "game/shadow_lock.h"
#include "game/weapons.h"

enum { REPLAN_TICKS = 20, DODGING_TICKS = 45, STUCK_TICKS = 180 * GAME_TICKS_PER_SECOND };
enum { WATCH_TILES = 12, FIRING_TILES = 9, DODGING_TILES = 6, MELEE_TILES = 3 };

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
    enum { IDLE_RATE_WITH_NO_GOAL = 60 };
    const int progress = player->inventory.score + game->stats.secrets + game->world.seen_count;
    const int idle_rate = bot->goal.cost == FLOOD_UNREACHED ? IDLE_RATE_WITH_NO_GOAL : 1;

    bot->idle_ticks =
        progress == bot->progress ? int_min(bot->idle_ticks + idle_rate, STUCK_TICKS) : 0;
    bot->progress = progress;
}

static void replan(Bot *bot, const Game *game, const Player *player)
{
    route_stop(&bot->follower);
    route_find_reachable(&bot->follower, &game->world, player, false);
    bot->goal = bot_goal_choose(game, player, &bot->follower.flood);
    route_add(&bot->follower, bot->goal.coord);

    /* Surveying a vast maze is costly, and nothing in one changes, so it is done less often. */
    bot->replan_ticks = REPLAN_TICKS + bot->follower.flood.count / LEVEL_MAX_SIDE;
    if (bot->follower.length > 1 && world_door(&game->world, bot->follower.route[1]) != NULL)
        bot->replan_ticks *= 2;
}

/* The nearest opponent in sight, counting one asleep as further off. Not alive if there is none. */
static Opponent choose_opponent(const Game *game, const Player *player)
{
    Fixed min_rank = (player->inventory.ammo > 0 ? WATCH_TILES : MELEE_TILES) * FIXED_ONE;
    Opponent chosen = {.is_alive = false};

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);
        const Fixed gap = vec_chebyshev_distance(player->position, opponent.position);
        const Fixed rank = opponent.is_awake ? gap : gap * 3 / 2;

        if (opponent.is_alive && rank < min_rank &&
            raycast_is_clear(&game->world, player->position, opponent.position)) {
            min_rank = rank;
            chosen = opponent;
        }
    }
    return chosen;
}

/* People play through a laggy link, so in a deathmatch the bot reacts late and fires in bursts. */
static bool holds_fire(const Bot *bot, const Game *game)
{
    enum { REACTION_TICKS = 35, BURST_TICKS = 30 };

    return game->mode == GAME_DEATHMATCH &&
           bot->ticks_in_sight % (REACTION_TICKS + BURST_TICKS) < REACTION_TICKS;
}

static bool should_fire(const Bot *bot, const Game *game, const Player *player, int target)
{
    const bool is_ready_this_tick = player->cooldown_ticks <= 1;

    if (target == NO_OPPONENT || !is_ready_this_tick || holds_fire(bot, game))
        return false;

    const Vec position = opponents_get(game, player, target).position;
    return vec_chebyshev_distance(player->position, position) < FIRING_TILES * FIXED_ONE;
}

static Command fight(Bot *bot, const Game *game, const Player *player, Opponent opponent)
{
    const int target = weapons_find_target(game, player);
    const int tiles = fixed_floor(vec_chebyshev_distance(player->position, opponent.position));
    Command command =
        route_steer_looking_at(&bot->follower, &game->world, player, opponent.position);

    if (tiles < DODGING_TILES && player->inventory.ammo > 0 && !bot->goal.is_urgent) {
        if (player->pace == PACE_STILL || game->ticks % DODGING_TICKS == 0)
            bot->dodge = -bot->dodge;
        command.forward = (int8_t)(tiles < MELEE_TILES ? -SPEED_RUN : 0);
        /* Stepping aside before it has taken aim could lose sight of the opponent for ever. */
        command.strafe =
            (int8_t)(tiles < MELEE_TILES || target == NO_OPPONENT ? 0 : bot->dodge * SPEED_RUN);
        bot->replan_ticks = 0;
    }
    command.fire = should_fire(bot, game, player, target);
    return command;
}

static Command pursue_goal(Bot *bot, const Game *game, const Player *player)
{
    const BotGoal *goal = &bot->goal;

    if (!goal->needs_use || !coord_equal(coord_of(player->position), goal->coord))
        return route_steer(&bot->follower, &game->world, player);

    const bool faces = compass_nearest(player->facing) == goal->facing;
    if (faces)
        bot->replan_ticks = 0;
    return (Command){.turn =
                         route_turn_to(player, coord_centre(coord_step(goal->coord, goal->facing))),
                     .use = faces};
}

/* Presses at the very match, but steps back out of the lock when an awake opponent is in sight. */
static Command pick_lock(const ShadowLock *shadow_lock, Opponent opponent)
{
    const bool is_threatened = opponent.is_alive && opponent.is_awake;

    return (Command){.forward = (int8_t)(is_threatened ? -SPEED_WALK : 0),
                     .use = shadow_lock->fall_ticks == shadow_lock_fall_ticks(shadow_lock)};
}

Command bot_command(Bot *bot, const Game *game, const Player *player)
{
    const Opponent opponent = choose_opponent(game, player);

    note_progress(bot, game, player);
    bot->ticks_in_sight = opponent.is_alive ? (bot->ticks_in_sight + 1) % GAME_MAX_TICKS : 0;
    if (!player_is_alive(player)) {
        bot->replan_ticks = 0;
        return (Command){0};
    }
    if (player->shadow_lock.state != SHADOW_LOCK_NONE)
        return pick_lock(&player->shadow_lock, opponent);
    bot->replan_ticks--;
    if (bot->replan_ticks <= 0)
        replan(bot, game, player);
    if (opponent.is_alive)
        return fight(bot, game, player, opponent);
    return pursue_goal(bot, game, player);
}
