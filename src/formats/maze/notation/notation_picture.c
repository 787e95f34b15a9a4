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

/* So far from the darkest grey to the lightest, if they differ enough to be two inks. */
static int find_grey_threshold(const Image *image, int percent)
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
    return lightest - darkest >= MIN_CONTRAST ? darkest + (lightest - darkest) * percent / PERCENT
                                              : CHANNEL_MAX / 2;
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
static Inks sort_into_inks(const Image *image, int threshold_percent)
{
    const int threshold = find_grey_threshold(image, threshold_percent);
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

/* Of the two commonest inks, the darker is the likelier wall, unless the lighter is thin lines. */
static Roles choose_roles(const Inks *inks, bool is_likelier)
{
    const Ink first = commonest_ink(inks, INK_COUNT);
    const Ink second = commonest_ink(inks, first);
    const Ink dark = first < second ? first : second;
    const Ink light = first < second ? second : first;
    const bool is_light_drawn = is_sparse(inks, light) && !is_sparse(inks, dark);

    return light != INK_CLEAR && is_light_drawn == is_likelier ? (Roles){light, dark}
                                                               : (Roles){dark, light};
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

/* Takes every `step`th cell each way, from cell `first`. */
static void add_cells(MazeGrid *grid, const Inks *inks, const WallPicture *picture,
                      const Lattice *lattice, int first, int step)
{
    for (int y = first; y < lattice->counts[LATTICE_Y] && !maze_grid_has_failed(grid); y += step) {
        maze_grid_begin_row(grid, lattice->centres[LATTICE_Y][y] + 1);
        for (int x = first; x < lattice->counts[LATTICE_X]; x += step) {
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

/* If lines are ruled between its cells, only every other cell of the lattice is one of the maze. */
static void offer_inks(MazeGrids *grids, const Inks *inks, Roles roles, const char *path,
                       bool allows_pixels, int *view)
{
    const WallPicture picture = {.pixels = inks->pixels,
                                 .stride = inks->width,
                                 .wall = (uint8_t)roles.wall,
                                 .box = inks->boxes[roles.wall]};
    Lattice lattice = {0};
    const bool is_found = inks->counts[roles.wall] > 0 && inks->counts[roles.floor] > 0 &&
                          picture_lattice_find(&lattice, &picture, allows_pixels);

    for (int way = 0; is_found && way < 3 &&
                      maze_grids_best_merit(grids) < (way > 0 ? MERIT_SENSIBLE : MERIT_WHOLE);
         way++) {
        MazeGrid *grid = maze_grid_new(path, (*view)++);

        add_cells(grid, inks, &picture, &lattice, way % 2, way > 0 ? 2 : 1);
        state_ink(grid, INK_CLEAR, MARK_FLOOR);
        state_ink(grid, roles.wall, MARK_WALL);
        state_ink(grid, roles.floor, MARK_FLOOR);
        maze_grids_offer(grids, grid);
    }
    picture_lattice_free(&lattice);
}

/* Smoothing leaves a thin wall pale. A wall too many is noticed and one too few is not, so pale
 * comes first. */
bool notation_picture_read(MazeGrids *grids, const LevelFile *file)
{
    static const struct {
        int threshold_percent;
        bool allows_pixels;
    } tries[] = {{92, false}, {85, false}, {70, false}, {50, false}, {35, false}, {50, true}};
    int view = VIEW_FIRST_PICTURE;
    Image image = {0};

    if (!png_has_signature(file->bytes, file->size))
        return false;

    MazeGrid *refusal = maze_grid_new(file->path, view++);
    Error fault;
    if (!png_read_memory(&image, file->bytes, file->size, file->path, &fault))
        faults_add(&refusal->faults, &fault);
    for (int i = 0;
         i < COUNT_OF(tries) && image.width > 0 &&
         maze_grids_best_merit(grids) < (tries[i].allows_pixels ? MERIT_SENSIBLE : MERIT_WHOLE);
         i++) {
        const Inks inks = sort_into_inks(&image, tries[i].threshold_percent);

        for (int way = 0; way < 2; way++)
            offer_inks(grids, &inks, choose_roles(&inks, way == 0), file->path,
                       tries[i].allows_pixels, &view);
        free(inks.pixels);
    }
    if (grids->count == 0 && !maze_grid_has_failed(refusal))
        maze_grid_refuse(refusal, file_location_start(file->path),
                         "this picture shows no walls that lie on a grid of squares");
    maze_grids_offer(grids, refusal);
    image_free(&image);
    return true;
}
