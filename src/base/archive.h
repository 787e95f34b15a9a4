/*
 * Tables of whole numbers as checked text. One description of some state, made of calls to this
 * module, serves to write it, to read it back and to hash it, so the three cannot disagree.
 * After the first fault every call does nothing, so a description needs few checks of its own.
 */
#ifndef DIMHALL_BASE_ARCHIVE_H
#define DIMHALL_BASE_ARCHIVE_H

#include "base/hash.h"
#include "base/text_file.h"

#include <stdio.h>

/* An integer, enum or bool in a struct. Reading refuses a value outside its range. */
typedef struct {
    const char *name;
    size_t offset, size;
    int64_t low, high;
} ArchiveField;

#define FIELD(name, type, client, low, high) \
    ((ArchiveField){name, offsetof(type, client), sizeof(((type *)NULL)->client), low, high})

typedef struct {
    const char *name;
    size_t row_size;
    const ArchiveField *fields;
    int field_count;
} ArchiveTable;

#define TABLE(name, type, fields) ((ArchiveTable){name, sizeof(type), fields, COUNT_OF(fields)})

typedef struct {
    FILE *stream;         /* when writing; borrowed */
    const TextFile *text; /* when reading; borrowed, and cut up */
    int line;             /* the index of the one last read */
    int version;
    Hash hash; /* of every value so far */
    bool failed;
    Error *error;
} Archive;

/* The first line is `signature` and `version`. Reading accepts any version up to that. */
Archive archive_for_writing(FILE *stream, const char *signature, int version);
Archive archive_for_reading(const TextFile *text, const char *signature, int version, Error *error);
Archive archive_for_hashing(void);

static inline bool archive_is_reading(const Archive *archive)
{
    return archive->text != NULL;
}

/* Exactly `count` rows. */
void archive_rows(Archive *archive, ArchiveTable table, void *rows, int count);

/* How many rows or texts follow: from 0 to `max`. After a fault in reading it is 0. */
void archive_count(Archive *archive, const char *name, int *count, int max);

/* A count and its rows. Returns `rows`, or when reading a new array that the caller frees. */
void *archive_list(Archive *archive, ArchiveTable table, void *rows, int *count, int max);

/* Any bytes but NUL. `capacity` counts the terminator. */
void archive_text(Archive *archive, const char *name, char *text, size_t capacity);

/* When reading, fails with `fault` unless `sound`. Returns whether all is still well. */
bool archive_require(Archive *archive, bool sound, const char *fault);

/* The last line holds the hash, which shows damage that leaves every value in range. */
bool archive_finish(Archive *archive);

#endif
