#include "editor/document/document.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "base/utf8.h"
#include "editor/catalogue.h"

#include <stdio.h>
#include <string.h>

/* By default these mean one thing or another according to what else the grid has. */
static const wchar_t fickle_symbols[] = L"@Ww*";

static bool is_common(wchar_t symbol)
{
    return symbol > 0 && symbol < DOCUMENT_COMMON_SYMBOLS;
}

const SymbolEntry *document_entry(const Document *document, wchar_t symbol)
{
    if (is_common(symbol)) {
        const int number = document->common_entries[symbol];

        return number > 0 ? &document->entries[number - 1] : NULL;
    }
    for (int i = 0; i < document->entry_count; i++) {
        if (document->entries[i].symbol == symbol)
            return &document->entries[i];
    }
    return NULL;
}

static SymbolEntry make_entry(wchar_t symbol, const char *text, int line)
{
    const Thing thing = thing_from(text);

    return (SymbolEntry){
        .symbol = symbol, .thing = thing, .meaning = thing_meaning(&thing), .line = line};
}

static void add_entry(Document *document, SymbolEntry entry)
{
    if (document_entry(document, entry.symbol) != NULL ||
        document->entry_count > LEGEND_MAX_ENTRIES)
        return;
    APPEND(document->entries, document->entry_count, entry);
    if (is_common(entry.symbol))
        document->common_entries[entry.symbol] = document->entry_count;
}

static void add_default_entry(Document *document, wchar_t symbol)
{
    const DefaultEntry *entry = default_legend_find(symbol, &document->counts);
    char text[THING_CAPACITY] = "";

    if (entry == NULL)
        return;
    string_append(text, sizeof text, "%s %s", meaning_names[entry->meaning],
                  entry->art != NULL ? entry->art : "");
    if (entry->has_facing)
        string_append(text, sizeof text, " facing=%s", compass_names[entry->facing]);
    if (entry->light != RGB_BLACK)
        string_append(text, sizeof text, " light=#%06X", (unsigned)entry->light);
    add_entry(document, make_entry(symbol, text, -1));
}

void document_refresh(Document *document)
{
    const MapContents *map = &document->map;
    ParsedHeader parsed;

    free(document->entries);
    document->entries = NULL;
    document->entry_count = 0;
    memset(document->common_entries, 0, sizeof document->common_entries);
    header_text_parse(&map->header, &parsed);
    for (int i = 0; i < parsed.text.header_count; i++) {
        const MapLine *line = &parsed.text.header[i];

        if (line->kind == MAP_LINE_LEGEND)
            add_entry(document, make_entry(line->symbol, line->value, i));
    }
    for (int i = 0; i < document->shared_count; i++)
        add_entry(document, document->shared[i]);
    header_text_free_parsed(&parsed);
    for (int i = 0; i < map->width * map->height; i++) {
        const bool is_repeat = i > 0 && map->cells[i].symbol == map->cells[i - 1].symbol;

        if (!is_repeat && document_entry(document, map->cells[i].symbol) == NULL)
            add_default_entry(document, map->cells[i].symbol);
    }
}

void document_share_legend(Document *document, const Episode *episode)
{
    free(document->shared);
    document->shared = NULL;
    document->shared_count = 0;
    for (int i = 0; i < episode->line_count; i++) {
        const EpisodeLine *line = &episode->lines[i];

        if (line->kind != EPISODE_LEGEND)
            continue;
        APPEND(document->shared, document->shared_count, make_entry(line->symbol, line->value, -1));
        document->shared[document->shared_count - 1].is_shared = true;
    }
    document_refresh(document);
}

/* A symbol that is too large to keep is no height, and neither is the one that stands for it. */
static uint16_t source_height(const DocumentSource *source, HeightGrid grid, TileCoord coord)
{
    const wchar_t symbol = map_heights_symbol(&source->heights, grid, coord);

    if (symbol == MAP_USUAL_HEIGHT)
        return 0;
    return symbol <= UINT16_MAX ? (uint16_t)symbol : L'?';
}

