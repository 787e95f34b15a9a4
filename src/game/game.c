#include "game/game.h"

#include "base/memory.h"
#include "game/doors.h"
#include "game/enemy.h"
#include "game/multiplayer.h"
#include "game/projectiles.h"
#include "game/player.h"
#include "game/scoring.h"
#include "game/rules.h"

#include <stdlib.h>

const char *const game_mode_names[] = {"alone", "co-op", "deathmatch", NULL};

Command command_merge(Command earlier, Command later)
{
    later.turn += earlier.turn;
    later.fire |= earlier.fire;
    later.use |= earlier.use;
    if (later.weapon == 0)
        later.weapon = earlier.weapon;
    return later;
}

GameSetup game_setup(int skill, uint64_t seed)
{
    const Kit kit = {.health = MOST_HEALTH,
                     .ammo = FIRST_AMMO,
                     .lives = FIRST_LIVES,
                     .weapons = 1U << WEAPON_POLE | 1U << WEAPON_PISTOL,
                     .chosen = WEAPON_PISTOL};

    return (GameSetup){skill, seed, kit};
}

void game_init(Game *game, const Level *level, GameSetup setup)
{
    *game = (Game){.player_count = 1,
                   .enemies = NEW(Enemy, level->post_count),
                   .loot = NEW(Loot, level->pickup_count + level->post_count),
                   .skill = setup.skill,
                   .rng = {setup.seed}};
    world_init(&game->world, level);
    flood_init(&game->flood, level);
    game->players[0] = (Player){.position = spot_centre(level->start),
                                .facing = compass_angle(level->facing),
                                .kit = setup.kit,
                                .entry_kit = setup.kit};
    for (int i = 0; i < level->pickup_count; i++)
        game->loot[game->loot_count++] = (Loot){level->pickups[i].spot, level->pickups[i].kind};
    for (int i = 0; i < level->post_count; i++) {
        if (level->posts[i].least_skill <= setup.skill)
            enemies_add(game, &level->posts[i]);
    }
}

void game_free(Game *game)
{
    world_free(&game->world);
    flood_free(&game->flood);
    free(game->enemies);
    free(game->loot);
    *game = (Game){0};
}

static bool has_ended_with_boss(const Game *game)
{
    const bool lives =
        game->mode == GAME_COOP || (game->mode == GAME_ALONE && player_is_alive(&game->players[0]));

    if (!game->world.level->ends_with_boss || !lives)
        return false;
    for (int i = 0; i < game->enemy_count; i++) {
        if (game->enemies[i].kind == ENEMY_CASTELLAN && game->enemies[i].state != ENEMY_DEAD)
            return false;
    }
    return true;
}

void game_tick(Game *game, const Command commands[])
{
    game->event_count = 0;
    if (game->phase != PHASE_PLAYING)
        return;

    game->ticks = int_min(game->ticks + 1, GAME_MOST_TICKS);
    game->flood_is_scent = false;

    /* They take turns to go first, so that no seat wins every draw. */
    for (int i = 0; i < game->player_count && game->phase == PHASE_PLAYING; i++) {
        const int seat = (game->ticks + i) % game->player_count;

        game->acting = seat;
        if (!game->players[seat].absent)
            player_tick(game, &game->players[seat], &commands[seat]);
    }
    game->acting = NO_SEAT;
    if (game->phase != PHASE_PLAYING)
        return;
    enemies_tick(game);
    motes_tick(game);
    doors_tick(game);
    if (game->mode != GAME_ALONE)
        match_tick(game);
    else if (game->players[0].dead_ticks == GAME_DYING_TICKS)
        game->phase = PHASE_LOST;
    if (has_ended_with_boss(game))
        points_finish_level(game, EXIT_FINAL);
}

bool game_is_calm(const Game *game)
{
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];

        if (player->attack > 0 || player->puzzle.state != PUZZLE_NONE || !player_is_alive(player))
            return false;
    }
    for (int i = 0; i < game->enemy_count; i++) {
        if (enemy_is_awake(&game->enemies[i]) || game->enemies[i].state == ENEMY_DYING)
            return false;
    }
    return game->mote_count == 0 && doors_are_still(&game->world);
}
