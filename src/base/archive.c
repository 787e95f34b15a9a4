#include "base/archive.h"

#include "base/memory.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DECIMAL = 10, HEXADECIMAL = 16 };

static FileLocation current_location(const Archive *archive)
{
    return (FileLocation){archive->text->path, int_max(archive->line, 0) + 1, 1};
}

bool archive_require(Archive *archive, bool holds, const char *fault)
{
    if (holds || archive->failed || archive->mode == ARCHIVE_HASHING)
        return !archive->failed;

    archive->failed = true;
    if (archive->mode == ARCHIVE_WRITING)
        return error_set(archive->error, "it could not be read back: %s", fault);
    error_at(archive->error, current_location(archive), "the file is damaged: %s", fault);
    archive->error->kind = ERROR_DAMAGED;
    return false;
}

static bool is_in_range(const ArchiveField *field, int64_t value)
{
    return value >= field->min && value <= field->max;
}

static void fail_range(Archive *archive, const ArchiveField *field)
{
    char fault[ERROR_CAPACITY];

    snprintf(fault, sizeof fault, "%s must be from %" PRId64 " to %" PRId64, field->name,
             field->min, field->max);
    archive_require(archive, false, fault);
}

/* The next line that is not blank. Empty after a fault. */
static char *next_line(Archive *archive)
{
    const TextFile *text = archive->text;

    while (!archive->failed && archive->line + 1 < text->line_count) {
        archive->line++;
        if (text->lines[archive->line][0] != '\0')
            return text->lines[archive->line];
    }
    archive_require(archive, false, "it ends too soon");
    return strchr(text->lines[0], '\0');
}

/* Moves `*cursor` past the next word, if that is `word` in any letter case. */
static bool skip_word(char **cursor, const char *word)
{
    char *start = text_skip_blanks(*cursor);
    const size_t length = strlen(word);

    if (strcspn(start, " \t") != length || strncasecmp(start, word, length) != 0)
        return false;
    *cursor = start + length;
    return true;
}

static void expect_word(Archive *archive, char **cursor, const char *word)
{
    char fault[ERROR_CAPACITY];

    if (skip_word(cursor, word))
        return;
    snprintf(fault, sizeof fault, "expected '%s'", word);
    archive_require(archive, false, fault);
}

static void expect_end(Archive *archive, char *cursor)
{
    archive_require(archive, *text_skip_blanks(cursor) == '\0', "there is too much on this line");
}

/* The result is in the field's range even after a fault. */
static int64_t read_number(Archive *archive, char **cursor, const ArchiveField *field)
{
    const char *start = *cursor;

    errno = 0;
    const int64_t value = strtoll(start, cursor, DECIMAL);
    if (*cursor != start && errno == 0 && is_in_range(field, value))
        return value;
    fail_range(archive, field);
    return field->min;
}

Archive archive_for_hashing(int version)
{
    return (Archive){.mode = ARCHIVE_HASHING, .version = version, .hash = HASH_START};
}

Archive archive_for_writing(FILE *stream, const char *signature, int version, Error *error)
{
    assert(version >= ARCHIVE_FIRST_VERSION);
    fprintf(stream, "%s %d\n", signature, version);
    return (Archive){.mode = ARCHIVE_WRITING,
                     .stream = stream,
                     .version = version,
                     .hash = HASH_START,
                     .error = error};
}

Archive archive_for_reading(const TextFile *text, const char *signature, int max_version,
                            Error *error)
{
    const ArchiveField version = {
        .name = "the version", .min = ARCHIVE_FIRST_VERSION, .max = INT32_MAX};
    Archive archive = {
        .mode = ARCHIVE_READING, .text = text, .line = -1, .hash = HASH_START, .error = error};
    char *line = next_line(&archive);

    expect_word(&archive, &line, signature);
    archive.version = (int)read_number(&archive, &line, &version);
    if (archive.failed) {
        archive.version = max_version; /* the best guess for archive_find_table */
    } else if (archive.version > max_version) {
        archive.failed = true;
        error_at(error, current_location(&archive),
                 "version %d needs a newer dimhall; this one reads up to %d", archive.version,
                 max_version);
        error->kind = ERROR_NEWER_VERSION;
    }
    return archive;
}

/* A field of any width, as its bytes lie in memory. */
typedef union {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    int32_t i32;
    int64_t i64;
} FieldBytes;

static int64_t field_get(const ArchiveField *field, const char *row)
{
    FieldBytes bytes = {0};

    memcpy(&bytes, row + field->offset, field->size);
    switch (field->size) {
    case sizeof(uint8_t):
        return bytes.u8;
    case sizeof(uint16_t):
        return bytes.u16;
    case sizeof(uint32_t):
        return field->min < 0 ? bytes.i32 : (int64_t)bytes.u32;
    default:
        return bytes.i64;
    }
}

