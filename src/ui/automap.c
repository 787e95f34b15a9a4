#include "ui/automap.h"

#include "render/canvas.h"
#include "ui/panel.h"

#include <math.h>

typedef enum { SIGN_UNKNOWN, SIGN_FLOOR, SIGN_PROP, SIGN_WALL, SIGN_DOOR, SIGN_EXIT } Sign;

static const struct {
    Rgb ink;
    TextStyle face;
    const char *text;
} locks[LOCK_COUNT] = {{INK_TEXT, TEXT_PLAIN, NULL},
                       {INK_GOLD, TEXT_STRONG, "GG"},
                       {INK_BLUE, TEXT_BLUE, "SS"},
                       {INK_VIOLET, TEXT_VIOLET, "??"}};

/* The part of the level that is shown. */
typedef struct {
    TileCoord first, size;
} Window;

/* Centred on the player, but never far past the level's edge. */
static int first_shown(int player, int shown, int size)
{
    if (size <= shown)
        return (size - shown) / 2;
    return int_clamp(player - shown / 2, 0, size - shown);
}

static Window window_of(const Automap *automap, TileCoord size)
{
    const Level *level = automap->game->world.level;
    const TileCoord here = coord_of(automap->player->position);

    return (Window){
        {first_shown(here.x, size.x, level->width), first_shown(here.y, size.y, level->height)},
        size};
}

static bool is_masonry(TileState square)
{
    return square.kind == TILE_STATE_WALL || square.kind == TILE_STATE_SECRET ||
           square.kind == TILE_STATE_SLIDING;
}

/* A wall is known from the floor beside it, which closes the corners of rooms. */
static bool is_known(const World *world, TileCoord coord)
{
    bool known = world_tile_state(world, coord).seen;

    for (int heading = 0; heading < HEADING_COUNT && is_masonry(world_tile_state(world, coord));
         heading++) {
        const TileState beside = world_tile_state(world, coord_ahead(coord, heading));

        known |= beside.seen && beside.kind <= TILE_STATE_PROP;
    }
    return known;
}

static Sign sign_at(const World *world, TileCoord coord)
{
    static const Sign signs[TILE_STATE_KIND_COUNT] = {SIGN_FLOOR, SIGN_PROP, SIGN_WALL,
                                                      SIGN_WALL,  SIGN_DOOR, SIGN_WALL};

    if (!is_known(world, coord))
        return SIGN_UNKNOWN;
    return level_tile(world->level, coord)->exit != EXIT_NONE
               ? SIGN_EXIT
               : signs[world_tile_state(world, coord).kind];
}

/* The lock that a key opens, if it lies where the player has looked. Otherwise LOCK_NONE. */
static LockKind key_in_sight(const World *world, const Item *items)
{
    if (items->taken || item_keys(items->kind) == 0 || !world_tile_state(world, items->coord).seen)
        return LOCK_NONE;
    return item_defs[items->kind].opens_lock;
}

bool automap_is_painted(const Automap *automap)
{
    const Style *style = &automap->style;

    return look_has_picture(style->look) && style->colors >= COLORS_256 &&
           style->glyphs != GLYPHS_SPACE;
}

typedef struct {
    Window window;
    Point corner, opposite; /* of the view, on the canvas */
    float cell, pixel;      /* their sizes there */
} Sheet;

static PictureSize frame_of(const Automap *automap)
{
    return picture_size_of_cells(automap->cols, automap->rows, automap->style.glyphs);
}

static Sheet sheet_of(const Automap *automap)
{
    enum { MIN_CELL = 6, MIN_PIXELS = 2 };
    const Mapping mapping = mapping_for(frame_of(automap));
    Sheet sheet = {.corner = mapping_from_pixel(mapping, (Point){0, 0})};

    /* A whole number of pixels to a cell keeps all walls equally thick. */
    sheet.opposite = (Point){CANVAS_WIDTH - sheet.corner.x, CANVAS_HEIGHT - sheet.corner.y};
    sheet.pixel = 1 / fminf(mapping.scale.x, mapping.scale.y);
    sheet.cell = fmaxf(roundf(MIN_CELL / sheet.pixel), MIN_PIXELS) * sheet.pixel;
    sheet.window =
        window_of(automap, (TileCoord){(int)((sheet.opposite.x - sheet.corner.x) / sheet.cell),
                                       (int)((sheet.opposite.y - sheet.corner.y) / sheet.cell)});
    return sheet;
}

