/* A struct as one line of tab-separated `name=value` fields, for logs that people also edit. */
#ifndef DIMHALL_BASE_FIELD_LINE_H
#define DIMHALL_BASE_FIELD_LINE_H

#include "base/error.h"

#include <stdio.h>

enum { FIELD_LINE_CAPACITY = 8192, FIELD_LINE_MAX_FIELDS = 32 };

typedef enum {
    LINE_FIELD_TEXT,   /* a char array; always printable when written or read */
    LINE_FIELD_NUMBER, /* a bool, an int or an int64_t, from 0 to `max` */
    LINE_FIELD_ID,     /* an int64_t that is not negative, in hexadecimal */
    LINE_FIELD_WORD,   /* an enum, as one of `words` */
} LineFieldKind;

typedef struct {
    const char *name;
    size_t offset, size;
    int64_t max;
    const char *const *words; /* ends with NULL */
    LineFieldKind kind;
    bool is_required; /* any other field is left out while it is zero or empty */
} LineField;

/* Begins the initialiser of a LineField that stores a member of `type`. */
#define LINE_FIELD(field_name, field_kind, type, member)                          \
    .name = (field_name), .kind = (field_kind), .offset = offsetof(type, member), \
    .size = sizeof(((type *)NULL)->member)

typedef struct {
    const LineField *fields;
    int field_count; /* at most FIELD_LINE_MAX_FIELDS */
} LineFormat;

/* Writes the line, with its newline. */
void field_line_format(LineFormat format, const void *record, char line[FIELD_LINE_CAPACITY]);

/*
 * Sets the members that `line` has fields for, in any order and letter case, and cuts the line up
 * as it does. Unknown fields are ignored. False if a value is wrong or a required field is missing.
 */
bool field_line_parse(LineFormat format, char *line, void *record);

/* Adds the unknown fields of `old_line` to a line from field_line_format. */
void field_line_add_unknown(LineFormat format, const char *old_line,
                            char line[FIELD_LINE_CAPACITY]);

/* Removes the line's ending, and any byte order mark. */
void field_line_trim(char *line);

/*
 * Reads the next line, and trims it. One that is too long, or has a NUL or a lone CR in it,
 * is read as "?", which never parses. False at the end of the file.
 */
bool field_line_read(FILE *stream, char line[FIELD_LINE_CAPACITY]);

/* For a file of one line. False if it is missing, or as from field_line_parse. */
bool field_line_read_file(LineFormat format, const char *path, void *record);

/* Replaces the file as safe_file_write does. */
bool field_line_write_file(LineFormat format, const char *path, const void *record, Error *error);

#endif
