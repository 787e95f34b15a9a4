#include "game/mechanisms/signals.h"

#include "game/enemy/enemy_alert.h"
#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/mechanisms/fixtures.h"
#include "game/mechanisms/lifts.h"
#include "game/world/doors.h"

static void show_pressed(World *world, TileCoord plate)
{
    world->copy->tiles[level_index(world->copy, plate)].floor =
        world->level->actor_art.extras[EXTRA_ART_PRESSED_PLATE];
    world->floor_changes++;
}

void signals_restore(World *world)
{
    const Level *level = world->level;

    for (int i = 0; i < level->mechanism_count; i++) {
        if (level->mechanisms[i].kind == MECHANISM_PLATE && world->mechanisms[i].has_sent)
            show_pressed(world, level->mechanisms[i].coord);
    }
    lifts_restore(world);
}

void signals_init(Game *game)
{
    World *world = &game->world;

    for (int i = 0; i < world->level->mechanism_count; i++) {
        const Mechanism *mechanism = &world->level->mechanisms[i];
        Door *door = world_door(world, mechanism->coord);

        world->mechanisms[i].height = mechanism->from_height * HEIGHT_QUARTER;
        if (mechanism->begins_open && door != NULL) {
            door->state = DOOR_OPEN;
            door->gap = FIXED_ONE;
            door->ticks_left_open = 1;
        }
    }
    signals_restore(world);
}

/* A plate takes anybody's weight, and any other floor only a player's. */
static void tread(Game *game, Vec position, bool is_player)
{
    World *world = &game->world;
    const TileCoord coord = coord_of(position);
    MechanismState *state = world_mechanism(world, coord);

    if (state == NULL || state->has_sent)
        return;
    if (level_has_mechanism(world->level, coord, MECHANISM_PLATE)) {
        state->has_sent = true;
        show_pressed(world, coord);
        game_emit(game, GAME_EVENT_PLATE, coord_centre(coord), 0);
    }
    state->has_sent |= is_player && level_has_mechanism(world->level, coord, MECHANISM_FLOOR);
}

static bool has_just_sent(const Game *game, const Mechanism *sender)
{
    if (sender->kind == MECHANISM_ITEM)
        return game->items[sender->spawn].taken;
    if (sender->kind != MECHANISM_LAMP)
        return false;
    return game->lamps[sender->spawn].is_lit !=
           lamp_info[lamps_spawn(game, sender->spawn)->kind].hangs;
}

const Mechanism *signals_mechanism_of_enemy(const Game *game, const Enemy *enemy)
{
    const Level *level = game->world.level;
    const TileCoord post = level->enemy_spawns[enemy->spawn].coord;

    return level_has_mechanism(level, post, MECHANISM_ENEMY) ? level_mechanism(level, post) : NULL;
}

static bool is_penned(const World *world, const Enemy *enemy)
{
    const Mechanism *floor = level_mechanism(world->level, coord_of(enemy->position));

    return floor != NULL && floor->is_pen && enemy->state != ENEMY_IN_RESERVE &&
           (floor->hears == NO_SIGNAL || world->mechanisms[floor->leader].is_heard);
}

static void poll_senders(Game *game)
{
    World *world = &game->world;

    for (int i = 0; i < game->player_count; i++) {
        if (player_is_alive(&game->players[i]))
            tread(game, game->players[i].position, true);
    }
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const Mechanism *sender = signals_mechanism_of_enemy(game, enemy);

        if (enemy->state != ENEMY_IN_RESERVE)
            tread(game, enemy->position, false);
        if (sender != NULL)
            world->mechanisms[sender->leader].has_sent |=
                enemy->health == 0 || is_penned(world, enemy);
    }
    for (int i = 0; i < world->level->mechanism_count; i++) {
        MechanismState *state = &world->mechanisms[i];

        state->has_sent |= has_just_sent(game, &world->level->mechanisms[i]);
        state->sent_ticks =
            state->has_sent ? int_min(state->sent_ticks + 1, SIGNALS_MAX_SENT_TICKS) : 0;
    }
}

