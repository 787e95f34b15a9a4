#include "game/bot/bot.h"

#include "base/memory.h"
#include "game/bot/bot_dodge.h"
#include "game/bot/bot_tactics.h"
#include "game/enemy/boss.h"
#include "game/light/light.h"
#include "game/player/opponents.h"
#include "game/player/use.h"
#include "game/player/weapons.h"
#include "level/mechanisms.h"

#include <stdlib.h>

enum { REPLAN_TICKS = 20, NEARBY_STEPS = 32, STUCK_TICKS = 180 * GAME_TICKS_PER_SECOND };

/* People play through a laggy link, so in a deathmatch the bot is only as quick as the skill says.
 */
static const struct {
    int reaction_ticks; /* from sighting an opponent to the first shot */
    int rest_ticks;     /* after a weapon is ready again */
    bool sidesteps;
    bool hides; /* it keeps the lantern shuttered between lamps */
} deathmatch_skills[MAX_SKILL + 1] = {
    [1] = {.reaction_ticks = 75, .rest_ticks = 60},
    [2] = {.reaction_ticks = 45, .rest_ticks = 30, .sidesteps = true},
    [3] = {.reaction_ticks = 28, .rest_ticks = 14, .sidesteps = true, .hides = true},
    [4] = {.reaction_ticks = 14, .rest_ticks = 0, .sidesteps = true, .hides = true},
};

void bot_init(Bot *bot, const Level *level)
{
    *bot = (Bot){.pulls = NEW(int, level->mechanism_count), .dodge = 1};
    route_init(&bot->follower, level);
}

void bot_free(Bot *bot)
{
    route_free(&bot->follower);
    free(bot->pulls);
    bot->pulls = NULL;
}

bool bot_is_stuck(const Bot *bot)
{
    return bot->idle_ticks >= STUCK_TICKS;
}

/* A lever is down after an odd number of pulls. Returns how many senders have ever sent. */
static int count_pulls(Bot *bot, const World *world)
{
    int worked = 0;

    for (int i = 0; i < world->level->mechanism_count; i++) {
        if (world->mechanisms[i].has_sent != (bot->pulls[i] % 2 != 0)) {
            bot->pulls[i]++;
            if (coord_equal(world->level->mechanisms[i].coord, bot->goal.fixture))
                bot->fixture_ticks = 0;
            bot->replan_ticks = 0;
        }
        worked += bot->pulls[i] > 0;
    }
    return worked;
}

static void note_progress(Bot *bot, const Game *game, const Player *player, const Enemy *boss)
{
    enum { IDLE_RATE_WITH_NO_GOAL = 60 };
    const int progress = player->inventory.score + game->stats.secrets + game->world.seen_count +
                         count_pulls(bot, &game->world) - (boss != NULL ? boss->health : 0);
    const int idle_rate =
        bot->goal.cost == FLOOD_UNREACHED && !bot->is_fighting ? IDLE_RATE_WITH_NO_GOAL : 1;

    bot->idle_ticks =
        progress == bot->progress ? int_min(bot->idle_ticks + idle_rate, STUCK_TICKS) : 0;
    bot->progress = progress;
}

static bool goes_as_far_as(const Flood *flood, int steps)
{
    for (int i = flood->count - 1; i >= 0; i--) {
        if (flood_steps(flood, flood->coords[i]) >= steps)
            return true;
    }
    return false;
}

/*
 * A goal below a drop costs more than any walk to it that is in range. Otherwise its cost would
 * leap whenever such a walk came into range, and the bot would go to and fro at that spot.
 */
static BotGoal choose_goal_within(Bot *bot, const Game *game, const Player *player, int max_steps)
{
    const Flood *flood = &bot->follower.flood;

    route_find_nearby(&bot->follower, &game->world, player, max_steps);

    const BotGoal walked = bot_goal_choose(game, player, flood, bot->pulls);
    if (!route_find_below(&bot->follower, &game->world, player, max_steps))
        return walked;

    const BotGoal below = bot_goal_choose(game, player, flood, bot->pulls);
    return below.cost < walked.cost - max_steps ? below : walked;
}

