/* Saving, loading and leaving by the menus: nothing is lost without a question, and nothing blocks.
 */
#include "unit/screens/frontend_fixture.h"

#include "screens/menus/game_menus.h"
#include "screens/menus/save_screens.h"
#include "screens/play/game_screen.h"
#include "screens/widgets/dialog.h"
#include "support/save_fixture.h"

#include <sys/stat.h>
#include <unistd.h>

static void open_menu(TestUi *ui, const char *label)
{
    ui_tap(ui, KEY_ESCAPE);
    ui_choose(ui, label);
}

START_TEST(a_slot_is_saved_and_loaded_unless_it_holds_a_newer_file)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", "S.\n"), ROLE_PLAYER);
    fixture_write("dimhall/save-1", "dimhall-save 99\n");
    ui_tick(&ui, 5);
    open_menu(&ui, "Save");
    ui_choose(&ui, "Slot 1");
    ASSERT_CONTAINS(ui_menu_text(&ui), "needs a newer dimhall");
    ck_assert_str_eq(fixture_read("dimhall/save-1"), "dimhall-save 99\n");
    ui_choose(&ui, "Back");
    ui_choose(&ui, "Slot 2");
    ui_tick(&ui, 5);
    open_menu(&ui, "Load");
    ui_choose(&ui, "Slot 2");
    ck_assert(ui_is_on(&ui, &pause_screen) && ui_run(&ui)->game.ticks == 5);
    ck_assert_int_eq(ui.frontend.flow.autosave.slot, MANUAL_SLOT_COUNT);
    ui_close(&ui);
}
END_TEST

START_TEST(saving_over_a_slot_and_deleting_one_both_ask_first)
{
    TestUi ui;

    save_fixture_write(0, 7, 60);
    ui_open(&ui, fixture_write("m", "S.\n"), ROLE_PLAYER);
    open_menu(&ui, "Save");
    ui_choose(&ui, "Slot 1");
    ASSERT_CONTAINS(ui_menu_text(&ui), "REPLACE THIS SAVE? Slot 1  The Warden Works, 1:00");
    ui_tap(&ui, KEY_RETURN);
    ASSERT_CONTAINS(fixture_read("dimhall/save-1"), "The Warden Works");
    ui_choose(&ui, "Slot 1");
    ui_tap(&ui, 'y');
    ASSERT_CONTAINS(fixture_read("dimhall/save-1"), "m, 0:00");

    open_menu(&ui, "Load");
    ui_choose(&ui, "Delete a save");
    ui_choose(&ui, "Auto 1");
    ASSERT_CONTAINS(ui_menu_text(&ui), "this game is saving there");
    ui_choose(&ui, "Back");
    ui_choose(&ui, "Slot 1");
    ck_assert(file_exists("dimhall/save-1"));
    ui_choose(&ui, "Delete it");
    ck_assert(!file_exists("dimhall/save-1") && file_exists("dimhall/autosave-1"));
    ui_close(&ui);
}
END_TEST

START_TEST(new_games_never_push_out_a_run_unless_the_player_chooses_it)
{
    TestUi ui;

    save_fixture_write(MANUAL_SLOT_COUNT, 7, 60);
    ui_open(&ui, "", ROLE_PLAYER);
    for (int game = 1; game < AUTO_SLOT_COUNT; game++) {
        ck_assert(ui_is_on(&ui, &game_screen));
        ui_tick(&ui, 11 * GAME_TICKS_PER_SECOND);
        open_menu(&ui, "New game");
        ui_tap(&ui, KEY_RETURN);
    }
    ck_assert(ui_is_on(&ui, &autosaves_full_screen));
    ui_tap(&ui, KEY_RETURN);
    ui_tick(&ui, 61 * GAME_TICKS_PER_SECOND);
    open_menu(&ui, "New game");
    ui_tap(&ui, KEY_RETURN);
    ui_choose(&ui, "Go on unsaved");
    ui_choose(&ui, "Auto 3");
    ck_assert(ui_is_on(&ui, &game_screen));
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-1"), "The Warden Works, 1:00");
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-2"), "The Gatehouse, 0:11");
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-3"), "The Gatehouse, 0:00");
    ui_close(&ui);
}
END_TEST

