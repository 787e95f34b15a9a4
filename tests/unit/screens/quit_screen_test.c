/* Which keys confirm a quit. */
#include "unit/screens/frontend_fixture.h"

#include "screens/play/game_screen.h"

static const struct {
    Key key;
    bool quits;
} answers[] = {{' ', false}, {'w', false}, {'e', false}, {'y', true}, {KEY_RETURN, true}};

START_TEST(after_a_fumble_the_keys_of_play_go_back_to_the_game)
{
    TestUi ui;

    ui_open(&ui, fixture_write("m", ">..\n"), ROLE_PLAYER);
    ui_tap(&ui, 'q');
    ui_tap(&ui, answers[_i].key);
    ck_assert_int_eq(ui.frontend.stack.wants_exit, answers[_i].quits);
    ck_assert(answers[_i].quits || ui_is_on(&ui, &game_screen));
    ui_close(&ui);
}
END_TEST

TEST_SUITE("quit_screen", cases)
{
    ADD_FOR_EACH(cases, after_a_fumble_the_keys_of_play_go_back_to_the_game, answers);
}