/* Looks nearby first, and further only while it finds nothing routine. */
static void plan_for_goal(Bot *bot, const Game *game, const Player *player)
{
    enum { WIDENING = 4, FLOODED_TILES_PER_TICK = 64 };
    const Flood *flood = &bot->follower.flood;

    for (int max_steps = NEARBY_STEPS;; max_steps *= WIDENING) {
        bot->goal = choose_goal_within(bot, game, player, max_steps);
        if (!bot->goal.is_last_resort || !goes_as_far_as(flood, max_steps))
            break;
    }
    route_add(&bot->follower, bot->goal.coord);

    /* A wide survey is costly, and its goal is far, so the plan is kept for longer. */
    bot->replan_ticks = REPLAN_TICKS + flood->count / FLOODED_TILES_PER_TICK;
    if (bot->follower.length > 1 && world_door(&game->world, bot->follower.route[1]) != NULL)
        bot->replan_ticks *= 2;
}

/* `boss` is one that is fighting in his arena, or NULL. */
static void plan_for_fight(Bot *bot, const Game *game, const Player *player, Vec opponent,
                           const Enemy *boss)
{
    const Flood *flood = &bot->follower.flood;
    const BotGoal goal = choose_goal_within(bot, game, player, NEARBY_STEPS);

    bot->cannot_close_in = boss == NULL && !flood_reaches(flood, coord_of(opponent));
    if (bot->cannot_close_in) {
        plan_for_goal(bot, game, player);
        return;
    }
    if (goal.is_urgent)
        bot->goal = goal;
    else if (boss != NULL)
        bot->goal = (BotGoal){.coord = bot_tactics_place_against_boss(game, player, boss, flood),
                              .is_urgent = true};
    else
        bot->goal = (BotGoal){.coord = coord_of(opponent)};
    route_add(&bot->follower, bot->goal.coord);
    bot->replan_ticks = REPLAN_TICKS;
}

static bool should_fire(Bot *bot, const Game *game, const Player *player, const Tactics *tactics)
{
    if (tactics->holds_fire || player->cooldown_ticks > 1 ||
        weapons_in_hand(player) != tactics->weapon ||
        weapons_find_target(game, player) == NO_OPPONENT ||
        weapons_find_fixture(game, player).kind == FIXTURE_LEVER)
        return false;
    if (!game_mode(game)->players_fight)
        return true;
    if (bot->ticks_in_sight < deathmatch_skills[game->skill].reaction_ticks || bot->rest_ticks > 0)
        return false;
    bot->rest_ticks = game->rules->weapons[tactics->weapon].cooldown_ticks +
                      deathmatch_skills[game->skill].rest_ticks;
    return true;
}

static int sidestep_speed(Bot *bot, const Game *game, const Player *player)
{
    enum { SIDESTEP_TICKS = 45 };

    if (!game_mode(game)->players_fight || !deathmatch_skills[game->skill].sidesteps)
        return 0;
    if (player->pace == PACE_STILL || game->ticks % SIDESTEP_TICKS == 0)
        bot->dodge = -bot->dodge;
    return bot->dodge * SPEED_WALK;
}

static bool can_back_off(const Game *game, const Player *player)
{
    const Vec behind = vec_between(vec_from_angle(player->facing), player->position);

    return world_can_pass(&game->world, coord_of(behind), 0);
}

