/* What each character of a map's grid stands for. */
#ifndef DIMHALL_LEVEL_MAP_LEGEND_H
#define DIMHALL_LEVEL_MAP_LEGEND_H

#include "base/text_file.h"
#include "level/art_loader.h"

#include <wchar.h>

enum { LEGEND_MAX_ENTRIES = 512 };

typedef enum {
    MEANS_FLOOR,
    MEANS_WALL,
    MEANS_DOOR,
    MEANS_SECRET,
    MEANS_PROP,
    MEANS_DECOR,
    MEANS_START,
    MEANS_EXIT,
    MEANS_GOAL,
    MEANS_ITEM,
    MEANS_ENEMY,
    MEANS_NOTE,
} Meaning;

typedef struct {
    wchar_t symbol;
    Meaning meaning;
    ArtId art;
    ArtId ceiling;
    Rgb light;
    int facing, turn; /* each a Compass */
    int kind;         /* an ItemKind or an EnemyKind */
    int lock, stance, min_skill;
    int note; /* as in a Tile */
    bool has_art, has_ceiling, has_facing, has_turn;
} LegendEntry;

typedef struct {
    LegendEntry entries[LEGEND_MAX_ENTRIES];
    int count;
} Legend;

/* NULL if the symbol has no entry. */
const LegendEntry *legend_find(const Legend *legend, wchar_t symbol);

/* Fails if the symbol has an entry already, or the legend is full. */
bool legend_add(Legend *legend, const LegendEntry *entry, FileLocation location, Error *error);

/* Fails if the words are too long. */
bool note_set(Note *note, const char *words, FileLocation location, Error *error);

/* Reads "KIND [ART] [OPTION=VALUE]...", cutting up `value`, which lies in line `index`. */
bool legend_parse_entry(LegendEntry *entry, const TextFile *text, int index, char *value,
                        const ArtSource *art, Error *error);

#endif
