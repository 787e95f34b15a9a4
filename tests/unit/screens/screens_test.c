/* Menus, floors, deaths and the map, by keys and clicks, with no terminal and no clock. */
#include "support/fixture.h"
#include "support/runner.h"

#include "app/input.h"
#include "app/pages.h"
#include "game/multiplayer.h"
#include "game/player.h"

#include <sys/stat.h>

enum { COLS = 80, ROWS = 24 };

static void open_play(Play *play, const char *source, Role role)
{
    const Settings settings = settings_default();
    Error error;
    Run *run = run_begin(fixture_paths(), source, 1, game_setup(SKILL_DEFAULT, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    play_init(play, &(Opening){fixture_paths(), &settings, run, role, NO_SLOT, SKILL_DEFAULT});
    play->cols = COLS;
    play->rows = ROWS;
    play->style = (Style){LOOK_ASCII, GLYPHS_SPACE, COLORS_NONE};
    controls_set_releases(&play->controls, true);
}

static void send_key(Play *play, Key key, KeyPhase phase)
{
    input_event(play, &(Event){EVENT_KEY, .key = {key, key, phase}}, 0);
}

static void tap(Play *play, Key key)
{
    send_key(play, key, KEY_PRESSED);
    send_key(play, key, KEY_RELEASED);
}

/* Stops early if a page comes up. */
static void run(Play *play, int ticks)
{
    for (int i = 0; i < ticks && play_is_running(play); i++)
        play_tick(play);
}

static void walk_on(Play *play)
{
    send_key(play, 'w', KEY_PRESSED);
    run(play, 500);
    send_key(play, 'w', KEY_RELEASED);
}

/* Moves down the page to the line that begins with `label`, and presses Enter. */
static void choose(Play *play, const char *label)
{
    Menu menu;

    for (int step = 0; step < PANEL_MAX_LINES && pages_build(play, &menu); step++) {
        if (strncmp(menu.panel.lines[menu.panel.chosen].label, label, strlen(label)) == 0) {
            tap(play, KEY_RETURN);
            return;
        }
        tap(play, KEY_ARROW_DOWN);
    }
    ck_abort_msg("no line '%s' in mode %d", label, play->page.mode);
}

/* The value on the line of the page that has `label` in it. */
static const char *shown(const Play *play, const char *label)
{
    static Menu menu;

    ck_assert(pages_build(play, &menu));
    for (int i = 0; i < menu.panel.line_count; i++) {
        if (strstr(menu.panel.lines[i].label, label) != NULL)
            return menu.panel.lines[i].value;
    }
    return "no such line";
}

static const char *write_two_floors(void)
{
    ck_assert_int_eq(mkdir("two", 0700), 0);
    fixture_write("two/1.map", "par = 10\nx = exit\n$ = item coins\ngrid\n$>.$..x\n");
    fixture_write("two/2.map", "name = Last\nx = exit\n$ = item coins\ngrid\n>.$..x\n");
    return "two";
}

START_TEST(the_title_saves_nothing_and_leads_to_a_new_game)
{
    Play play;

    open_play(&play, "", ROLE_TITLE);
    run(&play, 4000);
    ck_assert(play.page.mode == MODE_TITLE && play.run->game.world.seen_count > 100);
    ck_assert(!file_exists("dimhall"));
    choose(&play, "New game");
    choose(&play, "Pyre");
    ck_assert(play.page.mode == MODE_PLAYING && play.role == ROLE_PLAYER);
    ck_assert(play.run->floor == 1 && play.run->game.skill == 4 && play.run->game.ticks == 0);

    run(&play, 7);
    tap(&play, KEY_ESCAPE);
    choose(&play, "Title screen");
    choose(&play, "Continue");
    ck_assert(play.page.mode == MODE_PAUSED && play.run->game.ticks == 7);
    play_free(&play);
}
END_TEST

START_TEST(a_tally_follows_each_floor_and_the_last_ends_the_game)
{
    Play play;

    open_play(&play, write_two_floors(), ROLE_PLAYER);
    walk_on(&play);
    tap(&play, ' ');
    ck_assert_str_eq(shown(&play, "Treasure"), "1 of 2");
    ck_assert_str_eq(shown(&play, "Time"), "0:01, par 0:10   +900");
    choose(&play, "Go down");
    ck_assert_int_eq(run_player(play.run)->inventory.score, 1000);
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-1"), "Last, 0:00");

    walk_on(&play);
    choose(&play, "Go on");
    ck_assert(play.page.mode == MODE_ENDING && !file_exists("dimhall/autosave-1"));
    choose(&play, "Best scores");
    ck_assert(play.scores.count == 1 && play.scores.entries[0].won);
    ck_assert_int_eq(play.scores.entries[0].score, 11100);
    play_free(&play);
}
END_TEST

START_TEST(a_death_costs_a_life_and_the_last_costs_the_score)
{
    Play play;

    open_play(&play, write_two_floors(), ROLE_PLAYER);
    walk_on(&play);
    choose(&play, "Go down");
    for (int lives = 2; lives >= 0; lives--) {
        Game *game = &play.run->game;

        player_hurt(game, &game->players[0], 1000, vec_of(0, 0));
        run(&play, 100);
        choose(&play, "Try");
        ck_assert(play.run->floor == 2 && game->players[0].inventory.health == 100);
        ck_assert_int_eq(game->players[0].inventory.lives, lives > 0 ? lives : 3);
        ck_assert_int_eq(game->players[0].inventory.score, lives > 0 ? 1000 : 0);
    }
    play_free(&play);
}
END_TEST

START_TEST(the_game_saves_itself_every_minute)
{
    Play play;

    open_play(&play, fixture_write("m", "S.\n"), ROLE_PLAYER);
    run(&play, 60 * GAME_TICKS_PER_SECOND - 1);
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-1"), "m, 0:00");
    run(&play, 1);
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-1"), "m, 1:00");
    play_free(&play);
}
END_TEST

START_TEST(a_slot_is_saved_and_loaded_unless_it_holds_a_newer_file)
{
    Play play;

    open_play(&play, fixture_write("m", "S.\n"), ROLE_PLAYER);
    fixture_write("dimhall/save-1", "dimhall-save 99\n");
    run(&play, 5);
    tap(&play, KEY_ESCAPE);
    choose(&play, "Save");
    choose(&play, "Slot 1");
    ASSERT_CONTAINS(play.notice.text, "needs a newer dimhall");
    ck_assert_str_eq(fixture_read("dimhall/save-1"), "dimhall-save 99\n");
    choose(&play, "Back");
    choose(&play, "Slot 2");
    run(&play, 5);
    tap(&play, KEY_ESCAPE);
    choose(&play, "Load");
    choose(&play, "Slot 2");
    ck_assert(play.page.mode == MODE_PAUSED && play.run->game.ticks == 5);
    play_free(&play);
}
END_TEST

START_TEST(menus_change_the_settings_file_and_leave_the_rest_of_it)
{
    Settings read = settings_default();
    Error error;
    Play play;

    open_play(&play, fixture_write("m", "S.\n"), ROLE_PLAYER);
    fixture_write("dimhall/config", "# Mine\r\nFlashes = on  # for now\r\nfps = 20\r\n");
    tap(&play, KEY_ESCAPE);
    choose(&play, "Settings");
    choose(&play, "Flashes");
    choose(&play, "Back");
    choose(&play, "Keys");
    choose(&play, "Fire");
    tap(&play, 'f');
    ck_assert_str_eq(fixture_read("dimhall/config"),
                     "# Mine\nflashes = off  # for now\nfps = 20\nkey-fire = F\n");
    ck_assert_msg(settings_read(&read, "dimhall/config", &error), "%s", error.text);
    ck_assert_mem_eq(&read.bindings, &play.settings.bindings, sizeof read.bindings);
    play_free(&play);
}
END_TEST

static void touch(Play *play, MousePhase phase, TileCoord coord)
{
    const Automap automap = input_chart(play);

    for (int i = 0; i < automap.cols * automap.rows; i++) {
        if (coord_equal(automap_coord_at(&automap, i % COLS, i / COLS), coord)) {
            input_event(
                play, &(Event){EVENT_MOUSE, .mouse = {phase, BUTTON_LEFT, i % COLS, i / COLS}}, 0);
            return;
        }
    }
    ck_abort_msg("cell %d,%d is not on the map", coord.x, coord.y);
}

static void click(Play *play, TileCoord coord)
{
    touch(play, MOUSE_PRESSED, coord);
    touch(play, MOUSE_RELEASED, coord);
}

static void open_map(Play *play, const char *map, bool explored)
{
    open_play(play, fixture_write("m", map), ROLE_PLAYER);
    for (int i = 0; explored && i < play->run->level.width * play->run->level.height; i++)
        play->run->game.world.tile_states[i].seen = true;
    run(play, 10);
    tap(play, KEY_TAB);
}

static bool is_at(const Play *play, TileCoord coord)
{
    return coord_equal(coord_of(run_player(play->run)->position), coord);
}

static const char ring[] = ">..D...\n.#####.\n.......\n";

START_TEST(a_click_on_the_map_walks_there_if_the_way_is_known)
{
    Play play;

    open_map(&play, ring, _i == 1);
    click(&play, (TileCoord){6, 1});
    run(&play, 300);
    ck_assert(is_at(&play, _i == 1 ? (TileCoord){6, 1} : (TileCoord){0, 0}));
    play_free(&play);
}
END_TEST

START_TEST(a_dragged_route_is_followed_even_the_long_way_round)
{
    static const TileCoord route[] = {{0, 2}, {3, 2}, {6, 2}, {6, 0}, {4, 0}};
    Play play;

    open_map(&play, ring, true);
    for (int i = 0; i < COUNT_OF(route); i++)
        touch(&play, i == 0 ? MOUSE_PRESSED : MOUSE_DRAGGED, route[i]);
    touch(&play, MOUSE_RELEASED, (TileCoord){4, 0});
    for (int i = 0; i < 300 && !is_at(&play, (TileCoord){3, 2}); i++)
        run(&play, 1);
    ck_assert(is_at(&play, (TileCoord){3, 2}));
    run(&play, 300);
    ck_assert(is_at(&play, (TileCoord){4, 0}));
    play_free(&play);
}
END_TEST

START_TEST(a_key_or_an_enemy_ends_a_journey)
{
    Play play;

    open_map(&play, "e = enemy sentry facing=north\ngrid\n>.........\n####.#####\n####e#####\n",
             true);
    click(&play, (TileCoord){9, 0});
    run(&play, 5);
    tap(&play, 'x');
    run(&play, 100);
    ck_assert(is_at(&play, (TileCoord){1, 0}) && play.shows_map);

    click(&play, (TileCoord){9, 0});
    run(&play, 100);
    ck_assert(!play.shows_map && run_player(play.run)->position.x < 6 * FIXED_ONE);
    play_free(&play);
}
END_TEST

START_TEST(a_kill_stops_time_and_a_wound_is_marked_where_it_came_from)
{
    Play play;

    open_play(&play, fixture_write("m", "h = enemy hound facing=east\ngrid\nh.>.h\n"), ROLE_PLAYER);
    tap(&play, ' ');
    run(&play, 1);
    ck_assert(play.run->game.stats.kills == 1 && play.hit_stop > 0);
    for (int i = 0; i < 1000 && !hud_messages_show_hurt(&play.messages); i++)
        run(&play, 1);
    ck_assert(hud_messages_show_hurt(&play.messages) && play.wants_bell);
    for (const HudMark *mark = play.messages.marks; mark < play.messages.marks + HUD_MAX_MARKS;
         mark++)
        ck_assert(mark->kind != GAME_EVENT_HURT ||
                  mark->source.x < run_player(play.run)->position.x);
    play_free(&play);
}
END_TEST

START_TEST(in_a_room_only_a_near_enemy_puts_the_map_away)
{
    Play play;

    open_play(&play, fixture_write("m", ">....................\n"), ROLE_PLAYER);

    Game *game = &play.run->game;
    multiplayer_begin(game, GAME_COOP);
    multiplayer_enter(game, 0);
    tap(&play, KEY_TAB);
    game->acting = 1;
    game_emit(game, GAME_EVENT_HURT, vec_of(1.5, 0.5), 9);
    game_emit(game, GAME_EVENT_ALERT, vec_of(18.5, 0.5), ENEMY_SENTRY);
    play_after_tick(&play, &(Command){0}, false);
    ck_assert(play.shows_map);
    game_emit(game, GAME_EVENT_ALERT, vec_of(4.5, 0.5), ENEMY_SENTRY);
    play_after_tick(&play, &(Command){0}, false);
    ck_assert(!play.shows_map);
    play_free(&play);
}
END_TEST

TEST_SUITE("screens", cases)
{
    tcase_add_test(cases, in_a_room_only_a_near_enemy_puts_the_map_away);
    tcase_add_test(cases, the_title_saves_nothing_and_leads_to_a_new_game);
    tcase_add_test(cases, a_tally_follows_each_floor_and_the_last_ends_the_game);
    tcase_add_test(cases, a_death_costs_a_life_and_the_last_costs_the_score);
    tcase_add_test(cases, the_game_saves_itself_every_minute);
    tcase_add_test(cases, a_slot_is_saved_and_loaded_unless_it_holds_a_newer_file);
    tcase_add_test(cases, menus_change_the_settings_file_and_leave_the_rest_of_it);
    tcase_add_loop_test(cases, a_click_on_the_map_walks_there_if_the_way_is_known, 0, 2);
    tcase_add_test(cases, a_dragged_route_is_followed_even_the_long_way_round);
    tcase_add_test(cases, a_key_or_an_enemy_ends_a_journey);
    tcase_add_test(cases, a_kill_stops_time_and_a_wound_is_marked_where_it_came_from);
}
