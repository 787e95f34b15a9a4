/*
 * A test of depth. A player who only travels, fires at the X and turns when hit, and who never
 * dodges, shutters or changes weapon, can win the first floor but must not get past the third.
 */
#include "unit/screens/frontend_fixture.h"

#include "game/mechanisms/goals.h"
#include "game/player/opponents.h"
#include "game/player/weapons.h"
#include "screens/play/result_screens.h"

enum { SEEDS = 5, PARS_ALLOWED = 3, GLANCE_TICKS = 10, PAUSE_TICKS = 40 };

typedef struct {
    TestUi ui;
    int ticks; /* over all its lives */
    int deaths;
    int health; /* at the last glance */
} Traveller;

static void pass_time(Traveller *traveller, int ticks)
{
    ui_tick(&traveller->ui, ticks);
    traveller->ticks += ticks;
}

static void tap(Traveller *traveller, Key key)
{
    ui_send_key_at(&traveller->ui, key, KEY_PRESSED, traveller->ticks * GAME_TICK);
    ui_send_key_at(&traveller->ui, key, KEY_RELEASED, traveller->ticks * GAME_TICK);
}

/* To the stairs if they are open, or else to a lamp, or else to what has not been seen. */
static void set_out(Traveller *traveller, const KeySource *keys)
{
    static const Key journeys[] = {'>', 'u', 'o'};
    const Game *game = &ui_run(&traveller->ui)->game;
    const bool are_stairs_next =
        goals_progress(game).goal != NULL && goals_progress(game).goal->until.hears == NO_SIGNAL;

    if (brink_holds(&keys->brink))
        pass_time(traveller, PAUSE_TICKS);
    for (int i = are_stairs_next ? 0 : 1; i < COUNT_OF(journeys) && !key_source_is_on_journey(keys);
         i++)
        tap(traveller, journeys[i]);
    pass_time(traveller, 1);

    /* No journey goes on in sight of a hunter, which is as good a warning as a wound. */
    if (keys->route_met_opponent)
        tap(traveller, 'x');
}

/* It wastes no shot on what is too far off to shoot back, nor on a lever that is already down. */
static bool is_x_shown(const Game *game, const Player *player)
{
    static const Fixed range = 14 * FIXED_ONE;
    const int target = weapons_find_target(game, player);
    const Fixture fixture = weapons_find_fixture(game, player);

    return (target != NO_OPPONENT &&
            vec_is_within(player->position, opponents_get(game, player, target).position, range)) ||
           (fixture.kind == FIXTURE_LEVER && !game->world.mechanisms[fixture.index].has_sent);
}

static void act(Traveller *traveller)
{
    const Run *run = ui_run(&traveller->ui);
    const KeySource *keys = &traveller->ui.frontend.flow.keys;
    const bool was_hit = run_player(run)->inventory.health < traveller->health;

    traveller->health = run_player(run)->inventory.health;
    if (ui_is_on(&traveller->ui, &death_screen)) {
        traveller->deaths++;
        tap(traveller, KEY_RETURN);
    } else if (is_x_shown(&run->game, run_player(run))) {
        tap(traveller, ' ');
    } else if (was_hit) {
        tap(traveller, 'x');
    } else if (!key_source_is_on_journey(keys)) {
        set_out(traveller, keys);
    }
    pass_time(traveller, GLANCE_TICKS);
}

/* Plays until the floor is won or the time is up, and closes the game. */
static bool wins(Traveller *traveller)
{
    const int max_ticks =
        PARS_ALLOWED * ui_run(&traveller->ui)->level.par_seconds * GAME_TICKS_PER_SECOND;

    while (traveller->ticks < max_ticks && !ui_is_on(&traveller->ui, &tally_screen))
        act(traveller);

    const bool has_won = ui_is_on(&traveller->ui, &tally_screen);
    ui_close(&traveller->ui);
    return has_won;
}

START_TEST(one_who_only_travels_and_fires_can_win_the_first_floor)
{
    int win_count = 0;

    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Traveller traveller = {0};

        ui_open_keep(&traveller.ui, 1, seed);
        win_count += wins(&traveller);
    }
    ck_assert_int_ge(win_count, 2);
}
END_TEST

/* A new game's shot, and then what one might bring down from the floors above. */
static const int extra_ammo[] = {0, 40};

START_TEST(one_who_only_travels_and_fires_keeps_dying_on_the_third_floor)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Traveller traveller = {0};

        ui_open_keep(&traveller.ui, 3, seed);

        Player *player = &ui_run(&traveller.ui)->game.players[0];
        player->inventory.ammo += extra_ammo[_i];
        player->entry_inventory = player->inventory;
        ck_assert(!wins(&traveller));
        ck_assert_int_ge(traveller.deaths, 3);
    }
}
END_TEST

TEST_SUITE("traveller", cases)
{
    tcase_add_test(cases, one_who_only_travels_and_fires_can_win_the_first_floor);
    tcase_add_loop_test(cases, one_who_only_travels_and_fires_keeps_dying_on_the_third_floor, 0,
                        COUNT_OF(extra_ammo));
}
