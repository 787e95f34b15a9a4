#include "campaign/campaign.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

/* In a pack, floors are looked for so many directories down. */
enum { MAX_PACK_DEPTH = 4 };

/* A directory that might be played. */
typedef struct {
    FilePath path;
    FloorSort sort;
    int set_floors; /* of a floor set, which counts as maps; 0 if it cannot be opened; else -1 */
    FilePath rival; /* another that is as likely, or empty */
} Candidate;

static Candidate judge_directory(const char *path)
{
    Candidate candidate = {.path = path_of("%s", path), .set_floors = -1};
    FloorList list;
    FloorSet set;
    Error ignored;

    if (level_is_floor_set(path)) {
        candidate.set_floors = level_open_floor_set(&set, path, &ignored) ? set.floor_count : 0;
        return candidate;
    }
    floor_list_read(&list, path, &(Episode){0}, &ignored);
    candidate.sort = list.sort;
    floor_list_free(&list);
    return candidate;
}

/*
 * Shops put a game's data in a subdirectory, such as "base", and the one with most floors is taken.
 * Only in a pack are other floors looked for below, since most hold a directory and not its files.
 */
/* NOLINTNEXTLINE(misc-no-recursion): it stops at MAX_PACK_DEPTH */
static Candidate find_floors(const char *path, int depth)
{
    const bool is_packed = vfs_is_packed(path);
    Candidate best = judge_directory(path);
    NameList entries = {0};
    Error ignored;

    if (best.sort != FLOORS_MAPS && depth < (is_packed ? MAX_PACK_DEPTH : 1))
        vfs_list(&entries, path, &ignored);
    for (int i = 0; i < entries.count; i++) {
        FilePath below;

        path_join(below.text, path, entries.names[i]);
        if (!(is_packed ? vfs_is_directory : file_is_directory)(below.text))
            continue;

        const Candidate found = find_floors(below.text, depth + 1);
        if (!is_packed && found.set_floors < 0)
            continue;
        if (found.sort < best.sort || found.set_floors > best.set_floors ||
            (found.sort == FLOORS_NONE && entries.count == 1))
            best = found;
        else if (found.sort == best.sort && best.sort != FLOORS_NONE && best.set_floors < 0 &&
                 strcmp(best.path.text, path) != 0)
            best.rival = found.path;
    }
    name_list_free(&entries);
    return best;
}

bool campaign_is_floor_set(const char *path)
{
    return level_is_floor_set(path) ||
           (vfs_is_directory(path) && find_floors(path, 0).set_floors >= 0);
}

bool campaign_is_piped(const char *name)
{
    return strcmp(name, "-") == 0 || strcmp(name, "/dev/stdin") == 0;
}

static bool find_path(Campaign *campaign, const Paths *paths, const char *name, Error *error)
{
    static const struct {
        const char *before, *after;
    } forms[] = {{"", ".map"}, {"", ""}, {"episodes/", ""}};

    path_format(campaign->path, "%s", name[0] != '\0' ? name : paths->maps);
    if (name[0] == '\0' || strchr(name, '/') != NULL || file_exists(name))
        return true;
    for (int i = 0; i < COUNT_OF(forms); i++) {
        path_format(campaign->path, "%s/%s%s%s", paths->maps, forms[i].before, name,
                    forms[i].after);
        if (file_exists(campaign->path))
            return true;
    }
    return error_at(error, file_location_start(name), "no such file, and no such level in %s",
                    paths->maps);
}

static bool open_floor_set(Campaign *campaign, Error *error)
{
    if (!level_open_floor_set(&campaign->set, campaign->path, error))
        return false;
    path_format(campaign->path, "%s", campaign->set.path);
    campaign->floor_count = campaign->set.floor_count;
    return true;
}

static bool open_directory(Campaign *campaign, Error *error)
{
    const Candidate found = find_floors(campaign->path, 0);
    const FileLocation location = file_location_start(campaign->path);

    if (found.rival.text[0] != '\0')
        return error_at(error, location, "has levels in several places; name one, such as %s or %s",
                        found.path.text, found.rival.text);
    path_format(campaign->path, "%s", found.path.text);
    if (found.set_floors >= 0)
        return open_floor_set(campaign, error);
    if (!episode_read(&campaign->episode, campaign->path, error) ||
        !floor_list_read(&campaign->floors, campaign->path, &campaign->episode, error))
        return false;
    campaign->floor_count = campaign->floors.count;
    if (campaign->floor_count == 0)
        return error_at(error, location,
                        "is %s with no .map or .cub file in it, no mazes and no Wolfenstein data",
                        vfs_is_packed(campaign->path) ? "an archive" : "a directory");
    if (campaign->floor_count > CAMPAIGN_MAX_FLOORS)
        return error_at(error, location, "too many maps: the limit is %d", CAMPAIGN_MAX_FLOORS);
    return true;
}

