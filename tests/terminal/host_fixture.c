#include "terminal/host_fixture.h"

#include "support/fixture.h"
#include "support/runner.h"

#include <sys/stat.h>

void host_fixture_set_up(void)
{
    mkdir("game", 0700);
    fixture_write("ada", "password\npublickey ssh-ed25519 AAAAada\n");
    fixture_write("bob", "publickey ssh-ed25519 AAAAbob\n");
    fixture_write("guest", "password\n");
}

void host_fixture_copy_released(const char *name, const char *directory)
{
    Terminal terminal;

    /* The source tree may be read-only. */
    terminal_start(
        &terminal,
        (TerminalSetup){.program = "/bin/sh",
                        .arguments = {"-c", "cp -R \"$0\"/. \"$1\" && chmod -R u+w \"$1\"",
                                      fixture_released(name), directory}});
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    terminal_end(&terminal);
}

void host_fixture_visit(Terminal *terminal, const char *auth, const char *option)
{
    terminal_start(terminal, (TerminalSetup){.arguments = {"--hosted=game", "--mouse", option},
                                             .environment = {auth, "TERM=xterm-256color"}});
    driver_wait_for(terminal, "Best scores");
}
