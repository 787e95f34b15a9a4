#include "render/canvas.h"

#include "render/view.h"

#include <math.h>

Mapping mapping_for(PictureSize frame)
{
    const float aspect = picture_size_aspect(frame);
    const float across =
        fminf((float)frame.width / CANVAS_WIDTH, (float)frame.height / aspect / CANVAS_HEIGHT);
    const Point scale = {across, across * aspect};

    return (Mapping){{((float)frame.width - CANVAS_WIDTH * scale.x) / 2,
                      ((float)frame.height - CANVAS_HEIGHT * scale.y) / 2},
                     scale};
}

Point mapping_from_pixel(Mapping mapping, Point pixel)
{
    return (Point){(pixel.x - mapping.origin.x) / mapping.scale.x,
                   (pixel.y - mapping.origin.y) / mapping.scale.y};
}

Point mapping_from_cell(PictureSize frame, int col, int row)
{
    const Point pixel = {((float)col + 0.5F) * (float)frame.division.across,
                         ((float)row + 0.5F) * (float)frame.division.down};

    return mapping_from_pixel(mapping_for(frame), pixel);
}

Canvas canvas_on(Picture *picture)
{
    return (Canvas){
        .picture = picture, .mapping = mapping_for(picture->frame), .ink = {RGB_WHITE, RGB_WHOLE}};
}

void canvas_solid(Canvas *canvas, Ink ink)
{
    canvas->fill = FILL_SOLID;
    canvas->ink = ink;
}

void canvas_linear(Canvas *canvas, Point from, Ink ink, Point to, Ink end_ink)
{
    canvas->fill = FILL_LINEAR;
    canvas->from = from;
    canvas->ink = ink;
    canvas->to = to;
    canvas->end_ink = end_ink;
}

void canvas_radial(Canvas *canvas, Point centre, Ink ink, float radius, Ink end_ink)
{
    canvas_linear(canvas, centre, ink, (Point){centre.x + radius, centre.y}, end_ink);
    canvas->fill = FILL_RADIAL;
}

static Point centre_of_pixel(const Canvas *canvas, int x, int y)
{
    return mapping_from_pixel(canvas->mapping, (Point){(float)x + 0.5F, (float)y + 0.5F});
}

static Ink ink_at(const Canvas *canvas, int x, int y)
{
    if (canvas->fill == FILL_SOLID)
        return canvas->ink;

    const Point point = centre_of_pixel(canvas, x, y);
    const Point offset = {point.x - canvas->from.x, point.y - canvas->from.y};
    const Point axis = {canvas->to.x - canvas->from.x, canvas->to.y - canvas->from.y};
    const float square = axis.x * axis.x + axis.y * axis.y;
    const float share = canvas->fill == FILL_LINEAR
                            ? (offset.x * axis.x + offset.y * axis.y) / square
                            : sqrtf((offset.x * offset.x + offset.y * offset.y) / square);
    const int amount = share > 0 ? (int)(fminf(share, 1) * RGB_WHOLE) : 0;
    const int fading = canvas->end_ink.alpha - canvas->ink.alpha;

    return (Ink){rgb_mix(canvas->ink.colour, canvas->end_ink.colour, amount),
                 canvas->ink.alpha + fading * amount / RGB_WHOLE};
}

static void blend(const Canvas *canvas, int x, int y, Ink ink)
{
    Rgb *pixel = &picture_row(canvas->picture, y)[x];
    const Rgb colour = canvas->blend == BLEND_ADD
                           ? rgb_add(*pixel, rgb_scale(ink.colour, ink.alpha))
                           : rgb_mix(*pixel, ink.colour, ink.alpha);

    *pixel = (*pixel & PIXEL_EXACT) | colour;
}

static Span columns_between(const Canvas *canvas, float left, float right)
{
    const Mapping mapping = canvas->mapping;

    return span_between(mapping.origin.x + left * mapping.scale.x,
                        mapping.origin.x + right * mapping.scale.x, canvas->picture->frame.width);
}

static Span rows_between(const Canvas *canvas, float top, float bottom)
{
    const Mapping mapping = canvas->mapping;

    return span_between(mapping.origin.y + top * mapping.scale.y,
                        mapping.origin.y + bottom * mapping.scale.y, canvas->picture->frame.height);
}

