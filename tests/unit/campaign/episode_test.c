/* What an episode's file does to a directory of floors, and how that travels. */
#include "unit/screens/frontend_fixture.h"

#include "app/commands/command_headless.h"
#include "campaign/campaign.h"
#include "campaign/save_file.h"
#include "level/image/colour_names.h"
#include "screens/play/result_screens.h"

#include <sys/stat.h>
#include <unistd.h>

#define HEAD "dimhall-episode 1\n"

static const char corridor[] = "x = exit\ngrid\n>.x\n";
static const char green[] = "\"1 1 1 1\", \"a c Dark Olive Green\", \"a\"";

static void write_tale(const char *episode)
{
    mkdir("tale", 0700);
    fixture_write("tale/episode.txt", episode);
    fixture_write("tale/a.map", corridor);
    fixture_write("tale/b.map", corridor);
    fixture_write("tale/c.map", corridor);
}

static Run *begin_tale(void)
{
    Error error;
    Run *run = run_begin(fixture_paths(), "tale", 0, game_setup(DEFAULT_SKILL, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    return run;
}

/* The names of the floors that walking straight on leads through. */
static const char *walk_through_tale(void)
{
    static FilePath names;
    Error error;

    names.text[0] = '\0';
    for (Run *run = begin_tale(), *next = NULL; run != NULL; run = next) {
        names = path_of("%s%s", names.text, run->level.name);
        for (int tick = 0; tick < 500 && run->game.phase == PHASE_PLAYING; tick++)
            game_tick(&run->game, &(Command){.forward = SPEED_WALK, .use = tick % 2 == 0});
        ck_assert_int_eq(run->game.phase, PHASE_WON);
        next = run_begin_next_floor(fixture_paths(), run, &error);
        run_free(run);
    }
    return names.text;
}

static const struct {
    const char *episode, *first_exit, *order;
} orders[] = {
    {HEAD, "", "abc"},
    {"Some notes on this episode, which are not for dimhall.\n", "", "abc"},
    {HEAD "floor = c\nfloor = A.map\n", "", "ca"},
    {HEAD "floor = a\nsecret-floor = b\nfloor = c\n", "", "ac"},
    {HEAD "floor = a\nsecret-floor = b\nfloor = c\n", "leads=B", "abc"},
    {HEAD "floor = a\nfloor = c\nsecret-floor = b\n", "", "ac"},
    {HEAD, "leads=c", "ac"},
    {HEAD, "leads=end", "a"},
    {"\xEF\xBB\xBFMy tale\r\n\r\nDimhall-Episode 1\r\n\r\nFLOOR = b  # first\r\n", "", "b"},
};

START_TEST(floors_follow_the_list_and_the_exits)
{
    write_tale(orders[_i].episode);
    fixture_write("tale/a.map", path_of("x = exit %s\ngrid\n>.x\n", orders[_i].first_exit).text);
    ck_assert_str_eq(walk_through_tale(), orders[_i].order);
}
END_TEST

static const struct {
    const char *episode, *first_floor, *fault;
} faults[] = {
    {"title = Mine\n", corridor,
     "episode.txt:1:1: it must begin with the line 'dimhall-episode 1'"},
    {"dimhall-episode 2\n", corridor, "episode version 2 needs a newer dimhall"},
    {HEAD "floor = d\n", corridor, "episode.txt:2:9: there is no floor 'd'"},
    {HEAD "floor = a\nfloor = a.map\n", corridor, ":3:9: 'a.map' is listed twice"},
    {HEAD "secret-floor = a\n", corridor, "the first floor cannot be secret"},
    {HEAD "title = A\ntitle = B\n", corridor, ":3:1: 'title' is set twice"},
    {HEAD "floor = a\ntext = Bye\n", corridor, ":3:1: no 'floor =' follows this text"},
    {HEAD "\n[enemy hond]\n", corridor, "episode.txt:3:1: "},
    {HEAD "[enemy hound like sentry]\n", corridor, "there is a 'hound' already"},
    {HEAD "[enemy ../x like hound]\n", corridor, "a name has only letters"},
    {HEAD "[weapon pistol]\ndamage = 0\n", corridor, "episode.txt:3:10: damage is from 1"},
    {HEAD "[enemy hound]\ndrop = lens\n", corridor, "an enemy drops a lens"},
    {HEAD "q = wall nothing\n", "grid\n>.q\n", "episode.txt:2:10: no XPM picture 'nothing'"},
    {HEAD, "x = exit leads=d\ngrid\n>.x\n", "a.map:1:10: there is no floor 'd'"},
    {HEAD, "o = prop barrel size=500\ngrid\n>.o\n", "from 25 to 400"},
};

START_TEST(a_fault_is_named_with_its_place)
{
    Error error;

    write_tale(faults[_i].episode);
    fixture_write("tale/a.map", faults[_i].first_floor);
    ck_assert_ptr_null(run_begin(fixture_paths(), "tale", 0, game_setup(DEFAULT_SKILL, 0), &error));
    ASSERT_CONTAINS(error.text, faults[_i].fault);
}
END_TEST

static const char with_toad[] =
    HEAD "start_ammo = 40\nstart_spare_weapons = organ\nt = enemy toad\n% = wall moss\n"
         "[enemy toad like hound]\ntitle = A bog toad\nhealth = 77\ndrop = oil\n"
         "[weapon pistol]\ndamage = 99\n";

static void assert_toad_rules(const Run *run)
{
    const Enemy *toad = &run->game.enemies[0];

    ck_assert_int_eq(toad->health, 77);
    ck_assert_int_eq(enemy_def(&run->game, toad)->attack, ATTACK_BITE);
    ck_assert_str_eq(rules_enemy_info(run->game.rules, toad->kind).title, "A bog toad");
    ck_assert_int_eq(run->game.rules->weapons[WEAPON_PISTOL].damage, 99);
    ck_assert_int_eq(run_player(run)->inventory.ammo, 40);
    ck_assert(inventory_has_weapon(&run_player(run)->inventory, WEAPON_ORGAN));
}

static const char *art_of_toad(const Run *run, Pose pose)
{
    return run->level.art[run->level.actor_art.enemies[FIRST_OWN_ENEMY][pose]].name;
}

START_TEST(an_added_enemy_and_the_changed_rules_travel_in_a_save)
{
    Error error;

    write_tale(with_toad);
    fixture_write("tale/toad.xpm", green);
    fixture_write("tale/toad-aim.xpm", green);
    fixture_write("tale/a.map", "% = wall brick\ngrid\n>.%t\n");

    Run *run = begin_tale();
    assert_toad_rules(run);
    ck_assert_str_eq(run->level.art[run->level.tiles[2].wall].name, "brick");
    ck_assert_str_eq(art_of_toad(run, POSE_AIM), "toad-aim");
    ck_assert_str_eq(art_of_toad(run, POSE_FIRE), "toad");
    ck_assert_str_eq(art_of_toad(run, POSE_DEAD), "bones");
    ck_assert(save_write(fixture_paths(), run, "save", &error));
    run_free(run);

    ck_assert_int_eq(rename("tale", "gone"), 0);
    run = save_read(fixture_paths(), "save", &error);
    ck_assert_msg(run != NULL, "%s", error.text);
    assert_toad_rules(run);
    ck_assert_str_eq(art_of_toad(run, POSE_AIM), "hound-aim");
    run_free(run);
}
END_TEST

START_TEST(an_enemy_drops_what_its_cell_says_or_else_what_its_kind_does)
{
    write_tale(with_toad);
    fixture_write("tale/a.map", "c = enemy toad drop=crown\nn = enemy sentry drop=none\n"
                                "grid\n>.#t#c#n\n");

    Run *run = begin_tale();
    for (int i = 0; i < 3; i++)
        test_game_burn_enemy(&run->game, i, MAX_ENEMY_HEALTH);
    for (int tick = 0; tick < GAME_TICKS_PER_SECOND; tick++)
        game_tick(&run->game, &(Command){0});
    ck_assert_int_eq(run->game.item_count, 2);
    ck_assert_int_eq(run->game.items[0].kind, ITEM_OIL);
    ck_assert_int_eq(run->game.items[1].kind, ITEM_CROWN);
    ck_assert_str_eq(run->level.art[run->level.actor_art.items[ITEM_OIL]].name, "item-oil");
    run_free(run);
}
END_TEST

START_TEST(the_check_counts_on_a_key_that_is_dropped)
{
    static const char text[] =
        "G = door lock=gold\nx = exit\ne = enemy sentry drop=%s\ngrid\n>.eG.x\n";
    const ReadOptions options = {.check_reachability = true, .floor = 1};
    Level level;
    Error error;

    ck_assert(level_read(&level, fixture_write("a.map", path_of(text, "key-gold").text), options,
                         &error));
    level_free(&level);
    ck_assert(
        !level_read(&level, fixture_write("a.map", path_of(text, "stew").text), options, &error));
}
END_TEST

static Fingerprint content_of_tale(const char *episode)
{
    Campaign campaign;
    Error error;

    write_tale(episode);
    ck_assert(campaign_open(&campaign, fixture_paths(), "tale", &error));

    const Fingerprint content = campaign_content(&campaign, fixture_paths());
    campaign_free(&campaign);
    return content;
}

START_TEST(numbers_make_another_board_and_words_do_not)
{
    const Fingerprint first = content_of_tale(HEAD "[enemy a like hound]\nhealth = 9\n");

    ck_assert(first ==
              content_of_tale(HEAD "title = T\n[Enemy a like hound]\ntitle = B\nHEALTH=9 # x\n"));
    ck_assert(first != content_of_tale(HEAD "[enemy a like hound]\nhealth = 8\n"));
}
END_TEST

START_TEST(pages_come_before_their_floors_and_the_ending_after_the_last)
{
    TestUi ui;

    write_tale(HEAD "title = The Tale\nauthor = Us\ntext = Once \033[2J\ntext = upon\nfloor = a\n"
                    "text = Between\nfloor = b\nending = Ever after\n");
    ui_open(&ui, "tale", ROLE_PLAYER);
    ck_assert_str_eq(ui_menu_text(&ui), "The Tale By Us  Once ?[2J  upon  Begin ");
    ui_tap(&ui, KEY_RETURN);
    ui_walk_on(&ui);
    ui_choose(&ui, "Go down");
    ck_assert_str_eq(ui_menu_text(&ui), "The Tale Between  Go on ");
    ui_tap(&ui, KEY_RETURN);
    ui_walk_on(&ui);
    ui_choose(&ui, "Go on");
    ck_assert(ui_is_on(&ui, &ending_screen));
    ASSERT_CONTAINS(ui_menu_text(&ui), "Ever after  The Tale, by Us");
    ui_close(&ui);
}
END_TEST

/* Every chapter of a recording is a save in this form. */
START_TEST(a_recording_finds_its_art_by_content_in_the_level_that_is_named)
{
    Paths friend = *fixture_paths();
    Error error;

    write_tale(HEAD "% = wall slime\n");
    fixture_write("tale/slime.xpm", green);
    fixture_write("tale/a.map", "grid\n>.%\n");

    Run *run = begin_tale();
    const FileData shared = save_for_sharing(fixture_paths(), run, SAVE_VERSION);
    run_free(run);
    ck_assert(rename("tale", "theirs") == 0 && rename("theirs/slime.xpm", "theirs/ooze.xpm") == 0);
    fixture_write("theirs/slime.xpm", "\"1 1 1 1\", \"a c red\", \"a\"");
    friend.input.replayed = "theirs";
    run = save_from_memory(&friend, shared, "run.rec", &error);
    ck_assert_msg(run != NULL, "%s", error.text);

    const Art *art = &run->level.art[run->level.tiles[2].wall];
    ck_assert(!art->is_missing);
    ck_assert_uint_eq(image_mean_colour(&art->image), 0x556B2F);
    run_free(run);
}
END_TEST

static const char *replay_with(const char *level, bool should_hold)
{
    Paths paths = *fixture_paths();
    FILE *stream = fopen("out", "w");
    Error error;

    paths.input.replayed = level;
    ck_assert_int_eq(command_headless_replay(stream, "run.rec", &paths, &error), should_hold);
    fclose(stream);
    return fixture_read("out");
}

START_TEST(the_bot_wins_the_example_and_its_run_is_told_from_one_of_another_episode)
{
    const FilePath example = path_of("%s/episodes/drowned-bell", fixture_paths()->maps);
    const RecorderSetup recorder = {.paths = fixture_paths(),
                                    .is_only_copied = true,
                                    .player = {"bot"},
                                    .copy_path = "run.rec"};
    FILE *stream = fopen("out", "w");
    Error error;
    Run *run = run_begin(fixture_paths(), example.text, 0, game_setup(DEFAULT_SKILL, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    ck_assert(command_headless_run(stream, run, fixture_paths(), &recorder, &error));
    fclose(stream);

    const char *played = fixture_read("out");
    ck_assert_ptr_nonnull(strstr(strstr(strstr(played, "=won") + 1, "=won") + 1, "=won"));
    ck_assert_str_eq(replay_with(example.text, true), path_of("%sepisode=same\n", played).text);
    write_tale(HEAD);
    ASSERT_CONTAINS(replay_with("tale", false), "episode=other\n");
}
END_TEST

static const struct {
    const char *name;
    Rgb colour; /* or black, if there is none */
} colours[] = {{"DarkOliveGreen", 0x556B2F},
               {"darkolivegreen3", 0xA2CD5A},
               {"SlateGrey2", 0xB9D3EE},
               {"grey50", 0x7F7F7F},
               {"GRAY1", 0x030303},
               {"green", 0x00FF00},
               {"GreenYellow", 0xADFF2F},
               {"RebeccaPurple", 0x663399},
               {"red5", 0},
               {"navy1", 0},
               {"reddish", 0}};

START_TEST(every_form_of_x11_name_is_known)
{
    Rgb colour = RGB_BLACK;

    ck_assert_int_eq(colour_names_find(colours[_i].name, &colour), colours[_i].colour != 0);
    ck_assert_uint_eq(colour, colours[_i].colour);
}
END_TEST

START_TEST(a_published_level_with_no_name_has_its_title)
{
    Level level;
    Error error;

    ck_assert(
        fixture_read_map(&level, fixture_write("dash.4a8aede4dd1c697c.map", corridor), &error));
    ck_assert_str_eq(level.name, "dash");
    level_free(&level);
    ck_assert_str_eq(path_title("a/v1.2.map").text, "v1.2");
}
END_TEST

TEST_SUITE("episode", cases)
{
    ADD_FOR_EACH(cases, floors_follow_the_list_and_the_exits, orders);
    ADD_FOR_EACH(cases, a_fault_is_named_with_its_place, faults);
    tcase_add_test(cases, an_added_enemy_and_the_changed_rules_travel_in_a_save);
    tcase_add_test(cases, an_enemy_drops_what_its_cell_says_or_else_what_its_kind_does);
    tcase_add_test(cases, the_check_counts_on_a_key_that_is_dropped);
    tcase_add_test(cases, numbers_make_another_board_and_words_do_not);
    tcase_add_test(cases, pages_come_before_their_floors_and_the_ending_after_the_last);
    tcase_add_test(cases, a_recording_finds_its_art_by_content_in_the_level_that_is_named);
    tcase_add_test(cases, the_bot_wins_the_example_and_its_run_is_told_from_one_of_another_episode);
    ADD_FOR_EACH(cases, every_form_of_x11_name_is_known, colours);
    tcase_add_test(cases, a_published_level_with_no_name_has_its_title);
}
