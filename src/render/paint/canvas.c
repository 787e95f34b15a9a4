#include "render/paint/canvas.h"

#include "base/memory.h"
#include "cells/span.h"

#include <math.h>
#include <stdlib.h>

CanvasTransform canvas_transform_for(PictureSize size)
{
    const float aspect = picture_size_aspect(size);
    const float across =
        fminf((float)size.width / CANVAS_WIDTH, (float)size.height / aspect / CANVAS_HEIGHT);
    const Point scale = {across, across * aspect};

    return (CanvasTransform){.origin = {((float)size.width - CANVAS_WIDTH * scale.x) / 2,
                                        ((float)size.height - CANVAS_HEIGHT * scale.y) / 2},
                             .scale = scale};
}

Point canvas_point_at_pixel(CanvasTransform transform, Point pixel)
{
    return (Point){(pixel.x - transform.origin.x) / transform.scale.x,
                   (pixel.y - transform.origin.y) / transform.scale.y};
}

Point canvas_point_at_cell(PictureSize size, int col, int row)
{
    const Point pixel = {((float)col + 0.5F) * (float)size.per_cell.across,
                         ((float)row + 0.5F) * (float)size.per_cell.down};

    return canvas_point_at_pixel(canvas_transform_for(size), pixel);
}

Canvas canvas_for_picture(Picture *picture)
{
    return (Canvas){.picture = picture,
                    .transform = canvas_transform_for(picture->size),
                    .start = {RGB_WHITE, RGB_WHOLE}};
}

void canvas_set_colour(Canvas *canvas, Rgba colour)
{
    canvas->fill = FILL_SOLID;
    canvas->start = colour;
}

void canvas_set_linear_gradient(Canvas *canvas, Point from, Rgba start, Point to, Rgba end)
{
    canvas->fill = FILL_LINEAR;
    canvas->from = from;
    canvas->start = start;
    canvas->to = to;
    canvas->end = end;
}

void canvas_set_radial_gradient(Canvas *canvas, Point centre, Rgba start, float radius, Rgba end)
{
    canvas_set_linear_gradient(canvas, centre, start, (Point){centre.x + radius, centre.y}, end);
    canvas->fill = FILL_RADIAL;
}

static Point centre_of_pixel(const Canvas *canvas, int x, int y)
{
    return canvas_point_at_pixel(canvas->transform, (Point){(float)x + 0.5F, (float)y + 0.5F});
}

/* Pixels are placed a batch at a time, in loops without branches that compilers can vectorise. */
enum { BATCH = 16 };

/* How far a batch of pixels from `x` are along the gradient, from 0 to RGB_WHOLE. */
static void find_gradient_amounts(const Canvas *canvas, int x, int y, int *restrict amounts)
{
    const Point axis = {canvas->to.x - canvas->from.x, canvas->to.y - canvas->from.y};
    const float axis_squared = axis.x * axis.x + axis.y * axis.y;
    const float down = centre_of_pixel(canvas, x, y).y - canvas->from.y;
    float across[BATCH];
    float shares[BATCH];

    for (int i = 0; i < BATCH; i++)
        across[i] = centre_of_pixel(canvas, x + i, y).x - canvas->from.x;
    if (canvas->fill == FILL_LINEAR) {
        for (int i = 0; i < BATCH; i++)
            shares[i] = (across[i] * axis.x + down * axis.y) / axis_squared;
    } else {
        for (int i = 0; i < BATCH; i++)
            shares[i] = sqrtf((across[i] * across[i] + down * down) / axis_squared);
    }
    for (int i = 0; i < BATCH; i++) {
        const float share = shares[i] > 1 ? 1 : shares[i];

        amounts[i] = share > 0 ? (int)(share * RGB_WHOLE) : 0;
    }
}

static inline void blend_pixel(Rgb *pixel, BlendMode blend, Rgba source)
{
    const Rgb colour = blend == BLEND_ADD
                           ? rgb_add(*pixel, rgb_mix(RGB_BLACK, source.colour, source.alpha))
                           : rgb_mix(*pixel, source.colour, source.alpha);

    *pixel = (*pixel & PIXEL_FLAGS) | colour;
}

