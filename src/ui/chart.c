#include "ui/chart.h"

#include "render/canvas.h"
#include "ui/panel.h"

#include <math.h>

/* The first cell shown on one axis: centred on the player, but never far past the level's edge. */
static int first_shown(int player, int shown, int size)
{
    if (size <= shown)
        return (size - shown) / 2;
    return int_clamp(player - shown / 2, 0, size - shown);
}

/* A wall with no floor beside it is only filling. */
static bool is_exposed(const World *world, Spot spot)
{
    for (int y = spot.y - 1; y <= spot.y + 1; y++) {
        for (int x = spot.x - 1; x <= spot.x + 1; x++) {
            if (!level_is_wall(world->level, (Spot){x, y}))
                return true;
        }
    }
    return false;
}

static bool is_masonry(Square square)
{
    return square.kind == SQUARE_WALL || square.kind == SQUARE_SECRET ||
           square.kind == SQUARE_SLIDING;
}

typedef struct {
    Canvas canvas;
    Point origin;      /* where the level's north-west corner would be */
    float cell, pixel; /* their sizes on the canvas */
} Sheet;

static Point sheet_point(const Sheet *sheet, Vec position)
{
    return (Point){sheet->origin.x + fixed_to_float(position.x) * sheet->cell,
                   sheet->origin.y + fixed_to_float(position.y) * sheet->cell};
}

static Point ahead_of(Point from, Angle angle, float distance)
{
    const Vec way = vec_from_angle(angle);

    return (Point){from.x + fixed_to_float(way.x) * distance,
                   from.y + fixed_to_float(way.y) * distance};
}

static void paint_square(Sheet *sheet, const World *world, const Scenery *scenery, Spot spot)
{
    enum { WALL_SHADE = 200 };
    const Square square = world_square(world, spot);
    const Box box = box_of_cell(spot);
    const Point middle = sheet_point(sheet, spot_centre(spot));

    if (is_masonry(square) && is_exposed(world, spot)) {
        canvas_solid(&sheet->canvas,
                     (Ink){rgb_scale(scenery->skins[square.art].flat, WALL_SHADE), RGB_WHOLE});
        canvas_rectangle(&sheet->canvas, sheet_point(sheet, box.low), sheet_point(sheet, box.high));
    } else if (square.kind == SQUARE_DOOR) {
        const Angle axis = compass_angle(world->doors[square.door].slides);

        canvas_solid(&sheet->canvas, (Ink){INK_GOLD, RGB_WHOLE});
        canvas_line(&sheet->canvas, ahead_of(middle, axis, -sheet->cell / 2),
                    ahead_of(middle, axis, sheet->cell / 2), sheet->cell / 3);
    } else if (square.kind == SQUARE_PROP) {
        canvas_solid(&sheet->canvas, (Ink){INK_FAINT, RGB_WHOLE});
        canvas_circle(&sheet->canvas, middle, fmaxf(sheet->cell * 3 / 10, sheet->pixel * 3 / 4));
    }
}

static void paint_player(Sheet *sheet, const Player *player)
{
    static const Angle half_view = ANGLE_DEGREES(32);
    const Point at = sheet_point(sheet, player->position);
    const float reach = 5 * sheet->cell;
    const Point cone[] = {at, ahead_of(at, player->facing - half_view, reach),
                          ahead_of(at, player->facing + half_view, reach)};

    canvas_radial(&sheet->canvas, at, (Ink){INK_GOLD, RGB_WHOLE}, reach, (Ink){INK_GOLD, 0});
    canvas_polygon(&sheet->canvas, cone, COUNT_OF(cone));
    canvas_solid(&sheet->canvas, (Ink){RGB_WHITE, RGB_WHOLE});
    canvas_circle(&sheet->canvas, at, sheet->cell * 3 / 5);
}

void chart_paint(Picture *picture, const World *world, const Scenery *scenery, const Player *player)
{
    enum { LEAST_CELL = 6, LEAST_PIXELS = 2, DUSK = 0x101018, THIN = 216, THICK = 244 };
    const Level *level = world->level;
    const Spot here = spot_of(player->position);
    Sheet sheet = {.canvas = canvas_on(picture)};
    const Mapping mapping = sheet.canvas.mapping;
    const Point corner = mapping_from_pixel(mapping, (Point){0, 0});
    const Point opposite = {CANVAS_WIDTH - corner.x, CANVAS_HEIGHT - corner.y};

    /* A whole number of pixels to a cell keeps all walls equally thick. */
    sheet.pixel = 1 / fminf(mapping.scale.x, mapping.scale.y);
    sheet.cell = fmaxf(roundf(LEAST_CELL / sheet.pixel), LEAST_PIXELS) * sheet.pixel;

    const Spot shown = {(int)((opposite.x - corner.x) / sheet.cell),
                        (int)((opposite.y - corner.y) / sheet.cell)};
    const Spot first = {first_shown(here.x, shown.x, level->width),
                        first_shown(here.y, shown.y, level->height)};
    sheet.origin =
        (Point){corner.x - (float)first.x * sheet.cell, corner.y - (float)first.y * sheet.cell};

    canvas_linear(&sheet.canvas, corner, (Ink){DUSK, THICK}, (Point){corner.x, opposite.y},
                  (Ink){DUSK, THIN});
    canvas_rectangle(&sheet.canvas, corner, opposite);
    for (int y = first.y; y <= first.y + shown.y; y++) {
        for (int x = first.x; x <= first.x + shown.x; x++)
            paint_square(&sheet, world, scenery, (Spot){x, y});
    }
    paint_player(&sheet, player);
}

/* Two characters to a cell, which makes it square. */
static const char *square_text(const World *world, Spot spot, Face *face)
{
    const Square square = world_square(world, spot);

    *face = square.kind == SQUARE_DOOR ? FACE_STRONG : FACE_FAINT;
    if (is_masonry(square))
        return is_exposed(world, spot) ? "##" : "  ";
    if (square.kind == SQUARE_DOOR)
        return world->doors[square.door].slides == EAST ? "==" : "||";
    return square.kind == SQUARE_PROP ? "()" : "  ";
}

void chart_write(const Quill *quill, int view_rows, const World *world, const Player *player)
{
    static const char *const arrows[COMPASS_COUNT] = {"@>", "@v", "<@", "@^"};
    const Level *level = world->level;
    const Spot here = spot_of(player->position);
    const Spot shown = {int_min(level->width + 2, quill->grid->cols / 2 - 1),
                        int_min(level->height + 2, view_rows - 2)};
    const Spot first = {first_shown(here.x, shown.x, level->width),
                        first_shown(here.y, shown.y, level->height)};
    const Area area = {quill->grid->cols / 2 - shown.x - 1, (view_rows - shown.y) / 2 - 1,
                       2 * shown.x + 2, shown.y + 2};

    panel_draw_frame(quill, area, "MAP");
    for (int y = 0; y < shown.y; y++) {
        for (int x = 0; x < shown.x; x++) {
            const Spot spot = {first.x + x, first.y + y};
            Face face = FACE_CHOSEN;
            const char *text = spot_equal(spot, here) ? arrows[compass_nearest(player->facing)]
                                                      : square_text(world, spot, &face);

            for (int i = 0; i < 2; i++)
                quill_put(quill, area.col + 1 + 2 * x + i, area.row + 1 + y, text[i], face);
        }
    }
}
