#include "campaign/run_story.h"

#include "base/string_append.h"

#include <string.h>

/* The first of these that is true of the floor. */
static char mark_of_floor(const Game *game)
{
    enum { NARROW_ESCAPE_LOSS = 70 };
    const struct {
        char mark;
        bool holds;
    } marks[] = {
        {'x', game->phase == PHASE_LOST},
        {'!', game->stats.worst_loss >= NARROW_ESCAPE_LOSS},
        {'O', game->stats.worst_loss == 0},
        {'#', game->stats.kills == game->enemy_count},
        {'~', 2 * game->stats.kills < game->enemy_count},
        {'o', true},
    };
    int row = 0;

    while (!marks[row].holds)
        row++;
    return marks[row].mark;
}

static void append_marks(char story[RUN_STORY_CAPACITY], const char *marks)
{
    static const char gap[] = "...";
    const size_t length = strlen(story);
    const size_t added = strlen(marks);

    if (length + added >= RUN_STORY_CAPACITY) {
        memmove(story, story + added, length - added + 1);
        memcpy(story, gap, sizeof gap - 1);
    }
    string_append(story, RUN_STORY_CAPACITY, "%s", marks);
}

void run_story_tell(const Run *run, char story[RUN_STORY_CAPACITY])
{
    const Game *game = &run->game;
    const Player *player = run_player(run);

    memcpy(story, run->story, RUN_STORY_CAPACITY);

    /* Nothing is known of the floors that were skipped, or played before there were marks. */
    for (int floor = 1; floor < run->floor && run->story[0] == '\0'; floor++)
        append_marks(story, "o-");
    if (player->inventory.lenses != player->entry_inventory.lenses)
        append_marks(story, "*");
    append_marks(story, (const char[]){mark_of_floor(game), '\0'});
    if (game->phase == PHASE_WON)
        append_marks(story, game->exit == EXIT_SECRET ? "=" : "-");
}
