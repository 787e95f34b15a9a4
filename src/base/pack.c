#include "base/pack.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "base/text_file.h"

#include <stdlib.h>
#include <string.h>

bool pack_is_at(const char *path)
{
    enum { TAR_MAGIC_OFFSET = 257, START_BYTES = 512 };
    static const char *const documents[] = {".xlsx", ".ods", ".docx", NULL};
    static const struct {
        const char *magic;
        size_t offset;
    } kinds[] = {{"PK\x03\x04", 0},
                 {"PK\x05\x06", 0},
                 {"\x1F\x8B", 0},
                 {"BZh91AY", 0},
                 {"\x28\xB5\x2F\xFD", 0},
                 {"\3757zXZ", 0},
                 {"ustar", TAR_MAGIC_OFFSET}};
    FILE *stream = file_is_regular(path) ? fopen(path, "rb") : NULL;
    char start[START_BYTES] = "";
    bool has_magic = false;

    if (stream == NULL)
        return false;

    const size_t size = fread(start, 1, sizeof start, stream);
    fclose(stream);
    for (int i = 0; i < COUNT_OF(kinds) && size > 0; i++)
        has_magic |= text_has_prefix(start + kinds[i].offset, kinds[i].magic);
    return has_magic && text_find_word(path_suffix(path), documents) < 0;
}

/* Windows programs have been known to store backslashes. */
bool pack_clean_name(const char *given, char name[PACK_NAME_CAPACITY])
{
    size_t length = 0;

    for (size_t size = 0; *given != '\0'; given += size + (given[size] != '\0')) {
        size = strcspn(given, "/\\");
        if (size == 2 && text_has_prefix(given, "..")) {
            if (length == 0)
                return false;
            while (length > 0 && name[--length] != '/')
                continue;
        } else if (size > 1 || (size == 1 && *given != '.')) {
            if (length + 1 + size >= PACK_NAME_CAPACITY)
                return false;
            if (length > 0)
                name[length++] = '/';
            memcpy(name + length, given, size);
            length += size;
        }
    }
    name[length] = '\0';
    return true;
}

static PackFile *find_file(const Pack *pack, const char *name)
{
    for (int i = 0; i < pack->count; i++) {
        if (strcmp(pack->files[i].name, name) == 0)
            return &pack->files[i];
    }
    return NULL;
}

void pack_add(Pack *pack, const char *name, FileData data)
{
    PackFile *old = find_file(pack, name);

    if (old != NULL) {
        free(old->data.bytes);
        old->data = data;
    } else {
        APPEND(pack->files, pack->count,
               ((PackFile){file_data_copy(name, strlen(name)).bytes, data}));
    }
}

void pack_free(Pack *pack)
{
    for (int i = 0; i < pack->count; i++) {
        free(pack->files[i].name);
        free(pack->files[i].data.bytes);
    }
    free(pack->files);
    *pack = (Pack){0};
}

#ifdef HAVE_LIBARCHIVE

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

typedef struct {
    struct archive *stream;
    Pack *pack;
    int64_t room; /* the bytes that may still be unpacked */
    FileLocation location;
    Error *error;
} Reader;

/* libarchive spells names as the locale does, so this is in force while it runs. */
typedef struct {
    locale_t own, earlier;
} Utf8Locale;

static Utf8Locale enter_utf8_locale(void)
{
    const locale_t own = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);

    return (Utf8Locale){own, uselocale(own)};
}

static void leave_utf8_locale(Utf8Locale locale)
{
    uselocale(locale.earlier);
    if (locale.own != (locale_t)0)
        freelocale(locale.own);
}

static bool refuse_damage(const Reader *reader)
{
    const char *cause = archive_error_string(reader->stream);

    return error_at(reader->error, reader->location,
                    "cannot be read as a zip file or a tarball: %s",
                    cause != NULL ? cause : "it is damaged");
}

static bool refuse_size(const Reader *reader)
{
    return error_at(reader->error, reader->location,
                    "is too large once it is unpacked: the limit is %d MiB", PACK_MAX_UNPACKED_MIB);
}

/* An entry may not state its size, or may lie, so the bytes are counted as they come. */
static bool read_data(Reader *reader, FileData *data)
{
    enum { BLOCK_BYTES = 16384 };
    FILE *stream = file_data_open(data);
    char block[BLOCK_BYTES];
    la_ssize_t size = 0;

    while (reader->room >= 0 &&
           (size = archive_read_data(reader->stream, block, sizeof block)) > 0) {
        reader->room -= size;
        fwrite(block, 1, (size_t)size, stream);
    }
    file_data_close(stream);
    if (size == 0)
        return true;
    free(data->bytes);
    *data = (FileData){0};
    return size < 0 ? refuse_damage(reader) : refuse_size(reader);
}

static bool is_macos_shadow(const char *name)
{
    return text_has_prefix(name, "__MACOSX/") || text_has_prefix(path_base_name(name), "._");
}

/* A tarball stores a second name of one file as a link to the first. */
static const PackFile *find_linked(const Pack *pack, struct archive_entry *entry)
{
    const char *target = archive_entry_hardlink(entry);
    char name[PACK_NAME_CAPACITY];

    return target != NULL && pack_clean_name(target, name) ? find_file(pack, name) : NULL;
}

