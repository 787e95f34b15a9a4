#include "render/canvas.h"

#include "render/span.h"

#include <math.h>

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

static Rgba fill_colour_at(const Canvas *canvas, int x, int y)
{
    if (canvas->fill == FILL_SOLID)
        return canvas->start;

    const Point point = centre_of_pixel(canvas, x, y);
    const Point offset = {point.x - canvas->from.x, point.y - canvas->from.y};
    const Point axis = {canvas->to.x - canvas->from.x, canvas->to.y - canvas->from.y};
    const float axis_squared = axis.x * axis.x + axis.y * axis.y;
    const float share = canvas->fill == FILL_LINEAR
                            ? (offset.x * axis.x + offset.y * axis.y) / axis_squared
                            : sqrtf((offset.x * offset.x + offset.y * offset.y) / axis_squared);
    const int amount = share > 0 ? (int)(fminf(share, 1) * RGB_WHOLE) : 0;
    const int alpha_change = canvas->end.alpha - canvas->start.alpha;

    return (Rgba){rgb_mix(canvas->start.colour, canvas->end.colour, amount),
                  canvas->start.alpha + alpha_change * amount / RGB_WHOLE};
}

static void blend_pixel(const Canvas *canvas, int x, int y, Rgba source)
{
    Rgb *pixel = &picture_row(canvas->picture, y)[x];
    const Rgb colour = canvas->blend == BLEND_ADD
                           ? rgb_add(*pixel, rgb_scale(source.colour, source.alpha))
                           : rgb_mix(*pixel, source.colour, source.alpha);

    *pixel = (*pixel & PIXEL_EXACT) | colour;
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

    for (int x = columns.first; x < columns.end; x++)
        blend_pixel(canvas, x, y, fill_colour_at(canvas, x, y));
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
    const float cosine = cosf(placement.angle) / side;
    const float sine = sinf(placement.angle) / side;

    for (int y = rows.first; y < rows.end; y++) {
        for (int x = columns.first; x < columns.end; x++) {
            const Point point = centre_of_pixel(canvas, x, y);
            const Point offset = {point.x - placement.at.x, point.y - placement.at.y};
            const float u = 0.5F + offset.x * cosine + offset.y * sine;
            const float v = offset.y * cosine - offset.x * sine;

            if (u < 0 || u >= 1 || v < 0 || v >= 1)
                continue;

            const Texel texel =
                texture_sample(sampler, (Fixed)(u * FIXED_ONE), (Fixed)(v * FIXED_ONE));
            if (texel != 0)
                blend_pixel(canvas, x, y,
                            (Rgba){rgb_multiply(texel, placement.tint), canvas->start.alpha});
        }
    }
}
