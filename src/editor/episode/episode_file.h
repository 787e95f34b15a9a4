/*
 * The episode that the open floor belongs to. Each change is tried, and then written to its file at
 * once, with every other line as it was; so there is nothing to save and no draft.
 */
#ifndef DIMHALL_EDITOR_EPISODE_EPISODE_FILE_H
#define DIMHALL_EDITOR_EPISODE_EPISODE_FILE_H

#include "formats/episode/floor_list.h"

/* Starts zeroed, and then stands for no episode. Owns everything. Floors count from 1. */
typedef struct {
    FilePath directory;
    FileData text; /* as it was read; NULL if there is no file yet */
    Episode episode;
    FloorList floors;
    RuleSet rules; /* as the episode changes them */
} EpisodeFile;

static inline bool episode_file_is_open(const EpisodeFile *file)
{
    return file->directory.text[0] != '\0';
}

/* The directory need not exist. A failure leaves `file` as it was, so this also reads it again. */
bool episode_file_open(EpisodeFile *file, const char *directory, Error *error);

void episode_file_close(EpisodeFile *file);

/* These fail, and change nothing, if the result would be faulty or something else has changed it.
 */

/* Replaces the value on a line. An empty one removes the line. */
bool episode_file_set_line(EpisodeFile *file, int line, const char *value, Error *error);

/* Sets the title, the author or the scene; or adds a paragraph to the ending. */
bool episode_file_set(EpisodeFile *file, EpisodeLineKind kind, const char *value, Error *error);

/* Adds a paragraph to the text before a floor. */
bool episode_file_add_text(EpisodeFile *file, int floor, const char *text, Error *error);

/* Makes a file of the directory the last floor. */
bool episode_file_add_floor(EpisodeFile *file, const char *name, Error *error);

/* Swaps a floor, and its text, with the one after it. */
bool episode_file_swap_floors(EpisodeFile *file, int floor, Error *error);

/* `kind` is EPISODE_FLOOR or EPISODE_SECRET_FLOOR; or EPISODE_REMARK, to leave it out. */
bool episode_file_set_floor(EpisodeFile *file, int floor, EpisodeLineKind kind, Error *error);

/*
 * Sets one rule of a row, which is like "enemy hound", or "" for the tunings. An empty value takes
 * the change back.
 */
bool episode_file_set_rule(EpisodeFile *file, const char *row, const char *name, const char *value,
                           Error *error);

/* Adds an enemy, or changes what it is like. With an empty `like` it is removed. */
bool episode_file_set_enemy(EpisodeFile *file, const char *name, const char *like, Error *error);

#endif
