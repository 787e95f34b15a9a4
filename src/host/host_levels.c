#include "host/host_levels.h"

#include "host/club_events.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A level's art lies beside it. */
static int is_level(const struct dirent *entry)
{
    const char *suffix = path_suffix(entry->d_name);
    const bool is_art = strcasecmp(suffix, ".xpm") == 0 || strcasecmp(suffix, ".png") == 0;

    return entry->d_name[0] != '.' && !is_art;
}

static bool is_kept_for_event(const ClubEventList *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->events[i].level, name) == 0 &&
            club_event_state(&list->events[i]) != CLUB_EVENT_CLOSED)
            return true;
    }
    return false;
}

NameList host_levels_list(const Paths *paths)
{
    const ClubEventList events = club_events_list(paths);
    struct dirent **entries = NULL;
    const int count = scandir(paths->levels, &entries, is_level, alphasort);
    NameList levels = {0};

    for (int i = 0; i < count; i++) {
        if (!is_kept_for_event(&events, entries[i]->d_name))
            name_list_add(&levels, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    free(events.events);
    return levels;
}
