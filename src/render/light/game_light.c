#include "render/light/game_light.h"

#include "game/light/light.h"
#include "game/world/raycast.h"

#include <stdlib.h>
#include <string.h>

enum { MIDDLE = LIGHT_PATCH_SIDE / 2 };

GameLight game_light_of(const Game *game, const Lightmap *lightmap, LightPatches *patches,
                        Vec camera)
{
    static const Fixed min_range = 7 * FIXED_ONE;
    GameLight light = {
        .game = game, .steady = game_has_darkness(game) ? NULL : lightmap, .patches = patches};

    memset(patches->numbers, 0, sizeof patches->numbers);
    patches->count = 0;
    for (int i = 0; i < game->player_count && light.steady == NULL; i++) {
        const Player *player = &game->players[i];
        const Fixed tiles = light_lantern_reach(game, player);
        const float reach = fixed_to_float(tiles);

        if (reach > 0)
            light.lanterns[light.lantern_count++] =
                (LanternLight){.position = player->position,
                               .range = int_max(tiles * 5 / 4, min_range),
                               .inverse_reach_squared = 1 / (reach * reach),
                               .is_at_camera = vec_equal(player->position, camera)};
    }
    return light;
}

/* The light of a gallery does not run on into the pit beside it. */
static inline bool is_cut_off(const World *world, TileCoord from, TileCoord coord)
{
    const TileState state = world_tile_state(world, coord);

    if (state.kind == TILE_STATE_OPEN || state.kind == TILE_STATE_PROP)
        return level_has_heights(world->level) && !heights_are_in_reach(world->level, from, coord);
    if (state.kind == TILE_STATE_DOOR && world->doors[state.door].state == DOOR_OPEN)
        return false;
    return !level_tile(world->level, coord)->is_see_through;
}

static LightSample sample_of_tile(const Game *game, TileCoord coord)
{
    const Rgb colour = light_field_tile(&game->light, game->world.level, coord).colour;

    return (LightSample){.colour = colour, .cover = colour != RGB_BLACK ? RGB_WHOLE : 0};
}

static bool is_all_dark_around(const Game *game, TileCoord middle)
{
    Rgb any = RGB_BLACK;

    for (int y = -MIDDLE; y <= MIDDLE; y++) {
        for (int x = -MIDDLE; x <= MIDDLE; x++)
            any |= sample_of_tile(game, (TileCoord){middle.x + x, middle.y + y}).colour;
    }
    return any == RGB_BLACK;
}

/* An opaque neighbour repeats a nearer tile, so that no light leaks through it and none is lost. */
static void sample_neighbours(LightPatch *patch, const Game *game)
{
    const TileCoord corner = {patch->coord.x - MIDDLE, patch->coord.y - MIDDLE};
    bool is_open[LIGHT_PATCH_SIDE][LIGHT_PATCH_SIDE];

    for (int y = 0; y < LIGHT_PATCH_SIDE; y++) {
        for (int x = 0; x < LIGHT_PATCH_SIDE; x++)
            is_open[y][x] =
                (x != MIDDLE || y != MIDDLE) &&
                !is_cut_off(&game->world, patch->coord, (TileCoord){corner.x + x, corner.y + y});
    }
    for (int y = 0; y < LIGHT_PATCH_SIDE; y++) {
        for (int x = 0; x < LIGHT_PATCH_SIDE; x++) {
            TileCoord at = {MIDDLE, MIDDLE};

            if (is_open[y][x] && (is_open[MIDDLE][x] || is_open[y][MIDDLE]))
                at = (TileCoord){x, y};
            else if (is_open[MIDDLE][x])
                at.x = x;
            else if (is_open[y][MIDDLE])
                at.y = y;
            patch->around[y][x] =
                sample_of_tile(game, (TileCoord){corner.x + at.x, corner.y + at.y});
            patch->has_light |= patch->around[y][x].cover > 0;
        }
    }
}

static bool may_shine_on(const GameLight *light, const LanternLight *lantern, TileCoord coord)
{
    if (!vec_is_within(lantern->position, coord_centre(coord), lantern->range))
        return false;
    return lantern->is_at_camera ||
           raycast_is_clear(&light->game->world, lantern->position, coord_centre(coord));
}