static void field_set(const ArchiveField *field, char *row, int64_t value)
{
    FieldBytes bytes = {.i64 = value};

    if (field->size == sizeof(uint8_t))
        bytes.u8 = (uint8_t)value;
    else if (field->size == sizeof(uint16_t))
        bytes.u16 = (uint16_t)value;
    else if (field->size == sizeof(uint32_t))
        bytes.u32 = (uint32_t)value;
    memcpy(row + field->offset, &bytes, field->size);
}

static char *row_at(ArchiveTable table, void *rows, int index)
{
    return (char *)rows + (size_t)index * table.row_size;
}

static bool rows_are_equal(ArchiveTable table, const char *a, const char *b)
{
    for (int i = 0; i < table.field_count; i++) {
        if (field_get(&table.fields[i], a) != field_get(&table.fields[i], b))
            return false;
    }
    return true;
}

static void write_row(Archive *archive, ArchiveTable table, const char *row)
{
    for (int i = 0; i < table.field_count; i++) {
        const int64_t value = field_get(&table.fields[i], row);

        fprintf(archive->stream, " %" PRId64, value);
        if (!is_in_range(&table.fields[i], value))
            fail_range(archive, &table.fields[i]);
    }
    fputc('\n', archive->stream);
}

/* Equal rows that follow one another are written once, after their number and a star. */
static void write_rows(Archive *archive, ArchiveTable table, void *rows, int count)
{
    fprintf(archive->stream, "\n%s", table.name);
    for (int i = 0; i < table.field_count; i++)
        fprintf(archive->stream, " %s", table.fields[i].name);
    fputc('\n', archive->stream);

    for (int index = 0; index < count && !archive->failed;) {
        const char *row = row_at(table, rows, index);
        int repeats = 1;

        while (index + repeats < count &&
               rows_are_equal(table, row, row_at(table, rows, index + repeats)))
            repeats++;
        if (repeats > 1)
            fprintf(archive->stream, "%d*", repeats);
        write_row(archive, table, row);
        index += repeats;
    }
}

/* How many equal rows the line at `*cursor` stands for. */
static int read_repeats(Archive *archive, char **cursor, int max)
{
    const ArchiveField field = {.name = "a run", .min = 1, .max = max};

    if (strchr(*cursor, '*') == NULL)
        return 1;

    const int repeats = (int)read_number(archive, cursor, &field);
    if (**cursor == '*')
        (*cursor)++;
    return repeats;
}

static void read_rows(Archive *archive, ArchiveTable table, void *rows, int count)
{
    char *line = next_line(archive);

    expect_word(archive, &line, table.name);
    for (int i = 0; i < table.field_count; i++)
        expect_word(archive, &line, table.fields[i].name);
    expect_end(archive, line);

    for (int index = 0; index < count && !archive->failed;) {
        line = next_line(archive);

        const int end = index + read_repeats(archive, &line, count - index);
        for (int i = 0; i < table.field_count; i++) {
            const int64_t value = read_number(archive, &line, &table.fields[i]);

            for (int row = index; row < end; row++)
                field_set(&table.fields[i], row_at(table, rows, row), value);
        }
        expect_end(archive, line);
        index = end;
    }
}

/* After a fault, ranges may come from sizes that were never read. */
static void set_defaults(const Archive *archive, ArchiveTable table, void *rows, int count)
{
    for (int i = 0; i < table.field_count; i++) {
        const ArchiveField *field = &table.fields[i];

        if (field->since_version <= archive->version)
            continue;
        assert(archive->failed || is_in_range(field, field->default_value));
        for (int row = 0; row < count; row++)
            field_set(field, row_at(table, rows, row), field->default_value);
    }
}

/* The table with only the fields that `version` stores. It borrows `fields` to hold them. */
static ArchiveTable table_in_version(int version, ArchiveTable table,
                                     ArchiveField fields[ARCHIVE_MAX_FIELDS])
{
    ArchiveTable stored = {.name = table.name, .row_size = table.row_size, .fields = fields};

    assert(table.field_count <= ARCHIVE_MAX_FIELDS);
    for (int i = 0; i < table.field_count; i++) {
        if (table.fields[i].since_version <= version)
            fields[stored.field_count++] = table.fields[i];
    }
    return stored;
}

void archive_rows(Archive *archive, ArchiveTable table, void *rows, int count)
{
    ArchiveField fields[ARCHIVE_MAX_FIELDS];
    const ArchiveTable stored = table_in_version(archive->version, table, fields);

    if (archive_is_reading(archive))
        set_defaults(archive, table, rows, count);
    if (archive->failed || stored.field_count == 0)
        return;
    if (archive_is_reading(archive))
        read_rows(archive, stored, rows, count);
    else if (archive->mode == ARCHIVE_WRITING)
        write_rows(archive, stored, rows, count);

    for (int index = 0; index < count && !archive->failed; index++) {
        const char *row = row_at(stored, rows, index);

        for (int i = 0; i < stored.field_count; i++)
            archive->hash = hash_add(archive->hash, field_get(&stored.fields[i], row));
    }
}

static int read_count(Archive *archive, const ArchiveField *field)
{
    char *line = next_line(archive);

    expect_word(archive, &line, "count");
    expect_word(archive, &line, field->name);

    const int count = (int)read_number(archive, &line, field);
    expect_end(archive, line);
    return archive->failed ? 0 : count;
}

