/* A level as designed, whatever file it came from. Play never changes it. */
#ifndef DIMHALL_LEVEL_LEVEL_H
#define DIMHALL_LEVEL_LEVEL_H

#include "base/error.h"
#include "base/fixed_point.h"
#include "base/sound_clip.h"
#include "level/image/image.h"
#include "level/rules/rule_set.h"

enum {
    LEVEL_MAX_SIDE = 1024, /* tiles */
    LEVEL_MAX_ART = 544,
    LEVEL_MAX_DOORS = 4096,
    LEVEL_MAX_PROPS = 16384,
    LEVEL_MAX_LIGHTS = 1024,
    LEVEL_MAX_LAMP_SPAWNS = 1024,
    LEVEL_MAX_ITEM_SPAWNS = 16384,
    LEVEL_MAX_ENEMY_SPAWNS = 4096,
    LEVEL_MAX_MECHANISMS = 32768,
    LEVEL_MAX_SIGNALS = 255,
    LEVEL_MAX_NOTES = 64,
    LEVEL_MAX_GOALS = 8,
    LEVEL_MAX_DELAY_SECONDS = 599,
    LEVEL_MAX_PAR_SECONDS = 5999, /* seconds */
    LEVEL_NAME_CAPACITY = 128,
    LEVEL_NOTE_CAPACITY = 256,
    LEVEL_GOAL_CAPACITY = 49,
    LEVEL_MAX_NAMED_EXITS = 8, /* that lead to different floors */
    LEVEL_EPISODE_RULES_CAPACITY = 4096,
    LEVEL_SECRET_TILES = 2, /* how far a secret wall moves */
};

/* An index into Level.art. */
typedef uint16_t ArtId;

typedef struct {
    char name[LEVEL_NAME_CAPACITY];
    Image image;
    ArtId faces[COMPASS_COUNT]; /* what a wall of this art shows to each side; usually itself */
    bool is_shaded;             /* the image has its own shading, so the renderer adds none */
    int64_t content;            /* of its pixels, if it came with the level as a file; or 0 */
    bool is_missing; /* a save names it, but it has gone, and the image stands in; not saved */
    char
        sketch[OWN_ENEMY_TEXT_CAPACITY]; /* that shows it as text if its name has none; not saved */
} Art;

typedef enum { TILE_FLOOR, TILE_WALL, TILE_DOOR, TILE_SECRET, TILE_GRATE } TileKind;

/* An exit in a wall is taken by using it or walking into it, and one in a floor by a step. */
typedef enum {
    EXIT_NONE,
    EXIT_ONWARD,
    EXIT_SECRET,
    EXIT_FINAL,
    EXIT_NAMED, /* plus an index into Level.named_floors */
    EXIT_COUNT = EXIT_NAMED + LEVEL_MAX_NAMED_EXITS,
} ExitKind;

/* Where an exit leads, if not to a floor by its number: out of the campaign, or to the next. */
enum { LEADS_OUT = -1, LEADS_TO_NEXT = 0 };

/* The way that a door is crossed or an exit is faced. */
typedef enum { AXIS_ANY, AXIS_EAST_WEST, AXIS_NORTH_SOUTH } TileAxis;

/* A tile's heights are in quarters of a tile above zero, as a map gives them. */
enum {
    LEVEL_MAX_HEIGHT = 35,
    CEILING_USUAL = 0, /* a whole tile above the floor */
    CEILING_SKY = LEVEL_MAX_HEIGHT + 1,
};

typedef struct {
    uint8_t kind;           /* a TileKind */
    uint8_t lock;           /* a LockKind */
    uint8_t exit;           /* an ExitKind */
    uint8_t axis;           /* a TileAxis */
    uint8_t patrol_heading; /* the heading that a patrol takes here, plus one; or 0 */
    uint8_t note;           /* an index into Level.notes, plus one; or 0 */
    uint8_t hazard;         /* a Hazard */
    uint8_t floor_height;   /* on a wall, the lowest at which its own art begins */
    uint8_t ceiling_height; /* above the floor's, or a CEILING value; on a wall, its top */
    bool is_see_through;    /* a grate, or a door with holes in its leaf */
    uint8_t footing;        /* a Footing */
    bool has_oil;           /* when the level begins */
    uint16_t mechanism;     /* an index into Level.mechanisms, plus one, or 0; not saved */
    ArtId wall;             /* for a door, its leaf; for a grate, its bars */
    ArtId floor, ceiling;
    ArtId side; /* of its riser, lintel and roof, and of a wall where its own art ends */
} Tile;

