#include "formats/maze/notation/picture_lattice.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

static int extent(const WallPicture *picture, LatticeAxis axis)
{
    return axis == LATTICE_X ? grid_box_width(picture->box) : grid_box_height(picture->box);
}

static int extent_across(const WallPicture *picture, LatticeAxis axis)
{
    return extent(picture, axis == LATTICE_X ? LATTICE_Y : LATTICE_X);
}

/* Both are counted from the corner of the box. */
static bool is_wall(const WallPicture *picture, LatticeAxis axis, int along, int across)
{
    const int x = picture->box.first.x + (axis == LATTICE_X ? along : across);
    const int y = picture->box.first.y + (axis == LATTICE_X ? across : along);

    return picture->pixels[y * picture->stride + x] == picture->wall;
}

/* In pixels, which may be fractions in a picture that was scaled. */
typedef struct {
    double wall, passage;
} Widths;

/* The mean of the commonest length and, where scaling has rounded, of those next to it. */
static double usual_length(const int *counts, int max_length)
{
    enum { MIN_ROUNDED_LENGTH = 4, RARITY = 3 };
    int commonest = 1;
    double sum = 0;
    double weight = 0;

    for (int length = 1; length <= max_length; length++)
        commonest = counts[length] > counts[commonest] ? length : commonest;

    /* In a small maze, passages two rooms long may outnumber those of one. */
    for (int length = commonest / 2; length >= 1; length--) {
        if (counts[length] * RARITY >= counts[commonest])
            commonest = length;
    }

    const int spread = commonest >= MIN_ROUNDED_LENGTH ? 1 : 0;
    for (int length = commonest - spread; length <= commonest + spread; length++) {
        sum += (double)length * counts[length];
        weight += counts[length];
    }
    return weight > 0 ? sum / weight : 1;
}

/* Most straight lines through a maze cross its walls and passages, rather than run along them. */
static Widths measure_widths(const WallPicture *picture)
{
    const int max_length = int_max(grid_box_width(picture->box), grid_box_height(picture->box));
    int *counts[2] = {NEW(int, max_length + 2), NEW(int, max_length + 2)};

    for (LatticeAxis axis = LATTICE_X; axis < LATTICE_AXES; axis++) {
        const int size = extent(picture, axis);

        for (int across = 0; across < extent_across(picture, axis); across++) {
            for (int start = 0, along = 1; along <= size; along++) {
                const bool wall = is_wall(picture, axis, start, across);

                if (along < size && is_wall(picture, axis, along, across) == wall)
                    continue;
                counts[wall][along - start]++;
                start = along;
            }
        }
    }

    const Widths widths = {.wall = usual_length(counts[true], max_length),
                           .passage = usual_length(counts[false], max_length)};
    free(counts[0]);
    free(counts[1]);
    return widths;
}

/* True if a wall has a side just before `along` that is at least this long. */
static bool has_edge(const WallPicture *picture, LatticeAxis axis, int along, int min_length)
{
    int length = 0;

    for (int across = 0; across < extent_across(picture, axis) && length < min_length; across++) {
        const bool differs =
            is_wall(picture, axis, along - 1, across) != is_wall(picture, axis, along, across);

        length = differs ? length + 1 : 0;
    }
    return length >= min_length;
}

/* Evenly spaced lines with rooms between them. Squares have lines of no width. All in pixels. */
typedef struct {
    double line, pitch; /* the pitch is only a guess */
    int min_edge;       /* a shorter edge is the end of a line, or noise */
    double tolerance;
} Layout;

/* The sum of how far the edges are from the sides of the lines; infinite if one is too far. */
static double measure_misfit(const bool edges[], int size, const Layout *layout, int rooms)
{
    const double pitch = (size - layout->line) / rooms;
    double sum = 0;

    for (int along = 1; along < size && sum < INFINITY; along++) {
        const double off =
            fabs(fabs(remainder(along - layout->line / 2, pitch)) - layout->line / 2);

        sum += !edges[along] ? 0 : off <= layout->tolerance ? off : INFINITY;
    }
    return sum;
}

