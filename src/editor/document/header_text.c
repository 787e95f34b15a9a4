#include "editor/document/header_text.h"

#include "base/fatal.h"

#include <stdlib.h>
#include <string.h>

void header_text_parse(const HeaderText *header, ParsedHeader *parsed)
{
    Error error;

    if (!text_parse_copy(&parsed->file, header->bytes, strlen(header->bytes), "header", &error))
        fatal_exit(error.text);
    parsed->text = map_text_parse(&parsed->file);
}

void header_text_free_parsed(ParsedHeader *parsed)
{
    map_text_free(&parsed->text);
    text_free(&parsed->file);
}

HeaderText header_text_copy(const HeaderText *header)
{
    return (HeaderText){file_data_copy(header->bytes, strlen(header->bytes)).bytes};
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
    ParsedHeader parsed;

    header_text_parse(header, &parsed);

    const int count = parsed.text.grid_line + 1;
    header_text_free_parsed(&parsed);
    return count;
}

/* The bytes from `start` up to `end`. */
typedef struct {
    size_t start, end;
} ByteRange;

/* The range includes the line's ending. */
static ByteRange range_of_line(const HeaderText *header, int index)
{
    ParsedHeader parsed;

    header_text_parse(header, &parsed);

    const ByteRange range = {text_line_offset(&parsed.file, index),
                             text_line_offset(&parsed.file, index + 1)};
    header_text_free_parsed(&parsed);
    return range;
}

static ByteRange range_of_value(const HeaderText *header, const ParsedHeader *parsed, int index)
{
    const char *value = parsed->text.header[index].value;

    return (ByteRange){text_offset(&parsed->file, header->bytes, index, value),
                       text_offset(&parsed->file, header->bytes, index, value + strlen(value))};
}

char *header_text_line(const HeaderText *header, int index)
{
    const char *line = header->bytes + range_of_line(header, index).start;

    return file_data_copy(line, strcspn(line, "\r\n")).bytes;
}

char *header_text_setting(const HeaderText *header, const char *name)
{
    ParsedHeader parsed;

    header_text_parse(header, &parsed);

    const int index = map_text_find_setting(&parsed.text, name);
    const char *value = index != MAP_NO_LINE ? parsed.text.header[index].value : "";
    char *copy = file_data_copy(value, strlen(value)).bytes;
    header_text_free_parsed(&parsed);
    return copy;
}

/* Puts `parts`, which end with NULL, in the place of `range`. */
static void splice(HeaderText *header, ByteRange range, const char *const parts[])
{
    FileData joined;
    FILE *stream = file_data_open(&joined);

    fwrite(header->bytes, 1, range.start, stream);
    for (; *parts != NULL; parts++)
        fputs(*parts, stream);
    fputs(header->bytes + range.end, stream);
    file_data_close(stream);
    free(header->bytes);
    header->bytes = joined.bytes;
}

bool header_text_replace_line(HeaderText *header, int index, const char *line)
{
    HeaderText changed = header_text_copy(header);
    ByteRange range = range_of_line(header, index);

    if (line != NULL)
        range.end = range.start + strcspn(header->bytes + range.start, "\r\n");
    splice(&changed, range, (const char *const[]){line, NULL});

    const int count = header_text_line_count(&changed);
    const bool is_whole =
        count > 0 && changed.bytes[range_of_line(&changed, count - 1).end] == '\0';
    free(is_whole ? header->bytes : changed.bytes);
    if (is_whole)
        *header = changed;
    return is_whole;
}

void header_text_raise_version(HeaderText *header)
{
    static const char current[] = {'0' + MAP_VERSION, '\0'};
    ParsedHeader parsed;
    int version = 0;

    header_text_parse(header, &parsed);

    const int index = parsed.text.signature_line;
    if (index != MAP_NO_LINE &&
        text_to_int(parsed.text.header[index].value, 1, MAP_VERSION - 1, &version))
        splice(header, range_of_value(header, &parsed, index),
               (const char *const[]){current, NULL});
    header_text_free_parsed(&parsed);
}

/* Adds a line after the last that is of kind `last_kind` or of a kind before it. */
static void insert_line(HeaderText *header, MapLineKind last_kind, const char *const parts[])
{
    ParsedHeader parsed;

    header_text_parse(header, &parsed);

    int index = parsed.text.grid_line;
    for (int i = 0; i < parsed.text.grid_line; i++) {
        const MapLineKind kind = parsed.text.header[i].kind;

        if (kind != MAP_LINE_REMARK && kind <= last_kind)
            index = i + 1;
    }

    const size_t offset = text_line_offset(&parsed.file, index);
    header_text_free_parsed(&parsed);
    splice(header, (ByteRange){offset, offset}, parts);
    header_text_raise_version(header);
}

void header_text_add_line(HeaderText *header, const char *line)
{
    insert_line(header, MAP_LINE_LEGEND,
                (const char *const[]){line, header_text_newline(header), NULL});
}

void header_text_set_setting(HeaderText *header, const char *name, const char *value)
{
    ParsedHeader parsed;

    header_text_parse(header, &parsed);

    const int index = map_text_find_setting(&parsed.text, name);
    const char *old = index != MAP_NO_LINE ? parsed.text.header[index].value : "";
    const bool is_changed = strcmp(old, value) != 0;
    if (is_changed && index == MAP_NO_LINE) {
        insert_line(header, MAP_LINE_SETTING,
                    (const char *const[]){name, " = ", value, header_text_newline(header), NULL});
    } else if (is_changed && value[0] == '\0') {
        header_text_replace_line(header, index, NULL);
    } else if (is_changed) {
        const ByteRange range = range_of_value(header, &parsed, index);
        const char *gap = header->bytes[range.end] == '#' ? "  " : "";

        splice(header, range, (const char *const[]){value, gap, NULL});
    }
    header_text_free_parsed(&parsed);
}
