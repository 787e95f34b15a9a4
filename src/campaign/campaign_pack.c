#include "campaign/campaign_pack.h"

#include "base/pack.h"

#include <stdlib.h>

/* A picture may lie so many directories above its level. The pack then begins at that directory. */
enum { MAX_STEPS_UP = 2 };

static bool read_everything(const Campaign *campaign, const Paths *paths, Error *error)
{
    const FilePath scene = campaign_scene(campaign);
    bool is_read = true;
    Level level = {0};

    for (int floor = 1; floor <= campaign->floor_count && is_read; floor++) {
        if (!campaign_lacks_floor(campaign, floor))
            is_read = campaign_read_floor(campaign, paths, &level,
                                          (ReadOptions){.check_reachability = true, .floor = floor},
                                          error);
        level_free(&level);
    }
    if (is_read && scene.text[0] != '\0')
        is_read = level_read(&level, scene.text,
                             (ReadOptions){.stock_directory = paths->art, .floor = 1}, error);
    level_free(&level);
    return is_read;
}

/* An absolute path without its first slash, and with no "." or "..". Empty if it is too long. */
static FilePath clean_path(const char *path)
{
    FilePath absolute;
    FilePath clean = {""};

    path_make_absolute(absolute.text, path);
    if (!pack_clean_name(absolute.text, clean.text))
        clean.text[0] = '\0';
    return clean;
}

/* Cuts `root`, which ends in a slash, back until it holds the file. */
static bool widen_root(char *root, const char *file, int *steps, Error *error)
{
    while (!text_has_prefix(clean_path(file).text, root)) {
        if (++*steps > MAX_STEPS_UP)
            return error_at(error, file_location_start(file),
                            "lies too far from its level to be packed; put it beside that");
        root[strlen(root) - 1] = '\0';
        root[path_base_name(root) - root] = '\0';
    }
    return true;
}

static bool is_stock_art(const Paths *paths, const char *file)
{
    return path_below(path_of("/%s", clean_path(file).text).text,
                      path_of("/%s", clean_path(paths->art).text).text) != NULL;
}

static bool gather(Pack *pack, const NameList *files, const char *first_floor, const Paths *paths,
                   Error *error)
{
    FilePath root;
    int steps = 0;

    path_beside(root.text, clean_path(first_floor).text, "");
    for (int i = 0; i < files->count; i++) {
        if (!is_stock_art(paths, files->names[i]) &&
            !widen_root(root.text, files->names[i], &steps, error))
            return false;
    }
    for (int i = 0; i < files->count; i++) {
        FileData data;

        if (is_stock_art(paths, files->names[i]))
            continue;
        if (!vfs_read(&data, files->names[i], PACK_MAX_UNPACKED_MIB, error))
            return false;
        pack_add(pack, clean_path(files->names[i]).text + strlen(root.text), data);
    }
    return true;
}

static bool check_request(const Campaign *campaign, const Paths *paths, const char *path,
                          Error *error)
{
    const FileLocation location = file_location_start(campaign->path);
    char directory[PATH_CAPACITY];

    path_beside(directory, campaign->path, "");
    if (file_holds_other_than(path, "PK"))
        return error_at(error, file_location_start(path),
                        "is not a zip file, so it is not replaced");
    if (campaign->is_piped || paths->input.legend != NULL)
        return error_at(error, location,
                        "a pack cannot hold a pipe or a --legend; save it as a map with --edit");
    if (!vfs_is_directory(campaign->path) && vfs_exists(episode_path(directory).text))
        return error_at(error, location, "is a floor of an episode; pack its directory");
    return true;
}

bool campaign_pack(const Paths *paths, const char *source, const char *path, int *file_count,
                   Error *error)
{
    char first_floor[PATH_CAPACITY];
    NameList files = {0};
    Campaign campaign;
    Pack pack = {0};

    vfs_trace(&files);

    const bool is_read = campaign_open(&campaign, paths, source, error) &&
                         check_request(&campaign, paths, path, error) &&
                         read_everything(&campaign, paths, error);
    vfs_trace(NULL);

    const bool is_written = is_read && campaign_find_floor(&campaign, 1, first_floor, error) &&
                            gather(&pack, &files, first_floor, paths, error) &&
                            pack_write(&pack, path, error);
    *file_count = pack.count;
    pack_free(&pack);
    name_list_free(&files);
    campaign_free(&campaign);
    return is_written;
}
