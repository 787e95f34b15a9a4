#include "game/game.h"

#include "game/doors.h"
#include "game/move.h"

/* Cells per tick. */
static const Fixed walk_speed = FIXED_RATIO(4, GAME_TICKS_PER_SECOND);
static const Fixed run_speed = FIXED_RATIO(7, GAME_TICKS_PER_SECOND);

static const Fixed diagonal_share = FIXED_RATIO(7071, 10000);
static const Angle stride_per_tick = ANGLE_DEGREES(8);

/* How many ticks ahead of a walker a door begins to open, so that it hardly holds them up. */
enum { DOOR_LEAD_TICKS = 12 };

void game_init(Game *game, const Level *level)
{
    *game = (Game){.player_count = 1};
    world_init(&game->world, level);
    game->players[0] =
        (Player){.position = spot_centre(level->start), .facing = compass_angle(level->facing)};
}

void game_free(Game *game)
{
    world_free(&game->world);
}

static Vec intended_step(const Player *player, const Command *command)
{
    Fixed speed = command->run ? run_speed : walk_speed;

    if (command->forward != 0 && command->strafe != 0)
        speed = fixed_mul(speed, diagonal_share);
    return vec_rotate((Vec){command->forward * speed, command->strafe * speed},
                      vec_from_angle(player->facing));
}

static void open_door_ahead(Game *game, Vec from, Vec step)
{
    for (int ticks = 1; ticks <= DOOR_LEAD_TICKS; ticks++) {
        const Spot spot = spot_of((Vec){from.x + ticks * step.x, from.y + ticks * step.y});

        if (world_square(&game->world, spot).kind != SQUARE_OPEN) {
            doors_open(game, spot);
            return;
        }
    }
}

static void walk(Game *game, Player *player, const Command *command)
{
    const Vec from = player->position;
    const Vec step = intended_step(player, command);

    open_door_ahead(game, from, step);
    player->position = move_slide(&game->world, from, step);
    if (player->position.x != from.x || player->position.y != from.y) {
        player->stride += stride_per_tick;
        game->revision++;
    }
}

static void tick_player(Game *game, Player *player, const Command *command)
{
    if (command->turn != 0) {
        player->facing += command->turn;
        game->revision++;
    }
    if (command->forward != 0 || command->strafe != 0)
        walk(game, player, command);
    if (command->use) {
        const Compass heading = compass_nearest(player->facing);

        doors_use(game, spot_step(spot_of(player->position), heading), heading);
    }
    if (player->flare > 0 || command->fire) {
        player->flare = player->flare > 0 ? player->flare - 1 : FLARE_TICKS;
        game->revision++;
    }
}

void game_tick(Game *game, const Command commands[])
{
    for (int i = 0; i < game->player_count; i++)
        tick_player(game, &game->players[i], &commands[i]);
    doors_tick(game);
}

bool game_is_at_rest(const Game *game)
{
    for (int i = 0; i < game->player_count; i++) {
        if (game->players[i].flare > 0)
            return false;
    }
    return doors_are_at_rest(&game->world);
}
