/*
 * A test of feel. A player who knows the way, but sees everything 250 ms late and has one finger,
 * plays the first floors by the bytes that a terminal without releases sends under GNOME.
 */
#include "unit/screens/frontend_fixture.h"

#include "game/light/lamps.h"
#include "game/light/light.h"
#include "game/mechanisms/goals.h"
#include "game/mechanisms/signals.h"
#include "game/player/opponents.h"
#include "game/player/use.h"
#include "game/player/weapons.h"
#include "game/world/raycast.h"
#include "screens/play/game_screen.h"
#include "screens/play/result_screens.h"
#include "term/input/input_decoder.h"

#include <math.h>

enum {
    STEP_MS = 10,
    REACTION_MS = 250,
    REPEAT_DELAY_MS = 500,
    REPEAT_PERIOD_MS = 30,
    TAP_GAP_MS = 160,
    MAX_PLAY_MS = 480000,
    SIGHT_COUNT = REACTION_MS / STEP_MS + 1,
    TAP_DEGREES = 15,
    MAX_TAPS_IN_FIGHT = 2,
    PLAN_MS = 200,
    BRINK_PAUSE_MS = 500,
};

static const char forward[] = "w", left[] = "\033[D", right[] = "\033[C", fire[] = " ";
static const char use[] = "e", shutter[] = "f", stone[] = "h", face_warning[] = "x";
static const char *const dodges[] = {"a", "d"};
static const char *const weapon_keys[] = {
    [WEAPON_POLE] = "1", [WEAPON_PISTOL] = "2", [WEAPON_REPEATER] = "3"};

/* What the player makes of one moment's picture. */
typedef struct {
    bool has_target;
    bool sees_enemy;
    bool sees_red_eyes;
    bool has_room[2];   /* for each of the dodges */
    bool is_at_lever;   /* which the goal asks for */
    bool sees_stray;    /* which a stone would draw in, with no lever in its way */
    bool is_at_brink;   /* and has been stopped there */
    bool wants_shutter; /* the other way from how it is */
    bool wants_weapon;  /* other than the one chosen */
    WeaponKind weapon;
    double degrees; /* clockwise, to the enemy or else to the way on */
    int tiles;      /* for which the way runs straight */
} Sight;

typedef struct {
    TestUi ui;
    Decoder decoder;
    Flood reach; /* spread from the player */
    Flood way;   /* spread from the next stop */
    TileCoord goal;
    bool keeps_hidden; /* the way is one that is not watched */
    int now_ms;
    int last_dodge;
    Sight sights[SIGHT_COUNT]; /* a ring */
} SlowPlayer;

static const Player *player_of(const SlowPlayer *slow)
{
    return run_player(ui_run(&slow->ui));
}

static const Game *game_of(const SlowPlayer *slow)
{
    return &ui_run(&slow->ui)->game;
}

static bool is_unaware(const Enemy *enemy)
{
    return enemy_is_alive(enemy) && !enemy_is_awake(enemy);
}

/*
 * Whether it would notice a shuttered player there. A warden is given a wide berth. Others can be
 * struck from close by, and will have moved before a far place is reached.
 */
static bool watches(const SlowPlayer *slow, const Enemy *enemy, TileCoord coord)
{
    static const Fixed soon = 6 * FIXED_ONE;
    const Game *game = game_of(slow);
    const Vec place = coord_centre(coord);

    if (!is_unaware(enemy) || enemy->is_asleep ||
        (enemy->shield == 0 && !vec_is_within(player_of(slow)->position, place, soon)))
        return false;

    const bool is_close =
        enemy->shield > 0 &&
        vec_is_within(enemy->position, place, game->rules->dark_sight_range + FIXED_HALF);
    return (is_close || light_is_tile_lit(game, coord)) &&
           vec_relative_to(enemy->position, enemy->facing, place).x >= 0 &&
           raycast_is_clear(&game->world, enemy->position, place);
}

static bool is_watched(const SlowPlayer *slow, TileCoord coord)
{
    const Game *game = game_of(slow);

    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (watches(slow, enemy, coord))
            return true;
    }
    return false;
}

static bool is_pen(const Level *level, TileCoord coord)
{
    return level_mechanism(level, coord) != NULL && level_mechanism(level, coord)->is_pen;
}