static Point sheet_point(const Sheet *sheet, Vec position)
{
    const TileCoord first = sheet->window.first;

    return (Point){sheet->corner.x + (fixed_to_float(position.x) - (float)first.x) * sheet->cell,
                   sheet->corner.y + (fixed_to_float(position.y) - (float)first.y) * sheet->cell};
}

static Point ahead_of(Point from, Angle angle, float distance)
{
    const Vec way = vec_from_angle(angle);

    return (Point){from.x + fixed_to_float(way.x) * distance,
                   from.y + fixed_to_float(way.y) * distance};
}

static void paint_cell(Canvas *canvas, const Sheet *sheet, TileCoord coord, Rgb colour)
{
    const Box box = box_of_tile(coord);

    canvas_solid(canvas, (Ink){colour, RGB_WHOLE});
    canvas_rectangle(canvas, sheet_point(sheet, box.low), sheet_point(sheet, box.high));
}

static void paint_dot(Canvas *canvas, const Sheet *sheet, TileCoord coord, Rgb colour)
{
    canvas_solid(canvas, (Ink){colour, RGB_WHOLE});
    canvas_circle(canvas, sheet_point(sheet, coord_centre(coord)),
                  fmaxf(sheet->cell * 3 / 10, sheet->pixel * 3 / 4));
}

static void paint_square(Canvas *canvas, const Sheet *sheet, const World *world,
                         const LevelTextures *textures, TileCoord coord)
{
    enum { WALL_SHADE = 200, GROUND = 0x3A3A3A, FURNITURE = 0x606060 };
    const Sign sign = sign_at(world, coord);
    const Point middle = sheet_point(sheet, coord_centre(coord));

    if (sign == SIGN_WALL)
        paint_cell(canvas, sheet, coord,
                   rgb_scale(textures->skins[world_tile_state(world, coord).art].flat, WALL_SHADE));
    else if (sign != SIGN_UNKNOWN)
        paint_cell(canvas, sheet, coord, sign == SIGN_EXIT ? INK_GREEN : GROUND);

    if (sign == SIGN_DOOR) {
        const Door *door = world_door(world, coord);
        const Angle axis = compass_angle(door->slides);

        canvas_solid(canvas, (Ink){locks[door->lock].ink, RGB_WHOLE});
        canvas_line(canvas, ahead_of(middle, axis, -sheet->cell / 2),
                    ahead_of(middle, axis, sheet->cell / 2),
                    door->lock == LOCK_NONE ? sheet->cell / 3 : sheet->cell);
    } else if (sign == SIGN_PROP) {
        paint_dot(canvas, sheet, coord, FURNITURE);
    }
}

static void paint_player(Canvas *canvas, const Sheet *sheet, const Player *player)
{
    static const Angle half_view = ANGLE_DEGREES(32);
    const Point at = sheet_point(sheet, player->position);
    const float reach = 5 * sheet->cell;
    const Point cone[] = {at, ahead_of(at, player->facing - half_view, reach),
                          ahead_of(at, player->facing + half_view, reach)};

    canvas_radial(canvas, at, (Ink){INK_GOLD, RGB_WHOLE}, reach, (Ink){INK_GOLD, 0});
    canvas_polygon(canvas, cone, COUNT_OF(cone));
    canvas_solid(canvas, (Ink){RGB_WHITE, RGB_WHOLE});
    canvas_circle(canvas, at, sheet->cell * 3 / 5);
}

static bool is_companion(const Automap *automap, int seat)
{
    const Player *player = &automap->game->players[seat];

    return automap->game->mode == GAME_COOP && player != automap->player && player_is_alive(player);
}

void automap_paint(const Automap *automap, Picture *picture, const LevelTextures *textures)
{
    enum { DUSK = 0x101018, THIN = 224, THICK = 248 };
    const Game *game = automap->game;
    const RouteFollower *follower = automap->follower;
    const Sheet sheet = sheet_of(automap);
    const Window window = sheet.window;
    Canvas canvas = canvas_on(picture);

    /* On a journey the view is hidden, so that the journey takes few bytes. */
    canvas_linear(&canvas, sheet.corner, (Ink){DUSK, THICK},
                  (Point){sheet.corner.x, sheet.opposite.y}, (Ink){DUSK, THIN});
    if (route_is_travelling(follower))
        canvas_solid(&canvas, (Ink){DUSK, RGB_WHOLE});
    canvas_rectangle(&canvas, sheet.corner, sheet.opposite);

    for (int y = 0; y <= window.size.y; y++) {
        for (int x = 0; x <= window.size.x; x++)
            paint_square(&canvas, &sheet, &game->world, textures,
                         (TileCoord){window.first.x + x, window.first.y + y});
    }
    for (int i = follower->next; i < follower->length; i++)
        paint_dot(&canvas, &sheet, follower->route[i], INK_RED);
    for (int i = 0; i < game->item_count; i++) {
        const LockKind lock = key_in_sight(&game->world, &game->items[i]);

        if (lock != LOCK_NONE)
            paint_dot(&canvas, &sheet, game->items[i].coord, locks[lock].ink);
    }
    for (int i = 0; i < game->player_count; i++) {
        if (is_companion(automap, i))
            paint_dot(&canvas, &sheet, coord_of(game->players[i].position), ink_of_seat(i));
    }
    paint_player(&canvas, &sheet, automap->player);
}

