/* The editor's tools for heights and links, and its menus for an episode. */
#include "unit/editor/editor_fixture.h"

#include "editor/screens/editor_screen.h"

#include <sys/stat.h>

#define HEADER "dimhall-map 3\n# = wall brick\n. = floor\n@ = start\n"
#define YARD "@....\n.....\n"

static const struct {
    const char *keys, *heights;
} strokes[] = {
    {">++", "floors\n.2...\n.....\n"},
    {"v> >_ =", "floors\n.11..\n.11..\n"},
    {"z3> > ", "floors\n.33..\n.....\n"},
    {"z2r> >_ ", "floors\n.22..\n.22..\n"},
    {"z1l>> _ 2f> ", "floors\n..122\n..122\n"},
    {"/> >>>_ ", "floors\n..123\n..123\n"},
    {">>>>++/ <<<< ", "floors\n.1122\n.....\n"},
    {">-", "floors\n1.111\n11111\nceilings\n.5...\n.....\n"},
    {"v >_ *", "ceilings\n**...\n**...\n"},
    {"zz+>i<x>++ziu", "ceilings\n.5...\n.....\n"},
    {"zz2 zz++", "floors\n2....\n.....\nceilings\n3....\n.....\n"},
    {"**", ""},
};

START_TEST(each_tool_shapes_heights_and_is_undone)
{
    open_text(HEADER "grid\n" YARD);
    type(strokes[_i].keys);
    ck_assert_str_eq(saved_grid() + strlen(YARD), strokes[_i].heights);
    ck_assert_int_eq(ui.editor->faults.count, ui.editor->faults.warning_count);
    type("uuuuuu");
    ck_assert_str_eq(save(), HEADER "grid\n" YARD);
    ui_close(&ui);
}
END_TEST

START_TEST(heights_raise_an_old_version_and_follow_a_last_line_with_no_ending)
{
    open_text("dimhall-map 2\n^ = lift to=a\ngrid\n>.^");
    type(">-");
    ck_assert_str_eq(save(), "dimhall-map 3\n^ = lift to=a\nT = lift to=11\ngrid\n>.T\n"
                             "floors\n1.1\nceilings\n.5.\n");
    ui_close(&ui);
}
END_TEST

START_TEST(the_view_is_from_eye_level_and_the_plan_shows_the_height)
{
    open_text(HEADER "grid\n" YARD);
    type(">+++<");
    ASSERT_CONTAINS(ui_screen_text(&ui), ".3. . .");
    type(">");
    ui_screen_text(&ui);

    const Game *game = &ui.editor->preview.run->game;
    ck_assert_int_eq(world_ground(&game->world, game->players[0].position), FIXED_RATIO(3, 4));
    ui_close(&ui);
}
END_TEST

static const char *thing_at(int x)
{
    static Thing thing;

    thing = document_thing(&ui.editor->document, (TileCoord){x, 0});
    return thing.text;
}

START_TEST(pointing_joins_and_parts_a_sender_and_its_hearers)
{
    static const char text[] = HEADER "k = item key-gold\ne = enemy hound\nG = gate\nv = lever\n"
                                      "n = note Run!\nD = door lock=gold\ngrid\n@k.eGnDv\n";

    open_text(text);
    type(">& >> > > > ");
    ASSERT_CONTAINS(ui.editor->message.text, "a lock or a signal");
    ck_assert_str_eq(thing_at(1), "item key-gold send=item-1-0");
    ck_assert_str_eq(thing_at(3), "enemy hound on=item-1-0 stance=reserve");
    ck_assert_str_eq(thing_at(4), "gate on=item-1-0");
    ck_assert_str_eq(thing_at(5), "note Run! on=item-1-0");
    ASSERT_CONTAINS(ui_screen_text(&ui), "g-::Hv");

    type("\033> <<< \033");
    ck_assert_str_eq(thing_at(7), "lever send=item-1-0");
    type("e");
    ui_choose(&ui, "Waits for");
    ck_assert_str_eq(thing_at(4), "gate on-all=item-1-0");
    type("\033<<< >> > > \033>> <<<<<<");
    ck_assert_str_eq(thing_at(3), "enemy hound");
    ck_assert_str_eq(thing_at(4), "gate");
    ui_close(&ui);
}
END_TEST

static void open_tale(const char *episode)
{
    mkdir("tale", 0700);
    if (episode != NULL)
        fixture_write("tale/episode.txt", episode);
    fixture_write("tale/1-a.map", HEADER "r = item repeater\nx = exit\ngrid\n@.rx\n");
    fixture_write("tale/2-b.map", HEADER "r = prop barrel\nx = exit\ngrid\n@..x\n....\n");
    open_file("tale");
}

static void choose_each(const char *const labels[])
{
    for (; *labels != NULL; labels++)
        ui_choose(&ui, *labels);
}

#define CHOOSE(...) choose_each((const char *const[]){__VA_ARGS__, NULL})

