/* What the command line is parsed into. */
#include "support/runner.h"

#include "app/options.h"

enum { WORD_CAPACITY = 32 };

static Options parse_two(const char *first, const char *second)
{
    static char words[3][WORD_CAPACITY] = {"dimhall"};
    static char *argv[] = {words[0], words[1], words[2], NULL};
    Options options;
    Error error;

    snprintf(words[1], WORD_CAPACITY, "%s", first);
    snprintf(words[2], WORD_CAPACITY, "%s", second);
    ck_assert_msg(options_parse(&options, COUNT_OF(words), argv, &error), "%s", error.text);
    return options;
}

static const struct {
    const char *first, *second;
    Task task;
} task_pairs[] = {
    {.first = "--help", .second = "--version", .task = TASK_VERSION},
    {.first = "--version", .second = "--help", .task = TASK_VERSION},
    {.first = "--check", .second = "--help", .task = TASK_HELP},
    {.first = "--help", .second = "--check", .task = TASK_HELP},
    {.first = "--headless", .second = "--autoplay", .task = TASK_HEADLESS},
    {.first = "--autoplay", .second = "--headless", .task = TASK_HEADLESS},
};

START_TEST(the_task_does_not_depend_on_the_order_of_options)
{
    ck_assert_int_eq(parse_two(task_pairs[_i].first, task_pairs[_i].second).task,
                     task_pairs[_i].task);
}
END_TEST

START_TEST(an_option_with_no_value_gets_the_one_in_its_row)
{
    const Options options = parse_two("--sound", "--join");
    Settings settings = settings_default();

    options_override(&options, &settings);
    ck_assert_int_eq(settings.values[SETTING_SOUND], SOUND_MODE_ON);
    ck_assert(settings.is_from_command_line[SETTING_SOUND]);
    ck_assert(!settings.is_from_command_line[SETTING_GLYPHS]);
    ck_assert_str_eq(options.room, "hall");
}
END_TEST

TEST_SUITE("options", cases)
{
    ADD_FOR_EACH(cases, the_task_does_not_depend_on_the_order_of_options, task_pairs);
    tcase_add_test(cases, an_option_with_no_value_gets_the_one_in_its_row);
}