static void fill_patch(const GameLight *light, LightPatch *patch, TileCoord coord)
{
    patch->coord = coord;
    patch->has_light = false;
    patch->lanterns = 0;
    if (!is_all_dark_around(light->game, coord))
        sample_neighbours(patch, light->game);
    for (int i = 0; i < light->lantern_count; i++)
        patch->lanterns |= (unsigned)may_shine_on(light, &light->lanterns[i], coord) << i;
}

/* Each side of a door that is not open has the light of the room that it faces. */
static TileCoord tile_lighting(const World *world, Vec position)
{
    const TileCoord coord = coord_of(position);
    const Door *door = world_door(world, coord);

    if (door == NULL || door->state == DOOR_OPEN)
        return coord;
    if (door->slide_direction == SOUTH)
        return coord_step(coord, fixed_fraction(position.x) < FIXED_HALF ? WEST : EAST);
    return coord_step(coord, fixed_fraction(position.y) < FIXED_HALF ? NORTH : SOUTH);
}

static LightSample blend_tiles(const LightPatch *patch, Vec position)
{
    enum { EDGE_SHARPNESS = 3 };
    const Vec offset = vec_between(coord_centre(patch->coord), position);
    const int x = offset.x < 0 ? MIDDLE - 1 : MIDDLE + 1;
    const int y = offset.y < 0 ? MIDDLE - 1 : MIDDLE + 1;
    const int across = int_min(abs(offset.x), FIXED_ONE) / (FIXED_ONE / RGB_WHOLE);
    const int down = int_min(abs(offset.y), FIXED_ONE) / (FIXED_ONE / RGB_WHOLE);
    LightSample sample = light_sample_mix(
        light_sample_mix(patch->around[MIDDLE][MIDDLE], patch->around[MIDDLE][x], across),
        light_sample_mix(patch->around[y][MIDDLE], patch->around[y][x], across), down);

    sample.cover = (int16_t)int_clamp(
        RGB_WHOLE / 2 + EDGE_SHARPNESS * (sample.cover - RGB_WHOLE / 2), 0, RGB_WHOLE);
    return sample;
}

static LightSample add_lantern(LightSample sample, const LanternLight *lantern, Vec position)
{
    enum { COLOUR = 0xC09868, AT_RIM = 50, EDGE_SHARPNESS = 3 };
    const float east = fixed_to_float(position.x - lantern->position.x);
    const float south = fixed_to_float(position.y - lantern->position.y);
    const int nearness =
        (int)(RGB_WHOLE * (1 - (east * east + south * south) * lantern->inverse_reach_squared));
    const int cover = int_min(RGB_WHOLE / 2 + EDGE_SHARPNESS * nearness, RGB_WHOLE);

    if (cover <= 0)
        return sample;

    const int strength = AT_RIM + (RGB_WHOLE - AT_RIM) * int_max(nearness, 0) / RGB_WHOLE;
    return (LightSample){
        .colour = rgb_add(sample.colour,
                          rgb_scale(COLOUR, strength * cover / RGB_WHOLE / LIGHT_HEADROOM)),
        .cover = (int16_t)int_max(sample.cover, cover)};
}

static const LightPatch *patch_at(const GameLight *light, TileCoord coord)
{
    LightPatches *patches = light->patches;
    uint16_t *number = &patches->numbers[(unsigned)coord.y % LIGHT_PATCHES_SIDE]
                                        [(unsigned)coord.x % LIGHT_PATCHES_SIDE];
    const bool is_new = *number == 0;

    if (is_new)
        *number = ++patches->count;

    LightPatch *patch = &patches->items[*number - 1];
    if (is_new || !coord_equal(coord, patch->coord))
        fill_patch(light, patch, coord);
    return patch;
}

LightSample game_light_blend(const GameLight *light, Vec position)
{
    const LightPatch *patch = patch_at(light, tile_lighting(&light->game->world, position));
    LightSample sample = {0};

    if (patch->has_light)
        sample = blend_tiles(patch, position);
    for (int i = 0; patch->lanterns >> i != 0; i++) {
        if (patch->lanterns >> i & 1)
            sample = add_lantern(sample, &light->lanterns[i], position);
    }
    return sample;
}
