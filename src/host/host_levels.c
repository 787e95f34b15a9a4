#include "host/host_levels.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A level's art lies beside it. */
static int is_level(const struct dirent *entry)
{
    const char *suffix = path_suffix(entry->d_name);
    const bool is_art = strcasecmp(suffix, ".xpm") == 0 || strcasecmp(suffix, ".png") == 0;

    return entry->d_name[0] != '.' && strlen(entry->d_name) < LEVEL_NAME_CAPACITY && !is_art;
}

void host_levels_list(HostLevels *levels, const Paths *paths)
{
    struct dirent **entries = NULL;
    const int count = scandir(paths->levels, &entries, is_level, alphasort);

    levels->count = int_clamp(count, 0, MAX_HOST_LEVELS);
    for (int i = 0; i < count; i++) {
        if (i < levels->count)
            memcpy(levels->files[i], entries[i]->d_name, strlen(entries[i]->d_name) + 1);
        free(entries[i]);
    }
    free(entries);
}
