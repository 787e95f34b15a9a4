#include "generator/map_writer.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "formats/map/map_header.h"
#include "generator/tasks.h"
#include "generator/tile_meaning.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    TileMeaning meaning;
    wchar_t symbol; /* 0 until one is chosen */
} LegendLine;

typedef struct {
    TileCoord first, last; /* the corners of the part of the draft that is not all rock */
    LegendLine lines[LEGEND_MAX_ENTRIES];
    int line_count;
    int line_of_tile[DRAFT_HEIGHT][DRAFT_WIDTH];
} Writer;

/* A corridor at the edge keeps its wall. */
static void find_bounds(Writer *writer, const FloorDraft *draft)
{
    writer->first = (TileCoord){DRAFT_WIDTH, DRAFT_HEIGHT};
    for (int i = 0; i < DRAFT_AREA; i++) {
        const TileCoord coord = floor_draft_coord(i);
        const DraftTile tile = floor_draft_get(draft, coord);
        const int margin = tile.room == 0 ? 1 : 0;

        if (tile.mark == MARK_ROCK)
            continue;
        writer->first.x = int_min(writer->first.x, coord.x - margin);
        writer->first.y = int_min(writer->first.y, coord.y - margin);
        writer->last.x = int_max(writer->last.x, coord.x + margin);
        writer->last.y = int_max(writer->last.y, coord.y + margin);
    }
}

static int find_or_add_line(Writer *writer, const TileMeaning *meaning)
{
    for (int i = 0; i < writer->line_count; i++) {
        if (strcmp(writer->lines[i].meaning.text, meaning->text) == 0)
            return i;
    }
    assert(writer->line_count < LEGEND_MAX_ENTRIES);
    writer->lines[writer->line_count] = (LegendLine){.meaning = *meaning};
    return writer->line_count++;
}

static bool is_taken(const Writer *writer, wchar_t symbol)
{
    for (int i = 0; i < writer->line_count; i++) {
        if (writer->lines[i].symbol == symbol)
            return true;
    }
    return false;
}

/* Each line gets a symbol that suits it, or else an unused one: ASCII first, then accented. */
static void choose_symbols(Writer *writer)
{
    enum { FIRST_ACCENTED = 0x100 };
    wchar_t spare = L'!';

    for (int i = 0; i < writer->line_count; i++) {
        LegendLine *line = &writer->lines[i];
        const char *symbol = line->meaning.symbols;

        while (*symbol != '\0' && is_taken(writer, (unsigned char)*symbol))
            symbol++;
        line->symbol = (unsigned char)*symbol;
    }
    for (int i = 0; i < writer->line_count; i++) {
        if (writer->lines[i].symbol != 0)
            continue;
        while (is_taken(writer, spare))
            spare = spare == L'~' ? FIRST_ACCENTED : spare + 1;
        writer->lines[i].symbol = spare;
    }
}

static void build_legend(Writer *writer, const FloorDraft *draft)
{
    for (int y = writer->first.y; y <= writer->last.y; y++) {
        for (int x = writer->first.x; x <= writer->last.x; x++) {
            const TileMeaning meaning = tile_meaning_at(draft, (TileCoord){x, y});

            writer->line_of_tile[y][x] = find_or_add_line(writer, &meaning);
        }
    }
    choose_symbols(writer);
}

static int par_seconds(const FloorDraft *draft, const Difficulty *difficulty)
{
    enum { SECONDS_PER_ROOM = 14, THREAT_PER_SECOND = 2, ROUNDED_TO = 5 };
    int seconds = draft->room_count * SECONDS_PER_ROOM;

    for (Force force = 0; force < FORCE_COUNT; force++)
        seconds += difficulty->threats[force] / THREAT_PER_SECOND;
    return seconds / ROUNDED_TO * ROUNDED_TO;
}

/* The first floor tells of the omen. */
static void write_settings(FILE *stream, const FloorDraft *draft)
{
    const Outline *outline = draft->outline;
    const Difficulty *difficulty = &outline->difficulty;
    const ThemeDef *theme = &theme_defs[outline->theme];

    fprintf(stream, "dimhall-map 3\nname = Depth %d: %s\nstory = %s", difficulty->depth,
            outline->main_hall->title, outline->main_hall->story);
    if (difficulty->depth == 1)
        fprintf(stream, " The omen is %s. %s", outline->omen->title, outline->omen->story);
    else if (difficulty->has_lenses_in_vault && !difficulty->may_own_every_lens)
        fputs(" A lens waits in the vault.", stream);
    fprintf(
        stream,
        "\n%srules = %s\npar = %d\nmusic = %s\nfloor = %s\nceiling = %s\nwall = %s\nmoon = %s\n\n",
        tasks_goal_lines(outline->task), outline->omen->rules, par_seconds(draft, difficulty),
        music_names[theme->music], theme->floor, theme->styles[0].ceiling, theme->styles[0].wall,
        map_moon_names[outline->moon]);
    for (int i = 0; i < draft->room_count; i++)
        fprintf(stream, "# %s\n", draft->rooms[i].template->title);
    fputc('\n', stream);
}

static void write_symbol(FILE *stream, const LegendLine *line)
{
    char bytes[UTF8_MAX_BYTES + 1];

    utf8_encode((const wchar_t[]){line->symbol, L'\0'}, bytes, sizeof bytes);
    fputs(bytes, stream);
}

static void write_legend_and_grid(FILE *stream, const Writer *writer)
{
    for (int i = 0; i < writer->line_count; i++) {
        write_symbol(stream, &writer->lines[i]);
        fprintf(stream, " = %s\n", writer->lines[i].meaning.text);
    }
    fputs("\ngrid\n", stream);
    for (int y = writer->first.y; y <= writer->last.y; y++) {
        for (int x = writer->first.x; x <= writer->last.x; x++)
            write_symbol(stream, &writer->lines[writer->line_of_tile[y][x]]);
        fputc('\n', stream);
    }
}

static void write_heights(FILE *stream, const Writer *writer, const FloorDraft *draft,
                          HeightGrid grid)
{
    static const char digits[] = ".123456789abcdefghijklmnopqrstuvwxyz";

    fprintf(stream, "\n%s\n", map_height_grid_names[grid]);
    for (int y = writer->first.y; y <= writer->last.y; y++) {
        for (int x = writer->first.x; x <= writer->last.x; x++) {
            const DraftTile tile = floor_draft_get(draft, (TileCoord){x, y});
            const int height = grid == MAP_FLOORS ? tile.floor : tile.ceiling;

            fputc(height == CEILING_SKY ? '*' : digits[height], stream);
        }
        fputc('\n', stream);
    }
}

FileData map_writer_write(const FloorDraft *draft)
{
    Writer *writer = NEW(Writer, 1);
    FileData data;
    FILE *stream = file_data_open(&data);

    find_bounds(writer, draft);
    build_legend(writer, draft);
    write_settings(stream, draft);
    write_legend_and_grid(stream, writer);
    for (HeightGrid grid = 0; grid < MAP_HEIGHT_GRIDS; grid++)
        write_heights(stream, writer, draft, grid);
    file_data_close(stream);
    free(writer);
    return data;
}
