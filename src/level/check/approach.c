#include "level/check/approach.h"

#include "level/level_rules.h"

static bool found(TileCoord coord, TileCoord *place)
{
    if (place != NULL)
        *place = coord;
    return true;
}

/* Water puts out the flame that would light the lamp. */
bool approach_lamp(const Flood *flood, TileCoord lamp, TileCoord *place)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord beside = coord_step(lamp, way);

        if (flood_reaches(flood, beside) &&
            level_tile(flood->level, beside)->hazard == HAZARD_NONE &&
            heights_are_in_reach(flood->level, lamp, beside))
            return found(beside, place);
    }
    return false;
}

/* Follows a line from eye to eye, and tests it at both edges of each tile on the way. A lever shows
 * only towards floor. */
static bool is_line_clear(const Level *level, TileCoord target, Compass way, int tiles)
{
    const bool is_wall = level_is_wall(level, target);
    const TileCoord step = coord_step((TileCoord){0, 0}, way);
    const TileCoord end = {target.x + step.x * tiles, target.y + step.y * tiles};
    const int footing = is_wall ? heights_section(level, coord_step(target, way)).floor : 0;
    const int from = int_max(heights_section(level, target).floor, footing) + HEIGHT_TILE / 2;
    const int rise = heights_section(level, end).floor + HEIGHT_TILE / 2 - from;

    if (is_wall && (level_tile(level, coord_step(target, way))->kind == TILE_DOOR ||
                    level_tile(level, coord_step(target, way))->kind == TILE_GRATE))
        return false;
    for (int i = is_wall; i <= tiles; i++) {
        const TileCoord coord = {target.x + step.x * i, target.y + step.y * i};
        const Tile *tile = level_tile(level, coord);
        const Section section = heights_section(level, coord);

        if (tile->kind != TILE_FLOOR && !tile->is_see_through && i < tiles)
            return false;
        for (int halves = 2 * i - 1; halves <= 2 * i + 1; halves += 2) {
            const int height = from * 2 * tiles + rise * int_clamp(halves, 0, 2 * tiles);

            if (height <= section.floor * 2 * tiles || height >= section.ceiling * 2 * tiles)
                return false;
        }
    }
    return true;
}

bool approach_from_afar(const Flood *flood, TileCoord target, TileCoord *place)
{
    for (int tiles = 1; tiles <= int_max(level_rules(flood->level)->stone_range_tiles, 1);
         tiles++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord step = coord_step((TileCoord){0, 0}, way);
            const TileCoord stand = {target.x + step.x * tiles, target.y + step.y * tiles};

            if (flood_reaches(flood, stand) && is_line_clear(flood->level, target, way, tiles))
                return found(stand, place);
        }
    }
    return false;
}

bool approach_target(const Flood *flood, TileCoord target, TileCoord *place)
{
    return flood_reaches(flood, target) ? found(target, place)
                                        : approach_from_afar(flood, target, place);
}

bool approach_enemy(const Flood *flood, const EnemySpawn *enemy, TileCoord *place)
{
    const Level *level = flood->level;
    bool needs_brazier = false;

    if (!approach_target(flood, enemy->coord, place))
        return false;
    for (int i = 0; i < level->lamp_spawn_count && level_rules(level)->enemies[enemy->kind].is_boss;
         i++) {
        const LampSpawn *lamp = &level->lamp_spawns[i];

        if (lamp->kind == LAMP_BRAZIER && approach_lamp(flood, lamp->coord, NULL))
            return true;
        needs_brazier |= lamp->kind == LAMP_BRAZIER;
    }
    return !needs_brazier;
}

bool approach_lever(const Flood *flood, const Mechanism *lever, TileCoord *place)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        *place = coord_step(lever->coord, way);
        if (flood_reaches(flood, *place) &&
            level_has_mechanism(flood->level, *place, MECHANISM_LIFT) &&
            level_mechanism(flood->level, *place)->hears == lever->sends)
            return true;
    }
    return approach_target(flood, lever->coord, place);
}

bool approach_fuse(const Flood *flood, TileCoord barricade)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord beside = coord_step(barricade, way);

        if (flood_reaches(flood, beside) && level_tile(flood->level, beside)->has_oil &&
            heights_let_use(flood->level, beside, barricade))
            return true;
    }
    return false;
}
