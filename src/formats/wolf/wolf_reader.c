#include "formats/wolf/wolf_reader.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "formats/wolf/gamemaps.h"
#include "formats/wolf/wolf_art.h"
#include "formats/wolf/wolf_codes.h"
#include "formats/wolf/wolf_palette.h"
#include "level/actor_art.h"
#include "level/check/reachability.h"
#include "level/level_rules.h"
#include "level/level_save.h"

#include <assert.h>

/* The code of the wall that is taken to lie beyond the edge. */
enum { OUTSIDE_WALL = 1 };

enum { CLIPS_IN_BOX = 3 };

static_assert((int)MAPHEAD_SLOTS <= (int)FLOOR_SET_MAX_FLOORS, "a FloorSet must hold every slot");

typedef struct {
    Level *level;
    ReadOptions options;
    Error *error;
    ArtSource art;
    FileLocation location;
    Planes planes;
    WolfGame game;
} Builder;

static int code_at(const Builder *builder, Plane plane, TileCoord coord)
{
    const bool inside = level_contains(builder->level, coord);

    return inside ? builder->planes.codes[plane][level_index(builder->level, coord)] : OUTSIDE_WALL;
}

static bool is_door(int code)
{
    return code >= WOLF_FIRST_DOOR && code <= WOLF_LAST_DOOR;
}

static bool is_wall(int code)
{
    return code > 0 && code < WOLF_AMBUSH && !is_door(code);
}

/* Loads the image `name` from VSWAP, or else the stock art `fallback`. */
static bool load_with_fallback(const Builder *builder, const char *name, const char *fallback,
                               ArtId *id)
{
    Error ignored;

    if (art_load_supplied(&builder->art, name, id, &ignored))
        return true;
    return art_load(&builder->art, fallback, builder->location, id, builder->error);
}

/* Loads a wall that shows `dark` to the east and west, or else the stock art `fallback`. */
static bool load_shaded_pair(const Builder *builder, const char *light, const char *dark,
                             const char *fallback, ArtId *id)
{
    ArtId other = 0;
    Error ignored;

    if (!art_load_supplied(&builder->art, light, id, &ignored) ||
        !art_load_supplied(&builder->art, dark, &other, &ignored))
        return art_load(&builder->art, fallback, builder->location, id, builder->error);

    Art *art = builder->level->art;
    art[*id].faces[EAST] = art[*id].faces[WEST] = other;
    art[*id].is_shaded = art[other].is_shaded = true;
    return true;
}

static bool load_wall(const Builder *builder, int code, const char *fallback, ArtId *id)
{
    char light[LEVEL_NAME_CAPACITY];
    char dark[LEVEL_NAME_CAPACITY];

    wolf_art_name_wall(light, code, false);
    wolf_art_name_wall(dark, code, true);
    return load_shaded_pair(builder, light, dark, fallback, id);
}

/* A switch is thrown from the east or the west; its other faces are the elevator's rails. */
static ExitKind exit_of_switch(const Builder *builder, TileCoord coord)
{
    const int east = code_at(builder, PLANE_WALLS, coord_step(coord, EAST));
    const int west = code_at(builder, PLANE_WALLS, coord_step(coord, WEST));

    if (east == WOLF_SECRET_ELEVATOR || west == WOLF_SECRET_ELEVATOR)
        return EXIT_SECRET;
    return is_wall(east) && is_wall(west) ? EXIT_NONE : EXIT_ONWARD;
}

static bool build_wall(const Builder *builder, TileCoord coord, int code, Tile *tile)
{
    tile->kind = code_at(builder, PLANE_OBJECTS, coord) == WOLF_PUSH_WALL ? TILE_SECRET : TILE_WALL;
    if (code == WOLF_SWITCH && tile->kind == TILE_WALL) {
        tile->exit = (uint8_t)exit_of_switch(builder, coord);
        tile->axis = AXIS_EAST_WEST;
    }
    return load_wall(builder, code, tile->exit != EXIT_NONE ? "stairs" : wolf_wall_fallback(code),
                     &tile->wall);
}

