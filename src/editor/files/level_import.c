#include "editor/files/level_import.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "level/art_loader.h"
#include "level/level_rules.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Document *document;
    const Level *level;
    char (*art_names)[THING_WORD_CAPACITY]; /* by ArtId; empty if a map could not load it */
    bool lacks_art, is_full;
} Importer;

static void find_art_names(Importer *importer, const char *path, const Paths *paths)
{
    Level scratch = {0};
    const ArtSource source = {.level = &scratch, .level_path = path, .stock_directory = paths->art};
    ArtId id = 0;
    Error ignored;

    for (int i = 0; i < importer->level->art_count; i++) {
        const char *name = importer->level->art[i].name;

        if (strpbrk(name, " \t=") == NULL &&
            art_load(&source, name, file_location_start(path), &id, &ignored))
            memcpy(importer->art_names[i], name, THING_WORD_CAPACITY);
    }
    level_free(&scratch);
}

/* Adds a space and the art's name, or else `stand_in`, or else its colour. */
static void append_art(Importer *importer, char text[THING_CAPACITY], ArtId art,
                       const char *stand_in)
{
    const char *name = importer->art_names[art];

    importer->lacks_art |= name[0] == '\0';
    if (name[0] != '\0' || stand_in != NULL)
        string_append(text, THING_CAPACITY, " %s", name[0] != '\0' ? name : stand_in);
    else
        string_append(text, THING_CAPACITY, " #%06X",
                      (unsigned)image_mean_colour(&importer->level->art[art].image));
}

static void put_text(Importer *importer, TileCoord coord, const char *text)
{
    const Thing thing = thing_from(text);
    const wchar_t symbol = document_symbol_for(importer->document, &thing);

    importer->is_full |= symbol == 0;
    if (symbol != 0)
        *document_symbol(importer->document, coord) = symbol;
}

static void describe_floor(Importer *importer, const Tile *tile, char text[THING_CAPACITY])
{
    string_append(text, THING_CAPACITY, "%s", tile->exit != EXIT_NONE ? "goal" : "floor");
    if (tile->exit == EXIT_NONE && tile->floor != importer->level->outside.floor)
        append_art(importer, text, tile->floor, NULL);
    if (tile->exit == EXIT_NONE && tile->hazard != HAZARD_NONE)
        string_append(text, THING_CAPACITY, " hazard=%s", hazard_names[tile->hazard]);
    if (tile->patrol_heading != 0 && tile->patrol_heading % 2 == 1)
        string_append(text, THING_CAPACITY, " turn=%s", compass_names[tile->patrol_heading / 2]);
}

static void import_tile(Importer *importer, TileCoord coord)
{
    const Tile *tile = level_tile(importer->level, coord);
    char text[THING_CAPACITY] = "";

    if (tile->kind == TILE_FLOOR) {
        describe_floor(importer, tile, text);
    } else if (tile->kind == TILE_DOOR) {
        string_append(text, sizeof text, "door");
        append_art(importer, text, tile->wall, "");
        if (tile->lock != LOCK_NONE)
            string_append(text, sizeof text, " lock=%s", lock_names[tile->lock]);
    } else if (tile->exit != EXIT_NONE) {
        string_append(text, sizeof text, "exit");
    } else {
        string_append(text, sizeof text, "%s", tile->kind == TILE_SECRET ? "secret" : "wall");
        append_art(importer, text, tile->wall, NULL);
    }
    put_text(importer, coord, text);
}

static bool tile_equal(const Tile *a, const Tile *b)
{
    return a->kind == b->kind && a->lock == b->lock && a->exit == b->exit &&
           a->patrol_heading == b->patrol_heading && a->hazard == b->hazard && a->wall == b->wall &&
           a->floor == b->floor;
}

static void import_tiles(Importer *importer)
{
    enum { RECENT_TILES = 16 };
    const Level *level = importer->level;
    DocumentCell *cells = importer->document->map.cells;
    int recent[RECENT_TILES] = {0};
    int recent_count = 0;

    /* Most tiles are like one that came a little before, and need not be spelled again. */
    for (int i = 0; i < level->width * level->height; i++) {
        int like = int_min(recent_count, RECENT_TILES) - 1;

        while (like >= 0 && !tile_equal(&level->tiles[recent[like]], &level->tiles[i]))
            like--;
        if (like >= 0) {
            cells[i] = cells[recent[like]];
        } else {
            import_tile(importer, level_coord(level, i));
            recent[recent_count++ % RECENT_TILES] = i;
        }
    }
}