static void write_count(Archive *archive, const ArchiveField *field, int count)
{
    fprintf(archive->stream, "\ncount %s %d\n", field->name, count);
    if (!is_in_range(field, count))
        fail_range(archive, field);
}

void archive_count_since(Archive *archive, int version, int default_count, const char *name,
                         int *count, int max)
{
    const ArchiveField field = {.name = name, .min = 0, .max = max};

    if (archive->version < version) {
        assert(is_in_range(&field, default_count));
        if (archive_is_reading(archive))
            *count = archive->failed ? 0 : default_count;
        return;
    }
    if (archive_is_reading(archive))
        *count = read_count(archive, &field);
    else if (archive->mode == ARCHIVE_WRITING && !archive->failed)
        write_count(archive, &field, *count);
    archive->hash = hash_add(archive->hash, *count);
}

void archive_count(Archive *archive, const char *name, int *count, int max)
{
    archive_count_since(archive, ARCHIVE_FIRST_VERSION, 0, name, count, max);
}

void *archive_list(Archive *archive, ArchiveTable table, void *rows, int *count, int max)
{
    int since_version = INT_MAX;

    for (int i = 0; i < table.field_count; i++)
        since_version = int_min(since_version, table.fields[i].since_version);
    archive_count_since(archive, since_version, 0, table.name, count, max);
    if (archive_is_reading(archive))
        rows = memory_new((size_t)*count, table.row_size);
    archive_rows(archive, table, rows, *count);
    return rows;
}

/* In quotes, with %XX for all but printable ASCII, so that no editor or transfer alters it. */
static void write_text(Archive *archive, const char *name, const char *text, size_t capacity)
{
    if (!archive_require(archive, strnlen(text, capacity) < capacity, "the text is too long"))
        return;
    fprintf(archive->stream, "%s \"", name);
    for (const char *at = text; *at != '\0'; at++) {
        const bool is_plain = *at >= ' ' && *at <= '~' && *at != '"' && *at != '%';

        if (is_plain)
            fputc(*at, archive->stream);
        else
            fprintf(archive->stream, "%%%02X", (unsigned char)*at);
    }
    fputs("\"\n", archive->stream);
}

static void read_text(Archive *archive, const char *name, char *text, size_t capacity)
{
    char *at = next_line(archive);
    size_t length = 0;

    expect_word(archive, &at, name);
    at = text_skip_blanks(at);
    text[0] = '\0';
    if (!archive_require(archive, *at == '"', "expected text in quotes"))
        return;
    for (at++; *at != '"' && *at != '\0' && length + 1 < capacity; at++) {
        const bool is_escape =
            at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);

        text[length] = *at;
        if (is_escape) {
            const char digits[] = {at[1], at[2], '\0'};

            text[length] = (char)strtol(digits, NULL, HEXADECIMAL);
            at += strlen(digits);
        }
        length++;
    }
    text[length] = '\0';
    archive_require(archive, strcmp(at, "\"") == 0, "the text is too long, or lacks its quote");
}

void archive_text_since(Archive *archive, int version, const char *default_text, const char *name,
                        char *text, size_t capacity)
{
    assert(strlen(default_text) < capacity);
    if (archive->version < version) {
        if (archive_is_reading(archive))
            snprintf(text, capacity, "%s", default_text);
        return;
    }
    if (archive_is_reading(archive))
        read_text(archive, name, text, capacity);
    else if (archive->mode == ARCHIVE_WRITING)
        write_text(archive, name, text, capacity);

    const size_t length = strnlen(text, capacity);
    for (size_t i = 0; i < length; i++)
        archive->hash = hash_add(archive->hash, (unsigned char)text[i]);
    archive->hash = hash_add(archive->hash, '\0');
}

void archive_text(Archive *archive, const char *name, char *text, size_t capacity)
{
    archive_text_since(archive, ARCHIVE_FIRST_VERSION, "", name, text, capacity);
}

bool archive_finish(Archive *archive)
{
    if (archive->mode == ARCHIVE_WRITING && !archive->failed)
        fprintf(archive->stream, "\ncheck %016" PRIx64 "\n", archive->hash);
    if (!archive_is_reading(archive))
        return !archive->failed;

    char *line = next_line(archive);
    expect_word(archive, &line, "check");

    const Hash stored = strtoull(line, NULL, HEXADECIMAL);
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    /* Anyone can work out the hash, so what lies behind it must be fuzzed too. */
    archive->hash = stored;
#endif
    return archive_require(archive, stored == archive->hash, "its contents do not match its check");
}

bool archive_find_table(Archive *search, const char *name, Archive *found)
{
    assert(archive_is_reading(search));
    while (search->line + 1 < search->text->line_count) {
        char *line = search->text->lines[search->line + 1];

        *found = *search;
        found->failed = false;
        search->line++;
        if (skip_word(&line, name))
            return true;
    }
    return false;
}
