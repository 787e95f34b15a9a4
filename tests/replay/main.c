/* The bot's campaign, with only the rules linked in, so that it is quick to build twice. */
#include "app/command_headless.h"

#include <stdlib.h>

int main(void)
{
    Paths paths;
    Error error;

    paths_find(&paths, "");

    Quest *quest = quest_begin(&paths, "", 1, game_setup(SKILL_USUAL, 0), &error);
    if (quest != NULL && headless_run(stdout, quest, &paths, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "%s\n", error.text);
    return EXIT_FAILURE;
}
