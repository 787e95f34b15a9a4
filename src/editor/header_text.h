/* A map's header as its author wrote it, changed a line at a time so that all the rest stays. */
#ifndef DIMHALL_EDITOR_HEADER_TEXT_H
#define DIMHALL_EDITOR_HEADER_TEXT_H

#include "base/text_file.h"

enum { HEADER_LINE_CAPACITY = 1024 };

/* Lines count from 0. The last is the line "grid". */
typedef struct {
    char *bytes; /* owned; every line has its ending */
} HeaderText;

/* The header that `bytes` begins with, which are UTF-8. Its `bytes` are NULL if there is none. */
HeaderText header_text_find(const char *bytes);

HeaderText header_text_copy(const HeaderText *header);

/* The ending of its lines. */
const char *header_text_newline(const HeaderText *header);

int header_text_line_count(const HeaderText *header);

/* Without its ending, and cut to fit. */
void header_text_line(const HeaderText *header, int index, char line[HEADER_LINE_CAPACITY]);

/* One line that has the form `key = value`. */
typedef struct {
    int index;
    char key[HEADER_LINE_CAPACITY];
    char value[HEADER_LINE_CAPACITY]; /* without any comment */
    char comment[HEADER_LINE_CAPACITY];
    size_t next; /* the offset of the line after it */
} HeaderEntry;

/* Moves to the next entry, or from a zeroed one to the first. False after the last. */
bool header_text_next_entry(const HeaderText *header, HeaderEntry *entry);

/* The entry for a setting. False, with an empty value, if it is not given. */
bool header_text_find_setting(const HeaderText *header, const char *name, HeaderEntry *entry);

/* An empty `value` removes the setting. */
void header_text_set_setting(HeaderText *header, const char *name, const char *value);

/* NULL removes the line. */
void header_text_replace_line(HeaderText *header, int index, const char *line);

/* Adds a line after the last entry. */
void header_text_add_line(HeaderText *header, const char *line);

#endif