static bool lay_out(Lattice *lattice, const WallPicture *picture, LatticeAxis axis,
                    const Layout *layout)
{
    const int origin = axis == LATTICE_X ? picture->box.first.x : picture->box.first.y;
    const int size = extent(picture, axis);
    const double guess = (size - layout->line) / layout->pitch;
    bool *edges = NEW(bool, size);
    double least = INFINITY;
    int rooms = 0;

    for (int along = 1; along < size; along++)
        edges[along] = has_edge(picture, axis, along, layout->min_edge);
    for (int count = int_max(1, (int)lround(guess * 0.8));
         count <= int_min(size, (int)lround(guess * 1.25)); count++) {
        const double misfit =
            measure_misfit(edges, size, layout, count) + fabs(count - guess) / size;

        rooms = misfit < least ? count : rooms;
        least = fmin(least, misfit);
    }
    free(edges);
    lattice->counts[axis] = 0;
    for (int half = layout->line > 0 ? 0 : 1; half <= 2 * rooms && rooms > 0;
         half += layout->line > 0 ? 1 : 2)
        APPEND(lattice->centres[axis], lattice->counts[axis],
               origin + (int)(layout->line / 2 + half * (size - layout->line) / rooms / 2));
    return rooms > 0;
}

static bool try_layout(Lattice *lattice, const WallPicture *picture, Layout layout)
{
    picture_lattice_free(lattice);
    return lay_out(lattice, picture, LATTICE_X, &layout) &&
           lay_out(lattice, picture, LATTICE_Y, &layout);
}

/* Walls drawn as lines between wider passages, or the other way round. Smoothing moves their edges.
 */
static bool try_lines(Lattice *lattice, const WallPicture *picture, Widths widths)
{
    enum { MIN_CELLS = 5 }; /* one room could be a picture with a pixel to a cell */
    const double thin = fmin(widths.wall, widths.passage);
    const double thick = fmax(widths.wall, widths.passage);
    const double tolerance = fmax(thick / 4, thin + thick > 3 ? 1.5 : 0);

    if (thick < 1.25 * thin ||
        !try_layout(lattice, picture,
                    (Layout){widths.wall, thin + thick, (int)lround(thin) + 1, tolerance}))
        return false;

    /* A line that stops at the middle of a corner leaves part of it bare. */
    if (widths.passage > 2 * widths.wall && widths.passage >= 4)
        lattice->reach = (int)fmax(widths.wall / 2, 1);
    return int_min(lattice->counts[LATTICE_X], lattice->counts[LATTICE_Y]) >= MIN_CELLS;
}

static bool try_squares(Lattice *lattice, const WallPicture *picture, double side)
{
    return try_layout(lattice, picture, (Layout){0, side, (int)ceil(side / 2), side / 3});
}

bool picture_lattice_find(Lattice *lattice, const WallPicture *picture, bool allows_pixels)
{
    enum { MAX_PLAIN_WALL = 2 }; /* pixels, in a picture that may have a pixel to a cell */
    const Widths widths = measure_widths(picture);
    const double side = fmin(widths.wall, widths.passage);

    *lattice = (Lattice){0};
    return try_lines(lattice, picture, widths) ||
           ((side > 1 || allows_pixels) && try_squares(lattice, picture, side)) ||
           (allows_pixels && side <= MAX_PLAIN_WALL && try_squares(lattice, picture, 1));
}

void picture_lattice_free(Lattice *lattice)
{
    for (LatticeAxis axis = LATTICE_X; axis < LATTICE_AXES; axis++) {
        free(lattice->centres[axis]);
        lattice->centres[axis] = NULL;
        lattice->counts[axis] = 0;
    }
    lattice->reach = 0;
}
