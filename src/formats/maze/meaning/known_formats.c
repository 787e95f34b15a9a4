/* Games whose levels are bare grids. */
#include "formats/maze/meaning/meanings.h"

#include "base/file.h"

#include <strings.h>

typedef struct {
    const char *suffix;                    /* or NULL */
    const wchar_t *needed;                 /* with the suffix, the grid must have all of these */
    const wchar_t *telltales[2];           /* without it, all of either, and no undefined mark */
    const wchar_t *marks[MARK_ROLE_COUNT]; /* or NULL */
} Format;

static const Format formats[] = {
    /* so_long, of the 42 schools */
    {.suffix = ".ber",
     .needed = L"1P",
     .telltales = {L"1CPE"},
     .marks = {[MARK_WALL] = L"1",
               [MARK_FLOOR] = L"0 ",
               [MARK_START] = L"P",
               [MARK_EXIT] = L"E",
               [MARK_TREASURE] = L"C"}},

    /* Berkeley's Pac-Man */
    {.suffix = ".lay",
     .needed = L"%",
     .telltales = {L"%P. ", L"%P.o"},
     .marks = {[MARK_WALL] = L"%",
               [MARK_FLOOR] = L" ",
               [MARK_START] = L"P",
               [MARK_TREASURE] = L".o",
               [MARK_ENEMY] = L"G1234"}},

    /* Roguelikes, and --print-map */
    {.telltales = {L"#@>"},
     .marks = {[MARK_WALL] = L"#",
               [MARK_FLOOR] = L". <",
               [MARK_START] = L"@",
               [MARK_EXIT] = L">",
               [MARK_DOOR] = L"+",
               [MARK_TREASURE] = L"$",
               [MARK_KEY] = L"k",
               [MARK_ENEMY] = L"g"}},
};

static MarkRole role_in(const Format *format, const Mark *mark)
{
    for (MarkRole role = MARK_WALL; role < MARK_ROLE_COUNT; role++) {
        if (format->marks[role] != NULL && mark_is_one_of(mark, format->marks[role]))
            return role;
    }
    return MARK_UNKNOWN;
}

static bool has_all(const MazeGrid *grid, const wchar_t *symbols)
{
    size_t found = 0;

    for (int i = 0; symbols != NULL && i < grid->mark_count; i++)
        found += grid->marks[i].count > 0 && mark_is_one_of(&grid->marks[i], symbols);
    return symbols != NULL && found == wcslen(symbols);
}

static bool is_in_format(const MazeGrid *grid, const Format *format)
{
    const bool has_suffix =
        format->suffix != NULL && strcasecmp(path_suffix(grid->rows.path), format->suffix) == 0;

    for (int i = 0; i < grid->mark_count; i++) {
        const Mark *mark = &grid->marks[i];
        const MarkRole role = role_in(format, mark);

        if ((role == MARK_START && mark->count > 1) || (role == MARK_UNKNOWN && !has_suffix))
            return false;
    }
    if (has_suffix)
        return has_all(grid, format->needed);
    return has_all(grid, format->telltales[0]) || has_all(grid, format->telltales[1]);
}

void known_formats_apply(MazeGrid *grid)
{
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (!is_in_format(grid, &formats[i]))
            continue;

        /* A mark that this format does not define is an error, even if other mazes use it. */
        for (int j = 0; j < grid->mark_count; j++) {
            Mark *mark = &grid->marks[j];

            if (!mark->is_stated)
                mark->role = role_in(&formats[i], mark);
            mark->is_stated = true;
        }
        grid->has_no_ends = true;
        return;
    }
}
