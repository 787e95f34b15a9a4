#include "input/turn_round.h"

#include "game/player/opponents.h"
#include "game/world/raycast.h"
#include "input/step_turns.h"

#include <stdlib.h>

/* A warning is remembered for longer than the hint about it shows. */
enum { TARGET_TICKS = 3 * GAME_TICKS_PER_SECOND, TURN_TICKS = 18 };

static const GlideDef real_time_glide = {
    .max_left = ANGLE_HALF, .max_per_tick = ANGLE_DEGREES(18), .ease_ticks = 4};
static const GlideDef step_time_glide = {
    .max_left = ANGLE_HALF, .max_per_tick = STEP_TURN_PER_TICK, .ease_ticks = 1};

static int64_t turn_to(const Player *player, Vec point)
{
    return angle_difference(player->facing, vec_angle(vec_between(player->position, point)));
}

/* Any less of a turn would look as if the key had been missed. */
static bool is_off_aim(const Player *player, Vec point)
{
    return !vec_equal(player->position, point) && llabs(turn_to(player, point)) > ANGLE_DEGREES(4);
}

static int find_opponent_at(const Game *game, const Player *player, Vec point)
{
    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (opponent.is_alive && vec_is_within(opponent.position, point, FIXED_ONE / 4))
            return i;
    }
    return NO_OPPONENT;
}

static bool would_face(const TurnTarget *target, const Player *player)
{
    return target->ticks_left > 0 && is_off_aim(player, target->source);
}

bool turn_round_warn(TurnRound *turn, const Game *game, const Player *player, Vec source)
{
    const bool needs_turn = is_off_aim(player, source);

    if (needs_turn || !would_face(&turn->target, player))
        turn->target = (TurnTarget){.ticks_left = TARGET_TICKS,
                                    .source = source,
                                    .opponent = find_opponent_at(game, player, source)};
    return needs_turn;
}

/* A hound is far from where it barked by the time that the key is pressed. */
static void follow_opponent(TurnTarget *target, const Game *game, const Player *player)
{
    if (target->opponent == NO_OPPONENT)
        return;

    const Opponent opponent = opponents_get(game, player, target->opponent);
    if (!opponent.is_alive)
        target->ticks_left = 0;
    else if (!opponents_is_hidden(game, target->opponent) &&
             raycast_is_clear(&game->world, player->position, opponent.position))
        target->source = opponent.position;
}

Angle turn_round_tick(TurnRound *turn, const Game *game, const Player *player, bool is_step_time)
{
    const GlideDef *def = is_step_time ? &step_time_glide : &real_time_glide;
    TurnTarget *target = &turn->target;

    if (target->ticks_left > 0)
        follow_opponent(target, game, player);
    if (turn->is_wanted && !glide_is_moving(&turn->glide)) {
        const bool faces = would_face(target, player);

        glide_tap(&turn->glide, def, faces ? turn_to(player, target->source) : ANGLE_HALF,
                  TURN_TICKS);
        target->ticks_left = 0;
    }
    turn->is_wanted = false;
    target->ticks_left = int_max(target->ticks_left - 1, 0);
    return (Angle)glide_tick(&turn->glide, def, 0);
}