bool campaign_open(Campaign *campaign, const Paths *paths, const char *name, Error *error)
{
    *campaign = (Campaign){0};
    if (campaign_is_piped(name)) {
        *campaign = (Campaign){.path = "stdin", .floor_count = 1, .is_piped = true};
        if (paths->input.piped.bytes == NULL)
            return error_at(error, file_location_start(campaign->path),
                            "the level came from a pipe, and cannot be read again");
        return true;
    }
    if (!find_path(campaign, paths, name, error))
        return false;
    if (vfs_is_directory(campaign->path))
        return open_directory(campaign, error);
    if (level_is_floor_set(campaign->path))
        return open_floor_set(campaign, error);
    campaign->floor_count = 1;
    return vfs_exists(campaign->path) ||
           error_at(error, file_location_start(campaign->path), "%s", strerror(ENOENT));
}

void campaign_free(Campaign *campaign)
{
    floor_list_free(&campaign->floors);
    episode_free(&campaign->episode);
    *campaign = (Campaign){0};
}

bool campaign_lacks_floor(const Campaign *campaign, int floor)
{
    assert(floor >= 1);
    return floor <= campaign->set.floor_count && campaign->set.is_empty[floor - 1];
}

bool campaign_find_floor(const Campaign *campaign, int floor, char path[PATH_CAPACITY],
                         Error *error)
{
    assert(floor >= 1);
    if (floor > campaign->floor_count)
        return error_at(error, file_location_start(campaign->path),
                        "has no floor %d; the last is %d", floor, campaign->floor_count);
    if (campaign->floors.count == 0)
        path_format(path, "%s", campaign->path);
    else
        path_join(path, campaign->path, campaign->floors.entries[floor - 1].file);
    return true;
}

static bool read_floor(const Campaign *campaign, const Paths *paths, Level *level,
                       ReadOptions options, Error *error)
{
    const FileData *piped = &paths->input.piped;
    char path[PATH_CAPACITY];

    *level = (Level){0};
    options.legend = paths->input.legend;
    options.answers = paths->input.answers;
    options.floors = campaign->floors.count > 0 ? &campaign->floors : NULL;
    if (!campaign_find_floor(campaign, options.floor, path, error))
        return false;
    if (campaign->is_piped)
        return level_read_memory(level, piped->bytes, piped->size, path, options, error);
    if (!level_read(level, path, options, error))
        return false;
    if (options.floor < campaign->floors.count && campaign->floors.entries[options.floor].is_secret)
        level->onward_floor = level->secret_floor =
            floor_list_next(&campaign->floors, options.floor);
    return true;
}

bool campaign_read_floor(const Campaign *campaign, const Paths *paths, Level *level,
                         ReadOptions options, Error *error)
{
    options.stock_directory = paths->art;
    return read_floor(campaign, paths, level, options, error);
}

Fingerprint campaign_content(const Campaign *campaign, const Paths *paths)
{
    Fingerprint whole = 0;
    Error ignored; /* whoever gets to that floor is told */
    Level level;

    for (int floor = 1; floor <= campaign->floor_count; floor++) {
        const ReadOptions options = {.stock_directory =
                                         campaign->floor_count == 1 ? paths->art : NULL,
                                     .floor = floor,
                                     .adds_exit = true};
        const Fingerprint own = read_floor(campaign, paths, &level, options, &ignored)
                                    ? fingerprint_of_level(&level)
                                    : 0;

        whole = campaign->floor_count == 1 ? own : fingerprint_join(whole, own);
        level_free(&level);
    }
    return whole;
}

FilePath campaign_scene(const Campaign *campaign)
{
    const char *name = episode_setting(&campaign->episode, EPISODE_SCENE);
    FilePath path = {""};

    if (name[0] != '\0')
        path_join(path.text, campaign->path, name);
    return path;
}

EpisodePage campaign_text_before(const Campaign *campaign, int floor)
{
    if (floor > campaign->floors.count ||
        campaign->floors.entries[floor - 1].line == EPISODE_NO_LINE)
        return (EpisodePage){""};
    return episode_page(&campaign->episode, campaign->floors.entries[floor - 1].line);
}
