#include "game/multiplayer.h"

#include "game/rules.h"
#include "game/scoring.h"
#include "level/maze/start_finder.h"

enum { DEATHMATCH_AMMO = 24, ALL_KEYS = 1U << LOCK_GOLD | 1U << LOCK_SILVER };

static Inventory first_inventory(const Game *game)
{
    Inventory inventory = inventory_for_new_game();

    if (game->mode == GAME_DEATHMATCH)
        inventory.ammo = DEATHMATCH_AMMO;
    return inventory;
}

/* Keys belong to everyone, so an empty seat keeps them for whoever comes next. */
static void empty_seat(Game *game, Player *player)
{
    *player = (Player){.position = coord_centre(game->world.level->start),
                       .inventory = first_inventory(game),
                       .entry_inventory = first_inventory(game),
                       .keys = game->mode == GAME_DEATHMATCH ? ALL_KEYS : player->keys,
                       .absent = true};
    player->inventory.health = 0;
}

void multiplayer_begin(Game *game, GameMode mode)
{
    game->mode = mode;
    game->player_count = GAME_MAX_PLAYERS;
    for (int i = 0; i < game->player_count; i++)
        empty_seat(game, &game->players[i]);
    while (mode == GAME_DEATHMATCH && game->enemy_count > 0)
        world_tile_state_at(&game->world, game->enemies[--game->enemy_count].goal)->claimed = false;
}

void multiplayer_carry_over(Game *game, const Game *before)
{
    for (int i = 0; i < before->player_count; i++)
        game->players[i].entry_inventory = before->players[i].inventory;
}

static bool can_be_walked(const void *context, TileCoord coord)
{
    const Game *game = context;

    return world_can_pass(&game->world, coord, game->players[0].keys);
}

static Fixed room_at(const Game *game, TileCoord coord)
{
    Fixed min = INT32_MAX;

    if (world_tile_state(&game->world, coord).kind != TILE_STATE_OPEN)
        return -1;
    for (int i = 0; i < game->player_count; i++) {
        if (player_is_alive(&game->players[i]))
            min = int_min(min, vec_gap(coord_centre(coord), game->players[i].position));
    }
    return min;
}

/* Friends begin side by side at the start, and foes as far apart as a few tries can find. */
static bool find_spawn(Game *game, TileCoord *coord)
{
    enum { TRIES = 16, FARTHEST_STEPS = 64 };
    const bool apart = game->mode == GAME_DEATHMATCH;
    Flood *flood = &game->flood;
    Fixed max = -1;

    flood_from(flood, game->world.level->start, (Terrain){can_be_walked, game}, FARTHEST_STEPS);
    game->flood_is_chase_map = false;
    for (int i = 0; i < TRIES && (apart || max < FIXED_ONE); i++) {
        const TileCoord cell =
            flood->cells[apart ? rng_below(&game->rng, flood->count) : i % flood->count];

        if (room_at(game, cell) > max) {
            max = room_at(game, cell);
            *coord = cell;
        }
    }
    return max >= 0;
}

/* With nowhere to stand, the player stays dead until there is. */
static void spawn(Game *game, Player *player, Inventory inventory)
{
    const Level *level = game->world.level;
    TileCoord coord = level->start;

    player->dead_ticks = GAME_DYING_TICKS;
    if (!find_spawn(game, &coord))
        return;
    inventory.health = MAX_HEALTH;
    inventory.ammo = int_max(inventory.ammo, START_AMMO);
    *player = (Player){
        .position = coord_centre(coord),
        .facing = compass_angle(game->mode == GAME_COOP ? level->facing
                                                        : start_find_facing(level, coord)),
        .inventory = inventory,
        .entry_inventory = player->entry_inventory,
        .keys = player->keys,
        .note = player->note,
        .frags = player->frags,
        .deaths = player->deaths,
        .shield = MULTIPLAYER_SHIELD_TICKS,
    };
}

void multiplayer_enter(Game *game, int seat)
{
    Player *player = &game->players[seat];

    if (player->absent) {
        player->absent = false;
        spawn(game, player, player->entry_inventory);
    }
}

void multiplayer_leave(Game *game, int seat)
{
    empty_seat(game, &game->players[seat]);
}

void multiplayer_count_frag(Game *game, Player *killer, const Player *victim)
{
    killer->frags = int_min(killer->frags + 1, MULTIPLAYER_MAX_FRAGS);
    game_emit(game, GAME_EVENT_FRAG, victim->position, (int)(victim - game->players));
}

void multiplayer_tick(Game *game)
{
    const bool fights = game->mode == GAME_DEATHMATCH;
    bool over = game->ticks >= MULTIPLAYER_TICKS;
    KeyRing keys = 0;

    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        keys |= player->keys;
        over |= player->frags >= MULTIPLAYER_FRAGS_TO_WIN;
        player->shield = int_max(player->shield - 1, 0);
        if (!player->absent && player->dead_ticks == GAME_DYING_TICKS)
            spawn(game, player, fights ? first_inventory(game) : player->inventory);
    }
    for (int i = 0; i < game->player_count; i++)
        game->players[i].keys = keys;
    for (int i = 0; i < game->item_count; i++) {
        Item *items = &game->items[i];

        if (items->respawn_ticks > 0 && --items->respawn_ticks == 0)
            items->taken = false;
    }
    if (fights && over)
        scoring_finish_level(game, EXIT_ONWARD);
}

static bool is_better(const Player *a, const Player *b)
{
    if (a->frags != b->frags)
        return a->frags > b->frags;
    return a->inventory.score != b->inventory.score ? a->inventory.score > b->inventory.score
                                                    : a->deaths < b->deaths;
}

int multiplayer_rank(const Game *game, int seats[GAME_MAX_PLAYERS])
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
