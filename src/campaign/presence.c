#include "campaign/presence.h"

#include "base/date.h"
#include "base/memory.h"
#include "base/text_file.h"
#include "campaign/campaign.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A file in the first is called PID, and one in the second PID-WATCHER. */
static const char playing_directory[] = "playing";
static const char watching_directory[] = "watching";

const char *const activity_names[] = {[ACTIVITY_MENUS] = "menus",
                                      [ACTIVITY_PLAYING] = "playing",
                                      [ACTIVITY_WATCHING] = "watching",
                                      NULL};

static const LineField fields[] = {
    {LINE_FIELD("name", LINE_FIELD_TEXT, Presence, player.text), .is_required = true},
    {LINE_FIELD("key", LINE_FIELD_TEXT, Presence, key)},
    {LINE_FIELD("since", LINE_FIELD_NUMBER, Presence, since), .max = MAX_TIME},
    {LINE_FIELD("activity", LINE_FIELD_WORD, Presence, activity), .words = activity_names},
    {LINE_FIELD("game", LINE_FIELD_TEXT, Presence, game)},
    {LINE_FIELD("floor", LINE_FIELD_NUMBER, Presence, floor), .max = CAMPAIGN_MAX_FLOORS},
    {LINE_FIELD("place", LINE_FIELD_TEXT, Presence, level_name)},
    {LINE_FIELD("watchers", LINE_FIELD_NUMBER, Presence, allows_watchers), .max = 1},
    {LINE_FIELD("recording", LINE_FIELD_ID, Presence, recording)},
    {LINE_FIELD("room", LINE_FIELD_TEXT, Presence, room)},
    {LINE_FIELD("seat", LINE_FIELD_NUMBER, Presence, seat), .max = GAME_MAX_PLAYERS - 1},
    {LINE_FIELD("rooms", LINE_FIELD_TEXT, Presence, shared_rooms)},
};

static const LineFormat format = {fields, COUNT_OF(fields)};

static void presence_path(const Paths *paths, int pid, char path[PATH_CAPACITY])
{
    char name[PATH_CAPACITY];

    path_format(name, "%s/%d", playing_directory, pid);
    paths_in_shared(paths, name, path);
}

void presence_publish(OwnPresence *own, const Paths *paths, const Presence *presence)
{
    char line[FIELD_LINE_CAPACITY];
    char path[PATH_CAPACITY];

    field_line_format(format, presence, line);
    presence_path(paths, presence->pid, path);
    if (path[0] == '\0' || (own->file.is_held && hash_text(line) == own->told))
        return;
    if (held_file_write(&own->file, path, line))
        own->told = hash_text(line);
}

void presence_withdraw(OwnPresence *own)
{
    held_file_remove(&own->file);
}

void presence_watch(OwnPresence *own, const Paths *paths, int pid)
{
    char name[PATH_CAPACITY];
    char path[PATH_CAPACITY];

    held_file_remove(&own->watch_mark);
    path_format(name, "%s/%d-%d", watching_directory, pid, (int)getpid());
    paths_in_shared(paths, name, path);
    if (pid != 0 && path[0] != '\0')
        held_file_write(&own->watch_mark, path, "");
}

typedef void (*Visitor)(void *context, const char *path);

/* Visits the files whose names begin with `prefix`, but no drafts. */
static void visit_files(const Paths *paths, const char *name, const char *prefix, Visitor visit,
                        void *context)
{
    char directory_path[PATH_CAPACITY];
    char path[PATH_CAPACITY];

    paths_in_shared(paths, name, directory_path);

    DIR *directory = opendir(directory_path);
    if (directory == NULL)
        return;
    for (struct dirent *entry = readdir(directory); entry != NULL; entry = readdir(directory)) {
        if (entry->d_name[0] == '.' || strncmp(entry->d_name, prefix, strlen(prefix)) != 0)
            continue;
        path_join(path, directory_path, entry->d_name);
        visit(context, path);
    }
    closedir(directory);
}

static void count_if_held(void *context, const char *path)
{
    int *count = context;

    *count += held_file_is_held(path);
}

int presence_count_watchers(const Paths *paths, int pid)
{
    char prefix[PATH_CAPACITY];
    int count = 0;

    path_format(prefix, "%d-", pid);
    visit_files(paths, watching_directory, prefix, count_if_held, &count);
    return count;
}

static bool read_file(Presence *presence, const char *path)
{
    char line[FIELD_LINE_CAPACITY];
    FILE *stream = file_is_regular(path) ? fopen(path, "r") : NULL;

    *presence = (Presence){0};
    if (stream == NULL)
        return false;

    const bool is_read = field_line_read(stream, line) && field_line_parse(format, line, presence);
    fclose(stream);
    return is_read && text_to_int(path_base_name(path), 1, INT32_MAX, &presence->pid);
}

bool presence_read(Presence *presence, const Paths *paths, int pid)
{
    char path[PATH_CAPACITY];

    presence_path(paths, pid, path);
    return held_file_is_held(path) && read_file(presence, path);
}

static void add_to_list(PresenceList *list, const char *path)
{
    Presence presence;

    if (list->count == MAX_PRESENCES || !read_file(&presence, path))
        return;
    list->presences = memory_grow(list->presences, list->count, sizeof presence);
    list->presences[list->count++] = presence;
}

static void add_if_held(void *list, const char *path)
{
    if (held_file_is_held(path))
        add_to_list(list, path);
}

static int compare_arrivals(const void *left, const void *right)
{
    const Presence *a = left;
    const Presence *b = right;

    return a->since != b->since ? int64_compare(a->since, b->since) : int64_compare(a->pid, b->pid);
}

PresenceList presence_list(const Paths *paths)
{
    PresenceList list = {0};

    visit_files(paths, playing_directory, "", add_if_held, &list);
    if (list.count > 0)
        qsort(list.presences, (size_t)list.count, sizeof(Presence), compare_arrivals);
    return list;
}

PresenceList presence_list_games(const Paths *paths)
{
    PresenceList list = presence_list(paths);
    const int count = list.count;

    list.count = 0;
    for (int i = 0; i < count; i++) {
        if (list.presences[i].activity == ACTIVITY_PLAYING && list.presences[i].pid != getpid())
            list.presences[list.count++] = list.presences[i];
    }
    return list;
}

void presence_list_free(PresenceList *list)
{
    free(list->presences);
    *list = (PresenceList){0};
}

/* `list` may be NULL. */
static void remove_if_stale(void *list, const char *path)
{
    if (held_file_is_held(path))
        return;
    if (list != NULL)
        add_to_list(list, path);
    unlink(path);
}

PresenceList presence_sweep(const Paths *paths)
{
    PresenceList list = {0};

    visit_files(paths, playing_directory, "", remove_if_stale, &list);
    visit_files(paths, watching_directory, "", remove_if_stale, NULL);
    return list;
}
