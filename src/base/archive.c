#include "base/archive.h"

#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DECIMAL = 10, HEXADECIMAL = 16, MAX_FIELDS = 32 };

bool archive_require(Archive *archive, bool sound, const char *fault)
{
    if (!sound && !archive->failed && archive_is_reading(archive)) {
        archive->failed = true;
        error_at(archive->error, (FileLocation){archive->text->path, archive->line + 1, 1},
                 "the file is damaged: %s", fault);
        archive->error->kind = ERROR_DAMAGED;
    }
    return !archive->failed;
}

/* What is left of the next line that is not blank. Empty after a fault. */
static char *next_line(Archive *archive)
{
    const TextFile *text = archive->text;
    char *const last = text->lines[text->line_count - 1];

    while (!archive->failed && archive->line + 1 < text->line_count) {
        if (text->lines[++archive->line][0] != '\0')
            return text->lines[archive->line];
    }
    archive_require(archive, false, "it ends too soon");
    return last + strlen(last);
}

static void expect_word(Archive *archive, char **cursor, const char *expected)
{
    const char *word = text_next_word(cursor);
    char fault[ERROR_CAPACITY];

    if (word != NULL && strcasecmp(word, expected) == 0)
        return;
    snprintf(fault, sizeof fault, "expected '%s'", expected);
    archive_require(archive, false, fault);
}

static void expect_end(Archive *archive, char *cursor)
{
    archive_require(archive, *text_skip_blanks(cursor) == '\0', "there is too much on this line");
}

static int64_t read_number(Archive *archive, char **cursor, const ArchiveField *field)
{
    const char *start = *cursor;
    char fault[ERROR_CAPACITY];

    errno = 0;
    const int64_t value = strtoll(start, cursor, DECIMAL);
    if (*cursor != start && errno == 0 && value >= field->low && value <= field->high)
        return value;
    snprintf(fault, sizeof fault, "%s must be from %" PRId64 " to %" PRId64, field->name,
             field->low, field->high);
    archive_require(archive, false, fault);
    return field->low;
}

Archive archive_for_hashing(void)
{
    return (Archive){.hash = HASH_START};
}

Archive archive_for_writing(FILE *stream, const char *signature, int version)
{
    fprintf(stream, "%s %d\n", signature, version);
    return (Archive){.stream = stream, .version = version, .hash = HASH_START};
}