static bool build_door(const Builder *builder, int code, Tile *tile)
{
    /* A row for each pair of codes. The doors that have no key in the original get shadow locks. */
    static const struct {
        LockKind lock;
        WolfDoor art;
        const char *fallback;
    } doors[] = {
        {.lock = LOCK_NONE, .art = WOLF_DOOR_PLAIN, .fallback = "door-oak"},
        {.lock = LOCK_GOLD, .art = WOLF_DOOR_LOCKED, .fallback = "door-gold"},
        {.lock = LOCK_SILVER, .art = WOLF_DOOR_LOCKED, .fallback = "door-silver"},
        {.lock = LOCK_SHADOW, .art = WOLF_DOOR_LOCKED, .fallback = "door-shadow"},
        {.lock = LOCK_SHADOW, .art = WOLF_DOOR_LOCKED, .fallback = "door-shadow"},
        {.lock = LOCK_NONE, .art = WOLF_DOOR_ELEVATOR, .fallback = "door-iron"},
    };
    const int pair = (code - WOLF_FIRST_DOOR) / 2;
    char name[LEVEL_NAME_CAPACITY];

    tile->kind = TILE_DOOR;
    tile->lock = (uint8_t)doors[pair].lock;
    tile->axis = code % 2 == 0 ? AXIS_EAST_WEST : AXIS_NORTH_SOUTH;
    wolf_art_name_door(name, doors[pair].art, tile->axis == AXIS_EAST_WEST);
    return load_with_fallback(builder, name, doors[pair].fallback, &tile->wall);
}

static bool build_tile(const Builder *builder, TileCoord coord, Tile *tile)
{
    const int code = code_at(builder, PLANE_WALLS, coord);

    *tile = builder->level->outside;
    tile->kind = TILE_FLOOR;
    if (is_door(code))
        return build_door(builder, code, tile);
    if (is_wall(code))
        return build_wall(builder, coord, code, tile);
    return true;
}

static bool add_prop(const Builder *builder, TileCoord coord, const WolfProp *def)
{
    Level *level = builder->level;
    Prop prop = {.coord = coord,
                 .facing = SOUTH,
                 .blocks = def->blocks && level_tile(level, coord)->kind == TILE_FLOOR};
    char name[LEVEL_NAME_CAPACITY];
    Error ignored;

    /* Lights past LEVEL_MAX_LIGHTS are left out: such a floor is bright enough. */
    if (def->light != RGB_BLACK)
        level_add_light(level, (Light){.coord = coord, .colour = def->light}, builder->location,
                        &ignored);
    wolf_art_name_object(name, def->code);
    if (def->fallback == NULL && !art_load_supplied(&builder->art, name, &prop.art, &ignored))
        return true;
    if (!load_with_fallback(builder, name, def->fallback, &prop.art))
        return false;
    return level_add_prop(level, prop, builder->location, builder->error);
}

static bool add_enemy(const Builder *builder, TileCoord coord, EnemySpawn spawn)
{
    if (level_tile(builder->level, coord)->kind != TILE_FLOOR) {
        warnings_add(builder->options.warnings, WARNING_IN_TEXT, builder->location,
                     "floor %d, cell %d,%d: the enemy in a wall or a door is left out",
                     builder->options.floor, coord.x, coord.y);
        return true;
    }
    spawn.coord = coord;
    if (code_at(builder, PLANE_WALLS, coord) == WOLF_AMBUSH && spawn.stance == STANCE_STAND)
        spawn.stance = STANCE_AMBUSH;
    return level_add_enemy_spawn(builder->level, spawn, builder->location, builder->error);
}

/* A boss is a kind that the level adds, so that it can have its own name and look. */
static EnemyKind add_kind(Level *level, const WolfBoss *boss)
{
    if (!rules_enemy_is_own(level_rules(level), boss->name)) {
        string_append(level->episode_rules, sizeof level->episode_rules,
                      "[enemy %s like %s]\ntitle = %s\n", boss->name, enemy_info[boss->like].name,
                      boss->title);
        level_rules_derive(level);
    }

    const int index = text_find_word(boss->name, rules_enemy_names(level_rules(level)).names);
    return index >= 0 ? enemy_kind_at(index) : boss->like;
}

static bool add_boss(const Builder *builder, TileCoord coord, const WolfBoss *boss)
{
    Level *level = builder->level;

    level->ends_with_boss |= boss->is_final && level_tile(level, coord)->kind == TILE_FLOOR;
    return add_enemy(builder, coord,
                     (EnemySpawn){.kind = boss->name != NULL ? add_kind(level, boss) : boss->like,
                                  .stance = STANCE_AMBUSH,
                                  .facing = SOUTH,
                                  .min_skill = MIN_SKILL});
}

