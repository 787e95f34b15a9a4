/*
 * The syntax of a map, for the reader and the editor alike: what each line is, and where its parts
 * lie. It gives no meaning to anything, and loses nothing, since every part points into the lines
 * of a TextFile, which knows where those were in the file.
 */
#ifndef DIMHALL_FORMATS_MAP_MAP_TEXT_H
#define DIMHALL_FORMATS_MAP_MAP_TEXT_H

#include "base/text_file.h"
#include "formats/faults.h"
#include "formats/map/map_rows.h"

#define MAP_SIGNATURE "dimhall-map"

enum { MAP_VERSION = 3, MAP_NO_LINE = -1 };

/* The grids that may follow the level's own, from version 3 on. */
typedef enum { MAP_FLOORS, MAP_CEILINGS, MAP_HEIGHT_GRIDS } HeightGrid;

/* The lines that head those grids, in their order, then NULL. */
extern const char *const map_height_grid_names[];

typedef enum {
    MAP_LINE_REMARK,    /* a blank line, a comment, or a title above the signature */
    MAP_LINE_SIGNATURE, /* its value is the version */
    MAP_LINE_SETTING,
    MAP_LINE_LEGEND,
    MAP_LINE_MALFORMED, /* its key is the whole line */
} MapLineKind;

typedef struct {
    MapLineKind kind;
    char *key;
    char *value;    /* without any comment */
    wchar_t symbol; /* that a line of the legend is for */
} MapLine;

/* Lines count from 0. */
typedef struct {
    const TextFile *file; /* borrowed */
    MapLine *header; /* owned; the lines before the grid's, or up to the signature if it has none */
    int header_count;
    int signature_line; /* or MAP_NO_LINE */
    int grid_line;      /* the one that says "grid"; MAP_NO_LINE if none follows the signature */
    int grid_end;       /* the line after the grid's last */
    bool is_old; /* it gives a version before 3, so it has no heights, and its walls no holes */
} MapText;

/* True if the text has the line that begins a header, or the line that ends one. */
bool map_text_has_header(const TextFile *file);

/* The first line that begins with `signature` as a whole word, or MAP_NO_LINE. */
int map_text_find_signature(const TextFile *file, const char *signature);

/* Fails unless the version that follows the signature on that line is from 1 to `max_version`. */
bool map_text_check_version(const TextFile *file, int line, const char *signature, int max_version,
                            Error *error);

/* Cuts up one line. The settings in `prose`, which ends with NULL, may hold a lone #. */
MapLine map_text_parse_line(char *text, const char *const prose[]);

/* Cuts up the lines of the header. The caller must map_text_free the result. */
MapText map_text_parse(const TextFile *file);

void map_text_free(MapText *text);

/* The first line that gives a setting, or MAP_NO_LINE. */
int map_text_find_setting(const MapText *text, const char *name);

/* The HeightGrid that a line would head, or -1. */
int map_text_find_heading(char *line);

/* Adds a line as a row. False if a fault stopped it. */
bool map_text_read_row(MapRows *rows, const TextFile *text, int index, Faults *faults);

/*
 * Adds the rows of the grid, which the text has. The caller frees them, even after a failure. False
 * if a fault stopped it.
 */
bool map_text_read_rows(const MapText *text, MapRows *rows, Faults *faults);

/* Trims prose, and leaves one space before each lone #, so that none begins a comment. */
void map_text_protect_prose(char *prose);

#endif
