/* What output_compress shortens, and what it must leave alone. */
#include "support/fixture.h"
#include "support/runner.h"

#include "term/output_compress.h"

#include <stdio.h>

static const struct {
    const char *before, *after;
} frames[] = {
    {.before = "\033[38;5;200m\033[48;5;17mx", .after = "\033[38;5;200;48;5;17mx"},
    {.before = "\033[38;5;20m\033[48;5;17mx\033[9;4H\033[K\033[38;5;20m\033[48;5;99my",
     .after = "\033[38;5;20;48;5;17mx\033[9;4H\033[K\033[48;5;99my"},
    {.before = "\033[2;3H▀▀▀▀▀▄▄x\033[2;14H      ", .after = "\033[2;3H▀\033[4b▄▄x\033[3C      "},
    {.before = "\033[2;11H▀▀▀▀▀▀▀▀▀▀", .after = "\033[2;11H▀\033[7b▀▀"},
    {.before = "▀▀▀▀\033[2;1H\033[?7l▀▀▀▀\033[2;9H\b▀▀▀▀",
     .after = "▀▀▀▀\033[2;1H\033[?7l▀▀▀▀\033[2;9H\b▀▀▀▀"},
    {.before = "\033[31m\033[42mx\033[31m\033[42my", .after = "\033[31;42mxy"},
    {.before = "\033[38;5;3m\033[48;5;12mx", .after = "\033[33;104mx"},
    {.before = "\033[31mx\033[m\033[31my", .after = "\033[31mx\033[m\033[31my"},
    {.before = "\033[31mx\033[39;49m\033[31my\0338\033[31m",
     .after = "\033[31mx\033[39;49m\033[31my\0338\033[31m"},
    {.before = "\033[3m\033[4m\033[38;5;256m\033[3;5H\033[38;5;1",
     .after = "\033[3m\033[4m\033[38;5;256m\033[3;5H\033[38;5;1"},
};

START_TEST(only_repetition_is_taken_out)
{
    char bytes[256];

    snprintf(bytes, sizeof bytes, "%s", frames[_i].before);
    bytes[output_compress(bytes, strlen(bytes), 20, true)] = '\0';
    ck_assert_str_eq(bytes, frames[_i].after);
}
END_TEST

TEST_SUITE("output_compress", cases)
{
    ADD_FOR_EACH(cases, only_repetition_is_taken_out, frames);
}
