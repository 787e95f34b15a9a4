#include "generator/tile_meaning.h"

#include "base/string_append.h"
#include "base/text_file.h"
#include "generator/machines.h"
#include "generator/signs.h"
#include "generator/tasks.h"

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
static TileMeaning item_meaning(const FloorDraft *draft, DraftTile tile)
{
    const ItemKind kind = (ItemKind)tile.kind;
    const char *options =
        tile.is_prize ? draft->rooms[tile.room - 1].template->prize_options : NULL;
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
        [ITEM_CROWN] = {.symbols = "*", .light = "#C09050"},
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
    if (options != NULL)
        machines_append_words(meaning.text, sizeof meaning.text, draft, tile.room - 1, options);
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

/* A machine's enemies watch the way into the room that they stand in. */
static TileMeaning part_meaning(const FloorDraft *draft, TileCoord coord)
{
    const DraftTile tile = floor_draft_get(draft, coord);
    const int machine = tile.mark == MARK_MEANS ? tile.kind : tile.room - 1;
    const TileCoord entrance = floor_draft_room_at(draft, coord)->entrance.coord;
    TileMeaning meaning = {.symbols = {tile.mark}};

    machines_append_words(meaning.text, sizeof meaning.text, draft, machine,
                          draft->rooms[machine].template->parts[tile.mark - MARK_MEANS]);
    if (text_has_prefix(meaning.text, "enemy"))
        string_append(meaning.text, sizeof meaning.text, " facing=%s",
                      compass_names[floor_draft_way_along(
                          (TileCoord){entrance.x - coord.x, entrance.y - coord.y})]);
    return meaning;
}

/* The player faces the lenses if there are any, and else the way out. */
static Compass start_facing(const FloorDraft *draft, TileCoord start)
{
    const PlacedRoom *room = &draft->rooms[0];
    const TileCoord target = draft->outline->difficulty.has_lenses_at_start
                                 ? placed_room_centre(room)
                                 : room->entrance.coord;

    return floor_draft_way_along((TileCoord){target.x - start.x, target.y - start.y});
}

static bool is_wall(DraftTile tile)
{
    return mark_def(tile.mark)->kind == MARK_KIND_WALL;
}

static const RoomStyle *style_at(const FloorDraft *draft, TileCoord coord)
{
    const PlacedRoom *room = floor_draft_room_at(draft, coord);

    return room != NULL ? room->style : &theme_defs[draft->outline->theme].styles[0];
}

/*
 * True if the tile shows a riser or a soffit, which is then of its room's wall. All bare floor of a
 * kind must be one entry of the legend, or it would lose the vote for what lies under a thing.
 */
static bool shows_side(const FloorDraft *draft, TileCoord coord)
{
    const DraftTile tile = floor_draft_get(draft, coord);

    if (mark_def(tile.mark)->kind == MARK_KIND_FLOOR)
        return true;
    for (Compass way = EAST; way < COMPASS_COUNT && !is_wall(tile) && tile.mark != MARK_SIGN;
         way++) {
        const DraftTile beside = floor_draft_get(draft, coord_step(coord, way));

        if (!is_wall(beside) && (beside.floor < tile.floor || beside.ceiling > tile.ceiling))
            return true;
    }
    return false;
}

static TileMeaning meaning_of_mark(const FloorDraft *draft, TileCoord coord)
{
    const ThemeDef *theme = &theme_defs[draft->outline->theme];
    const RoomStyle *style = style_at(draft, coord);
    const DraftTile tile = floor_draft_get(draft, coord);
    const char own_symbol[] = {tile.mark, '\0'};
    TileMeaning meaning;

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
    case MARK_CORRIDOR:
        return make_meaning("._`", "floor ceiling=", style->ceiling);
    case MARK_LIFT:
        meaning = make_meaning(own_symbol, "lift floor-grating light=#806030", "");
        string_append(meaning.text, sizeof meaning.text, " to=%d", tile.kind);
        return meaning;
    case MARK_WINDOW:
        return make_meaning(own_symbol, "grate ", theme->window);
    case MARK_SIGN:
        meaning = make_meaning("123456789", "note ", "");
        signs_append_text(meaning.text, sizeof meaning.text, draft, coord);
        return meaning;
    case MARK_FURNITURE:
        return make_meaning(own_symbol, "prop ", theme->furniture);
    case MARK_CLUTTER:
        return make_meaning(own_symbol, "prop ", theme->clutter);
    case MARK_LITTER:
        return make_meaning(own_symbol, "decor ", theme->litter);
    case MARK_CORRIDOR_LIGHT:
        return make_meaning(own_symbol, "decor ", theme->corridor_light);
    case MARK_START:
        return make_meaning(own_symbol, "start facing=", compass_names[start_facing(draft, coord)]);
    case MARK_DOOR:
        return door_meaning(theme, (LockKind)tile.kind);
    case MARK_ITEM:
        return item_meaning(draft, tile);
    case MARK_ENEMY:
        return enemy_meaning(tile);
    default:
        assert(mark_def(tile.mark)->meaning != NULL);
        return make_meaning(own_symbol, mark_def(tile.mark)->meaning, "");
    }
}

TileMeaning tile_meaning_at(const FloorDraft *draft, TileCoord coord)
{
    const DraftTile tile = floor_draft_get(draft, coord);
    TileMeaning meaning =
        mark_is_part(tile.mark) ? part_meaning(draft, coord) : meaning_of_mark(draft, coord);

    if (shows_side(draft, coord))
        string_append(meaning.text, sizeof meaning.text, " side=%s", style_at(draft, coord)->wall);
    if (tile.is_of_task)
        tasks_append_options(meaning.text, sizeof meaning.text, draft, coord);
    return meaning;
}
