#include "editor/header_text.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "base/utf8.h"
#include "level/map/map_header.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char signature[] = "dimhall-map";
static const char *const prose_settings[] = {"name", "story", NULL};

static const char *next_line(const char *line)
{
    line += strcspn(line, "\r\n");
    if (line[0] == '\r' && line[1] == '\n')
        return line + 2;
    return line + (*line != '\0');
}

/* As the reader of maps sees it, but cut to fit. */
static void copy_line(const char *at, char line[HEADER_LINE_CAPACITY])
{
    FileData data = {.bytes = NEW(char, HEADER_LINE_CAPACITY)};
    TextFile text;
    Error ignored;

    string_append(data.bytes, HEADER_LINE_CAPACITY, "%.*s", (int)strcspn(at, "\r\n"), at);
    data.size = strlen(data.bytes);
    line[0] = '\0';
    if (text_parse(&text, data, "", &ignored)) {
        string_append(line, HEADER_LINE_CAPACITY, "%s", text_skip_blanks(text.lines[0]));
        text_free(&text);
    }
}

HeaderText header_text_find(const char *bytes)
{
    char line[HEADER_LINE_CAPACITY];

    for (const char *at = bytes; *at != '\0'; at = next_line(at)) {
        copy_line(at, line);
        if (strcasecmp(line, "grid") == 0 && *next_line(at) != '\0') {
            const size_t size = (size_t)(next_line(at) - bytes);

            return (HeaderText){.bytes = memcpy(NEW(char, size + 1), bytes, size)};
        }
    }
    return (HeaderText){0};
}

HeaderText header_text_copy(const HeaderText *header)
{
    const size_t size = strlen(header->bytes) + 1;

    return (HeaderText){.bytes = memcpy(NEW(char, size), header->bytes, size)};
}

const char *header_text_newline(const HeaderText *header)
{
    const char *end = header->bytes + strcspn(header->bytes, "\r\n");

    if (end[0] != '\r')
        return "\n";
    return end[1] == '\n' ? "\r\n" : "\r";
}

int header_text_line_count(const HeaderText *header)
{
    int count = 0;

    for (const char *at = header->bytes; *at != '\0'; at = next_line(at))
        count++;
    return count;
}

static const char *find_line(const HeaderText *header, int index)
{
    const char *at = header->bytes;

    for (int i = 0; i < index; i++)
        at = next_line(at);
    return at;
}

void header_text_line(const HeaderText *header, int index, char line[HEADER_LINE_CAPACITY])
{
    copy_line(find_line(header, index), line);
}

/* -1 if it has none. */
static int find_signature(const HeaderText *header)
{
    char line[HEADER_LINE_CAPACITY];
    int index = 0;

    for (const char *at = header->bytes; *at != '\0'; at = next_line(at), index++) {
        copy_line(at, line);
        if (strcspn(line, " \t") == strlen(signature) &&
            strncasecmp(line, signature, strlen(signature)) == 0)
            return index;
    }
    return -1;
}

static bool read_entry(const char *at, HeaderEntry *entry)
{
    char line[HEADER_LINE_CAPACITY];
    char *key = NULL;
    char *value = NULL;

    copy_line(at, line);
    if ((line[0] == '#' && *text_skip_blanks(line + 1) != '=') ||
        !text_split_setting(line, &key, &value))
        return false;

    const bool is_prose =
        text_find_word(key, prose_settings) >= 0 ||
        strncasecmp(value, meaning_names[MEANS_NOTE], strlen(meaning_names[MEANS_NOTE])) == 0;
    char *comment = value + text_length_before_comment(value, is_prose);
    snprintf(entry->comment, sizeof entry->comment, "%s", comment);
    *comment = '\0';
    snprintf(entry->key, sizeof entry->key, "%s", key);
    snprintf(entry->value, sizeof entry->value, "%s", value);
    return true;
}

bool header_text_next_entry(const HeaderText *header, HeaderEntry *entry)
{
    /* Whatever stands above the signature is a title. */
    if (entry->next == 0) {
        entry->index = find_signature(header);
        entry->next = (size_t)(find_line(header, entry->index + 1) - header->bytes);
    }
    while (header->bytes[entry->next] != '\0') {
        const char *at = header->bytes + entry->next;

        entry->index++;
        entry->next = (size_t)(next_line(at) - header->bytes);
        if (read_entry(at, entry))
            return true;
    }
    return false;
}

bool header_text_find_setting(const HeaderText *header, const char *name, HeaderEntry *entry)
{
    *entry = (HeaderEntry){0};
    while (header_text_next_entry(header, entry)) {
        if (strcasecmp(entry->key, name) == 0)
            return true;
    }
    entry->value[0] = '\0';
    entry->comment[0] = '\0';
    return false;
}

/* Puts `line`, unless it is NULL, in the place of the lines from `first` up to `end`. */
static void splice(HeaderText *header, int first, int end, const char *line)
{
    const char *rest = find_line(header, end);
    const int kept = (int)(find_line(header, first) - header->bytes);
    const size_t capacity =
        strlen(header->bytes) + (line != NULL ? strlen(line) : 0) + sizeof "\r\n";
    char *bytes = NEW(char, capacity);

    snprintf(bytes, capacity, "%.*s%s%s%s", kept, header->bytes, line != NULL ? line : "",
             line != NULL ? header_text_newline(header) : "", rest);
    free(header->bytes);
    header->bytes = bytes;
}

void header_text_replace_line(HeaderText *header, int index, const char *line)
{
    splice(header, index, index + 1, line);
}

/* What is added may be unknown to an older version, which should say so and not misread it. */
static void raise_version(HeaderText *header)
{
    const int index = find_signature(header);
    char line[HEADER_LINE_CAPACITY];

    if (index < 0)
        return;
    header_text_line(header, index, line);

    const char *number = text_skip_blanks(line + strlen(signature));
    char *digit = strchr(strstr(find_line(header, index), "-"), '1');
    if (strcspn(number, " \t") == 1 && number[0] == '1' && digit != NULL)
        *digit = (char)('0' + MAP_VERSION);
}

/* The line after the last setting, or after the last entry of any kind. */
static int find_end_of_entries(const HeaderText *header, bool only_settings)
{
    HeaderEntry entry = {0};
    int end = find_signature(header) + 1;

    while (header_text_next_entry(header, &entry)) {
        const bool is_setting = utf8_length(entry.key, strlen(entry.key)) > 1;

        if (is_setting || !only_settings)
            end = entry.index + 1;
    }
    return end > 0 ? end : header_text_line_count(header) - 1;
}

void header_text_add_line(HeaderText *header, const char *line)
{
    const int end = find_end_of_entries(header, false);

    splice(header, end, end, line);
    raise_version(header);
}

void header_text_set_setting(HeaderText *header, const char *name, const char *value)
{
    char line[HEADER_LINE_CAPACITY] = "";
    HeaderEntry entry;
    const bool is_given = header_text_find_setting(header, name, &entry);
    const int first = is_given ? entry.index : find_end_of_entries(header, true);

    if (strcmp(entry.value, value) == 0)
        return;
    string_append(line, sizeof line, "%s = %s%s", name, value, entry.comment);
    splice(header, first, first + is_given, value[0] != '\0' ? line : NULL);
    raise_version(header);
}