static Command fight(Bot *bot, const Game *game, const Player *player, int opponent)
{
    const Tactics tactics = bot_tactics_for(game, player, opponent, !bot->cannot_close_in);
    const Vec position = opponents_get(game, player, opponent).position;
    Command command = {.turn = route_turn_to(player, position)};

    if (tactics.closes_in || bot->goal.is_urgent)
        command = route_steer_looking_at(&bot->follower, &game->world, player, position);
    else if (tactics.backs_off && can_back_off(game, player))
        command.forward = -SPEED_WALK;
    else
        command.strafe = (int8_t)sidestep_speed(bot, game, player);
    if (player->inventory.chosen != tactics.weapon)
        command.weapon = (uint8_t)(tactics.weapon + 1);
    command.shutter = player->is_shuttered != tactics.hides;
    command.flare =
        tactics.throws_flare && llabs(angle_difference(0, command.turn)) < ANGLE_DEGREES(1);
    command.fire = should_fire(bot, game, player, &tactics);
    return command;
}

/* When nothing has come of its plans for a while, it shows itself and makes a noise. */
static Command break_stalemate(const Bot *bot, const Player *player, Command command)
{
    enum { PATIENCE_TICKS = 15 * GAME_TICKS_PER_SECOND, SHOW_TICKS = GAME_TICKS_PER_SECOND };

    if (bot->idle_ticks < PATIENCE_TICKS || bot->idle_ticks % PATIENCE_TICKS > SHOW_TICKS)
        return command;
    command.shutter = player->is_shuttered;
    command.weapon = WEAPON_PISTOL + 1;
    command.fire = true;
    return command;
}

/* It goes to the very brink of its tile if that is the only way to see the fixture. */
static Command work_fixture(const Game *game, const Player *player, TileCoord fixture)
{
    const Vec place = coord_centre(fixture);
    const Fixed range = game->rules->stone_range_tiles * FIXED_ONE + FIXED_HALF;
    const Fixture in_sight = fixtures_find(game, player, range, AIM_FROM_AFAR);
    const Use use = use_find(game, player);
    Command command = {.turn = route_turn_to(player, place)};

    if (llabs(angle_difference(0, command.turn)) > ANGLE_DEGREES(1))
        return command;
    command.use = use.fixture.kind != FIXTURE_NONE &&
                  vec_is_within(use.fixture.spot.position, place, FIXED_ONE);
    command.stone = !command.use && in_sight.kind != FIXTURE_NONE &&
                    vec_is_within(in_sight.spot.position, place, FIXED_ONE);
    command.forward = command.use || command.stone ? 0 : SPEED_WALK;
    return command;
}

/* A fixture that something else hides is counted as tried, so that other goals come first. */
static void lose_patience(Bot *bot, const Level *level)
{
    enum { PATIENCE_TICKS = 5 * GAME_TICKS_PER_SECOND };

    if (++bot->fixture_ticks < PATIENCE_TICKS)
        return;
    bot->pulls[mechanism_index(level, level_mechanism(level, bot->goal.fixture))] += 2;
    bot->fixture_ticks = bot->replan_ticks = 0;
}

static Command pursue_goal(Bot *bot, const Game *game, const Player *player)
{
    const BotGoal *goal = &bot->goal;

    if (goal->has_fixture && coord_equal(coord_of(player->position), goal->coord) &&
        (!route_is_travelling(&bot->follower) ||
         vec_is_within(player->position, coord_centre(goal->fixture), FIXED_ONE))) {
        lose_patience(bot, game->world.level);
        return work_fixture(game, player, goal->fixture);
    }
    if (!goal->needs_use || !coord_equal(coord_of(player->position), goal->coord)) {
        if (!route_is_travelling(&bot->follower) && goal->cost != FLOOD_UNREACHED)
            bot->replan_ticks = int_min(bot->replan_ticks, REPLAN_TICKS / 2);
        return route_steer(&bot->follower, &game->world, player);
    }

    const bool faces = compass_nearest(player->facing) == goal->facing;
    if (faces)
        bot->replan_ticks = 0;
    return (Command){.turn =
                         route_turn_to(player, coord_centre(coord_step(goal->coord, goal->facing))),
                     .use = faces};
}