START_TEST(floors_are_added_ordered_and_given_texts_and_the_rest_of_the_file_stays)
{
    open_tale(
        "Mine\r\ndimhall-episode 1\r\ntitle = Old  # for now\r\n[weapon pistol]\r\ndamage = 9");
    press_control('e');
    CHOOSE("Title");
    type("er\r");
    CHOOSE("2 2-b", "Text before it", "Add a paragraph");
    type("Hello\r\033^<\033");
    CHOOSE("2 1-a", "Secret");
    type("\033");
    CHOOSE("Enemies and rules", "What the player", "start_ammo");
    type("0\r\033");
    CHOOSE("New enemy");
    type("Bog Toad\r_>");
    CHOOSE("points");
    type("0\r\033\033");
    CHOOSE("Add a floor");
    type("The End\r");
    ck_assert(ui_is_on(&ui, &editor_screen));
    ck_assert_str_eq(ui.editor->file.path, "tale/the-end.map");
    ASSERT_CONTAINS(fixture_read("tale/the-end.map"), "name = The End\n");
    ck_assert_str_eq(fixture_read("tale/episode.txt"),
                     "Mine\r\ndimhall-episode 1\r\ntitle = Older  # for now\r\ntext = Hello\r\n"
                     "floor = 2-b\r\nsecret-floor = 1-a\r\nfloor = the-end\r\nstart_ammo = 80\r\n"
                     "[weapon pistol]\r\ndamage = 9\r\n\r\n[enemy bog-toad like hound]\r\n"
                     "points = 2000\r\n");
    ui_close(&ui);
}
END_TEST

START_TEST(a_faulty_change_or_one_to_a_changed_file_is_not_written)
{
    static const char text[] = "dimhall-episode 1\n";

    open_tale(text);
    press_control('e');
    CHOOSE("1 1-a", "Secret");
    ASSERT_CONTAINS(ui_menu_text(&ui), "the first floor cannot be secret");
    type("\033\033");
    CHOOSE("Title");
    fixture_write("tale/episode.txt", "dimhall-episode 1\nauthor = By hand\n");
    type("T\r");
    ASSERT_CONTAINS(ui_menu_text(&ui), "something else has changed");
    ck_assert_str_eq(fixture_read("tale/episode.txt"), "dimhall-episode 1\nauthor = By hand\n");
    ui_close(&ui);
}
END_TEST

START_TEST(a_copy_goes_to_another_floor_whose_trial_has_the_earlier_weapons)
{
    open_tale(NULL);
    type(">>+v <c");
    press_control('e');
    CHOOSE("2 2-b", "Edit it", "Save and leave");
    type("_ ");
    ASSERT_CONTAINS(save(), "r = prop barrel\nx = exit\n$ = item repeater\ngrid\n@..x\n.$..\n"
                            "floors\n....\n.1..\n");
    ASSERT_CONTAINS(fixture_read("tale/1-a.map"), "floors\n..1.\n");
    ck_assert(!file_exists("tale/episode.txt"));
    type("p");
    ck_assert_int_eq(run_player(ui_run(&ui))->inventory.chosen, WEAPON_REPEATER);
    ui_close(&ui);
}
END_TEST

START_TEST(the_picker_has_the_episodes_art_and_enemies_and_its_legend_is_used)
{
    mkdir("tale", 0700);
    fixture_write("tale/slime.xpm", "\"1 1 1 1\", \"a c green\", \"a\"");
    fixture_write("tale/toad.xpm", "\"1 1 1 1\", \"a c green\", \"a\"");
    fixture_write("tale/vine.xpm", "\"2 1 2 1\", \"a c green\", \"b c None\", \"ab\"");
    open_tale("dimhall-episode 1\nT = enemy toad\n[enemy toad like hound]\n");
    type("\t9");
    ASSERT_CONTAINS(ui_screen_text(&ui), "1 of 5: wall slime");
    type(">>>\r");
    ck_assert_str_eq(ui.editor->brush.text, "prop vine");
    type("\t7_\r> ");
    ck_assert_str_eq(save(), HEADER "r = item repeater\nx = exit\ngrid\n@Trx\n");
    ck_assert_int_eq(ui.editor->faults.count, 0);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("editor_world", cases)
{
    ADD_FOR_EACH(cases, each_tool_shapes_heights_and_is_undone, strokes);
    tcase_add_test(cases, heights_raise_an_old_version_and_follow_a_last_line_with_no_ending);
    tcase_add_test(cases, the_view_is_from_eye_level_and_the_plan_shows_the_height);
    tcase_add_test(cases, pointing_joins_and_parts_a_sender_and_its_hearers);
    tcase_add_test(cases, floors_are_added_ordered_and_given_texts_and_the_rest_of_the_file_stays);
    tcase_add_test(cases, a_faulty_change_or_one_to_a_changed_file_is_not_written);
    tcase_add_test(cases, a_copy_goes_to_another_floor_whose_trial_has_the_earlier_weapons);
    tcase_add_test(cases, the_picker_has_the_episodes_art_and_enemies_and_its_legend_is_used);
}