static bool add_items(const Builder *builder, TileCoord coord, ItemKind kind, int count)
{
    bool are_added = true;

    for (int i = 0; i < count && are_added; i++)
        are_added = level_add_item_spawn(builder->level, (ItemSpawn){.coord = coord, .kind = kind},
                                         builder->location, builder->error);
    return are_added;
}

static bool add_object(const Builder *builder, TileCoord coord, Tile *tile)
{
    static const Compass start_facings[COMPASS_COUNT] = {NORTH, EAST, SOUTH, WEST};
    const int code = code_at(builder, PLANE_OBJECTS, coord);
    Level *level = builder->level;
    const ItemKind item = wolf_find_item(code);
    const WolfBoss *boss = wolf_find_boss(builder->game, code);
    const WolfProp *prop = wolf_find_prop(builder->game, code);
    EnemySpawn enemy;

    if (item != ITEM_COUNT)
        return add_items(builder, coord, item, 1);
    if (code == WOLF_AMMO_BOX && builder->game == WOLF_SPEAR)
        return add_items(builder, coord, ITEM_POWDER, CLIPS_IN_BOX);
    if (boss != NULL)
        return add_boss(builder, coord, boss);
    if (wolf_find_enemy(code, &enemy))
        return add_enemy(builder, coord, enemy);
    if (prop != NULL && code == WOLF_THE_SPEAR && tile->kind == TILE_FLOOR)
        tile->exit = EXIT_ONWARD;
    if (prop != NULL && tile->kind != TILE_WALL)
        return add_prop(builder, coord, prop);

    if (wolf_is_start(code)) {
        level->start = coord;
        level->facing = start_facings[code - WOLF_FIRST_START];
        *tile = (Tile){.kind = TILE_FLOOR, .floor = tile->floor, .ceiling = tile->ceiling};
    } else if (code >= WOLF_FIRST_TURN && code < WOLF_FIRST_TURN + HEADING_COUNT) {
        /* Wolfenstein's headings go anticlockwise, and ours clockwise. */
        const int heading = (HEADING_COUNT - (code - WOLF_FIRST_TURN)) % HEADING_COUNT;

        tile->patrol_heading = (uint8_t)(heading + 1);
    } else if (code == WOLF_VICTORY && tile->kind == TILE_FLOOR) {
        tile->exit = EXIT_FINAL;
    }
    return true;
}

/* The number of the floor in a slot, or LEADS_OUT if the slot is empty. */
static int floor_of_slot(const MapHead *head, int slot)
{
    return maphead_has(head, slot) ? slot + 1 : LEADS_OUT;
}

/* Sets where the exits lead, the par time and the music, as the floor's slot decides. */
static void set_episode_details(Level *level, WolfGame game, const MapHead *head, int slot)
{
    enum { EPISODE_SLOTS = 10 };
    const WolfSlot facts = wolf_games_slot(game, slot);

    level->onward_floor = floor_of_slot(head, facts.onward_slot);
    level->secret_floor = floor_of_slot(
        head, maphead_has(head, facts.secret_slot) ? facts.secret_slot : facts.onward_slot);
    level->par_seconds = facts.par_seconds;
    level->music = facts.is_for_boss ? MUSIC_BOSS : (LevelMusic)(slot % EPISODE_SLOTS % MUSIC_BOSS);
}

static bool load_default_art(const Builder *builder, int slot)
{
    enum { FLOOR_INDEX = 25, AMBIENT = 0x909090 };
    const int ceiling = wolf_games_slot(builder->game, slot).ceiling;
    Level *level = builder->level;
    Rgb palette[WOLF_COLOURS];
    char light[LEVEL_NAME_CAPACITY];
    char dark[LEVEL_NAME_CAPACITY];

    wolf_palette_make(palette, builder->game);
    wolf_art_name_door(light, WOLF_DOOR_FRAME, false);
    wolf_art_name_door(dark, WOLF_DOOR_FRAME, true);
    level->ambient = AMBIENT;
    level->outside.kind = TILE_WALL;
    return art_load_colour(&builder->art, palette[FLOOR_INDEX], &level->outside.floor,
                           builder->error) &&
           art_load_colour(&builder->art, palette[ceiling], &level->outside.ceiling,
                           builder->error) &&
           load_wall(builder, OUTSIDE_WALL, wolf_wall_fallback(OUTSIDE_WALL),
                     &level->outside.wall) &&
           load_shaded_pair(builder, light, dark, "door-frame", &level->door_frame);
}