START_TEST(loading_a_manual_slot_and_then_the_oldest_autosave_overwrites_nothing)
{
    TestUi ui;

    save_fixture_fill_autosaves();
    save_fixture_write(0, 6, 0);

    const char *oldest = fixture_read("dimhall/autosave-1");
    ui_open(&ui, "", ROLE_TITLE);
    ui_choose(&ui, "Load");
    ui_choose(&ui, "Slot 1");
    ui_choose(&ui, "Keep them all");
    ui_choose(&ui, "Resume");
    open_menu(&ui, "Load");
    ui_choose(&ui, "Auto 1");
    ck_assert(ui_is_on(&ui, &pause_screen) && ui_run(&ui)->floor == 7);
    ck_assert(strcmp(fixture_read("dimhall/autosave-1"), oldest) == 0);
    ui_close(&ui);
}
END_TEST

START_TEST(going_back_to_an_earlier_floor_keeps_the_autosave_of_the_later)
{
    TestUi ui;

    ui_open(&ui, ui_write_two_floors(), ROLE_PLAYER);
    open_menu(&ui, "Save");
    ui_choose(&ui, "Slot 1");
    ui_walk_on(&ui);
    ui_choose(&ui, "Go down");
    open_menu(&ui, "Load");
    ui_choose(&ui, "Slot 1");
    ui_choose(&ui, "Resume");
    ui_walk_on(&ui);
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-1"), "Last, 0:00");
    ck_assert(file_exists("dimhall/autosave-2"));
    ui_close(&ui);
}
END_TEST

static const struct {
    const char *line, *next_line;
} ways_out[] = {
    {.line = "Title screen"},
    {.line = "Quit"},
    {.line = "New game", .next_line = "Pyre"},
    {.line = "Load", .next_line = "Slot 1"},
};

START_TEST(a_game_that_cannot_be_saved_is_left_only_if_the_player_says_so)
{
    TestUi ui;

    save_fixture_write(0, 6, 0);
    ui_open(&ui, fixture_write("m", "S.\n"), ROLE_PLAYER);
    ck_assert(unlink("dimhall/autosave-1") == 0 && mkdir("dimhall/autosave-1", 0700) == 0);
    ui_tick(&ui, 5);

    const int serial = ui.frontend.flow.session.run_serial;
    open_menu(&ui, ways_out[_i].line);
    if (ways_out[_i].next_line != NULL)
        ui_choose(&ui, ways_out[_i].next_line);
    ck_assert(ui_is_on(&ui, &confirm_screen));
    ui_choose(&ui, "Back");
    ck_assert(ui.frontend.flow.session.run_serial == serial && !ui.frontend.stack.wants_exit);
    ui_tap(&ui, KEY_RETURN);
    ui_choose(&ui, "Go on unsaved");
    ck_assert(ui.frontend.flow.session.run_serial != serial || ui.frontend.stack.wants_exit);
    ui_close(&ui);
}
END_TEST

START_TEST(the_question_before_quitting_says_if_the_game_is_unsaved)
{
    TestUi ui;

    save_fixture_fill_autosaves();
    ui_open(&ui, fixture_write("m", "S.\n"), ROLE_PLAYER);
    ui_choose(&ui, "Keep them all");
    ui_tap(&ui, 'q');
    ASSERT_CONTAINS(ui_menu_text(&ui), "Yes, leave unsaved");
    ui_tap(&ui, 'n');
    open_menu(&ui, "Save");
    ui_choose(&ui, "Slot 1");
    ui_tap(&ui, 'q');
    ASSERT_CONTAINS(ui_menu_text(&ui), "Yes, save and leave");
    ui_close(&ui);
}
END_TEST

