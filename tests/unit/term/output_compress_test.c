#include "support/fixture.h"
#include "support/runner.h"

#include "term/output_compress.h"

#include <stdio.h>

static const struct {
    const char *before, *after;
} frames[] = {
    {"\033[38;5;200m\033[48;5;17mx", "\033[38;5;200;48;5;17mx"},
    {"\033[38;5;20m\033[48;5;17mx\033[9;4H\033[K\033[38;5;20m\033[48;5;99my",
     "\033[38;5;20;48;5;17mx\033[9;4H\033[K\033[48;5;99my"},
    {"\033[2;3H▀▀▀▀▀▄▄x\033[2;14H      ", "\033[2;3H▀\033[4b▄▄x\033[3C      "},
    {"\033[2;11H▀▀▀▀▀▀▀▀▀▀", "\033[2;11H▀\033[7b▀▀"},
    {"▀▀▀▀\033[2;1H\033[?7l▀▀▀▀\033[2;9H\b▀▀▀▀", "▀▀▀▀\033[2;1H\033[?7l▀▀▀▀\033[2;9H\b▀▀▀▀"},
    {"\033[31m\033[42mx\033[31m\033[42my", "\033[31;42mxy"},
    {"\033[38;5;3m\033[48;5;12mx", "\033[33;104mx"},
    {"\033[31mx\033[m\033[31my", "\033[31mx\033[m\033[31my"},
    {"\033[31mx\033[39;49m\033[31my\0338\033[31m", "\033[31mx\033[39;49m\033[31my\0338\033[31m"},
    {"\033[3m\033[4m\033[38;5;256m\033[3;5H\033[38;5;1",
     "\033[3m\033[4m\033[38;5;256m\033[3;5H\033[38;5;1"},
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