/* Whether the present goal waits for this enemy. */
static bool is_quarry(const Game *game, const Enemy *enemy)
{
    const Mechanism *sender = signals_mechanism_of_enemy(game, enemy);

    return sender != NULL && sender->sends != NO_SIGNAL &&
           signals_is_unsent(&game->world, sender->coord) &&
           sender->sends == goals_progress(game).goal->until.hears;
}

/* One of the quarry that is outside the pen, or NULL. */
static const Enemy *find_stray(const Game *game)
{
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (is_quarry(game, enemy) && !is_pen(game->world.level, coord_of(enemy->position)))
            return enemy;
    }
    return NULL;
}

/* The lever that shuts a pen, if the goal has quarry to put in it; or NULL. */
static const Mechanism *find_pen_lever(const Game *game)
{
    const Level *level = game->world.level;
    const Mechanism *end = level->mechanisms + level->mechanism_count;
    bool has_quarry = false;
    int signal = NO_SIGNAL;

    for (int i = 0; i < game->enemy_count; i++)
        has_quarry |= is_quarry(game, &game->enemies[i]);
    for (const Mechanism *pen = level->mechanisms; pen < end && has_quarry; pen++)
        signal = pen->is_pen ? pen->hears : signal;
    for (const Mechanism *lever = level->mechanisms; lever < end; lever++) {
        if (lever->kind == MECHANISM_LEVER && lever->sends == signal)
            return lever;
    }
    return NULL;
}

static bool can_enter(const void *context, TileCoord coord)
{
    const SlowPlayer *slow = context;

    return world_can_pass(&game_of(slow)->world, coord, player_of(slow)->keys) &&
           !is_pen(game_of(slow)->world.level, coord) &&
           !(slow->keeps_hidden && is_watched(slow, coord));
}

/* The place itself, or else where it can be reached from: a lamp, a lever or the stairs. */
static TileCoord standing_place(const SlowPlayer *slow, TileCoord place)
{
    TileCoord best = place;

    for (Compass side = EAST; side < COMPASS_COUNT && !flood_reaches(&slow->reach, place); side++) {
        if (flood_steps(&slow->reach, coord_step(place, side)) < flood_steps(&slow->reach, best))
            best = coord_step(place, side);
    }
    return best;
}

static int steps_to(const SlowPlayer *slow, TileCoord place)
{
    return flood_steps(&slow->reach, standing_place(slow, place));
}

static void consider_goal(void *context, TileCoord place)
{
    SlowPlayer *slow = context;

    if (steps_to(slow, place) < steps_to(slow, slow->goal))
        slow->goal = place;
}

/* Food or ammo that is a few steps off and is needed; or else the nearest place that the map marks.
 */
static bool choose_goal(SlowPlayer *slow)
{
    enum { MAX_STEPS = 7, LOW_HEALTH = 70, LOW_AMMO = 12 };
    static const TileCoord nowhere = {-2, -2};
    const Game *game = game_of(slow);
    const Inventory *inventory = &player_of(slow)->inventory;
    const Mechanism *pen_lever = find_pen_lever(game);

    flood_from(&slow->reach, coord_of(player_of(slow)->position),
               (FloodFilter){can_enter, slow, GAIT_DROP, false}, FLOOD_UNREACHED);
    slow->goal = nowhere;
    if (pen_lever != NULL)
        consider_goal(slow, pen_lever->coord);
    else
        goals_list_places(game, consider_goal, slow);
    if (coord_equal(slow->goal, nowhere))
        return false;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        const ItemDef *def = &game->rules->items[item->kind];
        const bool is_needed = (def->health > 0 && inventory->health < LOW_HEALTH) ||
                               (def->ammo > 0 && inventory->ammo < LOW_AMMO);

        if (!item->taken && is_needed && flood_steps(&slow->reach, item->coord) <= MAX_STEPS)
            consider_goal(slow, item->coord);
    }
    return true;
}

/* Shuttered, it takes a way that is not watched, if there is one. */
static void plan(SlowPlayer *slow)
{
    slow->keeps_hidden = player_of(slow)->is_shuttered;
    if (!choose_goal(slow)) {
        slow->keeps_hidden = false;
        choose_goal(slow);
    }
    flood_from(&slow->way, standing_place(slow, slow->goal),
               (FloodFilter){can_enter, slow, GAIT_RETURN, false}, FLOOD_UNREACHED);
}

