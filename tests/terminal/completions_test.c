/* The completions for bash, zsh and fish offer what the program takes, and nothing else. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/program_run.h"

#include "base/string_append.h"
#include "config/setting_table.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORD_CAPACITY = 64, LINE_CAPACITY = 256 };

/* How a file spells a thing: the text before its name, and after. */
typedef struct {
    const char *before, *after;
} Spelling;

static const struct {
    const char *file;
    const char *list_start, *list_end; /* round the part that lists the options */
    Spelling option;
    const char *after_value_needed[2]; /* one of these follows an option that needs a value */
    Spelling values;                   /* of the line that has a setting's words */
} shells[] = {
    {.file = "bash/dimhall",
     .list_start = "local options=",
     .list_end = "local commands",
     .option = {" --", " =\n"},
     .after_value_needed = {"=", "="},
     .values = {" --", ")"}},
    {.file = "zsh/_dimhall",
     .list_start = "_arguments",
     .list_end = "$operands",
     .option = {"'--", "[="},
     .after_value_needed = {"=[", "=["},
     .values = {"'--", "="}},
    {.file = "fish/dimhall.fish",
     .list_start = "complete",
     .list_end = "__fish_contains_opt",
     .option = {" -l ", " "},
     .after_value_needed = {" -x", " -r"},
     .values = {" -l ", " "}},
};

static char *read_completions(const char *file)
{
    char path[PATH_CAPACITY];

    path_format(path, "%s/src/packaging/%s", getenv("DIMHALL_SOURCE"), file);
    return strdup(fixture_read(path));
}

/* Returns what follows the name, or NULL. Any one character of `spelling.after` may end it. */
static const char *find_name(const char *text, Spelling spelling, const char *name)
{
    char wanted[LINE_CAPACITY];

    snprintf(wanted, sizeof wanted, "%s%s", spelling.before, name);
    for (const char *at = text; (at = strstr(at, wanted)) != NULL;) {
        at += strlen(wanted);
        if (strchr(spelling.after, *at) != NULL)
            return at;
    }
    return NULL;
}

static int count_parts(const char *text, const char *part)
{
    int count = 0;

    for (const char *at = text; (at = strstr(at, part)) != NULL; at++)
        count++;
    return count;
}

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool needs_value(const char *name)
{
    char words[LINE_CAPACITY];

    snprintf(words, sizeof words, "--version --%s", name);

    Result result = run_program(words);
    const bool does = strstr(result.err.bytes, "needs a value") != NULL;
    result_free(&result);
    return does;
}

START_TEST(the_options_are_those_of_the_help)
{
    const char *const *after_value_needed = shells[_i].after_value_needed;
    char *text = read_completions(shells[_i].file);
    char *list = strstr(text, shells[_i].list_start);
    Result help = run_program("--help");

    *strstr(list, shells[_i].list_end) = '\0';
    for (const char *at = help.out.bytes; (at = strstr(at, "\n  --")) != NULL; at++) {
        char name[WORD_CAPACITY];

        ck_assert_int_eq(sscanf(at, " --%63[a-z-]", name), 1);

        const char *rest = find_name(list, shells[_i].option, name);
        ck_assert_msg(rest != NULL, "%s lacks --%s", shells[_i].file, name);

        const bool wants_value =
            begins_with(rest, after_value_needed[0]) || begins_with(rest, after_value_needed[1]);
        ck_assert_msg(wants_value == needs_value(name), "%s is wrong about the value of --%s",
                      shells[_i].file, name);
    }
    ck_assert_int_eq(count_parts(list, shells[_i].option.before),
                     count_parts(help.out.bytes, "\n  --"));
    result_free(&help);
    free(text);
}
END_TEST

/* Every shell has its lists between quotes or brackets, with a space between each two words. */
static void assert_line_has_list(const char *line, const char *list)
{
    const char *found = strstr(line, list);
    const bool is_whole = found != NULL && found < strchr(line, '\n') &&
                          strchr("'(", found[-1]) != NULL &&
                          strchr("')", found[strlen(list)]) != NULL;

    ck_assert_msg(is_whole, "'%s' is not the list in: %.100s", list, line);
}

START_TEST(the_words_are_those_of_each_setting)
{
    char *text = read_completions(shells[_i].file);

    for (int i = 0; i < SETTING_COUNT; i++) {
        const SettingDef *def = &setting_defs[i];
        char list[LINE_CAPACITY] = "";

        if (def->words == NULL)
            continue;
        for (int word = 0; def->words[word] != NULL; word++)
            string_append(list, sizeof list, "%s%s", word > 0 ? " " : "", def->words[word]);

        const char *line = find_name(text, shells[_i].values, def->name);
        ck_assert_msg(line != NULL, "%s has no words for --%s", shells[_i].file, def->name);
        assert_line_has_list(line, list);
    }
    free(text);
}
END_TEST

START_TEST(the_commands_are_those_of_a_host)
{
    char *text = read_completions(shells[_i].file);
    Result usage = run_program("--hosted=. --admin");
    char list[LINE_CAPACITY] = "";

    for (const char *at = usage.out.bytes; (at = strstr(at, "\n  ")) != NULL; at++) {
        char name[WORD_CAPACITY];

        ck_assert_int_eq(sscanf(at, "%63s", name), 1);
        string_append(list, sizeof list, "%s%s", list[0] != '\0' ? " " : "", name);
    }
    ASSERT_CONTAINS(list, "players ");
    ASSERT_CONTAINS(text, list);
    assert_line_has_list(strstr(text, list), list);
    result_free(&usage);
    free(text);
}
END_TEST

TEST_SUITE("completions", cases)
{
    ADD_FOR_EACH(cases, the_options_are_those_of_the_help, shells);
    ADD_FOR_EACH(cases, the_words_are_those_of_each_setting, shells);
    ADD_FOR_EACH(cases, the_commands_are_those_of_a_host, shells);
}
