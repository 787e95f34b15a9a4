/* A text file as lines, and the `key = value` syntax that maps and settings share. */
#ifndef DIMHALL_BASE_TEXT_FILE_H
#define DIMHALL_BASE_TEXT_FILE_H

#include "base/file.h"

/* UTF-8 lines, without byte order mark, line endings, no-break spaces or trailing blanks. */
typedef struct {
    const char *path; /* borrowed */
    char *bytes;
    char **lines;
    int line_count;
} TextFile;

/* Fails if the file is unreadable, past `max_mib` MiB or not UTF-8. Else text_free it. */
bool text_read(TextFile *text, const char *path, int max_mib, Error *error);

/* The same for bytes that are in memory, which it takes over. `name` is for messages. */
bool text_parse(TextFile *text, FileData data, const char *name, Error *error);
void text_free(TextFile *text);

/* The place of `at`, which points into line `index` (from 0). */
FileLocation text_location(const TextFile *text, int index, const char *at);

char *text_skip_blanks(char *at);

/*
 * Cuts "key = value" in place into two trimmed strings. The key has at least one character,
 * which may itself be '='. False, changing nothing, if the line has another shape.
 */
bool text_split_setting(char *line, char **key, char **value);

/* Cuts the next blank-separated word from `*cursor` in place. NULL after the last. */
char *text_next_word(char **cursor);

/* The index of `word` in a NULL-terminated list, in any letter case, or -1. */
int text_find_word(const char *word, const char *const words[]);

/* The same, but failing with a message that lists the words. */
bool text_choose_word(const char *word, const char *const words[], int *index,
                      FileLocation location, Error *error);

/* Reads a whole string as a decimal number from `low` to `high`. */
bool text_to_int(const char *text, int low, int high, int *value);

#endif
