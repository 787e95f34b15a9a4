/* The optional file that makes an episode of a directory, as dimhall-map(5) describes it. */
#ifndef DIMHALL_FORMATS_EPISODE_EPISODE_H
#define DIMHALL_FORMATS_EPISODE_EPISODE_H

#include "base/text_file.h"
#include "level/level.h"

#define EPISODE_FILE "episode.txt"
#define EPISODE_SIGNATURE "dimhall-episode"

enum {
    EPISODE_VERSION = 1,
    EPISODE_MAX_MIB = 1,
    EPISODE_MAX_LINES = 4000,
    EPISODE_NAME_CAPACITY = 64,  /* of its title, and of its author */
    EPISODE_PAGE_CAPACITY = 640, /* of the paragraphs that are shown together */
    EPISODE_NO_LINE = -1,
};

/* The settings come first, in the order of `episode_setting_names`. */
typedef enum {
    EPISODE_TITLE,
    EPISODE_AUTHOR,
    EPISODE_SCENE,
    EPISODE_FLOOR,
    EPISODE_SECRET_FLOOR,
    EPISODE_TEXT, /* a paragraph that is shown before the next floor in the file */
    EPISODE_ENDING,
    EPISODE_LEGEND,
    EPISODE_HEADING, /* of a row of rules; its key is the whole line */
    EPISODE_RULE,
    EPISODE_REMARK,
} EpisodeLineKind;

extern const char *const episode_setting_names[];

typedef struct {
    EpisodeLineKind kind;
    char *key, *value; /* without any comment */
    wchar_t symbol;    /* that a line of the legend is for */
    int heading;       /* the line of the heading that it stands under, or EPISODE_NO_LINE */
} EpisodeLine;

/* Owns everything. Zeroed, it stands for a directory that has no such file. Lines count from 0. */
typedef struct {
    char *path;
    TextFile file;
    EpisodeLine *lines; /* one for each line of the file */
    int line_count;
    int signature_line;
    char rules[LEVEL_EPISODE_RULES_CAPACITY]; /* for Level.episode_rules */
} Episode;

/* Where the file is, in any usual letter case; or where it would be. */
FilePath episode_path(const char *directory);

/*
 * It is no failure if there is no such file, or if one of that name is plainly something else.
 * Whatever happens, the caller must episode_free it.
 */
bool episode_read(Episode *episode, const char *directory, Error *error);

/* The same, for bytes that stand for the file `path`. */
bool episode_parse(Episode *episode, FileData text, const char *path, Error *error);

void episode_free(Episode *episode);

static inline bool episode_line_is_floor(const EpisodeLine *line)
{
    return line->kind == EPISODE_FLOOR || line->kind == EPISODE_SECRET_FLOOR;
}

/* The first line of this kind, or EPISODE_NO_LINE. */
int episode_find(const Episode *episode, EpisodeLineKind kind);

/* The value of that line, or "". A title and an author are printable. */
const char *episode_setting(const Episode *episode, EpisodeLineKind kind);

/* Printable paragraphs, with an empty line between each two. */
typedef struct {
    char text[EPISODE_PAGE_CAPACITY];
} EpisodePage;

/* What is shown before the floor on this line; or for EPISODE_NO_LINE, the ending. */
EpisodePage episode_page(const Episode *episode, int floor_line);

/* True if the line is one of that page's paragraphs. */
bool episode_page_has_line(const Episode *episode, int floor_line, int index);

#endif
