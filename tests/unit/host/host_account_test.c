/* Who gets into a hosted account, and with which home, when nothing can be written. */
#include "support/fixture.h"
#include "support/runner.h"

#include "host/host_account.h"
#include "host/host_home.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>

typedef struct {
    bool entered;
    Paths paths;
    PlayerName name;
    Error error;
} Visit;

/* The visitor keeps any seats until the test ends. */
static Visit visit(const char *auth, bool has_space)
{
    Visit result = {0};
    struct rlimit usual;

    signal(SIGXFSZ, SIG_IGN); /* as main does */
    mkdir("game", S_IRWXU);
    setenv("SSH_USER_AUTH", fixture_write("auth", auth), true);
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);

    /* Check reports through a file, so nothing may be asserted while the limit is 0. */
    if (!has_space)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 0, .rlim_max = usual.rlim_max});
    result.entered = host_account_enter(&result.paths, &result.name,
                                        (HostSetup){"game", DEFAULT_HOSTED_PLAYERS, NULL},
                                        "dimhall", &result.error);
    setrlimit(RLIMIT_FSIZE, &usual);
    return result;
}

START_TEST(with_no_space_a_new_key_is_a_guest_and_leaves_nothing)
{
    const Visit bob = visit("publickey ssh-ed25519 AAAAbob\n", false);
    glob_t homes;

    ck_assert_msg(bob.entered, "%s", bob.error.text);
    ASSERT_CONTAINS(bob.name.text, "guest-");
    ck_assert_str_eq(bob.paths.state, "");
    ck_assert_str_eq(bob.paths.settings, "");
    ck_assert_int_eq(glob("game/players/*", 0, NULL, &homes), GLOB_NOMATCH);
}
END_TEST

START_TEST(with_no_space_a_known_key_has_its_home_for_as_many_games_as_ever)
{
    static const char auth[] = "publickey ssh-ed25519 AAAAada\n";
    const Visit first = visit(auth, true);

    ck_assert_str_ne(first.paths.state, "");
    for (int games = 1; games < MAX_GAMES_PER_HOME; games++) {
        const Visit again = visit(auth, false);

        ck_assert_msg(again.entered, "%s", again.error.text);
        ck_assert_str_eq(again.paths.state, first.paths.state);
    }

    const Visit one_more = visit(auth, false);
    ck_assert(!one_more.entered);
    ASSERT_CONTAINS(one_more.error.text, "too many games");
}
END_TEST

TEST_SUITE("hosted_account", cases)
{
    tcase_add_test(cases, with_no_space_a_new_key_is_a_guest_and_leaves_nothing);
    tcase_add_test(cases, with_no_space_a_known_key_has_its_home_for_as_many_games_as_ever);
}
