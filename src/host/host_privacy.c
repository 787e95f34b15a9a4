#include "host/host_privacy.h"

#include "campaign/recording/recording_store.h"
#include "host/own_levels.h"

#include <stdio.h>
#include <string.h>

/* It goes by the end of the path, since the host's directory may have been elsewhere. */
static bool is_in_levels_of(const char *key, const char *path)
{
    char folder[PATH_CAPACITY];

    path_format(folder, "/players/%s/levels/", key);
    return key[0] != '\0' && strstr(path, folder) != NULL;
}

bool host_privacy_is_own_level(const Paths *paths, const Run *run)
{
    char key[KEY_ID_CAPACITY];

    paths_key_id(paths, key);
    return is_in_levels_of(key, run->source);
}

bool host_privacy_hides_run(const Paths *paths, const Run *run)
{
    LevelEntry level;

    return host_privacy_is_own_level(paths, run) ||
           (paths->is_hosted && own_levels_parse_published(path_base_name(run->source), &level) &&
            !own_levels_is_offered(paths, &level));
}

/*
 * Version 2 logged runs on a player's own levels as it did those on the host's. The recording tells
 * them apart by the path on one of its first lines, and with none the player's own files do.
 */
static bool is_of_own_level(const Paths *paths, const Score *score, const char *file)
{
    char path[PATH_CAPACITY];
    char line[FIELD_LINE_CAPACITY];

    recording_store_path(paths, score->recording, path);

    FILE *stream = file_is_regular(path) ? fopen(path, "r") : NULL;
    if (stream == NULL) {
        paths_home_of_key(paths, score->key, line);
        path_format(path, "%s/levels/%s", line, file);
        return file_exists(path);
    }
    while (field_line_read(stream, line) && strncmp(line, "source ", strlen("source ")) != 0)
        line[0] = '\0';
    fclose(stream);
    return is_in_levels_of(score->key, line);
}

static bool shows_score(const Paths *paths, const Score *score)
{
    const char *file = score->board + strlen(BOARD_LEVEL);
    char viewer[KEY_ID_CAPACITY];
    LevelEntry level;

    if (!paths->is_hosted || board_kind_of(score->board) != BOARD_KIND_LEVEL)
        return true;
    paths_key_id(paths, viewer);
    if (own_levels_parse_published(file, &level))
        return strcmp(level.key, viewer) == 0 || own_levels_is_offered(paths, &level);
    return score->version > 2 || score->key[0] == '\0' || strcmp(score->key, viewer) == 0 ||
           !is_of_own_level(paths, score, file);
}

bool host_privacy_read_boards(Boards *boards, const Paths *paths, const char *name, int places,
                              Error *error)
{
    return boards_read(boards, paths, (BoardQuery){name, places, shows_score}, error);
}
