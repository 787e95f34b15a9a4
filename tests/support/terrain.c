#include "support/terrain.h"

#include "base/string_append.h"

#include <string.h>

enum { AREA = TERRAIN_SIDE * TERRAIN_SIDE, PATCHES = 16 };

typedef struct {
    char cells[TERRAIN_SIDE][TERRAIN_SIDE + 1];
} Layer;

static char digit(int height)
{
    return "0123456789abcdefghijklmnopqrstuvwxyz"[height];
}

/* Lays rectangles over each other, so that there are both level places and cliffs. */
static void lay_patches(Rng *rng, int values[AREA], int count)
{
    for (int patch = 0; patch < PATCHES; patch++) {
        const TileCoord first = {rng_below(rng, TERRAIN_SIDE), rng_below(rng, TERRAIN_SIDE)};
        const int side = 1 + rng_below(rng, 5);
        const int value = rng_below(rng, count);

        for (int y = first.y; y < int_min(first.y + side, TERRAIN_SIDE); y++) {
            for (int x = first.x; x < int_min(first.x + side, TERRAIN_SIDE); x++)
                values[y * TERRAIN_SIDE + x] = value;
        }
    }
}

const char *terrain_map(Rng *rng, const char *extras)
{
    enum { CAPACITY = 2048, SKY_FROM = 9 };
    static const char *const headings[] = {"grid", "floors", "ceilings"};
    static char text[CAPACITY];
    Layer layers[COUNT_OF(headings)] = {0};
    int floors[AREA] = {0};
    int rooms[AREA] = {0};

    lay_patches(rng, floors, 5);
    lay_patches(rng, rooms, 14);
    for (int i = 0; i < AREA; i++) {
        const int x = i % TERRAIN_SIDE;
        const int y = i / TERRAIN_SIDE;
        const int kind = rng_below(rng, 10);
        const int floor = floors[i] + (rng_below(rng, 4) == 0);

        layers[0].cells[y][x] = kind == 0 ? '#' : '.';
        if (kind == 1)
            layers[0].cells[y][x] = extras[rng_below(rng, (int)strlen(extras))];
        layers[1].cells[y][x] = digit(floor);
        layers[2].cells[y][x] = digit(floor + 3 + (rooms[i] + 3) % SKY_FROM);
        if (rooms[i] >= SKY_FROM && kind != 0)
            layers[2].cells[y][x] = '*';
    }
    layers[0].cells[rng_below(rng, TERRAIN_SIDE)][rng_below(rng, 3)] = '@';
    layers[0].cells[rng_below(rng, TERRAIN_SIDE)][TERRAIN_SIDE - 1 - rng_below(rng, 3)] = 'x';
    text[0] = '\0';
    string_append(
        text, sizeof text,
        "dimhall-map 3\n@ = start\nx = goal\nD = door\n| = grate\n~ = floor hazard=water\n"
        "e = enemy sentry\nh = enemy hound\ns = enemy stoker\no = prop pillar\n");
    for (int layer = 0; layer < COUNT_OF(headings); layer++) {
        string_append(text, sizeof text, "%s\n", headings[layer]);
        for (int y = 0; y < TERRAIN_SIDE; y++)
            string_append(text, sizeof text, "%s\n", layers[layer].cells[y]);
    }
    return text;
}

Vec terrain_position(const Game *game, Rng *rng)
{
    static const Fixed spread = FIXED_RATIO(1, 6);
    TileCoord coord;

    do
        coord = level_coord(game->world.level, rng_below(rng, AREA));
    while (world_tile_state(&game->world, coord).kind != TILE_STATE_OPEN);

    const Fixed east = rng_below(rng, 2 * spread) - spread;
    return vec_add(coord_centre(coord), (Vec){east, rng_below(rng, 2 * spread) - spread});
}
