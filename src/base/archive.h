/*
 * Stores state as text: tables of whole numbers, counts and strings, ending in a hash of them all.
 *
 * One description of some state, made of calls to this module, serves to write it, to read it back
 * and to hash it, so the three cannot disagree. Writing makes the same checks as reading, so what
 * was written without a fault can be read. After the first fault nothing more is read or written,
 * so a description needs few checks of its own. Hashing checks nothing and cannot fail.
 *
 * To store something new, raise the format's version and describe the addition with FIELD_SINCE,
 * archive_count_since or archive_text_since. Older files then get the default that it names.
 */
#ifndef DIMHALL_BASE_ARCHIVE_H
#define DIMHALL_BASE_ARCHIVE_H

#include "base/hash.h"
#include "base/text_file.h"

#include <stdio.h>

enum { ARCHIVE_FIRST_VERSION = 1, ARCHIVE_MAX_FIELDS = 32 };

/* An integer, enum or bool in a struct. Only one of 32 bits or more may be negative. */
typedef struct {
    const char *name;
    size_t offset, size;
    int64_t min, max;      /* a value outside them is a fault */
    int since_version;     /* the first version of the format that stores it */
    int64_t default_value; /* what reading an older file gives; from `min` to `max` */
} ArchiveField;

/* A member of `type` that is stored from `version` on, and is `older_value` in older files. */
#define FIELD_SINCE(version, older_value, field_name, type, member, low, high) \
    ((ArchiveField){.name = (field_name),                                      \
                    .offset = offsetof(type, member),                          \
                    .size = sizeof(((type *)NULL)->member),                    \
                    .min = (low),                                              \
                    .max = (high),                                             \
                    .since_version = (version),                                \
                    .default_value = (older_value)})

/* A member of `type` that every version stores. */
#define FIELD(field_name, type, member, low, high) \
    FIELD_SINCE(ARCHIVE_FIRST_VERSION, low, field_name, type, member, low, high)

/*
 * How to store an array of structs, one to a row. A table exists since its oldest field does, so
 * a table or list that is new in a version is one whose fields are all FIELD_SINCE that version.
 */
typedef struct {
    const char *name;
    size_t row_size;
    const ArchiveField *fields;
    int field_count; /* at most ARCHIVE_MAX_FIELDS */
} ArchiveTable;

#define TABLE(table_name, type, field_array)  \
    ((ArchiveTable){.name = (table_name),     \
                    .row_size = sizeof(type), \
                    .fields = (field_array),  \
                    .field_count = COUNT_OF(field_array)})

typedef enum { ARCHIVE_HASHING, ARCHIVE_WRITING, ARCHIVE_READING } ArchiveMode;

typedef struct {
    ArchiveMode mode;
    FILE *stream;         /* when writing; borrowed */
    const TextFile *text; /* when reading; borrowed */
    int line;             /* when reading, the index of the line last read */
    int version;          /* of the file */
    Hash hash;            /* of every value so far that `version` stores */
    bool failed;
    Error *error; /* describes the first fault; borrowed */
} Archive;

/* Writes the first line, "SIGNATURE VERSION". A fault in writing is an ERROR_OTHER. */
Archive archive_for_writing(FILE *stream, const char *signature, int version, Error *error);

/*
 * Reads the first line, and accepts any version up to `max_version`. A later one is an
 * ERROR_NEWER_VERSION, and every other fault in reading is an ERROR_DAMAGED.
 */
Archive archive_for_reading(const TextFile *text, const char *signature, int max_version,
                            Error *error);

/* Only gathers `hash`, of the fields that `version` stores. */
Archive archive_for_hashing(int version);

static inline bool archive_is_reading(const Archive *archive)
{
    return archive->mode == ARCHIVE_READING;
}

/* Exactly `count` rows. Only reading changes them. */
void archive_rows(Archive *archive, ArchiveTable table, void *rows, int count);

/* How many rows or texts follow: from 0 to `max`. After a fault in reading it is 0. */
void archive_count(Archive *archive, const char *name, int *count, int max);

/* A count that is stored from `version` on, and is `default_count` in older files. */
void archive_count_since(Archive *archive, int version, int default_count, const char *name,
                         int *count, int max);

/*
 * A count and its rows. Returns `rows`, or when reading a new array that the caller frees. In a
 * file that is older than the table, the list is empty.
 */
void *archive_list(Archive *archive, ArchiveTable table, void *rows, int *count, int max);

/* A string of any bytes but NUL. `capacity` counts the terminator. */
void archive_text(Archive *archive, const char *name, char *text, size_t capacity);

/* A string that is stored from `version` on, and is `default_text` in older files. */
void archive_text_since(Archive *archive, int version, const char *default_text, const char *name,
                        char *text, size_t capacity);

/* Unless `holds`, reading or writing fails with `fault`. Returns false after any fault so far. */
bool archive_require(Archive *archive, bool holds, const char *fault);

/*
 * Writes or verifies the last line. It holds the hash, which shows damage that leaves every value
 * in range. Returns false after any fault.
 */
bool archive_finish(Archive *archive);

/*
 * For salvaging a damaged file. Moves `search`, which is reading, to the next line that heads a
 * table called `name`, and makes `found` an archive without a fault that reads on from that line.
 * False if there is no such line.
 */
bool archive_find_table(Archive *search, const char *name, Archive *found);

#endif
