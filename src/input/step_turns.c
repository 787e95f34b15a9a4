#include "input/step_turns.h"

void step_turns_press(StepTurns *turns, int direction, bool is_repeat, Micros now)
{
    enum { MAX_TAPS = 12 }; /* half a turn */

    /* A little under a tenth of a second, which is every third repeat on most keyboards. */
    static const Micros min_repeat_gap = MILLISECONDS(85);

    if (is_repeat && now - turns->tapped_at < min_repeat_gap)
        return;
    turns->tapped_at = now;
    turns->taps = int_clamp(turns->taps + direction, -MAX_TAPS, MAX_TAPS);
}

Angle step_turns_tick(StepTurns *turns, const Game *game, const Player *player)
{
    const int direction = turns->taps > 0 ? 1 : -1;

    if (turns->taps == 0)
        return 0;
    turns->taps -= direction;
    return (Angle)turn_taps_next(&turns->stops, game, player, player->facing, direction);
}
