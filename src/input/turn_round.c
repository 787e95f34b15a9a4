#include "input/turn_round.h"

#include <stdlib.h>

/* A wound is remembered for longer than the hint about it shows. */
enum { WOUND_TICKS = 3 * GAME_TICKS_PER_SECOND, TURN_TICKS = 18 };

static const GlideDef glide_def = {
    .max_left = ANGLE_HALF, .max_per_tick = ANGLE_DEGREES(18), .ease_ticks = 4};

void turn_round_note_wound(TurnRound *turn, Vec source)
{
    turn->wound_source = source;
    turn->wound_ticks = WOUND_TICKS;
}

static int64_t turn_to(const Player *player, Vec point)
{
    return angle_difference(player->facing, vec_angle(vec_between(player->position, point)));
}

/* Someone who already has the attacker in their sights means to flee. */
bool turn_round_would_face(const Player *player, Vec source)
{
    return llabs(turn_to(player, source)) > ANGLE_DEGREES(20);
}

Angle turn_round_tick(TurnRound *turn, const Player *player)
{
    if (turn->is_wanted && !glide_is_moving(&turn->glide)) {
        const bool faces_wound =
            turn->wound_ticks > 0 && turn_round_would_face(player, turn->wound_source);

        glide_tap(&turn->glide, &glide_def,
                  faces_wound ? turn_to(player, turn->wound_source) : ANGLE_HALF, TURN_TICKS);
        turn->wound_ticks = 0;
    }
    turn->is_wanted = false;
    turn->wound_ticks = int_max(turn->wound_ticks - 1, 0);
    return (Angle)glide_tick(&turn->glide, &glide_def, 0);
}
