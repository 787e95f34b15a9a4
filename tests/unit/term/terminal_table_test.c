/* How versions are read, and what each version of a terminal is taken to do. */
#include "support/runner.h"

#include "term/probe/terminal_table.h"

static const struct {
    const char *text;
    int number;
} versions[] = {
    {"3.6a", 30600}, {"0.26.5)", 2605}, {"22.12.3", 221203},         {"1.2.3.4", 10203},
    {"379)", 379},   {"3.", 30000},     {"20240203-1108", 20240203}, {"", 0},
    {"-1", 0},       {"next-3.7", 0},   {"99999999999999999999", 0},
};

START_TEST(a_version_has_two_digits_for_each_part)
{
    ck_assert_int_eq(terminal_version_number(versions[_i].text), versions[_i].number);
}
END_TEST

#define DA2(model, version) .has_da2 = true, .da2_model = (model), .da2_version = (version)

static const struct {
    const char *name;
    TerminalIdentity identity;
    bool truecolour, sextants, octants;
} terminals[] = {
    {.identity = {.version = "XTerm(330)"}, .name = "xterm"},
    {.identity = {.version = "XTerm(331)"}, .name = "xterm", .truecolour = true},
    {.identity = {.version = "kitty(0.46.2)"},
     .name = "kitty",
     .truecolour = true,
     .sextants = true},
    {.identity = {.version = "kitty(0.47.0)"},
     .name = "kitty",
     .truecolour = true,
     .sextants = true,
     .octants = true},
    {.identity = {.version = "Konsole 21.12.3"}, .name = "Konsole", .truecolour = true},
    {.identity = {.version = "Konsole 22.04.0"},
     .name = "Konsole",
     .truecolour = true,
     .sextants = true},
    {.identity = {DA2(65, 5800)}, .name = "VTE", .truecolour = true},
    {.identity = {DA2(65, 6000)}, .name = "VTE", .truecolour = true, .sextants = true},
    {.identity = {DA2(65, 7800)},
     .name = "VTE",
     .truecolour = true,
     .sextants = true,
     .octants = true},
    {.identity = {DA2(0, 2300), .term = "alacritty"},
     .name = "Alacritty",
     .truecolour = true,
     .sextants = true},
    {.identity = {DA2(0, 2500), .term = "xterm-256color"}, .name = "Alacritty", .truecolour = true},
    {.identity = {DA2(1, 10)}, .name = "mosh"},
    {.identity = {.version = "ghostty 1.1.3", DA2(1, 10)},
     .name = "Ghostty",
     .truecolour = true,
     .sextants = true},
    {.identity = {.version = "stranger 1.0", DA2(1, 10)}, .name = NULL},
    {.identity = {.term = "xterm-kitty"}, .name = "kitty", .truecolour = true, .sextants = true},
    {.identity = {.term = "xterm-kitty", DA2('S', 40900)}, .name = "screen"},
};

START_TEST(a_terminal_has_what_its_version_has)
{
    const TerminalFacts facts = terminal_table_find(&terminals[_i].identity);

    ck_assert_pstr_eq(facts.name, terminals[_i].name);
    ck_assert_int_eq(facts.truecolour, terminals[_i].truecolour);
    ck_assert_int_eq(facts.sextants, terminals[_i].sextants);
    ck_assert_int_eq(facts.octants, terminals[_i].octants);
}
END_TEST

TEST_SUITE("terminal_table", cases)
{
    ADD_FOR_EACH(cases, a_version_has_two_digits_for_each_part, versions);
    ADD_FOR_EACH(cases, a_terminal_has_what_its_version_has, terminals);
}