static TileCoord next_on_way(const Flood *way, TileCoord from)
{
    TileCoord best = from;

    for (Compass side = EAST; side < COMPASS_COUNT; side++) {
        const TileCoord to = coord_step(from, side);

        if (flood_steps(way, to) < flood_steps(way, best) &&
            heights_step(way->level, from, to) != STEP_BLOCKED)
            best = to;
    }
    return best;
}

static bool is_straight_walk(const Flood *way, Vec from, Vec to)
{
    enum { SAMPLES = 32, CORNERS = 4 };
    static const Fixed elbow = FIXED_ONE / 5;
    TileCoord last = coord_of(from);

    for (int i = 0; i < SAMPLES * CORNERS; i++) {
        const Vec point =
            vec_add(from, vec_scale(vec_between(from, to), FIXED_RATIO(i / CORNERS + 1, SAMPLES)));
        const Vec corner = {i & 1 ? elbow : -elbow, i & 2 ? elbow : -elbow};
        const TileCoord touched = coord_of(vec_add(point, corner));

        if (!flood_reaches(way, touched) || heights_step(way->level, last, touched) != STEP_WALK)
            return false;
        if (i % CORNERS == CORNERS - 1)
            last = coord_of(point);
    }
    return true;
}

/* The furthest of the next few tiles on the way that can be walked straight to. */
static Vec find_waypoint(const Flood *way, Vec position)
{
    enum { LOOK_AHEAD_TILES = 8 };
    TileCoord coord = next_on_way(way, coord_of(position));
    Vec waypoint = coord_centre(coord);

    for (int i = 0; i < LOOK_AHEAD_TILES; i++) {
        coord = next_on_way(way, coord);
        if (is_straight_walk(way, position, coord_centre(coord)))
            waypoint = coord_centre(coord);
    }
    return waypoint;
}

static bool bites(const Game *game, const Enemy *enemy)
{
    return enemy_def(game, enemy)->attack == ATTACK_BITE;
}

/* The nearest that is hunting and in view, but for a hound or a warden on another level; or NULL.
 */
static const Enemy *find_hunter(const Game *game, Vec position)
{
    const Enemy *nearest = NULL;

    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy_is_awake(enemy) &&
            ((!bites(game, enemy) && enemy->shield == 0) ||
             world_is_in_reach(&game->world, enemy->position, position)) &&
            raycast_is_clear(&game->world, position, enemy->position) &&
            (nearest == NULL || vec_distance_squared(position, enemy->position) <
                                    vec_distance_squared(position, nearest->position)))
            nearest = enemy;
    }
    return nearest;
}

/* One who is unaware within the pole's reach, or a warden asleep a few steps off; or NULL. */
static const Enemy *find_victim(const Game *game, Vec position)
{
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        const Fixed reach =
            enemy->is_asleep && enemy->shield > 0 ? 6 * FIXED_ONE : FIXED_RATIO(3, 2);

        if (is_unaware(enemy) && vec_is_within(position, enemy->position, reach) &&
            world_is_in_reach(&game->world, position, enemy->position) &&
            raycast_is_clear(&game->world, position, enemy->position))
            return enemy;
    }
    return NULL;
}

static bool is_aimed_at(const Game *game, Vec position)
{
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy->state == ENEMY_WINDING_UP && !bites(game, enemy) &&
            raycast_is_clear(&game->world, position, enemy->position))
            return true;
    }
    return false;
}

static bool has_room(const Game *game, const Player *player, Angle side)
{
    const TileCoord beside =
        coord_of(vec_add(player->position, vec_from_angle(player->facing + side)));

    return world_can_pass(&game->world, beside, 0) &&
           heights_step(game->world.level, coord_of(player->position), beside) == STEP_WALK;
}

/* Near wardens and sleepers, unless a lamp is about to need the flame. */
static bool should_sneak(const SlowPlayer *slow)
{
    static const Fixed range = 12 * FIXED_ONE;
    const Game *game = game_of(slow);
    const Vec position = player_of(slow)->position;

    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (coord_equal(lamps_spawn(game, i)->coord, slow->goal) &&
            flood_steps(&slow->way, coord_of(position)) <= 2)
            return false;
    }
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count; enemy++) {
        if (enemy_is_alive(enemy) &&
            (enemy->shield > 0 || (enemy->is_asleep && !bites(game, enemy))) &&
            vec_is_within(position, enemy->position, range))
            return true;
    }
    return false;
}