Archive archive_for_reading(const TextFile *text, const char *signature, int version, Error *error)
{
    Archive archive = {.text = text, .line = -1, .hash = HASH_START, .error = error};
    char *line = next_line(&archive);

    expect_word(&archive, &line, signature);
    archive.version =
        (int)read_number(&archive, &line, &(ArchiveField){"the version", 0, 0, 1, INT32_MAX});
    if (!archive.failed && archive.version > version) {
        archive.failed = true;
        error_at(error, (FileLocation){text->path, archive.line + 1, 1},
                 "version %d needs a newer dimhall; this one reads up to %d", archive.version,
                 version);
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
} Word;

/* Only fields of 32 bits or more may be negative. */
static int64_t field_get(const ArchiveField *field, const char *row)
{
    Word word = {0};

    memcpy(&word, row + field->offset, field->size);
    switch (field->size) {
    case sizeof(uint8_t):
        return word.u8;
    case sizeof(uint16_t):
        return word.u16;
    case sizeof(uint32_t):
        return field->low < 0 ? word.i32 : (int64_t)word.u32;
    default:
        return word.i64;
    }
}

static void field_set(const ArchiveField *field, char *row, int64_t value)
{
    Word word = {.i64 = value};

    if (field->size == sizeof(uint8_t))
        word.u8 = (uint8_t)value;
    else if (field->size == sizeof(uint16_t))
        word.u16 = (uint16_t)value;
    else if (field->size == sizeof(uint32_t))
        word.u32 = (uint32_t)value;
    memcpy(row + field->offset, &word, field->size);
}

static bool rows_are_equal(ArchiveTable table, const char *a, const char *b)
{
    for (int i = 0; i < table.field_count; i++) {
        if (field_get(&table.fields[i], a) != field_get(&table.fields[i], b))
            return false;
    }
    return true;
}

static char *row_at(ArchiveTable table, void *rows, int index)
{
    return (char *)rows + (size_t)index * table.row_size;
}

/* A run of equal rows is written once, after its length and a star. */
static void write_rows(FILE *stream, ArchiveTable table, void *rows, int count)
{
    fprintf(stream, "\n%s", table.name);
    for (int i = 0; i < table.field_count; i++)
        fprintf(stream, " %s", table.fields[i].name);
    for (int index = 0, run = 0; index < count; index += run) {
        const char *row = row_at(table, rows, index);

        run = 1;
        while (index + run < count && rows_are_equal(table, row, row_at(table, rows, index + run)))
            run++;
        fputc('\n', stream);
        if (run > 1)
            fprintf(stream, "%d*", run);
        for (int i = 0; i < table.field_count; i++)
            fprintf(stream, " %" PRId64, field_get(&table.fields[i], row));
    }
    fputc('\n', stream);
}

static void read_rows(Archive *archive, ArchiveTable table, void *rows, int count)
{
    char *line = next_line(archive);

    expect_word(archive, &line, table.name);
    for (int i = 0; i < table.field_count; i++)
        expect_word(archive, &line, table.fields[i].name);
    expect_end(archive, line);

    for (int index = 0; index < count && !archive->failed;) {
        int64_t values[MAX_FIELDS];
        int64_t run = 1;

        line = next_line(archive);
        if (strchr(line, '*') != NULL) {
            run = read_number(archive, &line, &(ArchiveField){"a run", 0, 0, 1, count - index});
            line += *line == '*';
        }
        for (int i = 0; i < table.field_count; i++)
            values[i] = read_number(archive, &line, &table.fields[i]);
        expect_end(archive, line);
        for (; run > 0; run--, index++) {
            for (int i = 0; i < table.field_count; i++)
                field_set(&table.fields[i], row_at(table, rows, index), values[i]);
        }
    }
}

void archive_rows(Archive *archive, ArchiveTable table, void *rows, int count)
{
    if (archive_is_reading(archive))
        read_rows(archive, table, rows, count);
    else if (archive->stream != NULL)
        write_rows(archive->stream, table, rows, count);

    for (int index = 0; index < count && !archive->failed; index++) {
        for (int i = 0; i < table.field_count; i++)
            archive->hash =
                hash_add(archive->hash, field_get(&table.fields[i], row_at(table, rows, index)));
    }
}

void archive_count(Archive *archive, const char *name, int *count, int max)
{
    if (archive_is_reading(archive)) {
        char *line = next_line(archive);

        expect_word(archive, &line, "count");
        expect_word(archive, &line, name);
        *count = (int)read_number(archive, &line, &(ArchiveField){name, 0, 0, 0, max});
        expect_end(archive, line);
        *count = archive->failed ? 0 : *count;
    } else if (archive->stream != NULL) {
        fprintf(archive->stream, "\ncount %s %d\n", name, *count);
    }
    archive->hash = hash_add(archive->hash, *count);
}

void *archive_list(Archive *archive, ArchiveTable table, void *rows, int *count, int max)
{
    archive_count(archive, table.name, count, max);
    if (archive_is_reading(archive))
        rows = memory_new((size_t)*count, table.row_size);
    archive_rows(archive, table, rows, *count);
    return rows;
}

/* In quotes, with %XX for all but printable ASCII, so that no editor or transfer alters it. */
static void write_text(FILE *stream, const char *name, const char *text)
{
    fprintf(stream, "%s \"", name);
    for (const char *at = text; *at != '\0'; at++) {
        const bool plain = *at >= ' ' && *at <= '~' && *at != '"' && *at != '%';

        if (plain)
            fputc(*at, stream);
        else
            fprintf(stream, "%%%02X", (unsigned char)*at);
    }
    fputs("\"\n", stream);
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
        const bool escaped =
            at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);

        text[length] = *at;
        if (escaped) {
            text[length] = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, HEXADECIMAL);
            at += 2;
        }
        length++;
    }
    text[length] = '\0';
    archive_require(archive, strcmp(at, "\"") == 0, "the text is too long, or lacks its quote");
}

void archive_text(Archive *archive, const char *name, char *text, size_t capacity)
{
    if (archive_is_reading(archive))
        read_text(archive, name, text, capacity);
    else if (archive->stream != NULL)
        write_text(archive->stream, name, text);
    for (size_t i = 0; i <= strlen(text); i++)
        archive->hash = hash_add(archive->hash, (unsigned char)text[i]);
}

bool archive_finish(Archive *archive)
{
    if (archive->stream != NULL)
        fprintf(archive->stream, "\ncheck %016" PRIx64 "\n", archive->hash);
    if (!archive_is_reading(archive))
        return true;

    char *line = next_line(archive);
    expect_word(archive, &line, "check");
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    /* Anyone can work out the hash, so what lies behind it must be fuzzed too. */
    archive->hash = strtoull(line, NULL, HEXADECIMAL);
#endif
    return archive_require(archive, strtoull(line, NULL, HEXADECIMAL) == archive->hash,
                           "its contents do not match its check");
}