/*
 * A cut through a tile, in eighths of a tile above zero. It is solid below `floor`, and from
 * `ceiling` up to `top`. See heights.h.
 */
typedef struct {
    int8_t floor, ceiling, top;
} Section;

/* A level's moon is a heading, or this. */
enum { NO_MOON = HEADING_COUNT };

enum { PROP_MIN_PERCENT = 25, PROP_MAX_PERCENT = 400 };

/* Something that stands in the middle of a floor tile and is drawn as a billboard. */
typedef struct {
    TileCoord coord;
    ArtId art;
    Compass facing;
    bool blocks;
    Rgb light;        /* black if it gives none */
    int size_percent; /* of a tile, at which it is drawn; 0 for a whole one */
} Prop;

/* A light that always shines: from a prop, or a glowing wall or floor. */
typedef struct {
    TileCoord coord;
    Rgb colour;
} Light;

/* Where a lamp stands, which players can light. It blocks the way as a prop does. */
typedef struct {
    TileCoord coord;
    LampKind kind;
    Rgb colour;
    bool is_lit; /* when the level begins */
} LampSpawn;

/* Where an item lies when the level begins. */
typedef struct {
    TileCoord coord;
    ItemKind kind;
} ItemSpawn;

/* What one enemy drops, if not an ItemKind plus one. */
enum { DROPS_NOTHING = -1, DROPS_AS_ITS_KIND = 0 };

/* Where an enemy begins. */
typedef struct {
    TileCoord coord;
    EnemyKind kind;
    Stance stance;
    Compass facing;
    int min_skill; /* it is absent at any lower skill */
    int drop;
} EnemySpawn;

/* False if the enemy, whose kind has this def, drops nothing. */
static inline bool enemy_spawn_drops(const EnemySpawn *spawn, const EnemyDef *def, ItemKind *item)
{
    *item = spawn->drop > 0 ? (ItemKind)(spawn->drop - 1) : def->drop;
    return spawn->drop > 0 || (spawn->drop == DROPS_AS_ITS_KIND && def->drops_item);
}

/* Saves store these numbers, so add only at the end. */
typedef enum {
    MECHANISM_FLOOR, /* it sends when a player steps on it, and shows its note when it hears */
    MECHANISM_LEVER,
    MECHANISM_PLATE,
    MECHANISM_CASK,
    MECHANISM_LAMP,
    MECHANISM_ITEM,
    MECHANISM_ENEMY,
    MECHANISM_DOOR,
    MECHANISM_GATE,
    MECHANISM_SECRET,
    MECHANISM_EXIT,
    MECHANISM_LIFT,
    MECHANISM_BARRICADE,
    MECHANISM_KIND_COUNT,
} MechanismKind;

/* Signals are numbered from 1. */
enum { NO_SIGNAL = 0 };

/* A tile that can be worked, or whatever on it sends or hears a signal. See mechanisms.h. */
typedef struct {
    TileCoord coord;
    MechanismKind kind;
    int sends, hears;  /* signals */
    bool needs_all;    /* it hears only when all the senders have sent */
    bool begins_open;  /* a gate, which its signal then shuts */
    bool is_pen;       /* while it hears, or if it has no signal, an enemy on it sends as if dead */
    int delay_seconds; /* for which the signal must have been on before it is heard */
    int to_height;     /* of a lift's other end, in quarters */

    /* These follow from the rest, and are not saved. */
    int from_height; /* of its floor as designed, in quarters */
    int spawn;       /* the index of its lamp, item or enemy */
    int leader;      /* the index of the first of the lifts that are joined, and move as one */
    int next;        /* the index of another of them, plus one; or 0 after the last */
} Mechanism;

