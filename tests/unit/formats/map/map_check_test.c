/* Tests of the advice on a map, and of the faults after its first. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/string_append.h"
#include "formats/level_reader.h"

#define LEGEND                                                                            \
    "x = exit\n? = secret\nk = item key-gold\n$ = item coins\nh = enemy hound\nl = lamp " \
    "small\ngrid\n"

static const struct {
    const char *text;
    const char *error;    /* NULL if it is a level */
    const char *messages; /* each with a newline after it */
} maps[] = {
    {.text = LEGEND "S$hlx\n.?...\n", .messages = ""},
    {.text = LEGEND "...x\n",
     .messages = "m:8:2: warning: there is no start, so play begins here\n"},
    {.text = LEGEND "S..\n", .messages = "m:8:1: warning: there is no exit\n"},
    {.text = LEGEND "xS?#\n",
     .messages =
         "m:8:3: warning: the secret wall cannot move; it needs open floor before and behind it\n"},
    {.text = LEGEND "xS#$hl\n",
     .messages = "m:8:4: warning: cell 3,0: the item 'coins' is walled in\n"
                 "m:8:5: warning: cell 4,0: the enemy 'hound' is walled in\n"
                 "m:8:6: warning: cell 5,0: the lamp 'small' is walled in\n"},
    {.text = LEGEND "S.g.g\n",
     .messages = "m:8:3: warning: 'g' is not in the legend, so it is an exit; if that is meant, "
                 "say 'g = goal lantern'\n"},
    {.text = "name = A # B\n" LEGEND "S.x\n",
     .messages = "m:1:10: warning: this # is part of the text; put two spaces before it to begin a "
                 "comment\n"},
    {.text = "par = 1:3\n" LEGEND "S#kk#x\n",
     .error = "m:1:7: par",
     .messages = "m:9:3: cell 2,0: the key cannot be reached\n"
                 "m:9:4: cell 3,0: the key cannot be reached\n"
                 "m:9:6: cell 5,0: the exit cannot be reached\n"},
    {.text = "goal = Go until=a\nv = lever send=a\n" LEGEND "vSx\n", .messages = ""},
    {.text = "goal = Go until=a\n" LEGEND "S.x\n",
     .error = "m:1:8: nothing sends the signal 'a'",
     .messages = ""},
    {.text = "q = item kee\n" LEGEND "Sq#x\n", .error = "m:1:10: expected", .messages = ""},
};

/* The caller frees the level. */
static bool read_map(Level *level, const char *text, Warnings *warnings, Error *error)
{
    const ReadOptions options = {
        .stock_directory = fixture_paths()->art, .check_reachability = true, .warnings = warnings};

    return level_read_memory(level, text, strlen(text), "m", options, error);
}

START_TEST(advice_and_further_faults_come_only_when_wanted_and_breach_nothing)
{
    for (int wants = 0; wants <= 1; wants++) {
        Warnings warnings = {.strict = true, .wants_advice = wants};
        char messages[ERROR_CAPACITY] = "";
        Level level;
        Error error;

        const bool is_read = read_map(&level, maps[_i].text, &warnings, &error);
        level_free(&level);
        ck_assert(is_read == (maps[_i].error == NULL));
        if (maps[_i].error != NULL)
            ASSERT_CONTAINS(error.text, maps[_i].error);
        for (int i = 0; i < warnings_count(&warnings); i++)
            string_append(messages, sizeof messages, "%s\n", warnings.messages[i].text);
        ck_assert_str_eq(messages, wants ? maps[_i].messages : "");
        ck_assert_int_eq(warnings_count_breaches(&warnings), 0);
    }
}
END_TEST

TEST_SUITE("map_check", cases)
{
    ADD_FOR_EACH(cases, advice_and_further_faults_come_only_when_wanted_and_breach_nothing, maps);
}
