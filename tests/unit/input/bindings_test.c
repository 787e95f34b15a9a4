/* Finding, changing and naming the keys of actions. */
#include "support/runner.h"

#include "input/bindings.h"

static Action action_for(const Bindings *bindings, Key key, Key symbol)
{
    return bindings_find(bindings, &(KeyEvent){.key = key, .symbol = symbol});
}

START_TEST(movement_goes_by_position_and_commands_also_by_symbol)
{
    const Bindings bindings = bindings_default();

    ck_assert_int_eq(action_for(&bindings, 'w', 'z'), ACTION_FORWARD);
    ck_assert_int_eq(action_for(&bindings, 'z', 'w'), ACTION_WAIT);
    ck_assert_int_eq(action_for(&bindings, 'm', '?'), ACTION_HELP);
}
END_TEST

START_TEST(a_key_that_no_name_stands_for_cannot_be_bound)
{
    static const Key nameless[] = {KEY_NONE, '\001', 'A', 0xE9, KEY_LINE_START};
    const Bindings before = bindings_default();
    Bindings bindings = before;

    for (int i = 0; i < COUNT_OF(nameless); i++)
        ck_assert(!bindings_replace_first(&bindings, ACTION_FIRE, nameless[i]));
    ck_assert_mem_eq(&bindings, &before, sizeof before);
}
END_TEST

TEST_SUITE("bindings", cases)
{
    tcase_add_test(cases, movement_goes_by_position_and_commands_also_by_symbol);
    tcase_add_test(cases, a_key_that_no_name_stands_for_cannot_be_bound);
}