static void import_prop(Importer *importer, const Prop *prop)
{
    const bool is_goal = level_tile(importer->level, prop->coord)->exit != EXIT_NONE;
    const char *kind = prop->blocks ? "prop" : "decor";
    const char *decor = prop->light != RGB_BLACK ? "lantern" : "bones";
    char text[THING_CAPACITY] = "";

    string_append(text, sizeof text, "%s", is_goal ? "goal" : kind);
    append_art(importer, text, prop->art, prop->blocks ? "pillar" : decor);
    if (prop->light != RGB_BLACK)
        string_append(text, sizeof text, " light=#%06X", (unsigned)prop->light);
    put_text(importer, prop->coord, text);
}

static void import_enemy(Importer *importer, const EnemySpawn *enemy)
{
    char text[THING_CAPACITY] = "";

    string_append(text, sizeof text, "enemy %s facing=%s",
                  enemy_info[rules_stock_enemy(level_rules(importer->level), enemy->kind)].name,
                  compass_names[enemy->facing]);
    if (enemy->stance != STANCE_STAND)
        string_append(text, sizeof text, " stance=%s", stance_names[enemy->stance]);
    if (enemy->min_skill > MIN_SKILL)
        string_append(text, sizeof text, " skill=%d", enemy->min_skill);
    put_text(importer, enemy->coord, text);
}

/* A tile of a map holds one thing, so what matters most comes last. */
static void import_things(Importer *importer)
{
    const Level *level = importer->level;
    char text[THING_CAPACITY];

    for (int i = 0; i < level->prop_count; i++)
        import_prop(importer, &level->props[i]);
    for (int i = 0; i < level->enemy_spawn_count; i++)
        import_enemy(importer, &level->enemy_spawns[i]);
    for (int i = 0; i < level->item_spawn_count; i++) {
        snprintf(text, sizeof text, "item %s", item_info[level->item_spawns[i].kind].name);
        put_text(importer, level->item_spawns[i].coord, text);
    }
    snprintf(text, sizeof text, "start facing=%s", compass_names[level->facing]);
    put_text(importer, level->start, text);
}

static void import_settings(Importer *importer)
{
    const Level *level = importer->level;
    HeaderText *header = &importer->document->map.header;
    const struct {
        const char *name;
        ArtId art;
    } surfaces[] = {{"floor", level->outside.floor}, {"ceiling", level->outside.ceiling}};
    char text[THING_CAPACITY];

    header_text_set_setting(header, "name", level->name);
    for (int i = 0; i < COUNT_OF(surfaces); i++) {
        text[0] = '\0';
        append_art(importer, text, surfaces[i].art, NULL);
        header_text_set_setting(header, surfaces[i].name, text + 1);
    }
    snprintf(text, sizeof text, "#%06X", (unsigned)level->ambient);
    header_text_set_setting(header, "ambient", text);
    snprintf(text, sizeof text, "%d", level->par_seconds);
    header_text_set_setting(header, "par", level->par_seconds > 0 ? text : "");
}

bool level_import(Document *document, const Level *level, const char *path, const Paths *paths,
                  bool *lacks_art, Error *error)
{
    char empty[] = "dimhall-map 2\n\n. = floor\n\ngrid\n.\n";
    Importer importer = {.document = document, .level = level};

    if (!document_parse(document, (FileData){empty, strlen(empty)}, path, error))
        return false;
    document_resize(document, level->width, level->height);
    importer.art_names = memory_new((size_t)level->art_count, THING_WORD_CAPACITY);
    find_art_names(&importer, path, paths);
    import_settings(&importer);
    import_tiles(&importer);
    import_things(&importer);
    free(importer.art_names);
    *lacks_art = importer.lacks_art;
    document_tidy(document);
    if (!importer.is_full)
        return true;
    document_free(document);
    return error_set(error, "the level has more than %d different tiles", LEGEND_MAX_ENTRIES);
}