static WeaponKind choose_weapon(const SlowPlayer *slow, const Enemy *hunter, bool sneaks)
{
    const Inventory *inventory = &player_of(slow)->inventory;

    if (sneaks || inventory->ammo == 0 || (hunter != NULL && hunter->shield > 0))
        return WEAPON_POLE;
    if (hunter != NULL && bites(game_of(slow), hunter) &&
        inventory_has_weapon(inventory, WEAPON_REPEATER))
        return WEAPON_REPEATER;
    return WEAPON_PISTOL;
}

/* A shot at the unaware is a good one only from close by, and none is wasted on a pen's quarry. */
static bool is_worth_a_blow(const Game *game, const Player *player, const Enemy *hunter)
{
    static const Fixed range = 12 * FIXED_ONE;
    const int target = weapons_find_target(game, player);

    return target != NO_OPPONENT &&
           (hunter != NULL ||
            (find_pen_lever(game) == NULL &&
             vec_is_within(player->position, opponents_get(game, player, target).position, range)));
}

static Sight look(SlowPlayer *slow)
{
    const Game *game = game_of(slow);
    const Player *player = player_of(slow);
    const Enemy *hunter = find_hunter(game, player->position);
    const Enemy *victim = find_victim(game, player->position);
    const bool sneaks = hunter == NULL && (victim != NULL || should_sneak(slow));
    const bool has_arrived = flood_steps(&slow->way, coord_of(player->position)) == 0;
    const Enemy *stray =
        has_arrived && hunter == NULL && find_pen_lever(game) != NULL ? find_stray(game) : NULL;
    Vec point =
        has_arrived ? coord_centre(slow->goal) : find_waypoint(&slow->way, player->position);
    const Use use_ahead = use_find(game, player);
    Sight sight = {
        .sees_enemy = hunter != NULL,
        .sees_red_eyes = is_aimed_at(game, player->position),
        .has_room = {has_room(game, player, 0 - ANGLE_QUARTER),
                     has_room(game, player, ANGLE_QUARTER)},
        .sees_stray = stray != NULL &&
                      fixtures_find(game, player, FIXED_ONE, AIM_FROM_AFAR).kind == FIXTURE_NONE,
        .is_at_lever =
            stray == NULL && has_arrived && use_ahead.kind == USE_PULL_LEVER &&
            coord_equal(game->world.level->mechanisms[use_ahead.fixture.index].coord, slow->goal),
        .is_at_brink = brink_holds(&slow->ui.frontend.flow.keys.brink),
        .wants_shutter = player->is_shuttered != sneaks,
        .weapon = choose_weapon(slow, hunter, sneaks)};

    if (hunter != NULL)
        point = hunter->position;
    else if (victim != NULL)
        point = victim->position;
    else if (stray != NULL)
        point = stray->position;
    sight.wants_weapon = sight.weapon != player->inventory.chosen && player->inventory.ammo > 0;

    const Angle heading = vec_angle(vec_between(player->position, point));
    sight.has_target = is_worth_a_blow(game, player, hunter);
    sight.degrees = (double)angle_difference(player->facing, heading) * 180 / ANGLE_HALF;
    sight.tiles = fixed_floor(vec_chebyshev_distance(player->position, point));
    return sight;
}

/* The picture of REACTION_MS ago. */
static Sight noticed(const SlowPlayer *slow)
{
    return slow->sights[(slow->now_ms / STEP_MS + 1) % SIGHT_COUNT];
}

static bool is_playing(const SlowPlayer *slow)
{
    return ui_is_on(&slow->ui, &game_screen) && slow->now_ms < MAX_PLAY_MS;
}

static void pass_time(SlowPlayer *slow, int milliseconds)
{
    for (int i = 0; i < milliseconds / STEP_MS; i++) {
        Sight sight = slow->sights[slow->now_ms / STEP_MS % SIGHT_COUNT];

        slow->now_ms += STEP_MS;
        if (MILLISECONDS(slow->now_ms) % GAME_TICK == 0) {
            ui_tick(&slow->ui, 1);
            if (slow->now_ms % PLAN_MS == 0)
                plan(slow);
            sight = look(slow);
        }
        slow->sights[slow->now_ms / STEP_MS % SIGHT_COUNT] = sight;
    }
}

static void receive(void *context, const Event *event)
{
    SlowPlayer *slow = context;

    frontend_event(&slow->ui.frontend, event, MILLISECONDS(slow->now_ms));
}

