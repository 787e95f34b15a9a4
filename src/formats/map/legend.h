/* What each character of a map's grid stands for. */
#ifndef DIMHALL_FORMATS_MAP_LEGEND_H
#define DIMHALL_FORMATS_MAP_LEGEND_H

#include "base/text_file.h"
#include "formats/episode/floor_list.h"
#include "level/art_loader.h"

#include <wchar.h>

enum { LEGEND_MAX_ENTRIES = 512, SIGNAL_NAME_CAPACITY = 32 };

/* The first word of a legend entry. */
typedef enum {
    MEANS_FLOOR,
    MEANS_WALL,
    MEANS_DOOR,
    MEANS_SECRET,
    MEANS_PROP,  /* a prop that blocks the way */
    MEANS_DECOR, /* a prop that can be walked through */
    MEANS_START,
    MEANS_EXIT, /* an exit in a wall */
    MEANS_GOAL, /* an exit in the floor */
    MEANS_ITEM,
    MEANS_ENEMY,
    MEANS_NOTE,
    MEANS_LAMP,
    MEANS_GRATE,
    MEANS_GATE,
    MEANS_LEVER,
    MEANS_PLATE,
    MEANS_LIFT,
    MEANS_CASK,
    MEANS_BARRICADE,
    MEANS_COUNT,
} SymbolMeaning;

/* As maps name them, in the order of SymbolMeaning, then NULL. */
extern const char *const meaning_names[];

/* The members that text_choose_word fills are ints in place of their enums. */
typedef struct {
    wchar_t symbol;
    SymbolMeaning meaning;
    ArtId art;
    ArtId ceiling, side;
    Rgb light;                                   /* black if it gives none */
    int facing;                                  /* a Compass */
    int turn;                                    /* the Compass that a patrol takes here */
    int kind;                                    /* an ItemKind, an EnemyKind or a LampKind */
    int lock;                                    /* a LockKind */
    int stance;                                  /* a Stance */
    int hazard;                                  /* a Hazard */
    int is_lit;                                  /* 0 or 1 */
    int footing;                                 /* a Footing */
    int has_oil, begins_open, is_pen, is_second; /* 0 or 1 */
    int sends, hears;                            /* signals */
    int to_height, delay_seconds;
    int min_skill;
    int drop;         /* as in an EnemySpawn */
    int size_percent; /* as in a Prop */
    ExitKind exit;    /* if it names the floor that it leads to; or EXIT_NONE */
    int note;         /* an index into Level.notes, plus one; or 0 */
    bool has_art, has_ceiling, has_side, has_facing, has_turn, has_footing, has_to_height;
    bool needs_all;
} LegendEntry;

/* Starts zeroed, but for `floors`. */
typedef struct {
    const FloorList *floors; /* as in ReadOptions */
    LegendEntry entries[LEGEND_MAX_ENTRIES];
    int count;
    char signal_names[LEVEL_MAX_SIGNALS + 1][SIGNAL_NAME_CAPACITY]; /* by signal */
    FileLocation goal_locations[LEVEL_MAX_SIGNALS + 1]; /* by signal; line 0 if no goal hears it */
    int signal_count;
    bool is_old; /* its map is of a version before 3, in which a note has no options */
} Legend;

/* True if a thing of this meaning may have the option of this name. */
bool legend_option_suits(const char *name, SymbolMeaning meaning);

/* NULL if the symbol has no entry. */
const LegendEntry *legend_find(const Legend *legend, wchar_t symbol);

/* Fails if the symbol has an entry already, or the legend is full. */
bool legend_add(Legend *legend, const LegendEntry *entry, FileLocation location, Error *error);

/* Copies the words and makes them printable. Fails if they are too long. */
bool legend_parse_note(Note *note, const char *words, FileLocation location, Error *error);

/* Reads "KIND [ART] [OPTION=VALUE]...", cutting up `value`, which lies in line `index`. The legend
 * gains the signals that it names, but not the entry. */
bool legend_parse_entry(Legend *legend, LegendEntry *entry, const TextFile *text, int index,
                        char *value, const ArtSource *art, Error *error);

/* Reads "TEXT [until=NAME | until-all=NAME] [after=SECONDS]", and cuts up `value`. */
bool legend_parse_goal(Legend *legend, LevelGoal *goal, char *value, FileLocation location,
                       Error *error);

#endif
