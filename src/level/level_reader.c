#include "level/level_reader.h"

#include "level/cub/cub_art.h"
#include "level/cub/cub_reader.h"
#include "level/level_save.h"
#include "level/map/map_reader.h"
#include "level/wolf/wolf_art.h"
#include "level/wolf/wolf_reader.h"

bool level_is_floor_set(const char *path)
{
    return wolf_files_are_at(path);
}

bool level_open_floor_set(FloorSet *set, const char *path, Error *error)
{
    WolfFiles files;
    MapHead head;

    if (!wolf_files_find(&files, path, error) || !maphead_read(&head, files.head, error))
        return false;
    *set = (FloorSet){0};
    path_format(set->path, "%s", files.maps);
    for (int slot = 0; slot < MAPHEAD_SLOTS; slot++) {
        set->is_empty[slot] = !maphead_has(&head, slot);
        if (!set->is_empty[slot])
            set->floor_count = slot + 1;
    }
    return true;
}

static bool read_any(Level *level, const char *path, ReadOptions options, Error *error)
{
    if (wolf_files_are_at(path))
        return wolf_read(level, path, options, error);
    if (cub_is_scene(path))
        return cub_read(level, path, options, error);
    return map_read(level, path, options, error);
}

bool level_read(Level *level, const char *path, ReadOptions options, Error *error)
{
    *level = (Level){0};
    if (read_any(level, path, options, error))
        return true;
    level_free(level);
    return false;
}

bool level_restore(Level *level, Archive *archive, const char *path, const char *stock_directory)
{
    ArtSource source = {level, path, stock_directory, cub_art_supplier(path)};
    WolfFiles files;
    Vswap vswap = {0};
    Error ignored;

    /* The save is whole without its data files, so stand-ins do if they have gone. */
    if (wolf_files_are_at(path)) {
        source.supplier = wolf_art_supplier(&vswap);
        if (wolf_files_find(&files, path, &ignored) && vswap_open(&vswap, files.vswap, &ignored))
            wolf_art_load_sounds(level, &vswap);
    }

    const bool read = level_save_read(archive, &source);
    vswap_close(&vswap);
    return read;
}
