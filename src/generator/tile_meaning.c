#include "generator/tile_meaning.h"

#include "base/string_append.h"

#include <assert.h>

static TileMeaning make_meaning(const char *symbols, const char *kind, const char *detail)
{
    TileMeaning meaning = {0};

    string_append(meaning.symbols, sizeof meaning.symbols, "%s", symbols);
    string_append(meaning.text, sizeof meaning.text, "%s%s", kind, detail);
    return meaning;
}

static TileMeaning door_meaning(const ThemeDef *theme, LockKind lock)
{
    static const char *const symbols[LOCK_COUNT] = {
        [LOCK_NONE] = "D", [LOCK_GOLD] = "G", [LOCK_SILVER] = "S", [LOCK_SHADOW] = "X"};

    if (lock == LOCK_NONE)
        return make_meaning(symbols[lock], "door ", theme->door);
    return make_meaning(symbols[lock], "door lock=", lock_names[lock]);
}

/* What must not be missed shines. */
static TileMeaning item_meaning(ItemKind kind)
{
    static const struct {
        const char *symbols, *light;
    } looks[ITEM_COUNT] = {
        [ITEM_STEW] = {.symbols = "\""},
        [ITEM_TONIC] = {.symbols = "!"},
        [ITEM_POWDER] = {.symbols = "-"},
        [ITEM_OIL] = {.symbols = "&"},
        [ITEM_COINS] = {.symbols = "$"},
        [ITEM_CHALICE] = {.symbols = "Y"},
        [ITEM_COFFER] = {.symbols = "E"},
        [ITEM_REPEATER] = {.symbols = "*", .light = "#C09050"},
        [ITEM_ORGAN] = {.symbols = "*", .light = "#C09050"},
        [ITEM_GOLD_KEY] = {.symbols = "K", .light = "#C09030"},
        [ITEM_SILVER_KEY] = {.symbols = "J", .light = "#6090D0"},
        [ITEM_LENS] = {.symbols = "Q", .light = "#504880"},
    };
    const char *symbols = looks[kind].symbols != NULL ? looks[kind].symbols : "";
    TileMeaning meaning = make_meaning(symbols, "item ", item_info[kind].name);

    if (looks[kind].light != NULL)
        string_append(meaning.text, sizeof meaning.text, " light=%s", looks[kind].light);
    return meaning;
}

static TileMeaning enemy_meaning(DraftTile tile)
{
    TileMeaning meaning = make_meaning("adehikmpqrsvwz", "enemy ", enemy_info[tile.kind].name);

    if (tile.stance != STANCE_RESERVE)
        string_append(meaning.text, sizeof meaning.text, " facing=%s", compass_names[tile.facing]);
    if (tile.stance != STANCE_STAND)
        string_append(meaning.text, sizeof meaning.text, " stance=%s", stance_names[tile.stance]);
    if (tile.min_skill != MIN_SKILL)
        string_append(meaning.text, sizeof meaning.text, " skill=%d", tile.min_skill);
    return meaning;
}

TileMeaning tile_meaning_at(const FloorDraft *draft, TileCoord coord)
{
    const ThemeDef *theme = &theme_defs[draft->theme];
    const PlacedRoom *room = floor_draft_room_at(draft, coord);
    const RoomStyle *style = room != NULL ? room->style : &theme->styles[0];
    const DraftTile tile = floor_draft_get(draft, coord);
    const char own_symbol[] = {tile.mark, '\0'};

    switch (tile.mark) {
    case MARK_ROCK:
    case MARK_WALL:
    case MARK_DOORWAY:
        return make_meaning("#%=", "wall ", style->wall);
    case MARK_ORNAMENT:
        return make_meaning("HNB", "wall ", style->ornament);
    case MARK_GLOWING_WALL:
        return make_meaning("WM", "wall ", style->glowing_wall);
    case MARK_SECRET:
        return make_meaning(own_symbol, "secret ", style->secret);
    case MARK_FLOOR:
        return make_meaning("._`", "floor ceiling=", style->ceiling);
    case MARK_FURNITURE:
        return make_meaning(own_symbol, "prop ", theme->furniture);
    case MARK_CLUTTER:
        return make_meaning(own_symbol, "prop ", theme->clutter);
    case MARK_LITTER:
        return make_meaning(own_symbol, "decor ", theme->litter);
    case MARK_CORRIDOR_LIGHT:
        return make_meaning(own_symbol, "decor ", theme->corridor_light);
    case MARK_START:
        return make_meaning(own_symbol,
                            "start facing=", compass_names[draft->rooms[0].entrance.way]);
    case MARK_DOOR:
        return door_meaning(theme, (LockKind)tile.kind);
    case MARK_ITEM:
        return item_meaning((ItemKind)tile.kind);
    case MARK_ENEMY:
        return enemy_meaning(tile);
    default:
        assert(mark_def(tile.mark)->meaning != NULL);
        return make_meaning(own_symbol, mark_def(tile.mark)->meaning, "");
    }
}
