/* A maze in a PNG picture. A line and a column in its messages are a pixel's row and column. */
#include "formats/maze/notation/notations.h"

#include "base/memory.h"
#include "formats/maze/notation/picture_lattice.h"
#include "level/image/png.h"

#include <stdlib.h>
#include <string.h>

/* A bit each for red, green and blue. */
typedef enum {
    INK_BLACK = 0,
    INK_BLUE = 1,
    INK_GREEN = 2,
    INK_RED = 4,
    INK_WHITE = 7,
    INK_CLEAR,
    INK_COUNT,
} Ink;

static const char *const ink_names[INK_COUNT] = {"black",   "blue",   "green", "cyan", "red",
                                                 "magenta", "yellow", "white", "clear"};

enum { PERCENT = 100 };

static bool is_grey(Rgb pixel)
{
    enum { MIN_COLOUR_SPREAD = 80 };

    return rgb_max_channel(pixel) - rgb_min_channel(pixel) < MIN_COLOUR_SPREAD;
}

/* Halfway between the darkest grey and the lightest, if they differ enough to be two inks. */
static int find_grey_threshold(const Image *image)
{
    enum { MIN_CONTRAST = 64 };
    int darkest = CHANNEL_MAX;
    int lightest = 0;

    for (int i = 0; i < image->width * image->height; i++) {
        if (image->pixels[i] != 0 && is_grey(image->pixels[i])) {
            darkest = int_min(darkest, rgb_max_channel(image->pixels[i]));
            lightest = int_max(lightest, rgb_max_channel(image->pixels[i]));
        }
    }
    return lightest - darkest >= MIN_CONTRAST ? (darkest + lightest) / 2 : CHANNEL_MAX / 2;
}

static Ink ink_of(Rgb pixel, int grey_threshold)
{
    const int middle = (rgb_max_channel(pixel) + rgb_min_channel(pixel)) / 2;

    if (pixel == 0)
        return INK_CLEAR;
    if (is_grey(pixel))
        return rgb_max_channel(pixel) > grey_threshold ? INK_WHITE : INK_BLACK;
    return (Ink)((rgb_red(pixel) > middle ? INK_RED : 0) |
                 (rgb_green(pixel) > middle ? INK_GREEN : 0) |
                 (rgb_blue(pixel) > middle ? INK_BLUE : 0));
}

typedef struct {
    uint8_t *pixels; /* an Ink for each, row by row */
    int width;
    int counts[INK_COUNT];
    GridBox boxes[INK_COUNT];
} Inks;

/* The caller frees `pixels`. */
static Inks sort_into_inks(const Image *image)
{
    const int threshold = find_grey_threshold(image);
    Inks inks = {.pixels = NEW(uint8_t, image->width * image->height), .width = image->width};

    for (int i = 0; i < INK_COUNT; i++)
        inks.boxes[i] = GRID_BOX_EMPTY;
    for (TileCoord at = {0, 0}; at.y < image->height; at.y++) {
        for (at.x = 0; at.x < image->width; at.x++) {
            const int index = at.y * image->width + at.x;
            const Ink ink = ink_of(image->pixels[index], threshold);

            inks.pixels[index] = (uint8_t)ink;
            inks.counts[ink]++;
            grid_box_include(&inks.boxes[ink], at);
        }
    }
    return inks;
}

static Ink ink_at(const Inks *inks, TileCoord pixel)
{
    return inks->pixels[pixel.y * inks->width + pixel.x];
}

/* True if the ink covers little of its box, as thin lines on a background do. */
static bool is_sparse(const Inks *inks, Ink ink)
{
    enum { MAX_PERCENT = 35 };
    const int area = grid_box_width(inks->boxes[ink]) * grid_box_height(inks->boxes[ink]);

    return inks->counts[ink] * PERCENT < area * MAX_PERCENT;
}

/* True if the ink goes round its own box, but for a few gaps. */
static bool makes_frame(const Inks *inks, Ink ink)
{
    enum { MIN_PERCENT = 70, MAX_GAPS = 4 };
    const GridBox box = inks->boxes[ink];
    const int length = grid_box_outline_length(box);
    int drawn = 0;
    int gaps = 0;

    for (int step = 0; step < length; step++) {
        const bool is_drawn = ink_at(inks, grid_box_outline_cell(box, step)) == ink;

        drawn += is_drawn;
        gaps += is_drawn && ink_at(inks, grid_box_outline_cell(box, step + 1)) != ink;
    }
    return drawn > 0 && drawn * PERCENT >= length * MIN_PERCENT &&
           gaps <= (is_sparse(inks, ink) ? MAX_GAPS : 2);
}