static void fill_row(const Canvas *canvas, int y, float left, float right)
{
    const Span columns = columns_between(canvas, left, right);

    for (int x = columns.first; x < columns.end; x++)
        blend(canvas, x, y, ink_at(canvas, x, y));
}

void canvas_rectangle(const Canvas *canvas, Point corner, Point opposite)
{
    const Span rows = rows_between(canvas, corner.y, opposite.y);

    for (int y = rows.first; y < rows.end; y++)
        fill_row(canvas, y, corner.x, opposite.x);
}

void canvas_circle(const Canvas *canvas, Point centre, float radius)
{
    const Span rows = rows_between(canvas, centre.y - radius, centre.y + radius);

    for (int y = rows.first; y < rows.end; y++) {
        const float rise = centre_of_pixel(canvas, 0, y).y - centre.y;
        const float half = sqrtf(fmaxf(radius * radius - rise * rise, 0));

        fill_row(canvas, y, centre.x - half, centre.x + half);
    }
}

void canvas_polygon(const Canvas *canvas, const Point corners[], int count)
{
    for (int y = 0; y < canvas->picture->frame.height; y++) {
        const float level = centre_of_pixel(canvas, 0, y).y;
        float left = INFINITY;
        float right = -INFINITY;

        for (int i = 0; i < count; i++) {
            const Point a = corners[i];
            const Point b = corners[(i + 1) % count];

            if ((a.y <= level) != (b.y <= level)) {
                const float crossing = a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);

                left = fminf(left, crossing);
                right = fmaxf(right, crossing);
            }
        }
        if (left < right)
            fill_row(canvas, y, left, right);
    }
}

void canvas_line(const Canvas *canvas, Point from, Point to, float width)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);

    if (length == 0)
        return;

    const float pixel = 1 / fminf(canvas->mapping.scale.x, canvas->mapping.scale.y);
    const float half = fmaxf(width, pixel) / 2 / length;
    const Point side = {(from.y - to.y) * half, (to.x - from.x) * half};
    const Point corners[] = {{from.x + side.x, from.y + side.y},
                             {to.x + side.x, to.y + side.y},
                             {to.x - side.x, to.y - side.y},
                             {from.x - side.x, from.y - side.y}};
    canvas_polygon(canvas, corners, COUNT_OF(corners));
}

/* The corners of the upright box that holds all that is opaque in a placed sprite. */
static void find_bounds(const Texture *texture, Placement placement, Point *low, Point *high)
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

void canvas_sprite(const Canvas *canvas, const Texture *texture, Placement placement)
{
    /* Sharper than a wall may be, since a sprite on the canvas hardly moves and cannot sparkle. */
    static const float detail = 2;
    const float size = placement.size;
    Point low;
    Point high;

    find_bounds(texture, placement, &low, &high);

    const Span columns = columns_between(canvas, low.x, high.x);
    const Span rows = rows_between(canvas, low.y, high.y);
    const Mip mip = {mip_for_pixels(detail * size * canvas->mapping.scale.x),
                     mip_for_pixels(detail * size * canvas->mapping.scale.y)};
    const Sampler sampler = texture_sampler(texture, mip);
    const float cosine = cosf(placement.angle) / size;
    const float sine = sinf(placement.angle) / size;

    for (int y = rows.first; y < rows.end; y++) {
        for (int x = columns.first; x < columns.end; x++) {
            const Point point = centre_of_pixel(canvas, x, y);
            const Point offset = {point.x - placement.at.x, point.y - placement.at.y};
            const float u = 0.5F + offset.x * cosine + offset.y * sine;
            const float v = offset.y * cosine - offset.x * sine;

            if (u < 0 || u >= 1 || v < 0 || v >= 1)
                continue;

            const Texel texel = sampler_at(sampler, (Fixed)(u * FIXED_ONE), (Fixed)(v * FIXED_ONE));
            if (texel != 0)
                blend(canvas, x, y, (Ink){rgb_multiply(texel, placement.tint), canvas->ink.alpha});
        }
    }
}