static void take_rows(Document *document, const MapRows *rows)
{
    MapContents *map = &document->map;

    document->source.row_count = rows->count;
    document->source.width = rows->width;
    document->source.row_lines = NEW(int, rows->count);
    for (int y = 0; y < rows->count; y++)
        document->source.row_lines[y] = rows->rows[y].line - 1;
    map->width = rows->width;
    map->height = rows->count;
    map->cells = NEW(DocumentCell, map->width * map->height);
    for (int i = 0; i < map->width * map->height; i++) {
        const TileCoord coord = tile_rect_coord(document_bounds(document), i);
        const wchar_t symbol = map_rows_symbol(rows, coord);

        map->cells[i].symbol = symbol;
        for (HeightGrid grid = 0; grid < MAP_HEIGHT_GRIDS; grid++)
            map->cells[i].heights[grid] = source_height(&document->source, grid, coord);
        if (symbol < ASCII_COUNT)
            document->counts.count[symbol]++;
    }
}

static bool read_parts(Document *document, const MapText *text, Error *error)
{
    const TextFile *file = text->file;
    MapRows rows = {.path = file->path};
    Faults faults = {.first = error};

    if (text->grid_line == MAP_NO_LINE)
        return error_at(error, file_location_start(file->path),
                        "the header must end with the line 'grid'");
    if (map_text_read_rows(text, &rows, &faults) &&
        map_heights_read(&document->source.heights, text, &rows, &faults)) {
        document->source.grid_end = text->grid_end;
        document->source.grid_line = text->grid_line;
        document->map.header.bytes = file_data_copy(document->source.original.bytes,
                                                    text_line_offset(file, text->grid_line + 1))
                                         .bytes;
        take_rows(document, &rows);
        document_refresh(document);
    }
    map_rows_free(&rows);
    return faults.count == 0;
}

bool document_parse(Document *document, FileData text, const char *path, Error *error)
{
    DocumentSource *source = &document->source;

    *document = (Document){0};
    if (!text_parse_copy(&source->file, text.bytes, text.size, path, error))
        return false;
    source->original = file_data_copy(text.bytes, text.size);

    MapText parsed = map_text_parse(&source->file);
    const bool is_read = read_parts(document, &parsed, error);
    map_text_free(&parsed);
    source->file.path = NULL; /* which was only borrowed */
    if (!is_read)
        document_free(document);
    return is_read;
}

void document_free(Document *document)
{
    free(document->map.header.bytes);
    free(document->map.cells);
    free(document->entries);
    free(document->shared);
    free(document->source.original.bytes);
    free(document->source.row_lines);
    map_heights_free(&document->source.heights);
    text_free(&document->source.file);
    *document = (Document){0};
}

/* In the place of a HeightGrid, the map's own grid. */
enum { SYMBOL_GRID = -1 };

enum { ROW_CAPACITY = LEVEL_MAX_SIDE * UTF8_MAX_BYTES + 1 };

static void spell_row(char row[ROW_CAPACITY], const MapContents *map, int grid, int y)
{
    const DocumentCell *cells = &map->cells[y * map->width];
    char *at = row;

    for (int x = 0; x < map->width; x++) {
        const wchar_t symbol = grid == SYMBOL_GRID ? cells[x].symbol : cells[x].heights[grid];

        if (symbol < ASCII_COUNT)
            *at++ = (char)(symbol != 0 ? symbol : MAP_USUAL_HEIGHT);
        else
            at += utf8_encode((const wchar_t[]){symbol, L'\0'}, at, UTF8_MAX_BYTES + 1);
    }
    while (at > row && at[-1] == ' ')
        at--;
    *at = '\0';
}

static void put_grid(FILE *stream, const MapContents *map, int grid)
{
    char row[ROW_CAPACITY];

    for (int y = 0; y < map->height; y++) {
        spell_row(row, map, grid, y);
        fprintf(stream, "%s%s", row, header_text_newline(&map->header));
    }
}

static bool has_grid(const MapContents *map, HeightGrid grid)
{
    for (int i = 0; i < map->width * map->height; i++) {
        if (map->cells[i].heights[grid] != 0)
            return true;
    }
    return false;
}

static bool has_heights(const MapContents *map)
{
    return has_grid(map, MAP_FLOORS) || has_grid(map, MAP_CEILINGS);
}

/* Each grid of heights that says anything is written whole. */
static void put_heights(FILE *stream, const MapContents *map)
{
    for (HeightGrid grid = 0; grid < MAP_HEIGHT_GRIDS; grid++) {
        if (!has_grid(map, grid))
            continue;
        fprintf(stream, "%s%s", map_height_grid_names[grid], header_text_newline(&map->header));
        put_grid(stream, map, (int)grid);
    }
}