/* One step of what a floor asks of the player. */
typedef struct {
    char text[LEVEL_GOAL_CAPACITY]; /* printable UTF-8 */
    Mechanism until; /* it is done when this hears; with no signal, when the floor ends */
} LevelGoal;

/* A message in printable UTF-8. An action's name in braces stands for the key that does it. */
typedef struct {
    char text[LEVEL_NOTE_CAPACITY];
} Note;

enum { WALK_POSES = 4 };

typedef enum {
    POSE_STAND,
    POSE_WALK, /* the first of WALK_POSES */
    POSE_AIM = POSE_WALK + WALK_POSES,
    POSE_FIRE,
    POSE_PAIN,
    POSE_STAGGER,
    POSE_FALL,
    POSE_DEAD,
    POSE_COUNT,
} Pose;

typedef enum {
    WEAPON_POSE_READY,
    WEAPON_POSE_ATTACK,
    WEAPON_POSE_RECOIL,
    WEAPON_POSE_COUNT
} WeaponPose;

typedef enum {
    PROJECTILE_FIREBALL,
    PROJECTILE_SPARK,
    PROJECTILE_FLARE,
    PROJECTILE_BURST,
    PROJECTILE_STONE,
    PROJECTILE_COUNT,
} ProjectileKind;

/* Images that only some levels need. */
typedef enum {
    EXTRA_ART_LANTERN,
    EXTRA_ART_SHUT_LANTERN,
    EXTRA_ART_SHIELD,
    EXTRA_ART_SHUT_EXIT,
    EXTRA_ART_OIL,
    EXTRA_ART_FIRE,
    EXTRA_ART_FLAME,
    EXTRA_ART_LEVER,
    EXTRA_ART_PULLED_LEVER,
    EXTRA_ART_PRESSED_PLATE,
    EXTRA_ART_CASK,
    EXTRA_ART_BROKEN_CASK,
    EXTRA_ART_BARRICADE,
    EXTRA_ART_BURNT_BARRICADE,
    EXTRA_ART_COUNT,
} ExtraArt;

/* The art that the rules need. It is set only for the kinds that can appear in the level. */
typedef struct {
    ArtId enemies[ENEMY_KIND_LIMIT][POSE_COUNT];
    ArtId items[ITEM_COUNT];
    ArtId hands[WEAPON_COUNT][WEAPON_POSE_COUNT];
    ArtId projectiles[PROJECTILE_COUNT];
    ArtId players[POSE_COUNT];
    ArtId lamps[LAMP_KIND_COUNT][2]; /* unlit, then lit */
    ArtId extras[EXTRA_ART_COUNT];
    bool has_centred_hands; /* they came with the level, and point straight ahead */
} ActorArt;

/* Indexes into Level.sounds, which a level may bring in place of the game's own. */
enum {
    LEVEL_SOUND_ALERT = 0,                                /* plus an EnemyKind */
    LEVEL_SOUND_ATTACK = LEVEL_SOUND_ALERT + ENEMY_COUNT, /* plus an EnemyKind */
    LEVEL_SOUND_DEATH = LEVEL_SOUND_ATTACK + ENEMY_COUNT, /* plus an EnemyKind */
    LEVEL_SOUND_WEAPON = LEVEL_SOUND_DEATH + ENEMY_COUNT, /* plus a WeaponKind */
    LEVEL_SOUND_ITEM = LEVEL_SOUND_WEAPON + WEAPON_COUNT, /* plus an ItemKind */
    LEVEL_SOUND_EXIT = LEVEL_SOUND_ITEM + ITEM_COUNT,     /* plus an ExitKind */
    LEVEL_SOUND_DOOR_OPEN = LEVEL_SOUND_EXIT + EXIT_COUNT,
    LEVEL_SOUND_DOOR_SHUT,
    LEVEL_SOUND_SECRET,
    LEVEL_SOUND_HURT,
    LEVEL_SOUND_COUNT,
};

