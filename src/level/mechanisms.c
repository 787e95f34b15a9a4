#include "level/mechanisms.h"

#include "level/heights.h"

static void note_spawn(Level *level, TileCoord coord, MechanismKind kind, int spawn)
{
    if (level_has_mechanism(level, coord, kind))
        level->mechanisms[level_tile(level, coord)->mechanism - 1].spawn = spawn;
}

static bool are_joined(const Mechanism *a, const Mechanism *b)
{
    return b->kind == MECHANISM_LIFT && a->from_height == b->from_height &&
           a->to_height == b->to_height && a->hears == b->hears && a->needs_all == b->needs_all &&
           a->delay_seconds == b->delay_seconds;
}

/* The list that it makes is also the queue of its search. */
static void join_lifts(Level *level, int leader)
{
    Mechanism *last = &level->mechanisms[leader];

    last->leader = leader;
    for (int at = leader + 1; at != 0; at = level->mechanisms[at - 1].next) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord coord = coord_step(level->mechanisms[at - 1].coord, way);
            const int number = level_tile(level, coord)->mechanism;

            if (number == 0 || level->mechanisms[number - 1].leader >= 0 ||
                !are_joined(last, &level->mechanisms[number - 1]))
                continue;
            last->next = number;
            last = &level->mechanisms[number - 1];
            last->leader = leader;
        }
    }
}

/* A lift's usual ceiling is that of its upper end. */
static bool fit_lift(const Mechanism *lift, Tile *tile)
{
    enum { BODY_QUARTERS = 3, TILE_QUARTERS = 4 };
    const int top = int_max(lift->from_height, lift->to_height);

    if (tile->ceiling_height == CEILING_USUAL)
        tile->ceiling_height = (uint8_t)int_min(top + TILE_QUARTERS, LEVEL_MAX_HEIGHT);
    return tile->ceiling_height == CEILING_SKY || tile->ceiling_height >= top + BODY_QUARTERS;
}

static bool suits_tile(const Mechanism *mechanism, Tile *tile)
{
    static const TileKind tile_kinds[MECHANISM_KIND_COUNT] = {[MECHANISM_LEVER] = TILE_WALL,
                                                              [MECHANISM_DOOR] = TILE_DOOR,
                                                              [MECHANISM_GATE] = TILE_DOOR,
                                                              [MECHANISM_SECRET] = TILE_SECRET};

    switch (mechanism->kind) {
    case MECHANISM_EXIT:
        return tile->exit != EXIT_NONE;
    case MECHANISM_LAMP:
    case MECHANISM_ITEM:
    case MECHANISM_ENEMY:
        return mechanism->spawn >= 0;
    case MECHANISM_LIFT:
        return tile->kind == TILE_FLOOR && fit_lift(mechanism, tile);
    default:
        return tile->kind == tile_kinds[mechanism->kind];
    }
}

const Mechanism *mechanisms_derive(Level *level)
{
    const Mechanism *unfit = NULL;

    for (int i = 0; i < level->mechanism_count; i++) {
        Mechanism *mechanism = &level->mechanisms[i];
        Tile *tile = &level->tiles[level_index(level, mechanism->coord)];

        tile->mechanism = (uint16_t)(i + 1);
        mechanism->from_height = tile->floor_height;
        mechanism->spawn = -1;
        mechanism->leader = mechanism->kind == MECHANISM_LIFT ? -1 : i;
    }
    for (int i = 0; i < level->lamp_spawn_count; i++)
        note_spawn(level, level->lamp_spawns[i].coord, MECHANISM_LAMP, i);
    for (int i = 0; i < level->item_spawn_count; i++)
        note_spawn(level, level->item_spawns[i].coord, MECHANISM_ITEM, i);
    for (int i = 0; i < level->enemy_spawn_count; i++)
        note_spawn(level, level->enemy_spawns[i].coord, MECHANISM_ENEMY, i);
    for (int i = 0; i < level->mechanism_count; i++) {
        const Mechanism *mechanism = &level->mechanisms[i];
        Tile *tile = &level->tiles[level_index(level, mechanism->coord)];

        if (mechanism->leader < 0)
            join_lifts(level, i);
        if ((tile->mechanism != i + 1 || !suits_tile(mechanism, tile)) && unfit == NULL)
            unfit = mechanism;
    }
    return unfit;
}

void mechanisms_move_floor(Level *copy, const Level *design, const Mechanism *mechanism, int height)
{
    const Tile *designed = level_tile(design, mechanism->coord);
    Tile *tile = &copy->tiles[level_index(copy, mechanism->coord)];
    const bool is_drained =
        mechanism->kind == MECHANISM_LIFT && designed->hazard == HAZARD_WATER &&
        height == int_min(mechanism->from_height, mechanism->to_height) * HEIGHT_QUARTER;

    tile->hazard = is_drained ? HAZARD_NONE : designed->hazard;
    tile->floor = is_drained ? design->outside.floor : designed->floor;
    heights_move_floor(copy, mechanism->coord, height);
}
