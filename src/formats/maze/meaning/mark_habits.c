/* What marks usually mean, before any evidence is weighed. */
#include "formats/maze/meaning/meanings.h"

#include <string.h>

static MarkRole role_of_entry(const DefaultEntry *entry)
{
    static const MarkRole roles[MEANS_LAMP + 1] = {
        [MEANS_FLOOR] = MARK_FLOOR, [MEANS_WALL] = MARK_WALL, [MEANS_DOOR] = MARK_DOOR,
        [MEANS_START] = MARK_START, [MEANS_GOAL] = MARK_EXIT,
    };

    return entry != NULL ? roles[entry->meaning] : MARK_UNKNOWN;
}

static const DefaultEntry *find_entry(const Mark *mark, int crosses)
{
    SymbolCounts counts = {.count['X'] = crosses};

    if (mark->symbol == 0)
        return NULL;
    if (mark->symbol < ASCII_COUNT)
        counts.count[mark->symbol] = mark->count;
    return default_legend_find(mark->symbol, &counts);
}

static MarkRole usual_role(const Mark *mark, int crosses)
{
    const char *last_dot = strrchr(mark->text, '.');

    if (mark_is_one_of(mark, L"\u2B1C\u3000\u2022"))
        return MARK_FLOOR; /* a white square, a wide space, a bullet */
    if (mark_is_one_of(mark, L"\u2B1B"))
        return MARK_WALL; /* a black square */
    if (mark->symbol != 0)
        return role_of_entry(find_entry(mark, crosses));
    return mark_role_of_word(last_dot != NULL ? last_dot + 1 : mark->text);
}

/* When there are many arrows, they show the way through and are not starts. */
static void take_arrows_as_floor(MazeGrid *grid)
{
    static const wchar_t arrows[] = L"^>vV<\u2190\u2191\u2192\u2193";
    int count = 0;

    for (int i = 0; i < grid->mark_count; i++)
        count += mark_is_one_of(&grid->marks[i], arrows) ? grid->marks[i].count : 0;
    for (int i = 0; i < grid->mark_count && count > MARK_MAX_RARE; i++) {
        Mark *mark = &grid->marks[i];

        if (mark_is_one_of(mark, arrows) && !mark->is_stated && mark->role != MARK_WALL)
            mark->role = MARK_FLOOR;
    }
}

/* Where a legend names only the floor, the usual floor is all that is left to be the wall. */
static void complete_stated_floor(MazeGrid *grid)
{
    Mark *unstated = NULL;
    bool is_floor_stated = false;

    for (Mark *mark = grid->marks + MAZE_BLANK + 1; mark < grid->marks + grid->mark_count; mark++) {
        is_floor_stated |= mark->role == MARK_FLOOR && mark->is_stated;
        unstated = mark->role == MARK_FLOOR && !mark->is_stated ? mark : unstated;
    }
    if (is_floor_stated && unstated != NULL && !maze_grid_has_role(grid, MARK_WALL))
        maze_grid_state(grid, unstated->text, strlen(unstated->text), MARK_WALL);
}

void mark_habits_apply(MazeGrid *grid)
{
    const Mark *cross = maze_grid_find_mark(grid, "X", 1);

    for (int i = 0; i < grid->mark_count; i++) {
        if (!grid->marks[i].is_stated)
            grid->marks[i].role = usual_role(&grid->marks[i], cross != NULL ? cross->count : 0);
    }
    complete_stated_floor(grid);
    take_arrows_as_floor(grid);
}

const DefaultEntry *mark_habits_look(const Mark *mark)
{
    static const wchar_t usual_symbols[MARK_ROLE_COUNT] = {[MARK_WALL] = L'#',
                                                           [MARK_FLOOR] = L'.',
                                                           [MARK_START] = L'S',
                                                           [MARK_EXIT] = L'E',
                                                           [MARK_DOOR] = L'D'};
    static const DefaultEntry item = {.meaning = MEANS_ITEM};
    static const DefaultEntry enemy = {.meaning = MEANS_ENEMY};
    const DefaultEntry *own = find_entry(mark, 0);

    if (role_of_entry(own) == mark->role)
        return own;
    if (usual_symbols[mark->role] != 0)
        return find_entry(&(Mark){.symbol = usual_symbols[mark->role]}, 0);
    return mark->role == MARK_ENEMY ? &enemy : &item;
}