/* Owns its arrays, images and sounds. */
typedef struct {
    char name[LEVEL_NAME_CAPACITY]; /* printable UTF-8 */
    int width, height;              /* in tiles */
    Tile *tiles;                    /* row by row from the north-west */
    Section *sections; /* laid out like `tiles`, from which they follow; NULL on a flat level */
    int max_top;       /* of all the sections; not saved */
    bool has_sky;      /* over some tile; not saved */
    bool has_sky_art;
    ArtId sky_art; /* shown in front of the night sky, if `has_sky_art` */
    int moon;      /* the heading towards it, or NO_MOON */
    Tile outside;  /* the wall beyond the edge, which has the default floor and ceiling */
    TileCoord start;
    bool lacks_start; /* its file marks none, so `start` was chosen; not saved */
    Compass facing;   /* at the start */
    Rgb ambient;      /* without darkness, the light everywhere; #808080 shows art as painted */
    ArtId door_frame;
    ActorArt actor_art;
    bool has_own_art;    /* some of it came with the level, and is not the stock art; not saved */
    bool is_multiplayer; /* so actor_art must include the players */
    Note story;          /* shown on arrival */
    LevelGoal goals[LEVEL_MAX_GOALS]; /* in their order */
    int goal_count;
    char episode_rules[LEVEL_EPISODE_RULES_CAPACITY]; /* as for rule_reader_amend; or "" */
    RuleSet *rules; /* NULL unless it changes any; see level_rules.h; not saved */
    char rule_changes[RULE_CHANGES_CAPACITY]; /* as for rule_reader_change; or "" */
    LevelMusic music;
    int par_seconds;  /* seconds, or 0 if there is none */
    int onward_floor; /* where EXIT_ONWARD leads: a floor, LEADS_OUT or LEADS_TO_NEXT */
    int secret_floor; /* where EXIT_SECRET leads: a floor, LEADS_OUT or LEADS_TO_NEXT */
    int named_floors[LEVEL_MAX_NAMED_EXITS]; /* where each EXIT_NAMED leads: a floor or LEADS_OUT */
    int named_floor_count;
    bool ends_with_boss;                 /* the death of the last boss is a final exit */
    SoundClip sounds[LEVEL_SOUND_COUNT]; /* most have no samples */
    Art *art;
    Prop *props;
    Light *lights;
    LampSpawn *lamp_spawns;
    ItemSpawn *item_spawns;
    EnemySpawn *enemy_spawns;
    Mechanism *mechanisms;
    Note *notes;
    int art_count, prop_count, light_count, note_count, mechanism_count;
    int lamp_spawn_count, item_spawn_count, enemy_spawn_count;
} Level;

/* True for an EXIT_SECRET that is only another way to the same floor, as the descent's red stairs
 * are. */
static inline bool level_is_second_exit(const Level *level, ExitKind exit)
{
    return exit == EXIT_SECRET && level->secret_floor == level->onward_floor;
}

/* A floor, LEADS_OUT or LEADS_TO_NEXT. */
static inline int level_exit_leads_to(const Level *level, ExitKind exit)
{
    if (exit >= EXIT_NAMED)
        return level->named_floors[exit - EXIT_NAMED];
    if (exit == EXIT_FINAL)
        return LEADS_OUT;
    return exit == EXIT_SECRET ? level->secret_floor : level->onward_floor;
}

static inline bool level_contains(const Level *level, TileCoord coord)
{
    return coord.x >= 0 && coord.y >= 0 && coord.x < level->width && coord.y < level->height;
}

/* Where a tile that the level contains lies in `tiles`, and in any array laid out like it. */
static inline int level_index(const Level *level, TileCoord coord)
{
    return coord.y * level->width + coord.x;
}

/* The inverse of level_index. */
static inline TileCoord level_coord(const Level *level, int index)
{
    return (TileCoord){index % level->width, index / level->width};
}

/* The tile at any coordinates: beyond the edge it is `outside`. */
static inline const Tile *level_tile(const Level *level, TileCoord coord)
{
    return level_contains(level, coord) ? &level->tiles[level_index(level, coord)]
                                        : &level->outside;
}

