#include "base/text_file.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "base/utf8.h"

#include <assert.h>
#include <stdlib.h>
#include <strings.h>

static const char blanks[] = " \t";
static const char byte_order_mark[] = "\xEF\xBB\xBF";

static void trim_end(const char *start, char *end)
{
    while (end > start && strchr(blanks, end[-1]) != NULL)
        end--;
    *end = '\0';
}

/* Text copied from a web page has no-break spaces, which nobody can see. */
static void normalise_spaces(char *line)
{
    static const char no_break_space[] = "\xC2\xA0";
    char *out = line;

    for (const char *at = line; *at != '\0'; out++) {
        if (text_has_prefix(at, no_break_space)) {
            *out = ' ';
            at += strlen(no_break_space);
        } else {
            *out = *at;
            at++;
        }
    }
    trim_end(line, out);
}

/* Ends the line at LF, CRLF or CR. Returns the next line, or NULL after the last. */
static char *cut_line(char *line)
{
    char *end = line + strcspn(line, "\r\n");

    if (*end == '\0')
        return NULL;

    const bool is_crlf = end[0] == '\r' && end[1] == '\n';
    *end = '\0';
    return end + (is_crlf ? 2 : 1);
}

static void split_lines(TextFile *text)
{
    char *line = text->bytes;

    if (text_has_prefix(line, byte_order_mark))
        line += strlen(byte_order_mark);
    for (; line != NULL; line = cut_line(line))
        APPEND(text->lines, text->line_count, line);
}

bool text_read(TextFile *text, const char *path, int max_mib, Error *error)
{
    FileData data;

    if (!file_read(&data, path, max_mib, error))
        return false;
    return text_parse(text, data, path, error);
}

bool text_parse(TextFile *text, FileData data, const char *name, Error *error)
{
    /* Cut at the first fault, which then lies at the end of the last line. */
    const size_t valid = utf8_valid_prefix(data.bytes);
    data.bytes[valid] = '\0';
    *text = (TextFile){.path = name, .bytes = data.bytes, .size = data.size};
    split_lines(text);

    if (valid < data.size) {
        error_at(error, text_location(text, text->line_count - 1, data.bytes + valid),
                 "not UTF-8 text; if this is a text file, save it as UTF-8");
        error->kind = ERROR_DAMAGED;
        text_free(text);
        return false;
    }
    for (int i = 0; i < text->line_count; i++)
        normalise_spaces(text->lines[i]);
    return true;
}

bool text_parse_copy(TextFile *text, const char *bytes, size_t size, const char *name, Error *error)
{
    return text_parse(text, file_data_copy(bytes, size), name, error);
}

size_t text_line_offset(const TextFile *text, int index)
{
    return index < text->line_count ? (size_t)(text->lines[index] - text->bytes) : text->size;
}

/* A no-break space has become a shorter character, so characters are counted and not bytes. */
size_t text_offset(const TextFile *text, const char *original, int index, const char *at)
{
    size_t offset = text_line_offset(text, index);
    wchar_t ignored = 0;

    for (int column = text_location(text, index, at).column; column > 1; column--)
        offset += (size_t)utf8_read(original + offset, &ignored);
    return offset;
}

void text_free(TextFile *text)
{
    free(text->lines);
    free(text->bytes);
    *text = (TextFile){0};
}

bool text_is_blank(const TextFile *text)
{
    for (int i = 0; i < text->line_count; i++) {
        if (text->lines[i][0] != '\0')
            return false;
    }
    return true;
}

FileLocation text_location(const TextFile *text, int index, const char *at)
{
    assert(index >= 0 && index < text->line_count);

    const char *line = text->lines[index];
    return (FileLocation){text->path, index + 1, utf8_length(line, (size_t)(at - line)) + 1};
}

char *text_skip_blanks(char *at)
{
    return at + strspn(at, blanks);
}

bool text_split_setting(char *line, char **key, char **value)
{
    char *start = text_skip_blanks(line);
    char *equals = *start != '\0' ? strchr(start + 1, '=') : NULL;

    if (equals == NULL)
        return false;
    *key = start;
    *value = text_skip_blanks(equals + 1);
    trim_end(start, equals);
    return true;
}

size_t text_length_before_comment(const char *text, bool is_prose)
{
    const char *at = text;

    while (*at != '\0') {
        const size_t gap = strspn(at, blanks);
        const char *word = at + gap;
        const size_t length = strcspn(word, blanks);
        const bool is_set_off = !is_prose || gap > 1 || *at == '\t';

        if (length == 1 && *word == '#' && is_set_off)
            break;
        at = word + length;
    }
    return (size_t)(at - text);
}

void text_cut_comment(char *text, bool is_prose)
{
    text[text_length_before_comment(text, is_prose)] = '\0';
}

char *text_next_word(char **cursor)
{
    char *word = text_skip_blanks(*cursor);
    char *end = word + strcspn(word, blanks);

    if (*word == '\0')
        return NULL;
    *cursor = *end != '\0' ? end + 1 : end;
    *end = '\0';
    return word;
}

int text_find_word(const char *word, const char *const words[])
{
    for (int i = 0; words[i] != NULL; i++) {
        if (strcasecmp(word, words[i]) == 0)
            return i;
    }
    return -1;
}

void text_list_words(const char *const words[], char list[ERROR_CAPACITY])
{
    list[0] = '\0';
    for (int i = 0; words[i] != NULL; i++) {
        const char *separator = words[i + 1] != NULL ? ", " : " or ";

        string_append(list, ERROR_CAPACITY, "%s%s", i > 0 ? separator : "", words[i]);
    }
}

bool text_choose_word(const char *word, const char *const words[], int *index,
                      FileLocation location, Error *error)
{
    char choices[ERROR_CAPACITY];

    *index = text_find_word(word, words);
    if (*index >= 0)
        return true;
    text_list_words(words, choices);
    return error_at(error, location, "expected %s, not '%s'", choices, word);
}

bool text_to_int(const char *text, int min, int max, int *value)
{
    enum { DECIMAL = 10 };
    char *end = NULL;
    const long long number = strtoll(text, &end, DECIMAL);

    if (end == text || *end != '\0' || number < min || number > max)
        return false;
    *value = (int)number;
    return true;
}