void signals_count(const Game *game, SignalTable *table)
{
    const World *world = &game->world;

    *table = (SignalTable){0};
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const Mechanism *sender = signals_mechanism_of_enemy(game, enemy);

        if (sender != NULL)
            table->counts[sender->sends].senders++;
    }
    for (int i = 0; i < world->level->mechanism_count; i++) {
        const Mechanism *sender = &world->level->mechanisms[i];
        const int ticks = world->mechanisms[i].sent_ticks;
        SignalCount *count = &table->counts[sender->sends];

        count->senders += sender->kind != MECHANISM_ENEMY;
        count->absent += sender->kind == MECHANISM_ENEMY;
        if (!world->mechanisms[i].has_sent)
            continue;
        count->first_ticks = int_max(count->first_ticks, ticks);
        count->last_ticks = count->sent == 0 ? ticks : int_min(count->last_ticks, ticks);
        count->sent++;
    }
}

int signals_ticks_until_heard(const SignalTable *table, const Mechanism *hearer)
{
    const SignalCount count = table->counts[hearer->hears];

    if (!signal_table_is_on(table, hearer))
        return SIGNALS_NOT_COMING;
    if (count.senders == 0)
        return 0;
    return int_max(hearer->delay_seconds * GAME_TICKS_PER_SECOND -
                       (hearer->needs_all ? count.last_ticks : count.first_ticks),
                   0);
}

static bool is_due(const SignalTable *table, const Mechanism *hearer)
{
    return signals_ticks_until_heard(table, hearer) > 0;
}

bool signals_are_delayed(const Game *game)
{
    const Level *level = game->world.level;
    SignalTable table;
    bool is_delayed = false;

    if (level->mechanism_count == 0)
        return false;
    signals_count(game, &table);
    for (int i = 0; i < level->mechanism_count; i++)
        is_delayed |= is_due(&table, &level->mechanisms[i]);
    for (int i = 0; i < level->goal_count; i++)
        is_delayed |= is_due(&table, &level->goals[i].until);
    return is_delayed;
}

/* What a signal does is put down to the nearest living player. */
static Player *find_nearest_player(Game *game, TileCoord coord)
{
    Player *nearest = &game->players[0];

    for (Player *player = game->players; player < game->players + game->player_count; player++) {
        if (player_is_alive(player) &&
            (!player_is_alive(nearest) ||
             vec_chebyshev_distance(player->position, coord_centre(coord)) <
                 vec_chebyshev_distance(nearest->position, coord_centre(coord))))
            nearest = player;
    }
    return nearest;
}

/* Each of these acts on a signal that has come on or gone off, and returns whether that shows. */
typedef bool (*Action)(Game *game, const Mechanism *hearer, bool is_on);

static bool work_door(Game *game, const Mechanism *door, bool is_on)
{
    if (world_door(&game->world, door->coord) == NULL)
        return false;
    if (is_on != door->begins_open)
        doors_open(game, door->coord);
    else
        doors_shut(game, door->coord);
    return true;
}

static bool work_secret(Game *game, const Mechanism *wall, bool is_on)
{
    const bool sinks =
        is_on && world_tile_state(&game->world, wall->coord).kind == TILE_STATE_SECRET;

    if (sinks)
        lifts_sink_wall(game, wall);
    return sinks;
}

/* A great lamp is never put out, since that would shut the exits. */
static bool work_lamp(Game *game, const Mechanism *hearer, bool is_on)
{
    const LampSpawn *spawn = lamps_spawn(game, hearer->spawn);
    Player *player = find_nearest_player(game, hearer->coord);
    const bool hangs = lamp_info[spawn->kind].hangs;
    const bool is_lit = game->lamps[hearer->spawn].is_lit;

    if (is_lit == (is_on != spawn->is_lit) || (is_lit ? spawn->kind == LAMP_GREAT : hangs))
        return false;
    if (hangs)
        fixtures_strike(game, player,
                        (Fixture){FIXTURE_LAMP, hearer->spawn,
                                  fixtures_lamp_spot(&game->world, hearer->coord)});
    else if (is_lit)
        lamps_put_out(game, hearer->spawn);
    else
        lamp_lighting_light(game, player, hearer->spawn);
    return true;
}

