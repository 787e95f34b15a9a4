/* The table of actions. */
#include "support/runner.h"

#include "input/bindings.h"

START_TEST(every_action_has_a_complete_row)
{
    const Action action = (Action)_i;
    const ActionDef *def = &action_defs[action];
    const Bindings defaults = bindings_default();

    ck_assert(def->name != NULL && def->label != NULL);
    ck_assert_int_eq(bindings_find(&defaults, &(KeyEvent){.key = def->default_keys[0]}), action);
    ck_assert_int_eq(def->direction * def->direction, def->axis != AXIS_NONE);
    ck_assert(def->axis == AXIS_NONE || def->is_held);
}
END_TEST

TEST_SUITE("actions", cases)
{
    tcase_add_loop_test(cases, every_action_has_a_complete_row, 0, ACTION_COUNT);
}
