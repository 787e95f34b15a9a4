#include "editor/view/plan.h"

#include "cells/ui_colour.h"
#include "editor/document/height_painting.h"
#include "editor/document/links.h"
#include "editor/tools.h"
#include "level/rules/rule_sets.h"

#include <ctype.h>
#include <string.h>

enum { TILE_COLS = 2 };

typedef struct {
    char text[TILE_COLS + 1];
    TextStyle style;
    int tint;   /* how much of its art's colour its background has, up to RGB_WHOLE */
    Rgb ground; /* the background that it has instead; or 0 */
} Mark;

static const Mark marks[] = {
    [MEANS_FLOOR] = {.text = ". ", .style = TEXT_FAINT, .tint = RGB_WHOLE / 4},
    [MEANS_WALL] = {.text = "##", .style = TEXT_FAINT, .tint = RGB_WHOLE},
    [MEANS_DOOR] = {.text = "++", .style = TEXT_STRONG},
    [MEANS_SECRET] = {.text = "??", .style = TEXT_PLAIN, .tint = RGB_WHOLE},
    [MEANS_PROP] = {.text = "()", .style = TEXT_PLAIN},
    [MEANS_DECOR] = {.text = "' ", .style = TEXT_PLAIN},
    [MEANS_START] = {.text = "@ ", .style = TEXT_GREEN},
    [MEANS_EXIT] = {.text = ">>", .style = TEXT_GREEN},
    [MEANS_GOAL] = {.text = "> ", .style = TEXT_GREEN},
    [MEANS_ITEM] = {.text = "* ", .style = TEXT_BLUE},
    [MEANS_ENEMY] = {.text = "  ", .style = TEXT_RED},
    [MEANS_NOTE] = {.text = "\" ", .style = TEXT_PLAIN},
    [MEANS_LAMP] = {.text = "i ", .style = TEXT_ORANGE},
    [MEANS_GRATE] = {.text = "||", .style = TEXT_PLAIN},
    [MEANS_GATE] = {.text = "VV", .style = TEXT_STRONG},
    [MEANS_LEVER] = {.text = "#/", .style = TEXT_ORANGE},
    [MEANS_PLATE] = {.text = "[]", .style = TEXT_ORANGE},
    [MEANS_LIFT] = {.text = "^v", .style = TEXT_ORANGE},
    [MEANS_CASK] = {.text = "()", .style = TEXT_ORANGE},
    [MEANS_BARRICADE] = {.text = "><", .style = TEXT_ORANGE},
};

/* Words of a thing that change its mark. */
static const struct {
    const char *word;
    Mark mark;
} special_marks[] = {
    {"lock=gold", {"GG", TEXT_STRONG, 0, 0}},
    {"lock=silver", {"SS", TEXT_BLUE, 0, 0}},
    {"lock=shadow", {"XX", TEXT_VIOLET, 0, 0}},
    {"item key-gold", {"g-", TEXT_STRONG, 0, 0}},
    {"item key-silver", {"s-", TEXT_BLUE, 0, 0}},
    {"lamp great", {"LL", TEXT_ORANGE, 0, 0}},
    {"hazard=water", {"~ ", TEXT_BLUE, RGB_WHOLE, 0}},
    {"hazard=lava", {"^^", TEXT_STRONG, RGB_WHOLE, 0}},
};

static Mark mark_of(const SymbolEntry *entry)
{
    static const char arrows[COMPASS_COUNT + 1] = ">v<^";
    char word[THING_WORD_CAPACITY];
    Mark mark = marks[entry->meaning];

    for (int i = 0; i < COUNT_OF(special_marks) && entry->meaning != MEANS_NOTE; i++) {
        if (strstr(entry->thing.text, special_marks[i].word) != NULL)
            return special_marks[i].mark;
    }
    thing_subject(&entry->thing, word);

    const int item = entry->meaning == MEANS_ITEM ? text_find_word(word, item_names()) : -1;
    if (item >= 0 && rule_sets_current()->items[(ItemKind)item].is_treasure)
        return (Mark){"$ ", TEXT_STRONG, 0, 0};
    if (entry->meaning == MEANS_ENEMY && isalpha((unsigned char)word[0]))
        mark.text[0] = (char)toupper((unsigned char)word[0]);
    thing_option(&entry->thing, "facing", word);

    const int way = text_find_word(word, compass_names);
    if (mark.text[1] == ' ' && (way >= 0 || entry->meaning == MEANS_ENEMY))
        mark.text[1] = arrows[way >= 0 ? way : SOUTH];
    return mark;
}

