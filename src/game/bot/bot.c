#include "game/bot/bot.h"

#include "game/raycast.h"
#include "game/opponents.h"
#include "game/rules.h"
#include "game/shadow_lock.h"
#include "game/weapons.h"

enum { THINKING_TICKS = 20, DODGING_TICKS = 45, STUCK_TICKS = 180 * GAME_TICKS_PER_SECOND };
enum { WATCH_CELLS = 12, FIRING_CELLS = 9, DUEL_CELLS = 6, BRAWL_CELLS = 3 };

void bot_init(Bot *bot, const Level *level)
{
    *bot = (Bot){.dodge = 1};
    pilot_init(&bot->pilot, level);
}

void bot_free(Bot *bot)
{
    pilot_free(&bot->pilot);
}

bool bot_is_stuck(const Bot *bot)
{
    return bot->idle_ticks >= STUCK_TICKS;
}

static void note_progress(Bot *bot, const Game *game, const Player *player)
{
    enum { HOPELESS_PACE = 60 };
    const int progress = player->kit.score + game->deeds.secrets + game->world.seen_count;
    const int pace = bot->errand.cost == FLOOD_UNREACHED ? HOPELESS_PACE : 1;

    bot->idle_ticks = progress == bot->progress ? int_min(bot->idle_ticks + pace, STUCK_TICKS) : 0;
    bot->progress = progress;
}

static void think(Bot *bot, const Game *game, const Player *player)
{
    pilot_stop(&bot->pilot);
    pilot_survey(&bot->pilot, &game->world, player, false);
    bot->errand = errand_choose(game, player, &bot->pilot.flood);
    pilot_add(&bot->pilot, bot->errand.stand);

    /* A survey of a vast maze is dear, and nothing in one changes. */
    bot->patience = THINKING_TICKS + bot->pilot.flood.count / LEVEL_MOST_SIDE;
    if (bot->pilot.length > 1 && world_door(&game->world, bot->pilot.route[1]) != NULL)
        bot->patience *= 2;
}

/* The nearest in sight, counting those who sleep as further off. */
static Foe choose_foe(const Game *game, const Player *player)
{
    Fixed least = (player->kit.ammo > 0 ? WATCH_CELLS : BRAWL_CELLS) * FIXED_ONE;
    Foe chosen = {.is_alive = false};

    for (int i = 0; i < foes_count(game); i++) {
        const Foe foe = foes_get(game, player, i);
        const Fixed gap = vec_gap(player->position, foe.position);
        const Fixed rank = foe.is_awake ? gap : gap * 3 / 2;

        if (foe.is_alive && rank < least &&
            cast_is_clear(&game->world, player->position, foe.position)) {
            least = rank;
            chosen = foe;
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

static Command fight(Bot *bot, const Game *game, const Player *player, Foe foe)
{
    const int target = weapons_target(game, player);
    const int cells = fixed_floor(vec_gap(player->position, foe.position));
    Command command = pilot_sidle(&bot->pilot, &game->world, player, foe.position);

    if (cells < DUEL_CELLS && player->kit.ammo > 0 && !bot->errand.urgent) {
        if (player->pace == PACE_STILL || game->ticks % DODGING_TICKS == 0)
            bot->dodge = -bot->dodge;
        command.forward = (int8_t)(cells < BRAWL_CELLS ? -1 : 0);
        /* Stepping aside before it has taken aim could lose sight of the foe for ever. */
        command.strafe = (int8_t)(cells < BRAWL_CELLS || target < 0 ? 0 : bot->dodge);
        command.run = true;
        bot->patience = 0;
    }
    command.fire = target >= 0 && player->attack <= 1 && !holds_fire(bot, game) &&
                   vec_gap(player->position, foes_get(game, player, target).position) <
                       FIRING_CELLS * FIXED_ONE;
    return command;
}

static Command run_errand(Bot *bot, const Game *game, const Player *player)
{
    const Errand *errand = &bot->errand;

    if (!errand->uses || !spot_equal(spot_of(player->position), errand->stand))
        return pilot_steer(&bot->pilot, &game->world, player);

    const bool faces = compass_nearest(player->facing) == errand->way;
    if (faces)
        bot->patience = 0;
    return (Command){.turn =
                         pilot_turn_to(player, spot_centre(spot_step(errand->stand, errand->way))),
                     .use = faces};
}

Command bot_command(Bot *bot, const Game *game, const Player *player)
{
    const Puzzle *puzzle = &player->puzzle;
    const Foe foe = choose_foe(game, player);

    note_progress(bot, game, player);
    bot->ticks_in_sight = foe.is_alive ? (bot->ticks_in_sight + 1) % GAME_MOST_TICKS : 0;
    if (!player_is_alive(player)) {
        bot->patience = 0;
        return (Command){0};
    }
    if (puzzle->state != PUZZLE_NONE)
        return (Command){.forward = (int8_t)(foe.is_alive && foe.is_awake ? -1 : 0),
                         .use = puzzle->fall == shadow_fall_ticks(puzzle)};
    if (--bot->patience <= 0)
        think(bot, game, player);
    return foe.is_alive ? fight(bot, game, player, foe) : run_errand(bot, game, player);
}