FileData document_format(const MapContents *map)
{
    FileData text;
    FILE *stream = file_data_open(&text);

    fputs(map->header.bytes, stream);
    put_grid(stream, map, SYMBOL_GRID);
    put_heights(stream, map);
    file_data_close(stream);
    return text;
}

static bool has_heights_of_source(const Document *document)
{
    const TileRect bounds = document_bounds(document);
    bool is_same =
        bounds.width == document->source.width && bounds.height == document->source.row_count;

    for (int i = 0; i < tile_rect_area(bounds) && is_same; i++) {
        for (HeightGrid grid = 0; grid < MAP_HEIGHT_GRIDS; grid++)
            is_same &= document->map.cells[i].heights[grid] ==
                       source_height(&document->source, grid, tile_rect_coord(bounds, i));
    }
    return is_same;
}

/* Writes the original from where line `first` began up to where line `end` did. */
static void put_lines(FILE *stream, const DocumentSource *source, int first, int end)
{
    const size_t start = text_line_offset(&source->file, first);

    fwrite(source->original.bytes + start, 1, text_line_offset(&source->file, end) - start, stream);
}

/* Writes a row that the original has, after the blank lines above it. False if it has no ending. */
static bool put_original_row(FILE *stream, const DocumentSource *source, int y, const char *row)
{
    const int line = source->row_lines[y];
    const char *start = source->original.bytes + text_line_offset(&source->file, line);
    const char *end = source->original.bytes + text_line_offset(&source->file, line + 1);
    const char *ending = start + strcspn(start, "\r\n");

    put_lines(stream, source, (y > 0 ? source->row_lines[y - 1] : source->grid_line) + 1, line);
    if (strcmp(row, source->file.lines[line]) == 0)
        fwrite(start, 1, (size_t)(ending - start), stream);
    else
        fputs(row, stream);
    fwrite(ending, 1, (size_t)(end - ending), stream);
    return ending < end;
}

FileData document_text(const Document *document)
{
    const MapContents *map = &document->map;
    const DocumentSource *source = &document->source;
    const char *newline = header_text_newline(&map->header);
    char row[ROW_CAPACITY];
    FileData text;
    FILE *stream = file_data_open(&text);

    fputs(map->header.bytes, stream);
    for (int y = 0; y < map->height; y++) {
        spell_row(row, map, SYMBOL_GRID, y);
        if (y >= source->row_count)
            fprintf(stream, "%s%s", row, newline);
        else if (!put_original_row(stream, source, y, row) && y + 1 < map->height)
            fputs(newline, stream);
    }
    put_lines(stream, source, source->row_lines[source->row_count - 1] + 1, source->grid_end);
    if (has_heights_of_source(document)) {
        put_lines(stream, source, source->grid_end, source->file.line_count);
    } else if (has_heights(map)) {
        fflush(stream);
        if (strchr("\r\n", text.bytes[text.size - 1]) == NULL)
            fputs(newline, stream);
        put_heights(stream, map);
    }
    file_data_close(stream);
    return text;
}

Thing document_thing(const Document *document, TileCoord coord)
{
    if (!tile_rect_contains(document_bounds(document), coord))
        return thing_from("wall");

    const SymbolEntry *entry = document_entry(document, *document_symbol(document, coord));
    return entry != NULL ? entry->thing : thing_from("floor");
}

static void add_line(Document *document, wchar_t symbol, const Thing *thing)
{
    char spelling[UTF8_MAX_BYTES + 1];
    char line[sizeof spelling + sizeof " = " + THING_CAPACITY];

    utf8_encode((const wchar_t[]){symbol, L'\0'}, spelling, sizeof spelling);
    snprintf(line, sizeof line, "%s = %s", spelling, thing->text);
    header_text_add_line(&document->map.header, line);
    document->is_added[symbol] = true;
    document_refresh(document);
}

static void mark_used(const Document *document, bool is_used[DOCUMENT_COMMON_SYMBOLS])
{
    for (int i = 0; i < document->map.width * document->map.height; i++) {
        if (is_common(document->map.cells[i].symbol))
            is_used[document->map.cells[i].symbol] = true;
    }
}