/* Only a warning, because the check pushes each secret wall from the first side that it reaches. */
static void warn_of_unreachable(const Builder *builder)
{
    TileCoord coord;
    const char *fault = reachability_find_fault(builder->level, &coord);

    if (fault != NULL)
        warnings_add(builder->options.warnings, WARNING_IN_TEXT, builder->location,
                     "floor %d, cell %d,%d: %s", builder->options.floor, coord.x, coord.y, fault);
}

static bool build_level(Builder *builder, int slot)
{
    Level *level = builder->level;

    level->width = builder->planes.width;
    level->height = builder->planes.height;
    level->tiles = NEW(Tile, level->width * level->height);
    level_set_name(level, builder->planes.name);
    if (!load_default_art(builder, slot))
        return false;
    for (int i = 0; i < level->width * level->height; i++) {
        if (!build_tile(builder, level_coord(level, i), &level->tiles[i]) ||
            !add_object(builder, level_coord(level, i), &level->tiles[i]))
            return false;
    }
    if (!level_check_doors(level, builder->location, builder->error))
        return false;
    if (builder->options.check_reachability)
        warn_of_unreachable(builder);
    return actor_art_load(&builder->art, builder->error);
}

static bool open_maps(WolfFiles *files, MapHead *head, const char *path, Error *error)
{
    return wolf_files_find(files, path, error) && maphead_read(head, files->head, error) &&
           gamemaps_drop_unused(head, files, error);
}

/* A mod with its own suffix tells which game it is for by the number of its sprites. */
static bool open_art(Vswap *vswap, const WolfFiles *files, Error *error)
{
    enum { SPEAR_SPRITES = 421 };
    const bool is_open = files->vswap[0] == '\0' || vswap_open(vswap, files->vswap, error);

    vswap->game = vswap_sprite_count(vswap) == SPEAR_SPRITES ? WOLF_SPEAR : files->game;
    return is_open;
}

bool wolf_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    const int slot = options.floor - 1;
    WolfFiles files;
    MapHead head;
    Vswap vswap = {0};

    if (!open_maps(&files, &head, file->path, error) || !open_art(&vswap, &files, error))
        return false;

    Builder builder = {.level = level,
                       .options = options,
                       .error = error,
                       .game = vswap.game,
                       .art = {.level = level,
                               .level_path = file->path,
                               .stock_directory = options.stock_directory,
                               .supplier = wolf_art_supplier(&vswap)},
                       .location = file_location_start(files.maps)};
    const bool read =
        gamemaps_read(&builder.planes, &files, &head, slot, error) && build_level(&builder, slot);
    if (read) {
        set_episode_details(level, vswap.game, &head, slot);
        wolf_art_load_sounds(level, &vswap);
    }
    vswap_close(&vswap);
    return read;
}

bool wolf_restore(Archive *archive, ArtSource source)
{
    Vswap vswap = {0};
    WolfFiles files;
    Error ignored;

    /* A save is whole without the data files: if they have gone, the stock art is shown. */
    if (wolf_files_find(&files, source.level_path, &ignored) && open_art(&vswap, &files, &ignored))
        wolf_art_load_sounds(source.level, &vswap);
    source.supplier = wolf_art_supplier(&vswap);

    const bool read = level_save_read(archive, &source);
    vswap_close(&vswap);
    return read;
}

bool wolf_open_floor_set(FloorSet *set, const char *path, Error *error)
{
    WolfFiles files;
    MapHead head;

    if (!open_maps(&files, &head, path, error))
        return false;
    *set = (FloorSet){0};
    path_format(set->path, "%s", files.maps);
    for (int slot = 0; slot < MAPHEAD_SLOTS; slot++) {
        set->is_empty[slot] = !maphead_has(&head, slot);
        if (!set->is_empty[slot])
            set->floor_count = slot + 1;
    }
    return true;
}
