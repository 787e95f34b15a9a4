#include "formats/map/default_legend.h"

enum { GOAL_LIGHT = 0xFFC060 };

/* Unicode's box drawing characters, blocks and geometric shapes. */
enum { FIRST_DRAWING_SYMBOL = 0x2500, LAST_DRAWING_SYMBOL = 0x25FF };

/* The first row that matches wins. */
static const DefaultEntry entries[] = {
    {.symbols = L" .0\u00B7░□", .meaning = MEANS_FLOOR},
    {.symbols = L"SsAaPp", .meaning = MEANS_START},
    {.symbols = L"@", .only_if_unique = true, .meaning = MEANS_START},
    {.symbols = L"Ww",
     .only_if_unique = true,
     .meaning = MEANS_START,
     .has_facing = true,
     .facing = WEST},
    {.symbols = L"^Nn", .meaning = MEANS_START, .has_facing = true, .facing = NORTH},
    {.symbols = L">", .meaning = MEANS_START, .has_facing = true, .facing = EAST},
    {.symbols = L"vV", .meaning = MEANS_START, .has_facing = true, .facing = SOUTH},
    {.symbols = L"<", .meaning = MEANS_START, .has_facing = true, .facing = WEST},
    {.symbols = L"EeBbGgFf", .meaning = MEANS_GOAL, .art = "lantern", .light = GOAL_LIGHT},
    {.symbols = L"Dd", .meaning = MEANS_DOOR},
    {.symbols = L"#1-|_XxWw", .meaning = MEANS_WALL, .art = "brick"},
    {.symbols = L"2%", .meaning = MEANS_WALL, .art = "moss"},
    {.symbols = L"3@", .meaning = MEANS_WALL, .art = "slate"},
    {.symbols = L"4+oO", .meaning = MEANS_WALL, .art = "stone"},
    {.symbols = L"5=", .meaning = MEANS_WALL, .art = "wood"},
    {.symbols = L"6&", .meaning = MEANS_WALL, .art = "copper"},
    {.symbols = L"7*", .meaning = MEANS_WALL, .art = "basalt"},
    {.symbols = L"8", .meaning = MEANS_WALL, .art = "wood-books"},
    {.symbols = L"9", .meaning = MEANS_WALL, .art = "brick-banner"},
    {.symbols = L"!\"$'(),/:;?[\\]`{}~", .meaning = MEANS_WALL, .art = "stone"},
};

static const DefaultEntry *find_in_table(wchar_t symbol, bool is_unique)
{
    for (int i = 0; i < COUNT_OF(entries); i++) {
        const bool applies = is_unique || !entries[i].only_if_unique;

        if (applies && wcschr(entries[i].symbols, symbol) != NULL)
            return &entries[i];
    }
    return NULL;
}

const DefaultEntry *default_legend_find(wchar_t symbol, const SymbolCounts *counts)
{
    const bool is_unique = symbol < ASCII_COUNT && counts->count[symbol] == 1;
    const bool is_drawing = symbol >= FIRST_DRAWING_SYMBOL && symbol <= LAST_DRAWING_SYMBOL;

    /* In a grid that has an X, stars are floor. */
    const bool is_star_floor = symbol == L'*' && counts->count['X'] > 0;
    const DefaultEntry *entry = find_in_table(is_star_floor ? L'.' : symbol, is_unique);

    if (entry == NULL && is_drawing)
        return find_in_table(L'#', false);
    return entry;
}

/* With these counts no character is unique, and none changes the meaning of another. */
static const SymbolCounts no_counts;

bool default_legend_is_wall(wchar_t symbol)
{
    const DefaultEntry *entry = default_legend_find(symbol, &no_counts);

    return entry != NULL && entry->meaning == MEANS_WALL;
}

bool default_legend_has(wchar_t symbol)
{
    return default_legend_find(symbol, &no_counts) != NULL;
}
