#include "game/shadow_lock.h"

#include "game/doors.h"
#include "game/enemy.h"

static void let_fall(Game *game, Puzzle *puzzle)
{
    const int another = 1 + rng_below(&game->rng, SHADOW_SHAPES - 1);

    puzzle->state = PUZZLE_FALLING;
    puzzle->shape = (puzzle->shape + another) % SHADOW_SHAPES;
    puzzle->fall = 0;
}

void shadow_begin(Game *game, Player *player, Spot door)
{
    player->puzzle = (Puzzle){.door = door};
    let_fall(game, &player->puzzle);
}

int shadow_fall_ticks(const Puzzle *puzzle)
{
    static const int falls[SHADOW_TUMBLERS] = {110, 95, 80};

    return falls[puzzle->tumbler];
}

static void press(Game *game, Player *player)
{
    Puzzle *puzzle = &player->puzzle;
    const int lateness = puzzle->fall - shadow_fall_ticks(puzzle);
    const bool caught = lateness >= -SHADOW_EARLY_TICKS && lateness <= SHADOW_LATE_TICKS;

    puzzle->state = caught ? PUZZLE_CAUGHT : PUZZLE_MISSED;
    puzzle->rest = SHADOW_REST_TICKS;
    game_emit(game, caught ? ON_TUMBLER : ON_MISS, player->position, puzzle->tumbler);
    if (!caught)
        enemies_hear(game, player->position);
}

static void move_on(Game *game, Player *player)
{
    Puzzle *puzzle = &player->puzzle;

    puzzle->tumbler = puzzle->state == PUZZLE_CAUGHT ? puzzle->tumbler + 1 : 0;
    if (puzzle->tumbler < SHADOW_TUMBLERS) {
        let_fall(game, puzzle);
        return;
    }
    doors_unlock(game, puzzle->door);
    game_emit(game, ON_UNLOCKED, player->position, 0);
    *puzzle = (Puzzle){0};
}

void shadow_tick(Game *game, Player *player, const Command *command)
{
    /* So soon, a press is the key that began the lock, bouncing or repeating. */
    enum { DEAF_TICKS = 15 };
    Puzzle *puzzle = &player->puzzle;
    const bool pressed = command->use || (command->fire && !player->trigger);

    if (puzzle->state != PUZZLE_FALLING) {
        if (--puzzle->rest <= 0)
            move_on(game, player);
    } else if (command->forward < 0 || command->strafe != 0 ||
               puzzle->fall >= shadow_fall_ticks(puzzle) + SHADOW_LOST_TICKS) {
        *puzzle = (Puzzle){0};
    } else if (pressed && puzzle->fall >= DEAF_TICKS) {
        press(game, player);
    } else {
        puzzle->fall++;
    }
}
