/* A text file as lines, and the `key = value` syntax that maps and settings share. */
#ifndef DIMHALL_BASE_TEXT_FILE_H
#define DIMHALL_BASE_TEXT_FILE_H

#include "base/file.h"

#include <string.h>

/* UTF-8 lines, without byte order mark, line endings, no-break spaces or trailing blanks. */
typedef struct {
    const char *path; /* borrowed */
    char *bytes;
    size_t size;    /* of the bytes that it was made from */
    char **lines;   /* each begins in `bytes` at the offset that it had in those */
    int line_count; /* at least 1: an empty file has one empty line */
} TextFile;

/*
 * On success the caller must text_free it. A file that is past `max_mib` MiB or is not UTF-8 is an
 * ERROR_DAMAGED, and one that cannot be read an ERROR_OTHER.
 */
bool text_read(TextFile *text, const char *path, int max_mib, Error *error);

/*
 * Makes a TextFile of bytes in memory, which it takes over even if it fails. `name` stands for the
 * path in messages. Bytes that are not UTF-8 are an ERROR_DAMAGED.
 */
bool text_parse(TextFile *text, FileData data, const char *name, Error *error);

/* As text_parse, for bytes that it leaves alone. They need no terminator. */
bool text_parse_copy(TextFile *text, const char *bytes, size_t size, const char *name,
                     Error *error);

void text_free(TextFile *text);

/* Where a line began in the bytes that the text was made from; past the last line, their size. */
size_t text_line_offset(const TextFile *text, int index);

/* The same for `at`, which points into line `index`. `original` is those bytes. */
size_t text_offset(const TextFile *text, const char *original, int index, const char *at);

/* True if the file has nothing but blanks and line endings. */
bool text_is_blank(const TextFile *text);

/* The location of `at`, which points into line `index` (from 0). */
FileLocation text_location(const TextFile *text, int index, const char *at);

static inline bool text_has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The first character from `at` on that is not a space or a tab. */
char *text_skip_blanks(char *at);

/*
 * Cuts "key = value" in place into two trimmed strings. The key has at least one character,
 * which may itself be '='. False, changing nothing, if the line has another shape.
 */
bool text_split_setting(char *line, char **key, char **value);

/*
 * The length of `text` without a comment at its end and the blanks before that. A comment begins at
 * a # that is a word by itself. Prose may have such a word, so there it must follow two spaces or a
 * tab.
 */
size_t text_length_before_comment(const char *text, bool is_prose);

/* Cuts `text` in place to the length that text_length_before_comment gives. */
void text_cut_comment(char *text, bool is_prose);

/* Cuts the next blank-separated word from `*cursor` in place. NULL after the last. */
char *text_next_word(char **cursor);

/* The index of `word` in a NULL-terminated list, in any letter case, or -1. */
int text_find_word(const char *word, const char *const words[]);

/* Writes a NULL-terminated list as "a, b or c". */
void text_list_words(const char *const words[], char list[ERROR_CAPACITY]);

/* Sets `*index` as text_find_word does. If `word` is none of `words`, the error lists them. */
bool text_choose_word(const char *word, const char *const words[], int *index,
                      FileLocation location, Error *error);

/* Reads a whole string as a decimal number from `min` to `max`. False if it is not one. */
bool text_to_int(const char *text, int min, int max, int *value);

#endif