static bool show_note(Game *game, const Mechanism *floor, bool is_on)
{
    const int note = level_tile(game->world.level, floor->coord)->note;

    for (int seat = 0; seat < game->player_count && is_on && note != 0; seat++) {
        game->acting_seat = seat;
        if (!game->players[seat].absent)
            game_emit(game, GAME_EVENT_NOTE, game->players[seat].position, note - 1);
    }
    game->acting_seat = NO_SEAT;
    return false;
}

/* A lift and an exit each read their own state. */
static bool work_by_itself(Game *game, const Mechanism *hearer, bool is_on)
{
    (void)is_on;
    if (hearer->kind == MECHANISM_LIFT)
        game_emit(game, GAME_EVENT_LIFT, coord_centre(hearer->coord), 0);
    return true;
}

static void wake_enemies(Game *game)
{
    enum { FIRST_TICKS = 50, INTERVAL_TICKS = 40, MAX_TICKS = 1000 };
    int ticks = FIRST_TICKS;

    for (Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const Mechanism *hearer = signals_mechanism_of_enemy(game, enemy);
        MechanismState *state = hearer != NULL ? &game->world.mechanisms[hearer->leader] : NULL;

        if (state == NULL || !state->is_news)
            continue;
        state->is_news = false;
        if (enemy->state == ENEMY_IN_RESERVE && enemy->state_ticks == 0) {
            enemy->state_ticks = ticks;
            ticks = int_min(ticks + INTERVAL_TICKS, MAX_TICKS);
        } else if (enemy_is_alive(enemy) && !enemy_is_awake(enemy)) {
            enemy_alert_wake(game, enemy, find_nearest_player(game, hearer->coord));
        }
    }
}

static bool is_near_player(const Game *game, TileCoord coord)
{
    for (int i = 0; i < game->player_count; i++) {
        if (player_is_alive(&game->players[i]) &&
            vec_is_within(game->players[i].position, coord_centre(coord), 2 * FIXED_ONE))
            return true;
    }
    return false;
}

/* A row of gates or lamps is reported once, by the first of them. */
static void work_hearers(Game *game, const SignalTable *table)
{
    static const Action actions[MECHANISM_KIND_COUNT] = {
        [MECHANISM_FLOOR] = show_note,    [MECHANISM_LAMP] = work_lamp,
        [MECHANISM_DOOR] = work_door,     [MECHANISM_GATE] = work_door,
        [MECHANISM_SECRET] = work_secret, [MECHANISM_EXIT] = work_by_itself,
        [MECHANISM_LIFT] = work_by_itself};
    World *world = &game->world;
    uint16_t reported_kinds[LEVEL_MAX_SIGNALS + 1] = {0};

    for (int i = 0; i < world->level->mechanism_count; i++) {
        const Mechanism *hearer = &world->level->mechanisms[i];
        MechanismState *state = &world->mechanisms[i];

        if (hearer->kind == MECHANISM_LEVER)
            state->wait_ticks = int_max(state->wait_ticks - 1, 0);
        if (hearer->hears == NO_SIGNAL || hearer->leader != i)
            continue;
        state->is_news = state->is_news && !is_near_player(game, hearer->coord);
        if (state->is_heard == (signals_ticks_until_heard(table, hearer) == 0))
            continue;
        state->is_heard = !state->is_heard;
        if (actions[hearer->kind] == NULL) {
            state->is_news = state->is_heard;
        } else if (actions[hearer->kind](game, hearer, state->is_heard)) {
            state->is_news = true;
            world_mark_seen(world, hearer->coord);
            if ((reported_kinds[hearer->hears] >> hearer->kind & 1) == 0)
                game_emit(game, GAME_EVENT_SIGNAL, coord_centre(hearer->coord), i);
            reported_kinds[hearer->hears] |= (uint16_t)(1U << hearer->kind);
        }
    }
}

void signals_tick(Game *game)
{
    if (game->world.level->mechanism_count == 0)
        return;

    SignalTable table;
    poll_senders(game);
    signals_count(game, &table);
    work_hearers(game, &table);
    wake_enemies(game);
    lifts_tick(game);
}

bool signals_hold_exit(const World *world)
{
    for (int i = 0; i < world->level->mechanism_count; i++) {
        if (world->level->mechanisms[i].kind == MECHANISM_EXIT && !world->mechanisms[i].is_heard)
            return true;
    }
    return false;
}
