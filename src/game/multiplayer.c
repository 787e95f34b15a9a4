#include "game/multiplayer.h"

#include "game/light/light.h"
#include "game/player/scoring.h"
#include "game/player/waking.h"
#include "game/world/collision.h"
#include "level/rules/rule_set.h"
#include "level/start_finder.h"

#include <assert.h>

enum { ALL_KEYS = 1U << LOCK_GOLD | 1U << LOCK_SILVER };

static Inventory first_inventory(const Game *game)
{
    Inventory inventory = inventory_for_new_game(game->rules);

    inventory.ammo = int_min(inventory.ammo + game_mode(game)->extra_ammo, MAX_AMMO);
    return inventory;
}

/* Keys belong to everyone, so an empty seat keeps them for whoever comes next. */
static void empty_seat(Game *game, Player *player)
{
    *player = (Player){.position = coord_centre(game->world.level->start),
                       .inventory = first_inventory(game),
                       .entry_inventory = first_inventory(game),
                       .keys = game_mode(game)->players_fight ? ALL_KEYS : player->keys,
                       .absent = true};
    player->inventory.health = 0;
}

static void remove_enemies(Game *game)
{
    for (int i = 0; i < game->enemy_count; i++)
        world_tile_state_at(&game->world, game->enemies[i].goal)->claimed = false;
    game->enemy_count = 0;
}

void multiplayer_begin(Game *game, GameMode mode)
{
    assert(game->rules->modes[mode].is_shared);
    game->mode = mode;
    game->player_count = GAME_MAX_PLAYERS;
    for (int i = 0; i < game->player_count; i++)
        empty_seat(game, &game->players[i]);
    if (game_mode(game)->players_fight)
        remove_enemies(game);
    light_rebuild(game);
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

/* The gap from a tile to the nearest living player, or -1 if nobody can stand on the tile. */
static Fixed clearance_at(const Game *game, TileCoord coord)
{
    Fixed min_gap = INT32_MAX;

    if (world_tile_state(&game->world, coord).kind != TILE_STATE_OPEN ||
        world_is_burning(&game->world, coord))
        return -1;
    for (int i = 0; i < game->player_count; i++) {
        if (player_is_alive(&game->players[i]))
            min_gap = int_min(
                min_gap, vec_chebyshev_distance(coord_centre(coord), game->players[i].position));
    }
    return min_gap;
}

/*
 * Where the play is: with a friend who is shut off from `origin`, or else where the player fell.
 * So the only one behind a gate does not wake outside it.
 */
static TileCoord find_scene(Game *game, const Player *player, TileCoord origin)
{
    for (int i = 0; i < game->player_count; i++) {
        TileCoord scene = coord_of(game->players[i].position);

        if (player_is_alive(&game->players[i]) && waking_is_cut_off(game, origin, &scene))
            return scene;
    }
    return player->deaths > 0 ? coord_of(player->position) : origin;
}

/*
 * Friends begin side by side at the start or the checkpoint, and players who fight as far
 * apart as a few random tries can find. False if no tile that was tried is open.
 */
static bool find_spawn(Game *game, const Player *player, TileCoord *coord)
{
    enum { MAX_TRIES = 16, MAX_STEPS = 64 };
    const bool keeps_apart = game_mode(game)->players_fight;
    const FloodFilter terrain = {
        .can_enter = can_be_walked, .context = game, .gait = keeps_apart ? GAIT_DROP : GAIT_WALK};
    Flood *flood = &game->flood;
    Fixed best_clearance = -1;
    TileCoord origin = game->checkpoint.is_set ? game->checkpoint.coord : game->world.level->start;

    if (!keeps_apart)
        origin = waking_choose_tile(game, origin, find_scene(game, player, origin));
    flood_from(flood, origin, terrain, MAX_STEPS);
    game->flood_is_chase_map = false;
    for (int i = 0; i < MAX_TRIES; i++) {
        int index = i % flood->count;

        if (keeps_apart)
            index = rng_below(&game->rng, flood->count);

        const TileCoord candidate = flood->coords[index];
        const Fixed clearance = clearance_at(game, candidate);
        if (clearance > best_clearance) {
            best_clearance = clearance;
            *coord = candidate;
        }
        if (!keeps_apart && best_clearance >= FIXED_ONE)
            break;
    }
    return best_clearance >= 0;
}

static Angle facing_at_spawn(const Game *game, TileCoord coord)
{
    if (game_mode(game)->players_fight)
        return compass_angle(start_finder_choose_facing(game->world.level, coord));
    return game->checkpoint.is_set ? game->checkpoint.facing
                                   : compass_angle(game->world.level->facing);
}

/* With nowhere to stand, the player stays dead until there is. */
static void spawn(Game *game, Player *player, Inventory inventory)
{
    const Level *level = game->world.level;
    TileCoord coord = level->start;

    player->dead_ticks = GAME_DYING_TICKS;
    if (!find_spawn(game, player, &coord))
        return;
    inventory_restock(&inventory, game->rules);
    *player = (Player){
        .position = coord_centre(coord),
        .facing = facing_at_spawn(game, coord),
        .inventory = inventory,
        .last_known = coord,
        .entry_inventory = player->entry_inventory,
        .keys = player->keys,
        .note = player->note,
        .frags = player->frags,
        .deaths = player->deaths,
        .shield_ticks = game->rules->shield_ticks,
    };
}

void multiplayer_enter(Game *game, int seat)
{
    assert(seat >= 0 && seat < GAME_MAX_PLAYERS);

    Player *player = &game->players[seat];

    if (player->absent) {
        player->absent = false;
        spawn(game, player, player->entry_inventory);
    }
}

void multiplayer_leave(Game *game, int seat)
{
    assert(seat >= 0 && seat < GAME_MAX_PLAYERS);
    empty_seat(game, &game->players[seat]);
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (game->lamps[i].seat == seat)
            game->lamps[i].seat = NO_SEAT;
    }
}