static Rgb colour_of(Editor *editor, const SymbolEntry *entry)
{
    Rgb *colour = &editor->entry_colours[entry - editor->document.entries];
    char art[THING_WORD_CAPACITY];

    if (*colour == 0) {
        gallery_art_name(&editor->document, editor_rules(editor), &entry->thing, art);
        *colour = gallery_colour(&editor->gallery, art) | IMAGE_OPAQUE;
    }
    return *colour & RGB_WHITE;
}

static TileRect clipping_rect(const Editor *editor)
{
    const TileRect source = editor->clipping.source;

    return (TileRect){editor->cursor.x, editor->cursor.y, source.width, source.height};
}

/* Among things, a height stands beside a floor's dot, which is blue under the sky. */
static Mark add_heights(Mark mark, DocumentCell cell)
{
    const int floor = height_painting_get(cell, MAP_FLOORS);

    if (mark.text[0] == '.' && floor > 0)
        mark.text[1] = (char)map_heights_spell(floor);
    if (mark.text[0] == '.' && height_painting_get(cell, MAP_CEILINGS) == CEILING_SKY)
        mark.style = TEXT_BLUE;
    return mark;
}

/* A wall shows a height only if it has one of its own, and a thing keeps half of its mark. */
static Mark show_height(Mark mark, DocumentCell cell, HeightGrid grid)
{
    const int height = height_painting_get(cell, grid);
    const bool is_wall = mark.text[0] == '#' && mark.text[1] == '#';

    if (height > 0) {
        mark.text[1] = (char)map_heights_spell(height);
        mark.style = height == CEILING_SKY ? TEXT_BLUE : TEXT_PLAIN;
    } else if (!is_wall) {
        mark.text[1] = '.';
    }
    if (mark.text[0] == '.')
        mark.text[0] = ' ';
    return mark;
}

/* A link is drawn as a dotted line over bare floor and wall, between its two ends. */
static Mark add_links(Mark mark, const LinkList *list, TileCoord coord)
{
    const bool is_bare = mark.tint > 0;

    for (int i = 0; i < list->count; i++) {
        const Link *link = &list->links[i];

        if (coord_equal(coord, link->sender) || coord_equal(coord, link->hearer))
            return (Mark){{mark.text[0], mark.text[1]}, TEXT_PINK, 0, mark.ground};
        if (is_bare && painting_covers((Figure){SHAPE_LINE, link->sender, link->hearer}, coord))
            mark = (Mark){"::", TEXT_PINK, mark.tint, 0};
    }
    return mark;
}

static bool is_highlighted(const Editor *editor, TileCoord coord)
{
    return tile_rect_contains(editor->selection, coord) ||
           tile_rect_contains(clipping_rect(editor), coord) ||
           (editor->has_anchor &&
            (editor->tool == TOOL_JOIN ? coord_equal(coord, editor->anchor)
                                       : painting_covers(tools_figure(editor), coord)));
}

static bool has_fault(const Editor *editor, TileCoord coord)
{
    for (int i = 0; i < editor->faults.count; i++) {
        if (editor->faults.faults[i].has_coord &&
            coord_equal(editor->faults.faults[i].coord, coord))
            return editor->checked_revision == editor->revision;
    }
    return false;
}

/* The route, a fault, the selection and the cursor each show over the one before. */
static Mark overlay(const Editor *editor, TileCoord coord, Mark mark)
{
    if (editor->route != NULL && editor->route[coord.y * editor->document.map.width + coord.x] &&
        mark.text[0] == '.')
        mark = (Mark){"o ", TEXT_PINK, mark.tint, 0};
    if (has_fault(editor, coord))
        mark = (Mark){{mark.text[0], '!'}, TEXT_PINK, 0, 0};
    if (is_highlighted(editor, coord))
        mark = (Mark){{mark.text[0], mark.text[1]}, TEXT_CHOSEN, 0, 0};
    if (coord_equal(coord, editor->cursor))
        mark = mark.text[0] == '.' ? (Mark){"[]", TEXT_ALARM, 0, 0}
                                   : (Mark){{mark.text[0], mark.text[1]}, TEXT_ALARM, 0, 0};
    return mark;
}

