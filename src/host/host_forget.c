#include "host/host_forget.h"

#include "base/safe_file.h"
#include "campaign/recording/recording_store.h"
#include "campaign/save_slots.h"
#include "campaign/scores/score_log.h"
#include "host/host_home.h"
#include "host/own_levels.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct {
    const Paths *paths;
    const char *key;
    FILE *old; /* the file whose lines are being copied */
} Forgetting;

static void remove_recording_of_score(void *context, const Score *score)
{
    const Forgetting *forgetting = context;

    if (strcasecmp(score->key, forgetting->key) == 0)
        unlink(recording_store_path(forgetting->paths, score->recording).text);
}

static bool remove_recordings(Forgetting *forgetting, Error *error)
{
    const Paths *paths = forgetting->paths;
    SaveHeading heading;

    for (DirectoryWalk file = directory_walk(paths_home_of_key(paths, forgetting->key).text);
         directory_next(&file);) {
        if (save_peek(file.path, &heading))
            unlink(recording_store_path(paths, heading.recording).text);
    }
    return score_log_read(paths, (ScoreSink){remove_recording_of_score, forgetting}, &(BadLines){0},
                          error);
}

/* No text can hold a tab, so none can pass for this field. */
static bool copy_other_lines(FILE *stream, const void *context, Error *error)
{
    const Forgetting *forgetting = context;
    const FilePath field = path_of("\tkey=%s", forgetting->key);
    char *line = NULL;
    size_t capacity = 0;

    for (ssize_t size = 0; (size = getline(&line, &capacity, forgetting->old)) > 0;) {
        if (strstr(line, field.text) == NULL)
            fwrite(line, 1, (size_t)size, stream);
    }
    free(line);
    return !ferror(forgetting->old) || error_set(error, "the old one could not be read");
}

static bool remove_lines(Forgetting *forgetting, Error *error)
{
    static const struct {
        const char *name, *lock;
    } files[] = {{"scores.log", "scores"}, {"names", "names"}, {"log", "log"}, {"log.old", "log"}};
    bool are_removed = true;

    for (int i = 0; i < COUNT_OF(files) && are_removed; i++) {
        const FilePath path = paths_in_shared(forgetting->paths, files[i].name);
        const int lock = safe_file_lock(paths_in_shared(forgetting->paths, files[i].lock).text,
                                        LOCK_TIMEOUT, error);

        if (lock < 0)
            return false;
        forgetting->old = file_is_regular(path.text) ? fopen(path.text, "r") : NULL;
        if (forgetting->old != NULL) {
            are_removed = safe_file_write(path.text, copy_other_lines, forgetting, error);
            fclose(forgetting->old);
        }
        close(lock);
    }
    return are_removed;
}

static void remove_published(const Paths *paths, const char *key)
{
    LevelEntry level;

    for (DirectoryWalk file = directory_walk(paths_in_shared(paths, "published").text);
         directory_next(&file);) {
        if (own_levels_parse_published(file.name, &level) && strcmp(level.key, key) == 0)
            unlink(file.path);
    }
}

/* The player's own home goes last, since the others are found through it. */
bool host_forget_player(const Paths *paths, const char *key, Error *error)
{
    const FilePath home = paths_home_of_key(paths, key);
    const bool keeps_keys = host_sanction_is_on(home.text, SANCTION_BAN) ||
                            host_sanction_is_on(home.text, SANCTION_MUTE);
    HomeList homes = host_home_list(paths->shared);
    Forgetting forgetting = {.paths = paths, .key = key};
    bool is_forgotten = remove_recordings(&forgetting, error);
    int count = 0;

    remove_published(paths, key);
    for (int i = 0; i < homes.count; i++) {
        HomeInfo player = homes.homes[i];

        if (strcmp(player.key, key) != 0 && host_home_find_player(paths->shared, player.key) &&
            strcmp(player.key, key) == 0)
            homes.homes[count++] = homes.homes[i];
    }
    for (int i = 0; i <= count && is_forgotten; i++) {
        forgetting.key = i < count ? homes.homes[i].key : key;
        is_forgotten =
            remove_lines(&forgetting, error) &&
            host_home_empty(paths_home_of_key(paths, forgetting.key).text, keeps_keys, error);
    }
    free(homes.homes);
    return is_forgotten;
}
