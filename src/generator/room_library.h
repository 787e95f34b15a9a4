/* Reads the rooms that floors are built from. maps/descent/README gives their format. */
#ifndef DIMHALL_GENERATOR_ROOM_LIBRARY_H
#define DIMHALL_GENERATOR_ROOM_LIBRARY_H

#include "base/error.h"
#include "base/fixed_point.h"
#include "generator/themes.h"
#include "level/level.h"

enum {
    LIBRARY_MAX_TEMPLATES = 160,
    TEMPLATE_MAX_SIDE = 21, /* tiles */
    TEMPLATE_MAX_DOORWAYS = 8,
    TEMPLATE_MAX_PARTS = 10,
    DOOR_HEADROOM = 4, /* quarters of a tile */
    CORRIDOR_HEADROOM = 5,
    HALL_MAX_TITLE = 13, /* bytes: with "Depth 999: ", a floor's name fits 24 columns */
};

typedef enum {
    TEMPLATE_START,
    TEMPLATE_CHAMBER,
    TEMPLATE_PASSAGE,
    TEMPLATE_SHRINE,  /* it holds a key */
    TEMPLATE_HALL,    /* it holds a great lamp */
    TEMPLATE_MACHINE, /* it holds a prize, whose means lie in another room */
    TEMPLATE_STAIRS,
    TEMPLATE_VAULT,
    TEMPLATE_CACHE, /* it lies behind a secret wall */
    TEMPLATE_ROLE_COUNT,
} TemplateRole;

/* A tile of a room's outer wall that may be opened. */
typedef struct {
    TileCoord coord;
    Compass way; /* out of the room */
    int height;  /* of its floor, in quarters of a tile */
} Doorway;

/* A room as it is drawn, outer wall included. Its strings are borrowed from the library's lines. */
typedef struct {
    const char *title;
    const char *story; /* NULL if it has none; a hall and a machine always have */
    TemplateRole role;
    unsigned themes;                     /* bit n is set if it suits ThemeKind n */
    const RoomStyle *style;              /* NULL if any of the theme's will do */
    int width, height;                   /* in tiles */
    const char *rows[TEMPLATE_MAX_SIDE]; /* each of marks, and then perhaps floors and ceilings */
    int min_depth;
    int ground, headroom; /* the usual floor, and how far above that the ceiling or wall top is */
    int top;              /* the greatest of all its heights */
    bool has_sky;         /* over every tile that is given no ceiling */
    const char *parts[TEMPLATE_MAX_PARTS]; /* by digit, as in a map's legend; 0 is the means */
    const char *prize_options;             /* likewise; or NULL */
    Doorway doorways[TEMPLATE_MAX_DOORWAYS];
    int doorway_count;
} RoomTemplate;

typedef struct {
    RoomTemplate templates[LIBRARY_MAX_TEMPLATES];
    int count;
} RoomLibrary;

/* The lines of the files in maps/descent, then NULL. The Makefile writes the definition. */
extern const char *const room_library_lines[];

/* `lines` ends with NULL, and must outlive the library. An error names the room at fault. */
bool room_library_read(RoomLibrary *library, const char *const lines[], Error *error);

/* Heights count in quarters of a tile from wherever the room is put. `coord` is inside it. */
int room_template_floor(const RoomTemplate *room, TileCoord coord);

/* CEILING_SKY for the sky. Of a wall, it is the top. */
int room_template_ceiling(const RoomTemplate *room, TileCoord coord);

/*
 * Lists the rooms of a role that suit a theme, or with THEME_COUNT all of that role, in the
 * library's order. Returns how many.
 */
int room_library_select(const RoomLibrary *library, TemplateRole role, ThemeKind theme,
                        const RoomTemplate *found[LIBRARY_MAX_TEMPLATES]);

#endif
