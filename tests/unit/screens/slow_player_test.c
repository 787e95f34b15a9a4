/*
 * A test of feel. A player who knows the way, but sees everything 250 ms late and has one finger,
 * plays the first floor by the bytes that a terminal without releases sends under GNOME.
 */
#include "unit/screens/frontend_fixture.h"

#include "game/player/opponents.h"
#include "game/player/weapons.h"
#include "game/world/raycast.h"
#include "level/rules/rule_sets.h"
#include "screens/play/game_screen.h"
#include "screens/play/result_screens.h"
#include "term/input/input_decoder.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    STEP_MS = 10,
    REACTION_MS = 250,
    REPEAT_DELAY_MS = 500,
    REPEAT_PERIOD_MS = 30,
    TAP_GAP_MS = 160,
    MAX_PLAY_MS = 480000,
    SIGHT_COUNT = REACTION_MS / STEP_MS + 1,
    TAP_DEGREES = 15,
};

static const char forward[] = "w", left[] = "\033[D", right[] = "\033[C", fire[] = " ";
static const char *const dodges[] = {"a", "d"};

/* What the player makes of one moment's picture. */
typedef struct {
    bool has_target;
    bool sees_enemy;
    bool sees_red_eyes;
    double degrees; /* clockwise, to the enemy or else to the way on */
    int tiles;      /* for which the way runs straight */
} Sight;

typedef struct {
    TestUi ui;
    Decoder decoder;
    Flood way; /* spread from the goal */
    int now_ms;
    int dodge_count;
    Sight sights[SIGHT_COUNT]; /* a ring */
} SlowPlayer;

static const Player *player_of(const SlowPlayer *slow)
{
    return run_player(ui_run(&slow->ui));
}

static bool can_enter(const void *context, TileCoord coord)
{
    const SlowPlayer *slow = context;

    return world_can_pass(&ui_run(&slow->ui)->game.world, coord, player_of(slow)->keys);
}

/* The first great lamp, the gold key, the other great lamps, and then the stairs. */
static TileCoord find_goal(const Game *game)
{
    const Level *level = game->world.level;
    int index = 0;

    for (int i = 0; i < game->item_count && game->checkpoint.is_set; i++) {
        if (game->items[i].kind == ITEM_GOLD_KEY && !game->items[i].taken)
            return game->items[i].coord;
    }
    for (int i = 0; i < level->lamp_spawn_count; i++) {
        if (level->lamp_spawns[i].kind == LAMP_GREAT && !game->lamps[i].is_lit)
            return level->lamp_spawns[i].coord;
    }
    while (level_tile(level, level_coord(level, index))->exit == EXIT_NONE)
        index++;
    return level_coord(level, index);
}

/* Food or ammo that is a few steps off and is needed; or else the goal. */
static TileCoord find_next_stop(SlowPlayer *slow)
{
    enum { MAX_STEPS = 7, LOW_HEALTH = 70, LOW_AMMO = 12 };
    const Game *game = &ui_run(&slow->ui)->game;
    const Inventory *inventory = &player_of(slow)->inventory;

    flood_from(&slow->way, coord_of(player_of(slow)->position),
               (FloodFilter){can_enter, slow, GAIT_DROP, true}, MAX_STEPS);
    for (int i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];
        const bool is_needed =
            (rule_sets_current()->items[item->kind].health > 0 && inventory->health < LOW_HEALTH) ||
            (rule_sets_current()->items[item->kind].ammo > 0 && inventory->ammo < LOW_AMMO);

        if (!item->taken && is_needed && flood_reaches(&slow->way, item->coord))
            return item->coord;
    }
    return find_goal(game);
}

static TileCoord next_on_way(const Flood *way, TileCoord from)
{
    for (Compass side = EAST; side < COMPASS_COUNT; side++) {
        if (flood_steps(way, coord_step(from, side)) < flood_steps(way, from))
            return coord_step(from, side);
    }
    return from;
}