/* True for a cask or a barricade, which is in the way until it has sent, and catches fire. */
static inline bool mechanism_is_flammable(const Mechanism *mechanism)
{
    return mechanism != NULL &&
           (mechanism->kind == MECHANISM_CASK || mechanism->kind == MECHANISM_BARRICADE);
}

/* The mechanism on a tile, or NULL if it has none. */
static inline const Mechanism *level_mechanism(const Level *level, TileCoord coord)
{
    const int number = level_tile(level, coord)->mechanism;

    return number > 0 ? &level->mechanisms[number - 1] : NULL;
}

/* True if a signal works what is on the tile. */
static inline bool level_hears_signal(const Level *level, TileCoord coord)
{
    return level_mechanism(level, coord) != NULL &&
           level_mechanism(level, coord)->hears != NO_SIGNAL;
}

static inline bool level_has_mechanism(const Level *level, TileCoord coord, MechanismKind kind)
{
    return level_mechanism(level, coord) != NULL && level_mechanism(level, coord)->kind == kind;
}

/* True if what a wall shows to the tile in front, such as an exit or a lever, is within reach. */
static inline bool level_wall_is_in_reach(const Level *level, TileCoord wall, TileCoord front)
{
    return level_tile(level, wall)->floor_height <= level_tile(level, front)->floor_height + 1;
}

/* The exit that a player takes by facing this wall; EXIT_NONE if it has none on that side. */
ExitKind level_exit_faced(const Level *level, TileCoord wall, Compass facing);

/* Cuts the name to fit, and makes it printable. */
void level_set_name(Level *level, const char *name);

/* Sets the name to the file's, as path_title gives that. */
void level_name_after_file(Level *level, const char *path);

/*
 * The level_add functions are for readers. What they add must lie in the level. Each fails, blaming
 * `location`, if the level has as many of that sort as its LEVEL_MAX limit allows.
 */
bool level_add_prop(Level *level, Prop prop, FileLocation location, Error *error);
bool level_add_light(Level *level, Light light, FileLocation location, Error *error);
bool level_add_lamp_spawn(Level *level, LampSpawn lamp_spawn, FileLocation location, Error *error);
bool level_add_item_spawn(Level *level, ItemSpawn item_spawn, FileLocation location, Error *error);
bool level_add_enemy_spawn(Level *level, EnemySpawn enemy_spawn, FileLocation location,
                           Error *error);

bool level_add_mechanism(Level *level, Mechanism mechanism, FileLocation location, Error *error);

/* Fails, blaming `location`, if the level has more than LEVEL_MAX_DOORS. */
bool level_check_doors(const Level *level, FileLocation location, Error *error);

/* True for a wall, secret or not. */
bool level_is_wall(const Level *level, TileCoord coord);

/* By level_index, whether a prop, a lamp, a cask or a barricade blocks the tile. The caller frees
 * the array. */
bool *level_find_blocked(const Level *level);

bool level_has_exit(const Level *level);

int level_count_tiles(const Level *level, TileKind kind);
int level_count_treasure(const Level *level, const RuleSet *rules);

/* True if any lamp is unlit, can fall or hears a signal. On any other level, every tile counts as
 * lit. */
bool level_has_darkness(const Level *level);

/* Counts the lamps that are there to be lit: those that begin unlit and are worth points. */
int level_count_unlit_lamps(const Level *level, const RuleSet *rules);

/* The nearest great lamp that begins unlit, which calls a reserve; or -1 if there is none. */
int level_find_calling_lamp(const Level *level, TileCoord reserve);

/* Counts the enemies that appear at this skill. */
int level_count_enemies(const Level *level, int skill);

/*
 * A copy whose tiles and sections are its own, for moving its floors. It borrows all else from
 * `level`, and the caller must level_free_copy it.
 */
Level *level_copy(const Level *level);

/* Makes a copy borrow anew, after art has been added to its level. */
void level_refresh_copy(Level *copy, const Level *level);

/* Safe on NULL. */
void level_free_copy(Level *copy);

/* Safe on a zeroed or half-built level. */
void level_free(Level *level);

#endif