static void type(SlowPlayer *slow, const char *key)
{
    if (is_playing(slow))
        decoder_feed(&slow->decoder, (const uint8_t *)key, strlen(key), MILLISECONDS(slow->now_ms),
                     (EventSink){receive, slow});
}

/* Holds a key until what the player has noticed says to stop. */
static void hold_while(SlowPlayer *slow, const char *key, bool (*goes_on)(Sight sight))
{
    type(slow, key);
    for (int held_ms = 0; is_playing(slow) && goes_on(noticed(slow)); held_ms += STEP_MS) {
        if (held_ms >= REPEAT_DELAY_MS && (held_ms - REPEAT_DELAY_MS) % REPEAT_PERIOD_MS == 0)
            type(slow, key);
        pass_time(slow, STEP_MS);
    }
}

static bool has_target(Sight sight)
{
    return sight.has_target && !sight.sees_red_eyes && !sight.wants_weapon;
}

static bool has_clear_way(Sight sight)
{
    return !sight.sees_enemy && !sight.has_target && !sight.wants_shutter && !sight.is_at_brink &&
           sight.tiles > 2 && fabs(sight.degrees) < 2 * TAP_DEGREES;
}

/* Does one thing, and waits to see what came of it, unless an enemy takes aim meanwhile. */
static void act(SlowPlayer *slow)
{
    const Sight sight = noticed(slow);
    const int taps = (int)lround(fabs(sight.degrees) / TAP_DEGREES - 0.25);

    if (sight.sees_red_eyes) {
        if (sight.has_room[!slow->last_dodge] || !sight.has_room[slow->last_dodge])
            slow->last_dodge = !slow->last_dodge;
        type(slow, dodges[slow->last_dodge]);
        if (sight.has_target) {
            pass_time(slow, TAP_GAP_MS);
            type(slow, fire);
        }
    } else if (sight.wants_weapon) {
        type(slow, weapon_keys[sight.weapon]);
    } else if (sight.has_target) {
        hold_while(slow, fire, has_target);
    } else if (sight.sees_enemy && taps > MAX_TAPS_IN_FIGHT) {
        type(slow, face_warning);
    } else if (sight.wants_shutter) {
        type(slow, shutter);
    } else if (sight.is_at_lever) {
        type(slow, use);
    } else if (taps > 0) {
        for (int i = 0; i < taps; i++) {
            type(slow, sight.degrees > 0 ? right : left);
            pass_time(slow, TAP_GAP_MS);
        }
    } else if (sight.sees_stray) {
        type(slow, stone);
    } else {
        pass_time(slow, sight.is_at_brink ? BRINK_PAUSE_MS : 0);
        hold_while(slow, forward, has_clear_way);
    }
    pass_time(slow, TAP_GAP_MS);
    for (int ms = 0; ms < REACTION_MS && (sight.sees_red_eyes || !noticed(slow).sees_red_eyes);
         ms += STEP_MS)
        pass_time(slow, STEP_MS);
}

static bool finishes(int floor, uint64_t seed)
{
    static SlowPlayer slow;

    slow = (SlowPlayer){0};
    ui_open_keep(&slow.ui, floor, seed);
    frontend_fit_controls(&slow.ui.frontend, false);
    flood_init(&slow.reach, game_of(&slow)->world.level);
    flood_init(&slow.way, game_of(&slow)->world.level);
    plan(&slow);
    while (is_playing(&slow))
        act(&slow);

    const bool has_won = ui_is_on(&slow.ui, &tally_screen);
    flood_free(&slow.reach);
    flood_free(&slow.way);
    ui_close(&slow.ui);
    return has_won;
}

static const struct {
    int floor, min_wins;
} floors[] = {{1, 8}, {2, 6}, {3, 6}};

START_TEST(a_slow_player_with_one_finger_finishes_a_floor_in_one_life_on_most_seeds)
{
    int wins = 0;

    for (uint64_t seed = 1; seed <= 10; seed++)
        wins += finishes(floors[_i].floor, seed);
    ck_assert_int_ge(wins, floors[_i].min_wins);
}
END_TEST

TEST_SUITE("slow_player", cases)
{
    tcase_add_loop_test(cases,
                        a_slow_player_with_one_finger_finishes_a_floor_in_one_life_on_most_seeds, 0,
                        COUNT_OF(floors));
}