void multiplayer_count_frag(Game *game, Player *killer, const Player *victim)
{
    killer->frags = int_min(killer->frags + 1, MULTIPLAYER_MAX_FRAGS);
    game_emit(game, GAME_EVENT_FRAG, victim->position, (int)(victim - game->players));
}

/* A friend who comes close revives a fallen player where they lie. */
static void revive_by_friend(Game *game, Player *fallen, const Player *friend)
{
    static const Fixed reach = FIXED_RATIO(3, 2);

    if (!vec_is_within(fallen->position, friend->position, reach) ||
        !world_is_in_reach(&game->world, fallen->position, friend->position) ||
        !collision_fits(&game->world, fallen->position))
        return;
    fallen->inventory.health = MAX_HEALTH / 2;
    fallen->dead_ticks = 0;
    fallen->fallen_ticks = 0;
    fallen->shield_ticks = game->rules->shield_ticks;
    game->acting_seat = game_seat_of(game, friend);
    game_emit(game, GAME_EVENT_REVIVED, fallen->position, game_seat_of(game, fallen));
    game->acting_seat = NO_SEAT;
}

static void tick_fallen(Game *game, Player *fallen)
{
    bool has_friend = false;

    for (int i = 0; i < game->player_count && game_mode(game)->fallen_ticks > 0; i++) {
        if (player_is_alive(&game->players[i]) && !player_is_alive(fallen)) {
            has_friend = true;
            revive_by_friend(game, fallen, &game->players[i]);
        }
    }
    if (player_is_alive(fallen))
        return;
    fallen->fallen_ticks =
        int_min(fallen->fallen_ticks + 1, int_max(game_mode(game)->fallen_ticks, 1));
    if (!has_friend || fallen->fallen_ticks >= game_mode(game)->fallen_ticks)
        spawn(game, fallen,
              game_mode(game)->keeps_inventory ? fallen->inventory : first_inventory(game));
}

void multiplayer_tick(Game *game)
{
    const ModeDef *mode = game_mode(game);
    bool is_over =
        mode->round_seconds > 0 && game->ticks / GAME_TICKS_PER_SECOND >= mode->round_seconds;
    KeyRing keys = 0;
    unsigned lenses = 0;

    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];

        keys |= player->keys;
        lenses |= player->inventory.lenses;
        is_over |= mode->frags_to_win > 0 && player->frags >= mode->frags_to_win;
        if (!player->absent && player->dead_ticks == GAME_DYING_TICKS)
            tick_fallen(game, player);
    }
    for (int i = 0; i < game->player_count; i++) {
        game->players[i].keys = keys;
        if (mode->keeps_inventory)
            game->players[i].inventory.lenses = lenses;
    }
    if (is_over)
        scoring_finish_level(game, EXIT_ONWARD);
}

static bool is_better(const Player *a, const Player *b)
{
    if (a->frags != b->frags)
        return a->frags > b->frags;
    if (a->inventory.score != b->inventory.score)
        return a->inventory.score > b->inventory.score;
    return a->deaths < b->deaths;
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