static Span columns_between(const Canvas *canvas, float left, float right)
{
    const CanvasTransform transform = canvas->transform;

    return span_between(transform.origin.x + left * transform.scale.x,
                        transform.origin.x + right * transform.scale.x,
                        canvas->picture->size.width);
}

static Span rows_between(const Canvas *canvas, float top, float bottom)
{
    const CanvasTransform transform = canvas->transform;

    return span_between(transform.origin.y + top * transform.scale.y,
                        transform.origin.y + bottom * transform.scale.y,
                        canvas->picture->size.height);
}

static void fill_row(const Canvas *canvas, int y, float left, float right)
{
    const Span columns = columns_between(canvas, left, right);
    const Rgba start = canvas->start;
    const Rgba end = canvas->end;
    const BlendMode blend = canvas->blend;
    Rgb *row = picture_row(canvas->picture, y);
    int amounts[BATCH] = {0};

    for (int x = columns.first; x < columns.end; x += BATCH) {
        if (canvas->fill != FILL_SOLID)
            find_gradient_amounts(canvas, x, y, amounts);
        for (int i = 0; i < int_min(BATCH, columns.end - x); i++)
            blend_pixel(&row[x + i], blend,
                        (Rgba){rgb_mix(start.colour, end.colour, amounts[i]),
                               start.alpha + (end.alpha - start.alpha) * amounts[i] / RGB_WHOLE});
    }
}

void canvas_fill_rectangle(const Canvas *canvas, Point top_left, Point bottom_right)
{
    const Span rows = rows_between(canvas, top_left.y, bottom_right.y);

    for (int y = rows.first; y < rows.end; y++)
        fill_row(canvas, y, top_left.x, bottom_right.x);
}

void canvas_fill_circle(const Canvas *canvas, Point centre, float radius)
{
    const Span rows = rows_between(canvas, centre.y - radius, centre.y + radius);

    for (int y = rows.first; y < rows.end; y++) {
        const float offset_y = centre_of_pixel(canvas, 0, y).y - centre.y;
        const float half = sqrtf(fmaxf(radius * radius - offset_y * offset_y, 0));

        fill_row(canvas, y, centre.x - half, centre.x + half);
    }
}

void canvas_fill_polygon(const Canvas *canvas, const Point corners[], int count)
{
    for (int y = 0; y < canvas->picture->size.height; y++) {
        const float row_y = centre_of_pixel(canvas, 0, y).y;
        float left = INFINITY;
        float right = -INFINITY;

        for (int i = 0; i < count; i++) {
            const Point a = corners[i];
            const Point b = corners[(i + 1) % count];

            if ((a.y <= row_y) != (b.y <= row_y)) {
                const float crossing = a.x + (b.x - a.x) * (row_y - a.y) / (b.y - a.y);

                left = fminf(left, crossing);
                right = fmaxf(right, crossing);
            }
        }
        if (left < right)
            fill_row(canvas, y, left, right);
    }
}

void canvas_draw_line(const Canvas *canvas, Point from, Point to, float width)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);

    if (length == 0)
        return;

    const float pixel = 1 / fminf(canvas->transform.scale.x, canvas->transform.scale.y);
    const float half = fmaxf(width, pixel) / 2 / length;
    const Point side = {(from.y - to.y) * half, (to.x - from.x) * half};
    const Point corners[] = {{from.x + side.x, from.y + side.y},
                             {to.x + side.x, to.y + side.y},
                             {to.x - side.x, to.y - side.y},
                             {from.x - side.x, from.y - side.y}};
    canvas_fill_polygon(canvas, corners, COUNT_OF(corners));
}

/* Finds the axis-aligned box round the opaque texels of a placed sprite. */
static void find_bounds(const Texture *texture, SpritePlacement placement, Point *low, Point *high)
{
    *low = (Point){INFINITY, INFINITY};
    *high = (Point){-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        const float x =
            ((corner % 2 == 0 ? texture->left : texture->right) - 0.5F) * placement.size;
        const float y = (corner / 2 == 0 ? texture->top : texture->bottom) * placement.size;
        const Point at = {placement.at.x + x * cosf(placement.angle) - y * sinf(placement.angle),
                          placement.at.y + x * sinf(placement.angle) + y * cosf(placement.angle)};

        *low = (Point){fminf(low->x, at.x), fminf(low->y, at.y)};
        *high = (Point){fmaxf(high->x, at.x), fmaxf(high->y, at.y)};
    }
}