/* Higher floors are paler. */
static Rgb background_of(Editor *editor, const SymbolEntry *entry, Mark mark, DocumentCell cell)
{
    enum { PALEST_HEIGHT = 12 };
    const Rgb colour = rgb_mix(UI_COLOUR_PANEL, colour_of(editor, entry), mark.tint);
    const int height = int_min(height_painting_get(cell, MAP_FLOORS), PALEST_HEIGHT);

    if (mark.tint == RGB_WHOLE)
        return editor->layer == LAYER_THINGS ? colour
                                             : rgb_mix(UI_COLOUR_PANEL, colour, RGB_WHOLE / 2);
    return rgb_mix(colour, UI_COLOUR_FAINT, RGB_WHOLE * height / (2 * PALEST_HEIGHT));
}

static void draw_tile(Editor *editor, const TextWriter *writer, const LinkList *links,
                      TileCoord coord, Area area)
{
    const bool is_clipped = tile_rect_contains(clipping_rect(editor), coord);
    const TileCoord offset = {coord.x - editor->cursor.x, coord.y - editor->cursor.y};
    const DocumentCell cell = is_clipped ? painting_clipped_cell(&editor->clipping, offset)
                                         : *document_cell(&editor->document, coord);
    const SymbolEntry *entry = is_clipped ? painting_clipped_entry(&editor->clipping, cell.symbol)
                                          : document_entry(&editor->document, cell.symbol);
    Mark mark = entry != NULL ? mark_of(entry) : (Mark){"!!", TEXT_RED, 0, 0};

    if (entry != NULL && links_has_signal(&entry->thing))
        mark.ground = UI_COLOUR_VIOLET;
    mark = editor->layer == LAYER_THINGS ? add_links(add_heights(mark, cell), links, coord)
                                         : show_height(mark, cell, (HeightGrid)editor->layer);
    mark = overlay(editor, coord, mark);

    const bool has_tint =
        (mark.tint > 0 || mark.ground != 0) && entry != NULL && !palette_is_small(writer->palette);
    for (int i = 0; i < TILE_COLS && has_tint && entry->meaning == MEANS_WALL; i++)
        mark.text[i] = (char)(mark.text[i] == '#' ? ' ' : mark.text[i]);
    text_draw(writer, area.col, area.row, mark.text, mark.style);
    for (int i = 0; i < TILE_COLS && has_tint; i++) {
        const Rgb colour = mark.ground != 0 ? rgb_mix(UI_COLOUR_PANEL, mark.ground, RGB_WHOLE / 2)
                                            : background_of(editor, entry, mark, cell);
        Cell *drawn = &grid_row(writer->grid, area.row)[area.col + i];

        *drawn = cell_text(drawn->glyph, drawn->fg, palette_nearest(writer->palette, colour));
    }
}

/* It jumps by half a window, since each scroll sends the whole plan again. */
static int scroll_along(int first, int cursor, int shown, int size)
{
    const int margin = shown / 8;

    if (cursor < first + margin || cursor >= first + shown - margin)
        first = cursor - shown / 2;
    return int_clamp(first, 0, int_max(size - shown, 0));
}

void plan_draw(Editor *editor, const TextWriter *writer, Area area)
{
    const TileRect bounds = document_bounds(&editor->document);
    TileRect shown = {.width = area.cols / TILE_COLS, .height = area.rows};
    LinkList links;

    links_list(&editor->document, editor->tool == TOOL_JOIN ? NULL : &editor->cursor, &links);
    if (!editor->is_dragging) {
        editor->scroll.x =
            scroll_along(editor->scroll.x, editor->cursor.x, shown.width, bounds.width);
        editor->scroll.y =
            scroll_along(editor->scroll.y, editor->cursor.y, shown.height, bounds.height);
    }
    shown.x = editor->scroll.x;
    shown.y = editor->scroll.y;
    text_draw_fill(writer, area, TEXT_PLAIN);
    for (int i = 0; i < tile_rect_area(shown); i++) {
        const TileCoord coord = tile_rect_coord(shown, i);

        if (tile_rect_contains(bounds, coord))
            draw_tile(editor, writer, &links, coord,
                      (Area){area.col + (coord.x - shown.x) * TILE_COLS,
                             area.row + coord.y - shown.y, TILE_COLS, 1});
    }
}

TileCoord plan_coord_at(const Editor *editor, Area area, int col, int row)
{
    return (TileCoord){editor->scroll.x + (col - area.col) / TILE_COLS,
                       editor->scroll.y + row - area.row};
}