static bool read_entry(Reader *reader, struct archive_entry *entry)
{
    const char *given = archive_entry_pathname(entry);
    const PackFile *linked = find_linked(reader->pack, entry);
    char name[PACK_NAME_CAPACITY];
    FileData data;

    if (linked != NULL)
        reader->room -= (int64_t)linked->data.size;
    if (archive_entry_size(entry) > reader->room)
        return refuse_size(reader);
    if (linked != NULL)
        data = file_data_copy(linked->data.bytes, linked->data.size);
    else if (!read_data(reader, &data))
        return false;
    if ((linked != NULL || archive_entry_filetype(entry) == AE_IFREG) && given != NULL &&
        pack_clean_name(given, name) && name[0] != '\0' && !is_macos_shadow(name))
        pack_add(reader->pack, name, data);
    else
        free(data.bytes);
    return true;
}

static bool read_entries(Reader *reader, FileData stored)
{
    struct archive_entry *entry = NULL;

    /* These are named one by one, since some other filters would run a program. */
    archive_read_support_filter_gzip(reader->stream);
    archive_read_support_filter_bzip2(reader->stream);
    archive_read_support_filter_xz(reader->stream);
    archive_read_support_filter_zstd(reader->stream);
    archive_read_support_format_tar(reader->stream);
    archive_read_support_format_zip(reader->stream);
    if (archive_read_open_memory(reader->stream, stored.bytes, stored.size) != ARCHIVE_OK)
        return refuse_damage(reader);
    for (int count = 0;; count++) {
        const int status = archive_read_next_header(reader->stream, &entry);

        if (status == ARCHIVE_EOF)
            return true;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return refuse_damage(reader);
        if (count == PACK_MAX_ENTRIES)
            return error_at(reader->error, reader->location,
                            "has too many entries: the limit is %d", PACK_MAX_ENTRIES);
        if (!read_entry(reader, entry))
            return false;
    }
}

bool pack_read(Pack *pack, const char *path, Error *error)
{
    FileData stored;

    *pack = (Pack){0};
    if (!file_read(&stored, path, PACK_MAX_MIB, error))
        return false;

    const Utf8Locale locale = enter_utf8_locale();
    Reader reader = {.stream = archive_read_new(),
                     .pack = pack,
                     .room = (int64_t)PACK_MAX_UNPACKED_MIB * BYTES_PER_MIB,
                     .location = file_location_start(path),
                     .error = error};
    const bool is_read = read_entries(&reader, stored);

    archive_read_free(reader.stream);
    leave_utf8_locale(locale);
    free(stored.bytes);
    return is_read;
}

static bool write_entry(struct archive *stream, const PackFile *file)
{
    enum { MODE = 0644 };
    struct archive_entry *entry = archive_entry_new();

    archive_entry_set_pathname(entry, file->name);
    archive_entry_set_mode(entry, AE_IFREG | MODE);
    archive_entry_set_size(entry, (la_int64_t)file->data.size);

    const bool is_written = archive_write_header(stream, entry) >= ARCHIVE_WARN &&
                            archive_write_data(stream, file->data.bytes, file->data.size) ==
                                (la_ssize_t)file->data.size;
    archive_entry_free(entry);
    return is_written;
}

static bool write_zip(FILE *file, const void *context, Error *error)
{
    const Pack *pack = context;
    const Utf8Locale locale = enter_utf8_locale();
    struct archive *stream = archive_write_new();
    bool is_written = archive_write_set_format_zip(stream) == ARCHIVE_OK &&
                      archive_write_set_bytes_in_last_block(stream, 1) == ARCHIVE_OK &&
                      archive_write_open_FILE(stream, file) == ARCHIVE_OK;

    for (int i = 0; i < pack->count && is_written; i++)
        is_written = write_entry(stream, &pack->files[i]);
    is_written = is_written && archive_write_close(stream) == ARCHIVE_OK;
    if (!is_written)
        error_set(error, "the zip file could not be made");
    else if (ftell(file) > (long)PACK_MAX_MIB * BYTES_PER_MIB)
        is_written = error_set(error, "it is too large: the limit is %d MiB", PACK_MAX_MIB);
    archive_write_free(stream);
    leave_utf8_locale(locale);
    return is_written;
}

bool pack_write(const Pack *pack, const char *path, Error *error)
{
    int64_t size = 0;

    for (int i = 0; i < pack->count; i++)
        size += (int64_t)pack->files[i].data.size;
    if (pack->count > PACK_MAX_ENTRIES || size > (int64_t)PACK_MAX_UNPACKED_MIB * BYTES_PER_MIB)
        return error_set(error, "cannot write %s: a pack holds at most %d files and %d MiB", path,
                         PACK_MAX_ENTRIES, PACK_MAX_UNPACKED_MIB);
    return safe_file_write(path, write_zip, pack, error);
}

#else

bool pack_read(Pack *pack, const char *path, Error *error)
{
    *pack = (Pack){0};
    return error_at(
        error, file_location_start(path),
        "is an archive, and this dimhall was built without libarchive; unpack it first");
}

bool pack_write(const Pack *pack, const char *path, Error *error)
{
    (void)pack;
    return error_set(error, "cannot write %s: this dimhall was built without libarchive", path);
}

#endif