/* As text, each cell is two characters wide, which makes it square. */
typedef struct {
    Window window;
    Area inside; /* the frame */
} Page;

static Page page_of(const Automap *automap)
{
    const Level *level = automap->game->world.level;
    const TileCoord size = {int_min(level->width + 2, automap->cols / 2 - 1),
                            int_min(level->height + 2, automap->rows - 2)};

    return (Page){window_of(automap, size),
                  {automap->cols / 2 - size.x, (automap->rows - size.y) / 2, 2 * size.x, size.y}};
}

static void write_cell(const TextWriter *writer, const Page *page, TileCoord coord,
                       const char *text, TextStyle face)
{
    const TileCoord at = {coord.x - page->window.first.x, coord.y - page->window.first.y};

    if (at.x >= 0 && at.y >= 0 && at.x < page->window.size.x && at.y < page->window.size.y)
        text_draw(writer, page->inside.col + 2 * at.x, page->inside.row + at.y, text, face);
}

static void write_square(const TextWriter *writer, const Page *page, const World *world,
                         TileCoord coord)
{
    static const char *const texts[] = {"  ", " .", "()", "##", "", ">>"};
    const Sign sign = sign_at(world, coord);
    const Door *door = world_door(world, coord);

    if (sign != SIGN_DOOR)
        write_cell(writer, page, coord, texts[sign], sign == SIGN_EXIT ? TEXT_GREEN : TEXT_FAINT);
    else if (door->lock == LOCK_NONE)
        write_cell(writer, page, coord, door->slides == EAST ? "==" : "||", TEXT_PLAIN);
    else
        write_cell(writer, page, coord, locks[door->lock].text, locks[door->lock].face);
}

void automap_write(const Automap *automap, const TextWriter *writer)
{
    static const char *const arrows[COMPASS_COUNT] = {"@>", "@v", "<@", "@^"};
    const Game *game = automap->game;
    const Page page = page_of(automap);
    const Area inside = page.inside;

    panel_draw_frame(
        writer, (Area){inside.col - 1, inside.row - 1, inside.cols + 2, inside.rows + 2}, "MAP");
    for (int y = 0; y < page.window.size.y; y++) {
        for (int x = 0; x < page.window.size.x; x++)
            write_square(writer, &page, &game->world,
                         (TileCoord){page.window.first.x + x, page.window.first.y + y});
    }
    for (int i = automap->follower->next; i < automap->follower->length; i++)
        write_cell(writer, &page, automap->follower->route[i], " *", TEXT_RED);
    for (int i = 0; i < game->item_count; i++) {
        const LockKind lock = key_in_sight(&game->world, &game->items[i]);

        if (lock != LOCK_NONE)
            write_cell(writer, &page, game->items[i].coord, "o-", locks[lock].face);
    }
    for (int i = 0; i < game->player_count; i++) {
        if (is_companion(automap, i))
            write_cell(writer, &page, coord_of(game->players[i].position), "()",
                       text_style_of_seat(i));
    }
    write_cell(writer, &page, coord_of(automap->player->position),
               arrows[compass_nearest(automap->player->facing)], TEXT_CHOSEN);
}

TileCoord automap_coord_at(const Automap *automap, int col, int row)
{
    if (!automap_is_painted(automap)) {
        const Page page = page_of(automap);

        return (TileCoord){page.window.first.x + (int)floorf((float)(col - page.inside.col) / 2),
                           page.window.first.y + row - page.inside.row};
    }

    const Sheet sheet = sheet_of(automap);
    const Point point = mapping_from_cell(frame_of(automap), col, row);
    return (TileCoord){sheet.window.first.x + (int)floorf((point.x - sheet.corner.x) / sheet.cell),
                       sheet.window.first.y + (int)floorf((point.y - sheet.corner.y) / sheet.cell)};
}
