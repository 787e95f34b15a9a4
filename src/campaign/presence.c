#include "campaign/presence.h"

#include "base/date.h"
#include "base/memory.h"
#include "base/text_file.h"
#include "campaign/campaign.h"

#include <stdlib.h>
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

static FilePath presence_path(const Paths *paths, int pid)
{
    return paths_in_shared(paths, path_of("%s/%d", playing_directory, pid).text);
}

void presence_publish(OwnPresence *own, const Paths *paths, const Presence *presence)
{
    const FilePath path = presence_path(paths, presence->pid);
    char line[FIELD_LINE_CAPACITY];

    field_line_format(format, presence, line);
    if (path.text[0] == '\0' || (own->file.is_held && hash_text(line) == own->told))
        return;
    if (held_file_write(&own->file, path.text, line))
        own->told = hash_text(line);
}

void presence_withdraw(OwnPresence *own)
{
    held_file_remove(&own->file);
}

void presence_watch(OwnPresence *own, const Paths *paths, int pid)
{
    const FilePath name = path_of("%s/%d-%d", watching_directory, pid, (int)getpid());

    held_file_remove(&own->watch_mark);
    if (pid != 0 && paths->shared[0] != '\0')
        held_file_write(&own->watch_mark, paths_in_shared(paths, name.text).text, "");
}

/* A name in it that begins with a dot is that of a draft. */
static DirectoryWalk walk_files(const Paths *paths, const char *directory)
{
    return directory_walk(paths_in_shared(paths, directory).text);
}

int presence_count_watchers(const Paths *paths, int pid)
{
    const FilePath prefix = path_of("%d-", pid);
    int count = 0;

    for (DirectoryWalk file = walk_files(paths, watching_directory); directory_next(&file);)
        count += text_has_prefix(file.name, prefix.text) && held_file_is_held(file.path);
    return count;
}

static bool read_file(Presence *presence, const char *path)
{
    *presence = (Presence){0};
    return field_line_read_file(format, path, presence) &&
           text_to_int(path_base_name(path), 1, INT32_MAX, &presence->pid);
}

bool presence_read(Presence *presence, const Paths *paths, int pid)
{
    const FilePath path = presence_path(paths, pid);

    return held_file_is_held(path.text) && read_file(presence, path.text);
}

static void add_to_list(PresenceList *list, const char *path)
{
    Presence presence;

    if (list->count < MAX_PRESENCES && read_file(&presence, path))
        APPEND(list->presences, list->count, presence);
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

    for (DirectoryWalk file = walk_files(paths, playing_directory); directory_next(&file);) {
        if (file.name[0] != '.' && held_file_is_held(file.path))
            add_to_list(&list, file.path);
    }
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
static void remove_stale(const Paths *paths, const char *directory, PresenceList *list)
{
    for (DirectoryWalk file = walk_files(paths, directory); directory_next(&file);) {
        if (file.name[0] == '.' || held_file_is_held(file.path))
            continue;
        if (list != NULL)
            add_to_list(list, file.path);
        unlink(file.path);
    }
}

PresenceList presence_sweep(const Paths *paths)
{
    PresenceList list = {0};

    remove_stale(paths, playing_directory, &list);
    remove_stale(paths, watching_directory, NULL);
    return list;
}