/* Finds a free symbol that suggests the thing, or else any in ASCII, or else a Latin letter. */
static wchar_t choose_symbol(const Document *document, const Thing *thing)
{
    enum { FIRST_LATIN_LETTER = 0xC0 };
    static const wchar_t plain[] = L"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                   L"%&*+-/:;~_^|!?$()[]{}<>,'`";
    const wchar_t *const pools[] = {catalogue_symbols_for(thing), plain};
    bool is_taken[DOCUMENT_COMMON_SYMBOLS] = {0};

    mark_used(document, is_taken);
    for (wchar_t symbol = 1; symbol < DOCUMENT_COMMON_SYMBOLS; symbol++)
        is_taken[symbol] |= document->common_entries[symbol] != 0;
    for (int pool = 0; pool < COUNT_OF(pools); pool++) {
        for (const wchar_t *symbol = pools[pool]; *symbol != L'\0'; symbol++) {
            if (!is_taken[*symbol])
                return *symbol;
        }
    }
    for (wchar_t symbol = FIRST_LATIN_LETTER; symbol < DOCUMENT_COMMON_SYMBOLS; symbol++) {
        if (!is_taken[symbol])
            return symbol;
    }
    return 0;
}

wchar_t document_symbol_for(Document *document, const Thing *thing)
{
    const Thing wanted = *thing; /* which may lie among the entries */

    for (int i = 0; i < document->entry_count; i++) {
        const SymbolEntry *entry = &document->entries[i];

        if (entry->symbol != L' ' && thing_equal(&entry->thing, &wanted))
            return entry->symbol;
    }

    const wchar_t symbol =
        document->entry_count < LEGEND_MAX_ENTRIES ? choose_symbol(document, &wanted) : 0;
    if (symbol != 0)
        add_line(document, symbol, &wanted);
    return symbol;
}

/* The symbol of the top left corner if that is a wall, and otherwise of a plain wall. */
static wchar_t usual_wall(Document *document)
{
    const Thing corner = document_thing(document, (TileCoord){0, 0});
    const Thing plain = thing_from("wall");

    return document_symbol_for(document, thing_meaning(&corner) == MEANS_WALL ? &corner : &plain);
}

bool document_resize(Document *document, int width, int height)
{
    const TileRect old = document_bounds(document);
    const TileRect new = {.width = width, .height = height};
    const wchar_t wall = usual_wall(document);

    if (wall == 0)
        return false;

    DocumentCell *cells = NEW(DocumentCell, tile_rect_area(new));
    for (int i = 0; i < tile_rect_area(new); i++) {
        const TileCoord coord = tile_rect_coord(new, i);

        cells[i] = tile_rect_contains(old, coord) ? *document_cell(document, coord)
                                                  : (DocumentCell){.symbol = wall};
    }
    free(document->map.cells);
    document->map.cells = cells;
    document->map.width = width;
    document->map.height = height;
    return true;
}

static void spell_out(Document *document, TileCoord coord)
{
    const Thing thing = document_thing(document, coord);
    const wchar_t symbol = document_symbol_for(document, &thing);

    if (symbol != 0)
        *document_symbol(document, coord) = symbol;
}

/* Spaces at the end of a line are not read, so a row of them, or a column, would be lost. */
static void keep_edges(Document *document)
{
    const int last = document->map.width - 1;
    bool reaches_edge = false;

    for (int y = 0; y < document->map.height; y++) {
        int x = last;

        while (x >= 0 && *document_symbol(document, (TileCoord){x, y}) == L' ')
            x--;
        if (x < 0)
            spell_out(document, (TileCoord){last, y});
        reaches_edge |= x < 0 || x == last;
    }
    if (!reaches_edge)
        spell_out(document, (TileCoord){last, 0});
}

void document_tidy(Document *document)
{
    bool is_used[DOCUMENT_COMMON_SYMBOLS] = {0};

    keep_edges(document);
    if (has_heights(&document->map))
        header_text_raise_version(&document->map.header);
    mark_used(document, is_used);
    for (wchar_t symbol = 1; symbol < DOCUMENT_COMMON_SYMBOLS; symbol++) {
        const SymbolEntry *entry = document_entry(document, symbol);

        if (entry == NULL)
            continue;
        if (entry->line < 0 && !entry->is_shared && is_used[symbol] &&
            wcschr(fickle_symbols, symbol) != NULL) {
            const Thing thing = entry->thing;

            add_line(document, symbol, &thing);
        } else if (entry->line >= 0 && !is_used[symbol] && document->is_added[symbol]) {
            header_text_replace_line(&document->map.header, entry->line, NULL);
            document_refresh(document);
        }
    }
}
