#include "game/multiplayer.h"

#include "game/scoring.h"
#include "game/rules.h"
#include "level/maze/start_finder.h"

enum { DEATHMATCH_AMMO = 24, ALL_KEYS = 1U << LOCK_GOLD | 1U << LOCK_SILVER };

static Kit first_kit(const Game *game)
{
    Kit kit = game_setup(game->skill, 0).kit;

    if (game->mode == GAME_DEATHMATCH)
        kit.ammo = DEATHMATCH_AMMO;
    return kit;
}

/* Keys belong to everyone, so an empty seat keeps them for whoever comes next. */
static void empty_seat(Game *game, Player *player)
{
    *player = (Player){.position = spot_centre(game->world.level->start),
                       .kit = first_kit(game),
                       .entry_kit = first_kit(game),
                       .keys = game->mode == GAME_DEATHMATCH ? ALL_KEYS : player->keys,
                       .absent = true};
    player->kit.health = 0;
}

void match_begin(Game *game, GameMode mode)
{
    game->mode = mode;
    game->player_count = GAME_MOST_PLAYERS;
    for (int i = 0; i < game->player_count; i++)
        empty_seat(game, &game->players[i]);
    while (mode == GAME_DEATHMATCH && game->enemy_count > 0)
        world_square_at(&game->world, game->enemies[--game->enemy_count].goal)->claimed = false;
}

void match_carry_over(Game *game, const Game *before)
{
    for (int i = 0; i < before->player_count; i++)
        game->players[i].entry_kit = before->players[i].kit;
}

static bool can_be_walked(const void *context, Spot spot)
{
    const Game *game = context;

    return world_can_pass(&game->world, spot, game->players[0].keys);
}

static Fixed room_at(const Game *game, Spot spot)
{
    Fixed least = INT32_MAX;

    if (world_square(&game->world, spot).kind != SQUARE_OPEN)
        return -1;
    for (int i = 0; i < game->player_count; i++) {
        if (player_is_alive(&game->players[i]))
            least = int_min(least, vec_gap(spot_centre(spot), game->players[i].position));
    }
    return least;
}

/* Friends begin side by side at the start, and foes as far apart as a few tries can find. */
static bool find_spawn(Game *game, Spot *spot)
{
    enum { TRIES = 16, FARTHEST_STEPS = 64 };
    const bool apart = game->mode == GAME_DEATHMATCH;
    Flood *flood = &game->flood;
    Fixed most = -1;

    flood_from(flood, game->world.level->start, (Terrain){can_be_walked, game}, FARTHEST_STEPS);
    game->flood_is_scent = false;
    for (int i = 0; i < TRIES && (apart || most < FIXED_ONE); i++) {
        const Spot cell =
            flood->cells[apart ? rng_below(&game->rng, flood->count) : i % flood->count];

        if (room_at(game, cell) > most) {
            most = room_at(game, cell);
            *spot = cell;
        }
    }
    return most >= 0;
}

/* With nowhere to stand, the player stays dead until there is. */
static void spawn(Game *game, Player *player, Kit kit)
{
    const Level *level = game->world.level;
    Spot spot = level->start;

    player->dead_ticks = GAME_DYING_TICKS;
    if (!find_spawn(game, &spot))
        return;
    kit.health = MOST_HEALTH;
    kit.ammo = int_max(kit.ammo, FIRST_AMMO);
    *player = (Player){
        .position = spot_centre(spot),
        .facing =
            compass_angle(game->mode == GAME_COOP ? level->facing : start_find_facing(level, spot)),
        .kit = kit,
        .entry_kit = player->entry_kit,
        .keys = player->keys,
        .note = player->note,
        .frags = player->frags,
        .deaths = player->deaths,
        .shield = MATCH_SHIELD_TICKS,
    };
}

void match_enter(Game *game, int seat)
{
    Player *player = &game->players[seat];

    if (player->absent) {
        player->absent = false;
        spawn(game, player, player->entry_kit);
    }
}

void match_leave(Game *game, int seat)
{
    empty_seat(game, &game->players[seat]);
}

void match_count_frag(Game *game, Player *killer, const Player *victim)
{
    killer->frags = int_min(killer->frags + 1, MATCH_MOST_FRAGS);
    game_emit(game, ON_FRAG, victim->position, (int)(victim - game->players));
}

void match_tick(Game *game)
{
    const bool fights = game->mode == GAME_DEATHMATCH;
    bool over = game->ticks >= MATCH_TICKS;
    KeyRing keys = 0;

    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        keys |= player->keys;
        over |= player->frags >= MATCH_FRAGS_TO_WIN;
        player->shield = int_max(player->shield - 1, 0);
        if (!player->absent && player->dead_ticks == GAME_DYING_TICKS)
            spawn(game, player, fights ? first_kit(game) : player->kit);
    }
    for (int i = 0; i < game->player_count; i++)
        game->players[i].keys = keys;
    for (int i = 0; i < game->loot_count; i++) {
        Loot *loot = &game->loot[i];

        if (loot->returns_in > 0 && --loot->returns_in == 0)
            loot->taken = false;
    }
    if (fights && over)
        points_finish_level(game, EXIT_ONWARD);
}

static bool is_better(const Player *a, const Player *b)
{
    if (a->frags != b->frags)
        return a->frags > b->frags;
    return a->kit.score != b->kit.score ? a->kit.score > b->kit.score : a->deaths < b->deaths;
}

int match_rank(const Game *game, int seats[GAME_MOST_PLAYERS])
{
    int count = 0;

    for (int seat = 0; seat < game->player_count; seat++) {
        if (game->players[seat].absent)
            continue;

        int at = count++;
        for (; at > 0 && is_better(&game->players[seat], &game->players[seats[at - 1]]); at--)
            seats[at] = seats[at - 1];
        seats[at] = seat;
    }
    return count;
}
