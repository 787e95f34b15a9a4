#include "editor/view/preview.h"

#include "base/memory.h"
#include "game/light/light.h"

#include <strings.h>

enum { CROP_SIDE = 72, MIN_MARGIN = 20 };

/* From the private use area, which no map has a reason to give a meaning. */
enum { OWN_FLOOR = 0xE000, OWN_WALL, OWN_START, OWN_LAMP };

static const char *const own_lines[] = {"\uE000 = floor", "\uE001 = wall", "\uE002 = start",
                                        "\uE003 = lamp small"};

void preview_free(Preview *preview)
{
    if (preview->run != NULL)
        renderer_free(&preview->renderer);
    run_free(preview->run);
    *preview = (Preview){0};
}

static TileRect crop_around(TileRect bounds, TileCoord centre, int side)
{
    const int width = int_min(side, bounds.width);
    const int height = int_min(side, bounds.height);

    return (TileRect){int_clamp(centre.x - side / 2, 0, bounds.width - width),
                      int_clamp(centre.y - side / 2, 0, bounds.height - height), width, height};
}

static bool is_in_grid(const MapContents *map, wchar_t symbol)
{
    for (int i = 0; i < map->width * map->height; i++) {
        if (map->cells[i].symbol == symbol)
            return true;
    }
    return false;
}

static bool has_unlit_lamp(const Document *document)
{
    char lit[THING_WORD_CAPACITY];

    for (int i = 0; i < document->entry_count; i++) {
        const SymbolEntry *entry = &document->entries[i];

        thing_option(&entry->thing, "lit", lit);
        if (entry->meaning == MEANS_LAMP && strcasecmp(lit, "yes") != 0 &&
            is_in_grid(&document->map, entry->symbol))
            return true;
    }
    return false;
}

/* Behind a wall below the crop lie a start, and a lamp if the whole level has darkness. */
static MapContents make_map(const Document *document, TileRect crop)
{
    enum { EXTRA_ROWS = 2, MIN_WIDTH = 3 };
    const int width = int_max(crop.width, MIN_WIDTH);
    MapContents map = {.header = header_text_copy(&document->map.header),
                       .cells = NEW(DocumentCell, width * (crop.height + EXTRA_ROWS)),
                       .width = width,
                       .height = crop.height + EXTRA_ROWS};
    DocumentCell *last_row = &map.cells[(map.height - 1) * width];

    for (int i = 0; i < COUNT_OF(own_lines); i++)
        header_text_add_line(&map.header, own_lines[i]);
    for (int i = 0; i < width * map.height; i++)
        map.cells[i].symbol = OWN_WALL;
    for (int i = 0; i < tile_rect_area(crop); i++) {
        DocumentCell cell = *document_cell(document, tile_rect_coord(crop, i));
        const SymbolEntry *entry = document_entry(document, cell.symbol);

        if (entry == NULL || entry->meaning == MEANS_START ||
            (cell.symbol == L' ' && entry->line < 0 && !entry->is_shared))
            cell.symbol = OWN_FLOOR;
        map.cells[i / crop.width * width + i % crop.width] = cell;
    }
    last_row[0].symbol = OWN_START;
    last_row[1].symbol = OWN_FLOOR;
    last_row[2].symbol = has_unlit_lamp(document) ? OWN_LAMP : OWN_FLOOR;
    return map;
}

static void read_crop(Preview *preview, const PreviewRequest *request)
{
    Error ignored; /* the list of faults says why */

    preview_free(preview);
    preview->revision = request->revision;
    preview->lights_lamps = request->lights_lamps;
    preview->crop = crop_around(document_bounds(request->document), request->cursor, CROP_SIDE);

    const MapContents map = make_map(request->document, preview->crop);
    preview->run = document_level_play(&map, request->place, MAX_SKILL, &ignored);
    free(map.header.bytes);
    free(map.cells);
    if (preview->run == NULL)
        return;

    Game *game = &preview->run->game;
    for (int i = 0; i < preview->run->level.lamp_spawn_count; i++)
        game->lamps[i].is_lit |= request->lights_lamps;
    light_rebuild(game);
    renderer_init_inset(&preview->renderer, game);
}

static bool is_current(const Preview *preview, const PreviewRequest *request)
{
    const TileRect needed =
        crop_around(document_bounds(request->document), request->cursor, 2 * MIN_MARGIN);

    return preview->revision == request->revision &&
           preview->lights_lamps == request->lights_lamps &&
           tile_rect_contains(preview->crop, tile_rect_coord(needed, 0)) &&
           tile_rect_contains(preview->crop, tile_rect_coord(needed, tile_rect_area(needed) - 1));
}

static bool is_bare(const Document *document, TileCoord coord)
{
    const Thing thing = document_thing(document, coord);
    const SymbolMeaning meaning = thing_meaning(&thing);

    return meaning == MEANS_FLOOR || meaning == MEANS_START || meaning == MEANS_NOTE;
}

/* Moves the camera up to two tiles off the cursor, from behind if it can. False if walled in. */
static bool find_camera(const PreviewRequest *request, TileCoord *coord, Angle *facing)
{
    *coord = request->cursor;
    *facing = request->facing;
    if (is_bare(request->document, *coord))
        return true;
    for (int turn = 0; turn < COMPASS_COUNT; turn++) {
        const Compass way =
            (Compass)(((int)compass_nearest(request->facing) + turn) % COMPASS_COUNT);
        const TileCoord near = coord_step(request->cursor, compass_opposite(way));
        const TileCoord far = coord_step(near, compass_opposite(way));

        if (is_bare(request->document, near)) {
            *coord = is_bare(request->document, far) ? far : near;
            *facing = compass_angle(way);
            return true;
        }
    }

    const Thing thing = document_thing(request->document, request->cursor);
    return !thing_blocks(&thing);
}

static void draw_words(const TextWriter *writer, Area area, const char *text)
{
    text_draw_fill(writer, area, TEXT_PLAIN);
    text_draw(writer, area.col + int_max((area.cols - text_width(text)) / 2, 0),
              area.row + area.rows / 2, text, TEXT_FAINT);
}

void preview_draw(Preview *preview, const PreviewRequest *request, const DrawTarget *target,
                  Area area)
{
    TileCoord coord;
    Angle facing = 0;
    Grid grid = {0};

    if (!find_camera(request, &coord, &facing)) {
        draw_words(&target->writer, area, "In solid rock");
        return;
    }
    if (!is_current(preview, request))
        read_crop(preview, request);
    if (preview->run == NULL) {
        draw_words(&target->writer, area, "No view until the fault is mended");
        return;
    }

    Player *player = &preview->run->game.players[0];
    player->position =
        coord_centre((TileCoord){coord.x - preview->crop.x, coord.y - preview->crop.y});
    player->facing = facing;
    renderer_borrow_style(&preview->renderer, target->renderer);
    renderer_cast(&preview->renderer, player, target->cuts, area.cols, area.rows);
    renderer_paint(&preview->renderer);
    grid_reset(&grid, area.cols, area.rows);
    renderer_fit_cells(&preview->renderer, &grid);
    text_draw_grid(target->writer.grid, area, &grid);
    grid_free(&grid);
}
