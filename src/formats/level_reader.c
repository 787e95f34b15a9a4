#include "formats/level_reader.h"

#include "formats/cub/cub_reader.h"
#include "formats/foreign_file.h"
#include "formats/map/map_reader.h"
#include "formats/maze/maze_reader.h"
#include "formats/wolf/wolf_reader.h"
#include "level/level_save.h"

#include <stdlib.h>

/* The first format to detect a file reads it. A maze is any text, so its row stays last. */
static const LevelFormat formats[] = {
    {.detect = wolf_detect,
     .read = wolf_read,
     .restore_art = wolf_restore_art,
     .open_floor_set = wolf_open_floor_set},
    {.detect = maze_detect_picture, .read = maze_read},
    {.detect = foreign_file_detect, .read = foreign_file_refuse},
    {.detect = cub_detect, .read = cub_read, .restore_art = cub_restore_art},
    {.detect = map_detect, .read = map_read},
    {.detect = maze_detect, .read = maze_read},
};

static bool is_set_format(const LevelFormat *format)
{
    return format->open_floor_set != NULL;
}

/* NULL if `path` names no set of files. */
static const LevelFormat *find_set_format(const char *path)
{
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (is_set_format(&formats[i]) && formats[i].detect(&(LevelFile){.path = path}))
            return &formats[i];
    }
    return NULL;
}

/* NULL if no single-file format detects the file, which then is not text. */
static const LevelFormat *find_file_format(const LevelFile *file)
{
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (!is_set_format(&formats[i]) && formats[i].detect(file))
            return &formats[i];
    }
    return NULL;
}

static bool read_format(Level *level, const LevelFormat *format, const LevelFile *file,
                        ReadOptions options, Error *error)
{
    if (format->read(level, file, options, error))
        return true;
    level_free(level);
    return false;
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
    if (size > (size_t)LEVEL_FILE_MAX_MIB * BYTES_PER_MIB) {
        error_at(error, file_location_start(path), "is too large: the limit is %d MiB",
                 LEVEL_FILE_MAX_MIB);
        error->kind = ERROR_DAMAGED; /* as file_read has it */
        return false;
    }

    /* If it is not text, the error that says so stands unless a binary format detects it. */
    if (text_parse_copy(&text, bytes, size, path, error))
        file.text = &text;

    const LevelFormat *format = find_file_format(&file);
    bool read = false;
    if (format != NULL)
        read = read_format(level, format, &file, options, error);
    text_free(&text);
    return read;
}

bool level_read(Level *level, const char *path, ReadOptions options, Error *error)
{
    const LevelFormat *set_format = find_set_format(path);
    FileData data;

    *level = (Level){0};
    if (set_format != NULL)
        return read_format(level, set_format, &(LevelFile){.path = path}, options, error);
    if (!file_read(&data, path, LEVEL_FILE_MAX_MIB, error))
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
    const bool is_map = find_file_format(&file)->read == map_read;
    text_free(&text);
    return is_map;
}

bool level_is_floor_set(const char *path)
{
    return find_set_format(path) != NULL;
}

bool level_open_floor_set(FloorSet *set, const char *path, Error *error)
{
    const LevelFormat *format = find_set_format(path);

    if (format == NULL)
        return error_at(error, file_location_start(path), "is not a set of floors");
    return format->open_floor_set(set, path, error);
}

bool level_restore(Level *level, Archive *archive, const char *path, const char *stock_directory)
{
    const LevelFormat *set_format = find_set_format(path);
    ArtSupplier suppliers[COUNT_OF(formats)];
    ArtSupplier *chain = NULL;

    /* A save does not record its format, so every format that it may have is asked for art. */
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const bool is_possible = !is_set_format(&formats[i]) || &formats[i] == set_format;

        if (is_possible && formats[i].restore_art != NULL) {
            suppliers[i] = formats[i].restore_art(level, path);
            suppliers[i].next = chain;
            chain = &suppliers[i];
        }
    }

    const ArtSource source = {.level = level,
                              .level_path = path,
                              .stock_directory = stock_directory,
                              .supplier = {.next = chain}};
    const bool read = level_save_read(archive, &source);
    for (const ArtSupplier *supplier = chain; supplier != NULL; supplier = supplier->next)
        art_supplier_free(supplier);
    return read;
}