static bool is_straight_walk(const Flood *way, Vec from, Vec to)
{
    enum { SAMPLES = 32, CORNERS = 4 };
    static const Fixed elbow = FIXED_ONE / 5;

    for (int i = 0; i < SAMPLES * CORNERS; i++) {
        const Vec point =
            vec_add(from, vec_scale(vec_between(from, to), FIXED_RATIO(i / CORNERS + 1, SAMPLES)));
        const Vec corner = {i & 1 ? elbow : -elbow, i & 2 ? elbow : -elbow};

        if (!flood_reaches(way, coord_of(vec_add(point, corner))))
            return false;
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

static Sight look(SlowPlayer *slow)
{
    const Game *game = &ui_run(&slow->ui)->game;
    const Player *player = player_of(slow);
    Sight sight = {0};

    flood_from(&slow->way, find_next_stop(slow), (FloodFilter){can_enter, slow, GAIT_DROP, true},
               FLOOD_UNREACHED);

    Vec point = find_waypoint(&slow->way, player->position);
    for (int i = 0; i < game->enemy_count && !sight.sees_enemy; i++) {
        const Enemy *enemy = &game->enemies[i];

        sight.sees_enemy = enemy_is_awake(enemy) &&
                           raycast_is_clear(&game->world, player->position, enemy->position);
        if (sight.sees_enemy) {
            point = enemy->position;
            sight.sees_red_eyes = enemy->state == ENEMY_WINDING_UP;
        }
    }

    const Angle heading = vec_angle(vec_between(player->position, point));
    sight.has_target = weapons_find_target(game, player) != NO_OPPONENT;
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
    return sight.has_target && !sight.sees_red_eyes;
}

static bool has_clear_way(Sight sight)
{
    return !sight.sees_enemy && !sight.has_target && sight.tiles > 2 &&
           fabs(sight.degrees) < 2 * TAP_DEGREES;
}

/* Does one thing, and waits to see what came of it, unless an enemy takes aim meanwhile. */
static void act(SlowPlayer *slow)
{
    const Sight sight = noticed(slow);
    const int taps = (int)lround(fabs(sight.degrees) / TAP_DEGREES - 0.25);

    if (sight.sees_red_eyes) {
        type(slow, dodges[slow->dodge_count++ % COUNT_OF(dodges)]);
    } else if (sight.has_target) {
        hold_while(slow, fire, has_target);
    } else if (taps > 0) {
        for (int i = 0; i < taps; i++) {
            type(slow, sight.degrees > 0 ? right : left);
            pass_time(slow, TAP_GAP_MS);
        }
    } else {
        hold_while(slow, forward, has_clear_way);
    }
    pass_time(slow, TAP_GAP_MS);
    for (int ms = 0; ms < REACTION_MS && (sight.sees_red_eyes || !noticed(slow).sees_red_eyes);
         ms += STEP_MS)
        pass_time(slow, STEP_MS);
}

static bool finishes_first_floor(uint64_t seed)
{
    static SlowPlayer slow;
    char path[PATH_CAPACITY];

    slow = (SlowPlayer){0};
    path_format(path, "%s/1-gatehouse.map", getenv("DIMHALL_MAPS"));
    ui_open_seeded(&slow.ui, path, ROLE_PLAYER, seed);
    ck_assert_int_eq(ui_run(&slow.ui)->game.skill, 2);
    frontend_fit_controls(&slow.ui.frontend, false);
    flood_init(&slow.way, &ui_run(&slow.ui)->level);
    while (is_playing(&slow))
        act(&slow);

    const bool has_won = ui_is_on(&slow.ui, &tally_screen);
    flood_free(&slow.way);
    ui_close(&slow.ui);
    return has_won;
}

START_TEST(a_slow_player_with_one_finger_finishes_the_first_floor_on_most_seeds)
{
    int wins = 0;

    for (uint64_t seed = 1; seed <= 10; seed++) {
        char directory[] = "saves-XXXXXX";

        ck_assert(mkdtemp(directory) != NULL && chdir(directory) == 0);
        wins += finishes_first_floor(seed);
    }
    ck_assert_int_ge(wins, 8);
}
END_TEST

TEST_SUITE("slow_player", cases)
{
    tcase_add_test(cases, a_slow_player_with_one_finger_finishes_the_first_floor_on_most_seeds);
}