/* As when the disk has been full since an earlier floor. */
START_TEST(loading_an_own_autosave_that_has_fallen_behind_asks_first)
{
    TestUi ui;

    ui_open(&ui, ui_write_two_floors(), ROLE_PLAYER);
    ui_tick(&ui, 5);
    open_menu(&ui, "Load");
    ui_choose(&ui, "Auto 1");
    ck_assert(ui_is_on(&ui, &pause_screen) && ui_run(&ui)->game.ticks == 0);
    ui_choose(&ui, "Resume");

    const char *first_floor = fixture_read("dimhall/autosave-1");
    ui_walk_on(&ui);
    ui_choose(&ui, "Go down");
    fixture_write("dimhall/autosave-1", first_floor);
    open_menu(&ui, "Load");
    ui_choose(&ui, "Auto 1");
    ck_assert(ui_is_on(&ui, &confirm_screen) && ui_run(&ui)->floor == 2);
    ui_choose(&ui, "Go on unsaved");
    ck_assert(ui_is_on(&ui, &pause_screen) && ui_run(&ui)->floor == 1);
    ui_close(&ui);
}
END_TEST

START_TEST(an_autosave_that_changed_after_it_was_listed_is_not_replaced)
{
    TestUi ui;

    save_fixture_fill_autosaves();
    ui_open(&ui, fixture_write("m", "S.\n"), ROLE_PLAYER);
    save_fixture_write(MANUAL_SLOT_COUNT + 1, 7, 120);
    ui_choose(&ui, "Auto 2");
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-2"), "The Warden Works, 2:00");
    ui_choose(&ui, "Back");
    ui_choose(&ui, "Auto 2  The Warden Works, 2:00");
    ASSERT_CONTAINS(fixture_read("dimhall/autosave-2"), "m, 0:00");
    ui_close(&ui);
}
END_TEST

START_TEST(the_question_before_deleting_names_what_the_slot_holds_now)
{
    TestUi ui;

    save_fixture_write(0, 2, 0);
    ui_open(&ui, "", ROLE_TITLE);
    ui_choose(&ui, "Load");
    ui_choose(&ui, "Delete a save");
    save_fixture_write(0, 7, 60);
    ui_choose(&ui, "Slot 1");
    ASSERT_CONTAINS(ui_menu_text(&ui), "DELETE THIS SAVE? Slot 1  The Warden Works, 1:00");
    ui_close(&ui);
}
END_TEST

START_TEST(continue_names_every_save_that_it_sets_aside_even_if_none_is_left)
{
    TestUi ui;

    save_fixture_write(0, 2, 0);
    save_fixture_write(1, 3, 0);
    save_fixture_cut_short("dimhall/save-1");
    save_fixture_cut_short("dimhall/save-2");
    ui_open(&ui, "", ROLE_TITLE);
    ui_choose(&ui, "Continue");
    ASSERT_CONTAINS(ui_menu_text(&ui), "save-1.damaged-1");
    ASSERT_CONTAINS(ui_menu_text(&ui), "save-2.damaged-1");
    ui_close(&ui);
}
END_TEST

TEST_SUITE("save_screens", cases)
{
    tcase_add_test(cases, a_slot_is_saved_and_loaded_unless_it_holds_a_newer_file);
    tcase_add_test(cases, saving_over_a_slot_and_deleting_one_both_ask_first);
    tcase_add_test(cases, new_games_never_push_out_a_run_unless_the_player_chooses_it);
    tcase_add_test(cases, loading_a_manual_slot_and_then_the_oldest_autosave_overwrites_nothing);
    tcase_add_test(cases, going_back_to_an_earlier_floor_keeps_the_autosave_of_the_later);
    ADD_FOR_EACH(cases, a_game_that_cannot_be_saved_is_left_only_if_the_player_says_so, ways_out);
    tcase_add_test(cases, the_question_before_quitting_says_if_the_game_is_unsaved);
    tcase_add_test(cases, loading_an_own_autosave_that_has_fallen_behind_asks_first);
    tcase_add_test(cases, an_autosave_that_changed_after_it_was_listed_is_not_replaced);
    tcase_add_test(cases, the_question_before_deleting_names_what_the_slot_holds_now);
    tcase_add_test(cases, continue_names_every_save_that_it_sets_aside_even_if_none_is_left);
}
