#include "ui/automap.h"

#include "render/canvas.h"
#include "ui/panel.h"

#include <math.h>

typedef enum { SIGN_UNKNOWN, SIGN_FLOOR, SIGN_PROP, SIGN_WALL, SIGN_DOOR, SIGN_EXIT } Sign;

static const struct {
    Rgb ink;
    Face face;
    const char *text;
} locks[LOCK_COUNT] = {{INK_TEXT, FACE_PLAIN, NULL},
                       {INK_GOLD, FACE_STRONG, "GG"},
                       {INK_BLUE, FACE_BLUE, "SS"},
                       {INK_VIOLET, FACE_VIOLET, "??"}};

/* The part of the level that is shown. */
typedef struct {
    Spot first, size;
} Window;

/* Centred on the player, but never far past the level's edge. */
static int first_shown(int player, int shown, int size)
{
    if (size <= shown)
        return (size - shown) / 2;
    return int_clamp(player - shown / 2, 0, size - shown);
}

static Window window_of(const Chart *chart, Spot size)
{
    const Level *level = chart->game->world.level;
    const Spot here = spot_of(chart->player->position);

    return (Window){
        {first_shown(here.x, size.x, level->width), first_shown(here.y, size.y, level->height)},
        size};
}

static bool is_masonry(Square square)
{
    return square.kind == SQUARE_WALL || square.kind == SQUARE_SECRET ||
           square.kind == SQUARE_SLIDING;
}

/* A wall is known from the floor beside it, which closes the corners of rooms. */
static bool is_known(const World *world, Spot spot)
{
    bool known = world_square(world, spot).seen;

    for (int heading = 0; heading < HEADING_COUNT && is_masonry(world_square(world, spot));
         heading++) {
        const Square beside = world_square(world, spot_ahead(spot, heading));

        known |= beside.seen && beside.kind <= SQUARE_PROP;
    }
    return known;
}

static Sign sign_at(const World *world, Spot spot)
{
    static const Sign signs[SQUARE_KIND_COUNT] = {SIGN_FLOOR, SIGN_PROP, SIGN_WALL,
                                                  SIGN_WALL,  SIGN_DOOR, SIGN_WALL};

    if (!is_known(world, spot))
        return SIGN_UNKNOWN;
    return level_tile(world->level, spot)->exit != EXIT_NONE
               ? SIGN_EXIT
               : signs[world_square(world, spot).kind];
}

/* The lock that a key opens, if it lies where the player has looked. Otherwise LOCK_NONE. */
static LockKind key_in_sight(const World *world, const Loot *loot)
{
    if (loot->taken || item_keys(loot->kind) == 0 || !world_square(world, loot->spot).seen)
        return LOCK_NONE;
    return loot->kind == ITEM_GOLD_KEY ? LOCK_GOLD : LOCK_SILVER;
}

bool chart_is_painted(const Chart *chart)
{
    const Style *style = &chart->style;

    return look_has_picture(style->look) && style->colors >= COLORS_256 &&
           style->glyphs != GLYPHS_SPACE;
}

typedef struct {
    Window window;
    Point corner, opposite; /* of the view, on the canvas */
    float cell, pixel;      /* their sizes there */
} Sheet;

static Frame frame_of(const Chart *chart)
{
    return frame_of_cells(chart->cols, chart->rows, chart->style.glyphs);
}

static Sheet sheet_of(const Chart *chart)
{
    enum { LEAST_CELL = 6, LEAST_PIXELS = 2 };
    const Mapping mapping = mapping_for(frame_of(chart));
    Sheet sheet = {.corner = mapping_from_pixel(mapping, (Point){0, 0})};

    /* A whole number of pixels to a cell keeps all walls equally thick. */
    sheet.opposite = (Point){CANVAS_WIDTH - sheet.corner.x, CANVAS_HEIGHT - sheet.corner.y};
    sheet.pixel = 1 / fminf(mapping.scale.x, mapping.scale.y);
    sheet.cell = fmaxf(roundf(LEAST_CELL / sheet.pixel), LEAST_PIXELS) * sheet.pixel;
    sheet.window =
        window_of(chart, (Spot){(int)((sheet.opposite.x - sheet.corner.x) / sheet.cell),
                                (int)((sheet.opposite.y - sheet.corner.y) / sheet.cell)});
    return sheet;
}

