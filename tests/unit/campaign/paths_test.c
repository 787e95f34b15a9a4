/* Where the environment says that settings and saves are kept. */
#include "support/runner.h"

#include "campaign/paths.h"

#include <stdlib.h>

static const struct {
    const char *home, *xdg;
    const char *settings, *state;
} environments[] = {
    {"/home/a", "/x", "/x/dimhall/config", "/x/dimhall"},
    {"/home/a", "", "/home/a/.config/dimhall/config", "/home/a/.local/state/dimhall"},
    {"/home/a", ".", "/home/a/.config/dimhall/config", "/home/a/.local/state/dimhall"},
    {"/home/a", "~/x", "/home/a/.config/dimhall/config", "/home/a/.local/state/dimhall"},
    {"", "x", "", ""},
};

START_TEST(only_an_absolute_xdg_directory_replaces_the_one_at_home)
{
    Paths paths;

    setenv("HOME", environments[_i].home, true);
    setenv("XDG_CONFIG_HOME", environments[_i].xdg, true);
    setenv("XDG_STATE_HOME", environments[_i].xdg, true);
    paths_find(&paths, "");
    ck_assert_str_eq(paths.settings, environments[_i].settings);
    ck_assert_str_eq(paths.state, environments[_i].state);
}
END_TEST

TEST_SUITE("paths", cases)
{
    ADD_FOR_EACH(cases, only_an_absolute_xdg_directory_replaces_the_one_at_home, environments);
}
