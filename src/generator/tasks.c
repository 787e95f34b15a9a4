#include "generator/tasks.h"

#include "base/string_append.h"
#include "generator/posts.h"

static const struct {
    const char *goal_lines;
    const char *stairs_options;
    const char *sites; /* the marks that its senders take the place of, each in a room of its own */
    int site_count;
    char mark; /* of its senders */
} tasks[TASK_COUNT] = {
    [TASK_NONE] = {.goal_lines = ""},
    [TASK_LEVERS] = {.goal_lines = "goal = Pull the levers until-all=task\n",
                     .stairs_options = "on-all=task",
                     .sites = "%W",
                     .site_count = 3,
                     .mark = MARK_LEVER},
    [TASK_CAPTAIN] = {.goal_lines = "goal = Kill the captain until=task\n",
                      .stairs_options = "on=task",
                      .sites = "sp",
                      .site_count = 1,
                      .mark = MARK_ENEMY},
    [TASK_RELICS] = {.goal_lines = "goal = Gather the relics until-all=task\n",
                     .stairs_options = "on-all=task",
                     .sites = "$",
                     .site_count = 3,
                     .mark = MARK_ITEM},
    [TASK_SIEGE] = {.goal_lines = "goal = Light the lamp, then hold until=task\n"
                                  "goal = Hold out until=task after=25\n",
                    .stairs_options = "on=task after=25"},
};

/* The captain is the toughest that the depth allows, and is there at every skill. */
static void put_sender(FloorDraft *draft, TileCoord site)
{
    const bool may_be_warden =
        difficulty_allows_enemy(ENEMY_WARDEN, draft->outline->difficulty.depth + 1);
    DraftTile *tile = floor_draft_at(draft, site);

    tile->mark = tasks[draft->outline->task].mark;
    tile->is_of_task = true;
    tile->kind = tile->mark == MARK_ITEM ? ITEM_COFFER
                 : may_be_warden         ? ENEMY_WARDEN
                                         : ENEMY_SENTRY;
    tile->stance = STANCE_STAND;
    tile->min_skill = MIN_SKILL;
}

bool tasks_place(FloorDraft *draft, Rng *rng)
{
    enum { MIN_SITE_COUNT = 2 }; /* a small floor may have room for no more */
    const TaskKind task = draft->outline->task;
    unsigned shunned = task == TASK_CAPTAIN ? 1U << 1 : 0; /* he is not in the first room */
    TileCoord site;
    int count = 0;

    for (; count < tasks[task].site_count &&
           posts_find_site(draft, tasks[task].sites, &shunned, &site, rng);
         count++)
        put_sender(draft, site);
    for (int i = 0; i < DRAFT_AREA && task != TASK_NONE; i++) {
        DraftTile *tile = floor_draft_at(draft, floor_draft_coord(i));

        tile->is_of_task |= tile->mark == MARK_STAIRS || tile->mark == MARK_RICH_STAIRS ||
                            (task == TASK_SIEGE && tile->mark == MARK_GREAT_LAMP &&
                             tile->room == draft->main_hall + 1);
    }
    return count >= int_min(tasks[task].site_count, MIN_SITE_COUNT);
}

const char *tasks_goal_lines(TaskKind task)
{
    return tasks[task].goal_lines;
}

void tasks_append_options(char *text, size_t capacity, const FloorDraft *draft, TileCoord coord)
{
    enum { WAVE_COUNT = 3, SECONDS_PER_WAVE = 8 };
    const DraftTile tile = floor_draft_get(draft, coord);

    if (tile.mark == MARK_STAIRS || tile.mark == MARK_RICH_STAIRS)
        string_append(text, capacity, " %s", tasks[draft->outline->task].stairs_options);
    else if (tile.mark == MARK_ENEMY && tile.stance == STANCE_RESERVE)
        string_append(text, capacity, " on=task after=%d",
                      1 + (coord.x + coord.y) % WAVE_COUNT * SECONDS_PER_WAVE);
    else
        string_append(text, capacity, " send=task%s",
                      tile.mark == MARK_ITEM || tile.mark == MARK_ENEMY ? " light=#C06030" : "");
}