/* Turns points of the canvas into shares of a sprite's side. */
typedef struct {
    Point origin;
    float cosine, sine; /* of its angle, over its side */
} SpriteSpace;

/* The texels of a sprite under a batch of pixels from `x`. Those outside it are transparent. */
static void sample_sprite(const Canvas *canvas, const Sampler *sampler, const SpriteSpace *space,
                          int x, int y, Texel *restrict texels)
{
    const float down = centre_of_pixel(canvas, x, y).y - space->origin.y;
    Fixed us[BATCH];
    Fixed vs[BATCH];
    Texel inside[BATCH];

    for (int i = 0; i < BATCH; i++) {
        const float across = centre_of_pixel(canvas, x + i, y).x - space->origin.x;
        const float u = 0.5F + across * space->cosine + down * space->sine;
        const float v = down * space->cosine - across * space->sine;

        inside[i] = ((u >= 0) & (u < 1) & (v >= 0) & (v < 1)) ? UINT32_MAX : 0;
        us[i] = fixed_fraction((Fixed)(u * FIXED_ONE));
        vs[i] = fixed_fraction((Fixed)(v * FIXED_ONE));
    }
    for (int i = 0; i < BATCH; i++)
        texels[i] = texture_sample(*sampler, us[i], vs[i]) & inside[i];
}

/* The texels under one row of a sprite's box, and under the row above. */
typedef struct {
    Span columns;
    int y;
    Texel *texels, *above;
} SpriteRow;

static void draw_sprite_row(const Canvas *canvas, const SpriteRow *row,
                            const SpritePlacement *placement)
{
    enum { OUTLINE = 0x0C0A08 };
    const int width = row->columns.end - row->columns.first;
    const int picture_width = canvas->picture->size.width;

    for (int i = 0; i < width; i++) {
        if (row->texels[i] == 0)
            continue;

        const int x = row->columns.first + i;
        Rgb *pixel = &picture_row(canvas->picture, row->y)[x];

        blend_pixel(pixel, canvas->blend,
                    (Rgba){rgb_multiply(row->texels[i], placement->tint), canvas->start.alpha});
        *pixel |= PIXEL_SALIENT;
        if (!placement->has_outline)
            continue;
        if (x > 0 && (i == 0 || row->texels[i - 1] == 0))
            pixel[-1] = OUTLINE;
        if (x + 1 < picture_width && (i + 1 == width || row->texels[i + 1] == 0))
            pixel[1] = OUTLINE;
        if (row->y > 0 && row->above[i] == 0)
            pixel[-picture_width] = OUTLINE;
    }
}

void canvas_draw_sprite(const Canvas *canvas, const Texture *texture, SpritePlacement placement)
{
    /* Sharper than a wall may be: a sprite on the canvas hardly moves, so it cannot shimmer. */
    static const float detail = 2;
    const float side = placement.size;
    Point low;
    Point high;

    find_bounds(texture, placement, &low, &high);

    const Span columns = columns_between(canvas, low.x, high.x);
    const Span rows = rows_between(canvas, low.y, high.y);
    const Mip mip = {texture_mip_for_pixels(detail * side * canvas->transform.scale.x),
                     texture_mip_for_pixels(detail * side * canvas->transform.scale.y)};
    const Sampler sampler = texture_sampler(texture, mip);
    const SpriteSpace space = {.origin = placement.at,
                               .cosine = cosf(placement.angle) / side,
                               .sine = sinf(placement.angle) / side};
    const int width = int_max(columns.end - columns.first, 0);
    Texel *buffer = NEW(Texel, 2 * (width + BATCH));
    SpriteRow row = {.columns = columns, .texels = buffer, .above = buffer + width + BATCH};

    for (row.y = rows.first; row.y < rows.end; row.y++) {
        Texel *oldest = row.above;

        row.above = row.texels;
        row.texels = oldest;
        for (int i = 0; i < width; i += BATCH)
            sample_sprite(canvas, &sampler, &space, columns.first + i, row.y, &row.texels[i]);
        draw_sprite_row(canvas, &row, &placement);
    }
    free(buffer);
}