static Point sheet_point(const Sheet *sheet, Vec position)
{
    const Spot first = sheet->window.first;

    return (Point){sheet->corner.x + (fixed_to_float(position.x) - (float)first.x) * sheet->cell,
                   sheet->corner.y + (fixed_to_float(position.y) - (float)first.y) * sheet->cell};
}

static Point ahead_of(Point from, Angle angle, float distance)
{
    const Vec way = vec_from_angle(angle);

    return (Point){from.x + fixed_to_float(way.x) * distance,
                   from.y + fixed_to_float(way.y) * distance};
}

static void paint_cell(Canvas *canvas, const Sheet *sheet, Spot spot, Rgb colour)
{
    const Box box = box_of_cell(spot);

    canvas_solid(canvas, (Ink){colour, RGB_WHOLE});
    canvas_rectangle(canvas, sheet_point(sheet, box.low), sheet_point(sheet, box.high));
}

static void paint_dot(Canvas *canvas, const Sheet *sheet, Spot spot, Rgb colour)
{
    canvas_solid(canvas, (Ink){colour, RGB_WHOLE});
    canvas_circle(canvas, sheet_point(sheet, spot_centre(spot)),
                  fmaxf(sheet->cell * 3 / 10, sheet->pixel * 3 / 4));
}

static void paint_square(Canvas *canvas, const Sheet *sheet, const World *world,
                         const Scenery *scenery, Spot spot)
{
    enum { WALL_SHADE = 200, GROUND = 0x3A3A3A, FURNITURE = 0x606060 };
    const Sign sign = sign_at(world, spot);
    const Point middle = sheet_point(sheet, spot_centre(spot));

    if (sign == SIGN_WALL)
        paint_cell(canvas, sheet, spot,
                   rgb_scale(scenery->skins[world_square(world, spot).art].flat, WALL_SHADE));
    else if (sign != SIGN_UNKNOWN)
        paint_cell(canvas, sheet, spot, sign == SIGN_EXIT ? INK_GREEN : GROUND);

    if (sign == SIGN_DOOR) {
        const Door *door = world_door(world, spot);
        const Angle axis = compass_angle(door->slides);

        canvas_solid(canvas, (Ink){locks[door->lock].ink, RGB_WHOLE});
        canvas_line(canvas, ahead_of(middle, axis, -sheet->cell / 2),
                    ahead_of(middle, axis, sheet->cell / 2),
                    door->lock == LOCK_NONE ? sheet->cell / 3 : sheet->cell);
    } else if (sign == SIGN_PROP) {
        paint_dot(canvas, sheet, spot, FURNITURE);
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

static bool is_companion(const Chart *chart, int seat)
{
    const Player *player = &chart->game->players[seat];

    return chart->game->mode == GAME_COOP && player != chart->player && player_is_alive(player);
}

void chart_paint(const Chart *chart, Picture *picture, const Scenery *scenery)
{
    enum { DUSK = 0x101018, THIN = 224, THICK = 248 };
    const Game *game = chart->game;
    const Pilot *pilot = chart->pilot;
    const Sheet sheet = sheet_of(chart);
    const Window window = sheet.window;
    Canvas canvas = canvas_on(picture);

    /* On a journey the view is hidden, so that the journey takes few bytes. */
    canvas_linear(&canvas, sheet.corner, (Ink){DUSK, THICK},
                  (Point){sheet.corner.x, sheet.opposite.y}, (Ink){DUSK, THIN});
    if (pilot_is_travelling(pilot))
        canvas_solid(&canvas, (Ink){DUSK, RGB_WHOLE});
    canvas_rectangle(&canvas, sheet.corner, sheet.opposite);

    for (int y = 0; y <= window.size.y; y++) {
        for (int x = 0; x <= window.size.x; x++)
            paint_square(&canvas, &sheet, &game->world, scenery,
                         (Spot){window.first.x + x, window.first.y + y});
    }
    for (int i = pilot->next; i < pilot->length; i++)
        paint_dot(&canvas, &sheet, pilot->route[i], INK_RED);
    for (int i = 0; i < game->loot_count; i++) {
        const LockKind lock = key_in_sight(&game->world, &game->loot[i]);

        if (lock != LOCK_NONE)
            paint_dot(&canvas, &sheet, game->loot[i].spot, locks[lock].ink);
    }
    for (int i = 0; i < game->player_count; i++) {
        if (is_companion(chart, i))
            paint_dot(&canvas, &sheet, spot_of(game->players[i].position), ink_of_seat(i));
    }
    paint_player(&canvas, &sheet, chart->player);
}

/* As text, each cell is two characters wide, which makes it square. */
typedef struct {
    Window window;
    Area inside; /* the frame */
} Page;

static Page page_of(const Chart *chart)
{
    const Level *level = chart->game->world.level;
    const Spot size = {int_min(level->width + 2, chart->cols / 2 - 1),
                       int_min(level->height + 2, chart->rows - 2)};

    return (Page){window_of(chart, size),
                  {chart->cols / 2 - size.x, (chart->rows - size.y) / 2, 2 * size.x, size.y}};
}

static void write_cell(const Quill *quill, const Page *page, Spot spot, const char *text, Face face)
{
    const Spot at = {spot.x - page->window.first.x, spot.y - page->window.first.y};

    if (at.x >= 0 && at.y >= 0 && at.x < page->window.size.x && at.y < page->window.size.y)
        quill_write(quill, page->inside.col + 2 * at.x, page->inside.row + at.y, text, face);
}

static void write_square(const Quill *quill, const Page *page, const World *world, Spot spot)
{
    static const char *const texts[] = {"  ", " .", "()", "##", "", ">>"};
    const Sign sign = sign_at(world, spot);
    const Door *door = world_door(world, spot);

    if (sign != SIGN_DOOR)
        write_cell(quill, page, spot, texts[sign], sign == SIGN_EXIT ? FACE_GREEN : FACE_FAINT);
    else if (door->lock == LOCK_NONE)
        write_cell(quill, page, spot, door->slides == EAST ? "==" : "||", FACE_PLAIN);
    else
        write_cell(quill, page, spot, locks[door->lock].text, locks[door->lock].face);
}

void chart_write(const Chart *chart, const Quill *quill)
{
    static const char *const arrows[COMPASS_COUNT] = {"@>", "@v", "<@", "@^"};
    const Game *game = chart->game;
    const Page page = page_of(chart);
    const Area inside = page.inside;

    panel_draw_frame(
        quill, (Area){inside.col - 1, inside.row - 1, inside.cols + 2, inside.rows + 2}, "MAP");
    for (int y = 0; y < page.window.size.y; y++) {
        for (int x = 0; x < page.window.size.x; x++)
            write_square(quill, &page, &game->world,
                         (Spot){page.window.first.x + x, page.window.first.y + y});
    }
    for (int i = chart->pilot->next; i < chart->pilot->length; i++)
        write_cell(quill, &page, chart->pilot->route[i], " *", FACE_RED);
    for (int i = 0; i < game->loot_count; i++) {
        const LockKind lock = key_in_sight(&game->world, &game->loot[i]);

        if (lock != LOCK_NONE)
            write_cell(quill, &page, game->loot[i].spot, "o-", locks[lock].face);
    }
    for (int i = 0; i < game->player_count; i++) {
        if (is_companion(chart, i))
            write_cell(quill, &page, spot_of(game->players[i].position), "()",
                       quill_face_of_seat(i));
    }
    write_cell(quill, &page, spot_of(chart->player->position),
               arrows[compass_nearest(chart->player->facing)], FACE_CHOSEN);
}

Spot chart_spot_at(const Chart *chart, int col, int row)
{
    if (!chart_is_painted(chart)) {
        const Page page = page_of(chart);

        return (Spot){page.window.first.x + (int)floorf((float)(col - page.inside.col) / 2),
                      page.window.first.y + row - page.inside.row};
    }

    const Sheet sheet = sheet_of(chart);
    const Point point = mapping_from_cell(frame_of(chart), col, row);
    return (Spot){sheet.window.first.x + (int)floorf((point.x - sheet.corner.x) / sheet.cell),
                  sheet.window.first.y + (int)floorf((point.y - sheet.corner.y) / sheet.cell)};
}
