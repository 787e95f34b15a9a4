/* The bot's campaign, with the rules built at another level of optimisation. */
#include "app/commands/command_headless.h"

#include <stdlib.h>

int main(void)
{
    Paths paths;
    Error error;

    paths_find(&paths, "");

    Run *run = run_begin(&paths, "", 1, game_setup(DEFAULT_SKILL, 0), &error);
    if (run != NULL && command_headless_run(stdout, run, &paths, NULL, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "%s\n", error.text);
    return EXIT_FAILURE;
}