/* Black and white count for more, since a solution may cover more than the walls or the floor. */
static int weight_of(const Inks *inks, Ink ink)
{
    enum { PLAIN_WEIGHT = 8 };

    return inks->counts[ink] * (ink == INK_BLACK || ink == INK_WHITE ? PLAIN_WEIGHT : 1);
}

static Ink commonest_ink(const Inks *inks, Ink except)
{
    Ink commonest = except == INK_BLACK ? INK_WHITE : INK_BLACK;

    for (Ink ink = INK_BLACK; ink < INK_COUNT; ink++) {
        if (ink != except && weight_of(inks, ink) > weight_of(inks, commonest))
            commonest = ink;
    }
    return commonest;
}

typedef struct {
    Ink wall, floor;
} Roles;

/* The darker of the two commonest inks is the wall, unless only the lighter looks like walls. */
static Roles choose_roles(const Inks *inks)
{
    const Ink first = commonest_ink(inks, INK_COUNT);
    const Ink second = commonest_ink(inks, first);
    const Ink dark = first < second ? first : second;
    const Ink light = first < second ? second : first;
    const bool is_round_dark =
        grid_box_contains(grid_box_inside(inks->boxes[light]), inks->boxes[dark].first);

    /* A light frame round dark lines is only a margin. */
    const bool is_dark_drawn = makes_frame(inks, dark) || (is_round_dark && is_sparse(inks, dark));
    const bool is_light_drawn = is_sparse(inks, light) && !is_round_dark;
    if (light != INK_CLEAR && makes_frame(inks, light) && (is_light_drawn || !is_dark_drawn))
        return (Roles){.wall = light, .floor = dark};
    return (Roles){.wall = dark, .floor = light};
}

static Ink ink_of_cell(const Inks *inks, const WallPicture *picture, TileCoord centre, int reach)
{
    for (int y = centre.y - reach; y <= centre.y + reach; y += int_max(reach, 1)) {
        for (int x = centre.x - reach; x <= centre.x + reach; x += int_max(reach, 1)) {
            const TileCoord pixel = {x, y};

            if (grid_box_contains(picture->box, pixel) && ink_at(inks, pixel) == picture->wall)
                return picture->wall;
        }
    }
    return ink_at(inks, centre);
}

static void add_cells(MazeGrid *grid, const Inks *inks, const WallPicture *picture,
                      const Lattice *lattice)
{
    for (int y = 0; y < lattice->counts[LATTICE_Y] && !maze_grid_has_failed(grid); y++) {
        maze_grid_begin_row(grid, lattice->centres[LATTICE_Y][y] + 1);
        for (int x = 0; x < lattice->counts[LATTICE_X]; x++) {
            const TileCoord centre = {lattice->centres[LATTICE_X][x],
                                      lattice->centres[LATTICE_Y][y]};
            const char *name = ink_names[ink_of_cell(inks, picture, centre, lattice->reach)];

            maze_grid_add_cell(grid, name, strlen(name), centre.y + 1, centre.x + 1);
        }
    }
}

static void state_ink(MazeGrid *grid, Ink ink, MarkRole role)
{
    maze_grid_state(grid, ink_names[ink], strlen(ink_names[ink]), role);
}

static void read_inks(MazeGrid *grid, const Inks *inks, FileLocation start)
{
    const Roles roles = choose_roles(inks);
    const WallPicture picture = {.pixels = inks->pixels,
                                 .stride = inks->width,
                                 .wall = (uint8_t)roles.wall,
                                 .box = inks->boxes[roles.wall]};
    Lattice lattice = {0};

    if (inks->counts[roles.wall] == 0 || inks->counts[roles.floor] == 0)
        maze_grid_refuse(grid, start, "the picture is all one colour, so it shows no maze");
    else if (!picture_lattice_find(&lattice, &picture))
        maze_grid_refuse(grid, start, "the walls in this picture do not lie on a grid of squares");
    else
        add_cells(grid, inks, &picture, &lattice);
    picture_lattice_free(&lattice);
    if (roles.wall > roles.floor && !maze_grid_has_failed(grid))
        maze_grid_warn(grid, start, "the border is %s, so that is read as wall and %s as floor",
                       ink_names[roles.wall], ink_names[roles.floor]);
    state_ink(grid, INK_CLEAR, MARK_FLOOR);
    state_ink(grid, roles.wall, MARK_WALL);
    state_ink(grid, roles.floor, MARK_FLOOR);
}

bool notation_picture_read(MazeGrid *grid, const LevelFile *file)
{
    Image image;
    Error fault;

    if (!png_has_signature(file->bytes, file->size))
        return false;
    if (!png_read_memory(&image, file->bytes, file->size, file->path, &fault)) {
        faults_add(grid->faults, &fault);
        return true;
    }

    const Inks inks = sort_into_inks(&image);
    image_free(&image);
    read_inks(grid, &inks, file_location_start(file->path));
    free(inks.pixels);
    return true;
}
