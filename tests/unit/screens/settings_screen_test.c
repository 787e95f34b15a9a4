/* The menus that change settings and keys. */
#include "unit/screens/frontend_fixture.h"

START_TEST(menus_change_the_settings_file_and_leave_the_rest_of_it)
{
    Settings read = settings_default();
    Error error;
    TestUi ui;

    ui_open(&ui, fixture_write("m", "S.\n"), ROLE_PLAYER);
    fixture_write("dimhall/config", "# Mine\r\nFlashes = on  # for now\r\nfps = 20\r\n");
    ui_tap(&ui, KEY_ESCAPE);
    ui_choose(&ui, "Settings");
    ui_choose(&ui, "Flashes");
    ui_choose(&ui, "Back");
    ui_choose(&ui, "Keys");
    ui_choose(&ui, "Fire");
    ui_tap(&ui, 'y');
    ck_assert_str_eq(fixture_read("dimhall/config"),
                     "# Mine\nflashes = off  # for now\nfps = 20\nkey-fire = Y\n");
    ck_assert_msg(settings_read(&read, "dimhall/config", &error), "%s", error.text);
    ck_assert_mem_eq(&read.bindings, &ui.frontend.settings.bindings, sizeof read.bindings);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("settings_screen", cases)
{
    tcase_add_test(cases, menus_change_the_settings_file_and_leave_the_rest_of_it);
}
