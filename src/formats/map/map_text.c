#include "formats/map/map_text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const map_height_grid_names[] = {
    [MAP_FLOORS] = "floors", [MAP_CEILINGS] = "ceilings", NULL};

static const char blanks[] = " \t";

int map_text_find_signature(const TextFile *file, const char *signature)
{
    const size_t size = strlen(signature);

    for (int i = 0; i < file->line_count; i++) {
        const char *line = text_skip_blanks(file->lines[i]);

        if (strcspn(line, blanks) == size && strncasecmp(line, signature, size) == 0)
            return i;
    }
    return MAP_NO_LINE;
}

static MapLine parse_signature(char *text)
{
    MapLine line = {.kind = MAP_LINE_SIGNATURE, .key = text_skip_blanks(text)};

    line.value = text_skip_blanks(line.key + strcspn(line.key, blanks));
    text_cut_comment(line.value, false);
    return line;
}

bool map_text_check_version(const TextFile *file, int line, const char *signature, int max_version,
                            Error *error)
{
    const char *number = parse_signature(file->lines[line]).value;
    const FileLocation location = text_location(file, line, number);
    int version = 0;

    if (!text_to_int(number, 1, INT32_MAX, &version))
        return error_at(error, location, "expected a version, as in '%s %d'", signature,
                        max_version);
    if (version > max_version)
        return error_at(error, location, "%s version %d needs a newer dimhall; this one reads %d",
                        strchr(signature, '-') + 1, version, max_version);
    return true;
}

/* True if a line is only the word, and perhaps a comment. */
static bool is_heading(char *line, const char *word)
{
    line = text_skip_blanks(line);
    return strncasecmp(line, word, strlen(word)) == 0 &&
           text_length_before_comment(line, false) == strlen(word);
}

static int find_grid_line(const TextFile *text)
{
    for (int i = 0; i < text->line_count; i++) {
        if (is_heading(text->lines[i], "grid"))
            return i;
    }
    return MAP_NO_LINE;
}

int map_text_find_heading(char *line)
{
    for (int grid = 0; grid < MAP_HEIGHT_GRIDS; grid++) {
        if (is_heading(line, map_height_grid_names[grid]))
            return grid;
    }
    return -1;
}

bool map_text_has_header(const TextFile *file)
{
    return map_text_find_signature(file, MAP_SIGNATURE) != MAP_NO_LINE ||
           find_grid_line(file) != MAP_NO_LINE;
}

/* '#' starts a comment, unless it is being given a meaning. */
static bool is_comment(char *line)
{
    return line[0] == '#' && *text_skip_blanks(line + 1) != '=';
}

/* A note is prose from after its first word and one blank. */
static void cut_legend_comment(char *value)
{
    static const char note[] = "note";
    const size_t length = strcspn(value, blanks);

    if (length == strlen(note) && strncasecmp(value, note, length) == 0)
        text_cut_comment(value + length + (value[length] != '\0'), true);
    else
        text_cut_comment(value, false);
}

MapLine map_text_parse_line(char *text, const char *const prose[])
{
    MapLine line = {.kind = MAP_LINE_MALFORMED, .key = text_skip_blanks(text)};
    wchar_t symbols[3]; /* enough to tell one character from several */

    if (*line.key == '\0' || is_comment(line.key))
        return (MapLine){.kind = MAP_LINE_REMARK};
    if (!text_split_setting(text, &line.key, &line.value))
        return line;

    /* A key of one character begins a line of the legend. The space is written as a word. */
    const char *spelling = strcasecmp(line.key, "space") == 0 ? " " : line.key;
    if (utf8_decode(spelling, symbols, COUNT_OF(symbols)) > 1) {
        line.kind = MAP_LINE_SETTING;
        text_cut_comment(line.value, text_find_word(line.key, prose) >= 0);
    } else {
        line.kind = MAP_LINE_LEGEND;
        line.symbol = symbols[0];
        cut_legend_comment(line.value);
    }
    return line;
}

MapText map_text_parse(const TextFile *file)
{
    static const char *const prose[] = {"name", "story", "goal", NULL};
    MapText text = {.file = file,
                    .signature_line = map_text_find_signature(file, MAP_SIGNATURE),
                    .grid_line = find_grid_line(file)};

    if (text.grid_line < text.signature_line)
        text.grid_line = MAP_NO_LINE;
    text.header_count = int_max(text.grid_line, text.signature_line + 1);
    text.header = NEW(MapLine, text.header_count);
    for (int i = int_max(text.signature_line, 0); i < text.header_count; i++)
        text.header[i] = i == text.signature_line ? parse_signature(file->lines[i])
                                                  : map_text_parse_line(file->lines[i], prose);
    text.is_old = text.signature_line != MAP_NO_LINE &&
                  text_to_int(text.header[text.signature_line].value, 1, 2, &(int){0});
    text.grid_end = text.is_old ? file->line_count : text.header_count;
    while (text.grid_end < file->line_count &&
           map_text_find_heading(file->lines[text.grid_end]) < 0)
        text.grid_end++;
    return text;
}

void map_text_free(MapText *text)
{
    free(text->header);
    *text = (MapText){0};
}

int map_text_find_setting(const MapText *text, const char *name)
{
    for (int i = 0; i < text->header_count; i++) {
        if (text->header[i].kind == MAP_LINE_SETTING && strcasecmp(text->header[i].key, name) == 0)
            return i;
    }
    return MAP_NO_LINE;
}

/* One character to a tile. */
bool map_text_read_row(MapRows *rows, const TextFile *text, int index, Faults *faults)
{
    MapCell cell = {.line = index + 1};

    if (!map_rows_begin_row(rows, cell.line, faults))
        return false;
    for (const char *at = text->lines[index]; *at != '\0';) {
        at += utf8_read(at, &cell.symbol);
        cell.column++;
        if (cell.symbol == L'\t') {
            if (!map_rows_refuse_tab((FileLocation){text->path, cell.line, cell.column}, faults))
                return false;
            faults->has_stand_ins = true;
            cell.symbol = L' ';
        }
        if (!map_rows_add_cell(rows, cell, faults))
            return false;
    }
    return true;
}

/* Every line of the grid is a row, unless it is blank. */
bool map_text_read_rows(const MapText *text, MapRows *rows, Faults *faults)
{
    const TextFile *file = text->file;

    for (int line = text->grid_line + 1; line < text->grid_end; line++) {
        if (file->lines[line][0] != '\0' && !map_text_read_row(rows, file, line, faults))
            return false;
    }
    return map_rows_require_any(rows, (FileLocation){file->path, text->grid_line + 1, 1}, faults);
}

void map_text_protect_prose(char *prose)
{
    char *out = prose;

    for (const char *at = text_skip_blanks(prose); *at != '\0';) {
        const size_t length = strcspn(at, blanks);
        const char *next = at + length + strspn(at + length, blanks);
        const bool is_before_hash = *next == '#' && strcspn(next, blanks) == 1;
        const size_t kept = is_before_hash || *next == '\0' ? length : (size_t)(next - at);

        out = (char *)memmove(out, at, kept) + kept;
        if (is_before_hash)
            *out++ = ' ';
        at = next;
    }
    *out = '\0';
}
