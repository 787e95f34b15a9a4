#include "level/maze/default_symbols.h"

enum { ANY_WAY = -1, GOAL_LIGHT = 0xFFC060, BOX_DRAWING_FIRST = 0x2500, SHAPES_LAST = 0x25FF };

static const DefaultSymbol floor_habit = {MEANS_FLOOR, NULL, ANY_WAY, RGB_BLACK};
static const DefaultSymbol brick_habit = {MEANS_WALL, "brick", ANY_WAY, RGB_BLACK};

/* The first row that matches wins. */
static const struct {
    const wchar_t *symbols;
    bool only_alone; /* when the grid has just one */
    DefaultSymbol habit;
} habits[] = {
    {L" .0\u00B7░□", false, {MEANS_FLOOR, NULL, ANY_WAY, RGB_BLACK}},
    {L"SsAaPp", false, {MEANS_START, NULL, ANY_WAY, RGB_BLACK}},
    {L"@", true, {MEANS_START, NULL, ANY_WAY, RGB_BLACK}},
    {L"Ww", true, {MEANS_START, NULL, WEST, RGB_BLACK}},
    {L"^Nn", false, {MEANS_START, NULL, NORTH, RGB_BLACK}},
    {L">", false, {MEANS_START, NULL, EAST, RGB_BLACK}},
    {L"vV", false, {MEANS_START, NULL, SOUTH, RGB_BLACK}},
    {L"<", false, {MEANS_START, NULL, WEST, RGB_BLACK}},
    {L"EeBbGgFf", false, {MEANS_GOAL, "lantern", ANY_WAY, GOAL_LIGHT}},
    {L"Dd", false, {MEANS_DOOR, NULL, ANY_WAY, RGB_BLACK}},
    {L"#1-|_XxWw", false, {MEANS_WALL, "brick", ANY_WAY, RGB_BLACK}},
    {L"2%", false, {MEANS_WALL, "moss", ANY_WAY, RGB_BLACK}},
    {L"3@", false, {MEANS_WALL, "slate", ANY_WAY, RGB_BLACK}},
    {L"4+oO", false, {MEANS_WALL, "stone", ANY_WAY, RGB_BLACK}},
    {L"5=", false, {MEANS_WALL, "wood", ANY_WAY, RGB_BLACK}},
    {L"6&", false, {MEANS_WALL, "copper", ANY_WAY, RGB_BLACK}},
    {L"7*", false, {MEANS_WALL, "basalt", ANY_WAY, RGB_BLACK}},
    {L"8", false, {MEANS_WALL, "wood-books", ANY_WAY, RGB_BLACK}},
    {L"9", false, {MEANS_WALL, "brick-banner", ANY_WAY, RGB_BLACK}},
    {L"!\"$'(),/:;?[\\]`{}~", false, {MEANS_WALL, "stone", ANY_WAY, RGB_BLACK}},
};

const DefaultSymbol *symbols_default(wchar_t symbol, const SymbolCounts *counts)
{
    if (symbol == L'*' && counts->count['X'] > 0)
        return &floor_habit;

    for (int i = 0; i < COUNT_OF(habits); i++) {
        if (wcschr(habits[i].symbols, symbol) != NULL &&
            (!habits[i].only_alone || counts->count[symbol] == 1))
            return &habits[i].habit;
    }
    return symbol >= BOX_DRAWING_FIRST && symbol <= SHAPES_LAST ? &brick_habit : NULL;
}

static const DefaultSymbol *habit_in_bulk(wchar_t symbol)
{
    static const SymbolCounts no_census;

    return symbols_default(symbol, &no_census);
}

bool symbols_is_wall(wchar_t symbol)
{
    const DefaultSymbol *habit = habit_in_bulk(symbol);

    return habit != NULL && habit->meaning == MEANS_WALL;
}

bool symbols_is_known(wchar_t symbol)
{
    return habit_in_bulk(symbol) != NULL;
}
