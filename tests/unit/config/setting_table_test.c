/* The table of settings. */
#include "support/runner.h"

#include "config/setting_table.h"

static void assert_reads_back(Setting setting, int value)
{
    char text[SETTING_TEXT_CAPACITY];
    int parsed = -1;
    Error error;

    setting_format(setting, value, text);
    ck_assert_msg(setting_parse(setting, text, &parsed, &error), "%s", error.text);
    ck_assert_int_eq(parsed, value);
}

START_TEST(every_row_is_complete)
{
    const Setting setting = (Setting)_i;
    const SettingDef *def = &setting_defs[setting];
    int value = 0;
    Error error;

    ck_assert(def->name != NULL && def->argument != NULL && def->help != NULL);
    ck_assert_uint_lt(strlen(def->name), SETTING_TEXT_CAPACITY);
    ck_assert_msg((def->words != NULL) != (def->min < def->max), "give words or a range");
    if (def->implied_word != NULL)
        ck_assert_msg(setting_parse(setting, def->implied_word, &value, &error), "%s", error.text);
    assert_reads_back(setting, def->default_value);
    assert_reads_back(setting, setting_step(setting, def->min, -1));
}
END_TEST

TEST_SUITE("setting_table", cases)
{
    tcase_add_loop_test(cases, every_row_is_complete, 0, SETTING_COUNT);
}