/* In the dark it walks, since a runner is heard from further off. */
static Command travel(Bot *bot, const Game *game, const Player *player)
{
    const bool hides = game_mode(game)->players_fight && deathmatch_skills[game->skill].hides &&
                       !bot->goal.needs_flame;
    Command command = pursue_goal(bot, game, player);

    if (!game_has_darkness(game))
        return command;
    if (!light_is_tile_lit(game, coord_of(player->position))) {
        command.forward = (int8_t)int_clamp(command.forward, -SPEED_WALK, SPEED_WALK);
        command.strafe = (int8_t)int_clamp(command.strafe, -SPEED_WALK, SPEED_WALK);
    }
    command.shutter = player->is_shuttered != hides;
    return command;
}

/* Presses at the very match, but steps back out of the lock when an awake opponent is in sight. */
static Command pick_lock(const Game *game, const Player *player, int opponent)
{
    const bool is_threatened =
        opponent != NO_OPPONENT && opponents_get(game, player, opponent).is_awake;

    return (Command){.forward = (int8_t)(is_threatened ? -SPEED_WALK : 0),
                     .use = player->shadow_lock.fall_ticks == player->shadow_lock.match_ticks};
}

/*
 * It goes on to where an opponent was for a while after losing sight of them. Otherwise two goals
 * could each turn it back to the other for ever.
 */
static void replan_if_due(Bot *bot, const Game *game, const Player *player, int opponent,
                          const Enemy *boss)
{
    enum { TICKS_TO_ENGAGE = 5, PURSUIT_TICKS = 3 * GAME_TICKS_PER_SECOND };
    const bool is_fighting = opponent != NO_OPPONENT || boss != NULL;

    if (is_fighting && !bot->is_fighting)
        bot->replan_ticks = int_min(bot->replan_ticks, TICKS_TO_ENGAGE);
    if (bot->is_fighting && !is_fighting) {
        bot->is_fighting = false;
        bot->replan_ticks = PURSUIT_TICKS;
    }
    bot->replan_ticks--;
    if (bot->replan_ticks > 0)
        return;
    bot->is_fighting = is_fighting;
    if (boss != NULL)
        plan_for_fight(bot, game, player, boss->position, boss);
    else if (is_fighting)
        plan_for_fight(bot, game, player, opponents_get(game, player, opponent).position, NULL);
    else
        plan_for_goal(bot, game, player);
}

/* When even a noise has not ended a stalemate, it now and then goes about its other business. */
static bool ignores_enemies(const Bot *bot, const Game *game)
{
    enum { CYCLE_TICKS = 48 * GAME_TICKS_PER_SECOND, IGNORING_TICKS = 8 * GAME_TICKS_PER_SECOND };

    return !game_mode(game)->players_fight &&
           bot->idle_ticks % CYCLE_TICKS >= CYCLE_TICKS - IGNORING_TICKS;
}

Command bot_command(Bot *bot, const Game *game, const Player *player)
{
    const int opponent =
        ignores_enemies(bot, game) ? NO_OPPONENT : bot_tactics_choose_opponent(game, player);
    const Enemy *boss = boss_find_awake(game);

    note_progress(bot, game, player, boss);
    bot->ticks_in_sight = opponent != NO_OPPONENT ? (bot->ticks_in_sight + 1) % GAME_MAX_TICKS : 0;
    bot->rest_ticks = int_max(bot->rest_ticks - 1, 0);
    if (!player_is_alive(player)) {
        bot->replan_ticks = 0;
        return (Command){0};
    }
    if (player->shadow_lock.state != SHADOW_LOCK_NONE)
        return pick_lock(game, player, opponent);
    replan_if_due(bot, game, player, opponent, boss_has_arena(game) ? boss : NULL);
    if (opponent == NO_OPPONENT ||
        (bot->cannot_close_in && bot_tactics_for(game, player, opponent, false).closes_in))
        return bot_dodge_apply(game, player, travel(bot, game, player));
    return bot_dodge_apply(game, player,
                           break_stalemate(bot, player, fight(bot, game, player, opponent)));
}
