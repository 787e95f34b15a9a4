#include "formats/level_reader.h"

#include "formats/cub/cub_art.h"
#include "formats/cub/cub_reader.h"
#include "formats/foreign_file.h"
#include "formats/map/map_reader.h"
#include "formats/map/map_text.h"
#include "formats/maze/maze_reader.h"
#include "formats/tiled/tiled_reader.h"
#include "formats/wolf/wolf_files.h"
#include "formats/wolf/wolf_reader.h"
#include "level/image/png.h"
#include "level/level_rules.h"
#include "level/level_save.h"

#include <stdlib.h>

/* NULL for a file that is neither text nor of any kind that is known. */
static LevelReader choose_reader(const LevelFile *file)
{
    if (png_has_signature(file->bytes, file->size))
        return maze_read;
    if (foreign_file_describe(file) != NULL)
        return foreign_file_refuse;
    if (file->text != NULL && cub_detect(file))
        return cub_read;
    if (file->text != NULL && map_text_has_header(file->text))
        return map_read;
    if (tiled_detect(file))
        return tiled_read;
    return file->text != NULL ? maze_read : NULL;
}

/* Finds the legend with which these very bytes were read before. */
static void recall_answer(const LevelFile *file, ReadOptions *options)
{
    const int count =
        options->answers != NULL && options->legend == NULL ? options->answers->count : 0;
    Hash hash = HASH_START;

    for (size_t i = 0; i < file->size && (count > 0 || options->question != NULL); i++)
        hash = hash_add(hash, (unsigned char)file->bytes[i]);

    const int64_t content = (int64_t)(hash / 2);
    for (int i = 0; i < count; i++) {
        if (options->answers->answers[i].content == content)
            options->legend = options->answers->answers[i].legend;
    }
    if (options->question != NULL)
        options->question->content = content;
}

/* A level in an episode's directory is played by that episode's rules, even when it is alone. */
static bool read_with(LevelReader reader, Level *level, LevelFile *file, ReadOptions options,
                      Error *error)
{
    char directory[PATH_CAPACITY];
    Episode episode;

    path_beside(directory, file->path, "");
    file->episode = &episode;

    bool is_read = episode_read(&episode, directory, error);
    if (is_read) {
        memcpy(level->episode_rules, episode.rules, sizeof level->episode_rules);
        level_rules_derive(level);
        is_read = reader(level, file, options, error);
    }
    if (!is_read)
        level_free(level);
    file->episode = NULL;
    episode_free(&episode);
    return is_read;
}

bool level_read_memory(Level *level, const void *bytes, size_t size, const char *path,
                       ReadOptions options, Error *error)
{
    LevelFile file = {.path = path, .bytes = bytes, .size = size};
    TextFile text = {0};

    *level = (Level){0};
    if (level_is_floor_set(path))
        return error_at(error, file_location_start(path),
                        "belongs to a set of data files, which must be read from disk");
    if (size > (size_t)LEVEL_FILE_MAX_MIB * BYTES_PER_MIB)
        return file_refuse_size(path, LEVEL_FILE_MAX_MIB, error);

    /* If it is not text, the error that says so stands unless the file is of a known kind. */
    if (text_parse_copy(&text, bytes, size, path, error))
        file.text = &text;

    recall_answer(&file, &options);

    const LevelReader reader = choose_reader(&file);
    const bool read = reader != NULL && read_with(reader, level, &file, options, error);
    text_free(&text);
    return read;
}

bool level_read(Level *level, const char *path, ReadOptions options, Error *error)
{
    FileData data;

    *level = (Level){0};
    if (level_is_floor_set(path))
        return read_with(wolf_read, level, &(LevelFile){.path = path}, options, error);
    if (!vfs_read(&data, path, LEVEL_FILE_MAX_MIB, error))
        return false;

    const bool read = level_read_memory(level, data.bytes, data.size, path, options, error);
    free(data.bytes);
    return read;
}

bool level_is_map(FileData data, const char *path)
{
    TextFile text;
    Error ignored;

    if (!text_parse_copy(&text, data.bytes, data.size, path, &ignored))
        return false;

    const LevelFile file = {.path = path, .bytes = data.bytes, .size = data.size, .text = &text};
    const bool is_map = choose_reader(&file) == map_read;
    text_free(&text);
    return is_map;
}

bool level_is_floor_set(const char *path)
{
    return wolf_files_are_at(path);
}

bool level_open_floor_set(FloorSet *set, const char *path, Error *error)
{
    if (!level_is_floor_set(path))
        return error_at(error, file_location_start(path), "is not a set of floors");
    return wolf_open_floor_set(set, path, error);
}

bool level_restore(Archive *archive, ArtSource source)
{
    if (level_is_floor_set(source.level_path))
        return wolf_restore(archive, source);

    /* A save does not record its format, but the names of a scene's images show what they are. */
    source.supplier = cub_art_supplier(source.level_path);
    return level_save_read(archive, &source);
}
