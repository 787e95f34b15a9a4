/* What a LEVEL on the command line stands for: one level, or floors in order. */
#ifndef DIMHALL_CAMPAIGN_CAMPAIGN_H
#define DIMHALL_CAMPAIGN_CAMPAIGN_H

#include "campaign/paths.h"
#include "formats/level_reader.h"
#include "level/fingerprint.h"

enum { CAMPAIGN_MAX_FLOORS = 999 };

typedef struct {
    char path[PATH_CAPACITY];
    FloorList floors; /* has none if `path` is one level or a floor set */
    Episode episode;  /* of a directory */
    FloorSet set;     /* has no floors unless `path` is a floor set */
    int floor_count;
    bool is_piped; /* its one level is in Paths.input, and `path` only names it in messages */
} Campaign;

/* True for a name that stands for standard input. */
bool campaign_is_piped(const char *name);

/*
 * `name` is a map, a directory or a pack, the bare name of an installed map, "" for all of those
 * that are installed, or "-" for what was piped in. Whether or not it succeeds, the caller must
 * campaign_free it.
 */
bool campaign_open(Campaign *campaign, const Paths *paths, const char *name, Error *error);
void campaign_free(Campaign *campaign);

/* True if a floor set has no floor of this number, though it has later ones. */
bool campaign_lacks_floor(const Campaign *campaign, int floor);

/* Fills in the file that holds `floor`, which counts from 1. Fails if it is past the last. */
bool campaign_find_floor(const Campaign *campaign, int floor, char path[PATH_CAPACITY],
                         Error *error);

/* Reads `options.floor` as level_read does, with the stock art and the legend that `paths` has. */
bool campaign_read_floor(const Campaign *campaign, const Paths *paths, Level *level,
                         ReadOptions options, Error *error);

/* Of its floors as they are now, as a Run has it. Unless there is only one, no art is read. */
Fingerprint campaign_content(const Campaign *campaign, const Paths *paths);

/* The level that is shown behind the ending; or empty. */
FilePath campaign_scene(const Campaign *campaign);

/* What is shown before a floor; or empty. */
EpisodePage campaign_text_before(const Campaign *campaign, int floor);

/* True if it holds Wolfenstein's data, itself or in a subdirectory, as shops sell it. */
bool campaign_is_floor_set(const char *path);

#endif
