#include "render/light/moon_shadows.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FLOORS_SIDE = 64, FLOOR_COUNT = FLOORS_SIDE * FLOORS_SIDE };
enum { TABLE_BITS = 14, TABLE_SIZE = 1 << TABLE_BITS, BLOCK_WIDTH = 4, BLOCK_HEIGHT = 2 };

/* Answers are for the middles of squares of this side, and heights are found to this much. */
enum { GRAIN = FIXED_ONE / MOON_SQUARES_PER_SIDE };

/* An entry is a question, and in its low bits the ends of the band, a byte of grains for each. */
enum { FIELD_BITS = 16, ANSWER_MASK = (1 << FIELD_BITS) - 1 };

void moon_shadows_update(MoonShadows *shadows, const World *world)
{
    Hash doors = hash_add(hash_add(HASH_START, world->sliding.tiles_left), world->sliding.progress);

    if (!moon_is_up(world->level))
        return;
    doors = hash_add(doors, world->floor_changes);
    for (int i = 0; i < world->door_count; i++)
        doors = hash_add(doors, world->doors[i].gap);
    if (shadows->answers == NULL) {
        shadows->answers = NEW(uint64_t, TABLE_SIZE);
        shadows->floors = NEW(MoonFloor, FLOOR_COUNT);
    } else if (doors != shadows->doors) {
        memset(shadows->answers, 0, TABLE_SIZE * sizeof *shadows->answers);
        memset(shadows->floors, 0, FLOOR_COUNT * sizeof *shadows->floors);
    }
    shadows->world = world;
    shadows->doors = doors;
}

void moon_shadows_free(MoonShadows *shadows)
{
    free(shadows->answers);
    free(shadows->floors);
    *shadows = (MoonShadows){0};
}

static Vec middle_of_square(Vec position)
{
    return (Vec){position.x / GRAIN * GRAIN + GRAIN / 2, position.y / GRAIN * GRAIN + GRAIN / 2};
}

static bool is_lit(const World *world, Spot bottom, int grain)
{
    return moon_shines_on(world, (Spot){bottom.position, bottom.height + grain * GRAIN});
}

/* Finds by halving the last grain that is lit on the way from one that is to one that is not. */
static int find_end(const World *world, Spot bottom, int lit, int dark)
{
    while (abs(lit - dark) > 1) {
        const int middle = (lit + dark) / 2;

        *(is_lit(world, bottom, middle) ? &lit : &dark) = middle;
    }
    return lit;
}

/* Under the sky only the top of a line need be tried. Under a roof, a window may light any part. */
static uint64_t find_band(const World *world, Spot bottom, int count)
{
    enum { STRIDE = FIXED_HALF / GRAIN };
    const bool has_roof =
        heights_section(world->level, coord_of(bottom.position)).ceiling != HEIGHT_SKY;

    for (int grain = count - 1; grain >= (has_roof ? 0 : count - 1); grain -= STRIDE) {
        if (!is_lit(world, bottom, grain))
            continue;

        const int first =
            grain == 0 || is_lit(world, bottom, 0) ? 0 : find_end(world, bottom, grain, 0);
        const int last = find_end(world, bottom, grain, int_min(grain + STRIDE, count));
        return (uint64_t)first << CHAR_BIT | (uint64_t)(last + 1);
    }
    return 0;
}

MoonBand moon_shadows_band(const MoonShadows *shadows, Vec position, Opening opening)
{
    static const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const Fixed bottom = height_to_fixed(opening.low);
    const int count = (height_to_fixed(opening.high) - bottom) / GRAIN + 1;

    if (shadows->answers == NULL || !level_contains(shadows->world->level, coord_of(position)))
        return (MoonBand){bottom, bottom};

    const TileCoord square = {position.x / GRAIN, position.y / GRAIN};
    const uint64_t heights = (uint64_t)(opening.low + 2) << CHAR_BIT | (uint64_t)(opening.high + 2);
    const uint64_t question =
        (((uint64_t)square.x << FIELD_BITS | (uint64_t)square.y) << FIELD_BITS | heights)
        << FIELD_BITS;

    /* The squares of a block share a line of the processor's cache, and are asked about together.
     */
    const int in_block = square.x % BLOCK_WIDTH + square.y % BLOCK_HEIGHT * BLOCK_WIDTH;
    const uint64_t block =
        ((uint64_t)(square.x / BLOCK_WIDTH) << FIELD_BITS | (uint64_t)(square.y / BLOCK_HEIGHT))
            << FIELD_BITS |
        heights;
    uint64_t *entry =
        &shadows->answers[(block * golden_ratio >> (sizeof block * CHAR_BIT - TABLE_BITS)) ^
                          (uint64_t)in_block];

    if ((*entry & ~(uint64_t)ANSWER_MASK) != question)
        *entry =
            question | find_band(shadows->world, (Spot){middle_of_square(position), bottom}, count);
    return (MoonBand){bottom + (Fixed)(*entry >> CHAR_BIT & UCHAR_MAX) * GRAIN,
                      bottom + (Fixed)(*entry & UCHAR_MAX) * GRAIN};
}

/* Floors are asked about for most pixels, so a tile's answers are kept small and together. */
bool moon_shadows_is_floor_lit(const MoonShadows *shadows, Vec position, int height)
{
    const TileCoord coord = coord_of(position);

    if (shadows->floors == NULL || !level_contains(shadows->world->level, coord))
        return false;

    const uint64_t key = ((uint64_t)coord.x << FIELD_BITS | (uint64_t)coord.y) << FIELD_BITS |
                         (uint64_t)(height + 2);
    const int row = fixed_fraction(position.y) / GRAIN;
    const uint16_t bit = (uint16_t)(1U << fixed_fraction(position.x) / GRAIN);
    MoonFloor *floor =
        &shadows->floors[coord.y % FLOORS_SIDE * FLOORS_SIDE + coord.x % FLOORS_SIDE];

    if (floor->key != key)
        *floor = (MoonFloor){.key = key};
    if (!(floor->rows[row].is_known & bit)) {
        floor->rows[row].is_known |= bit;
        if (moon_shines_on(shadows->world,
                           (Spot){middle_of_square(position), height_to_fixed(height)}))
            floor->rows[row].is_lit |= bit;
    }
    return floor->rows[row].is_lit & bit;
}
