#include "campaign/save_file.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "base/utf8.h"
#include "campaign/campaign.h"
#include "formats/maze/meaning/mark_legend.h"
#include "game/game_save.h"
#include "level/level_save.h"
#include "level/rules/rule_sets.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char signature[] = "dimhall-save";

/*
 * How a save or a recording says which file its level came from. A save must find the file again,
 * even after a directory has moved. A recording is made for sharing, so it gives only the file's
 * name; the account that made it keeps the path, to find the level's own art.
 */

typedef enum {
    ORIGIN_WHOLE,     /* for a room, whose players may have other homes */
    ORIGIN_MOVABLE,   /* for a save, as paths_abbreviate has it */
    ORIGIN_ANONYMOUS, /* for a recording */
} OriginForm;

/* An anonymous path is this, a key of KEY_DIGITS, a slash and the file's name. */
static const char anonymous_root[] = "$origins/";

enum { KEY_DIGITS = 16 };

/* The file that holds the path for an anonymous one. */
static FilePath note_for(const Paths *paths, const char *anonymous)
{
    const char *key = anonymous + strlen(anonymous_root);

    return paths_in_shared(paths, path_of("origins/%.*s", KEY_DIGITS, key).text);
}

static void make_anonymous(Run *run, const Paths *paths)
{
    const char *name = path_base_name(run->map);
    const Hash key = hash_add(hash_text(name), fingerprint_of_level(&run->level));
    const FilePath anonymous = path_of("%s%0*" PRIx64 "/%s", anonymous_root, KEY_DIGITS, key, name);
    const FilePath note = note_for(paths, anonymous.text);
    Error ignored; /* the recording then plays with stand-ins */

    if (run->level.has_own_art && note.text[0] != '\0') {
        FilePath stored = paths_abbreviate(paths, run->map);

        safe_file_write_bytes(note.text, (FileData){stored.text, strlen(stored.text)}, &ignored);
    }
    path_format(run->map, "%s", anonymous.text);
    path_format(run->source, "%s", anonymous.text);
}

/* Changes the run's `source` and `map` to the form in which they are stored. */
static void store_origin(Run *run, const Paths *paths, OriginForm form)
{
    if (form == ORIGIN_ANONYMOUS && run->source[0] != '\0')
        make_anonymous(run, paths);
    if (form == ORIGIN_MOVABLE) {
        path_format(run->source, "%s", paths_abbreviate(paths, run->source).text);
        path_format(run->map, "%s", paths_abbreviate(paths, run->map).text);
    }
}

/* With no note of it, the file is taken to lie where only the stock art does. */
static void recall(const Paths *paths, const char *anonymous, char path[PATH_CAPACITY])
{
    FileData stored;
    Error ignored;

    path_join(path, paths->art, path_base_name(anonymous));
    if (file_read(&stored, note_for(paths, anonymous).text, 1, &ignored)) {
        paths_expand(paths, stored.bytes, path);
        free(stored.bytes);
    }
}

/* Versions 1 and 2 of a save have the whole path, from wherever the shared directory then was. */
static void follow_move(const Paths *paths, char path[PATH_CAPACITY])
{
    static const char *const folders[] = {"/players/", "/published/", "/levels/"};

    for (const char *tail = path; tail != NULL && !file_exists(path);
         tail = strchr(tail + 1, '/')) {
        const FilePath candidate = paths_in_shared(paths, tail + 1);

        for (int i = 0; i < COUNT_OF(folders); i++) {
            if (text_has_prefix(tail, folders[i]) && file_exists(candidate.text)) {
                path_make_absolute(path, candidate.text);
                return;
            }
        }
    }
}

/* Undoes any form of origin. It also finds a file in a host's directory that has since moved. */
static void restore_origin(char path[PATH_CAPACITY], const Paths *paths, int save_version)
{
    const FilePath stored = path_of("%s", path);

    if (text_has_prefix(path, anonymous_root))
        recall(paths, stored.text, path);
    else if (path[0] == '/' && save_version <= 2)
        follow_move(paths, path);
    else
        paths_expand(paths, stored.text, path);
}

static void describe_heading(Archive *archive, Run *run, int *rules,
                             char label[SAVE_LABEL_CAPACITY])
{
    const ArchiveField fields[] = {
        FIELD("floor", Run, floor, 1, CAMPAIGN_MAX_FLOORS),
        FIELD("floors", Run, floor_count, 1, CAMPAIGN_MAX_FLOORS),
        FIELD("id", Run, id, 0, INT64_MAX),
        FIELD_SINCE(2, false, "step-time", Run, used_step_time, 0, 1),
        FIELD_SINCE(2, RUN_LEVELS, "kind", Run, kind, 0, RUN_KIND_COUNT - 1),
        FIELD_SINCE(2, 0, "seed", Run, seed, 0, INT32_MAX),
        FIELD_SINCE(2, RANKED_WHOLE, "ranking", Run, ranking, 0, RANKING_COUNT - 1),
        FIELD_SINCE(2, 0, "recording", Run, recording.id, 0, INT64_MAX),
        FIELD_SINCE(2, 0, "recorded", Run, recording.size, 0, INT32_MAX),
        FIELD_SINCE(2, 0, "ticks", Run, earlier_ticks, 0, GAME_MAX_TICKS),
        FIELD_SINCE(2, 0, "lamps", Run, earlier_lamps, 0, RUN_MAX_EARLIER_LAMPS),
        FIELD_SINCE(3, 0, "content", Run, content, 0, INT64_MAX),
        FIELD_SINCE(3, 0, "source-content", Run, source_content, 0, INT64_MAX),
        FIELD_SINCE(3, 1, "first-rules", Run, first_rules, 1, INT32_MAX),
        FIELD_SINCE(3, 2, "hash-version", Run, hash_version, 2, SAVE_VERSION),
    };
    const ArchiveField lit_lamps[] = {
        {.name = "lamps", .size = sizeof(int64_t), .max = INT64_MAX, .since_version = 2}};

    archive_text(archive, "label", label, SAVE_LABEL_CAPACITY);
    archive_text(archive, "source", run->source, sizeof run->source);
    archive_text(archive, "map", run->map, sizeof run->map);
    archive_text_since(archive, 3, "", "legend", run->legend, sizeof run->legend);
    archive_rows(archive, TABLE("quest", Run, fields), run, 1);
    archive_rows(archive, TABLE("lit", int64_t, lit_lamps), run->lit_lamps,
                 RUN_MAX_REMEMBERED_FLOORS);
    archive_count_since(archive, 3, 1, "rules", rules, INT32_MAX);
    archive_text_since(archive, 4, "", "marks", run->story, sizeof run->story);
    archive_text_since(archive, 5, "", "event", run->event, sizeof run->event);
}

typedef struct {
    const Paths *paths; /* may be NULL with ORIGIN_WHOLE */
    const Run *run;
    OriginForm origin;
    int version;
} SaveRequest;

static bool write_run(FILE *stream, const void *context, Error *error)
{
    const SaveRequest *request = context;
    const Run *run = request->run;
    const int seconds = run->game.ticks / GAME_TICKS_PER_SECOND;
    Archive archive = archive_for_writing(stream, signature, request->version, error);
    Run copy = *run; /* the description also serves reading, so it takes nothing const */
    char label[SAVE_LABEL_CAPACITY];

    snprintf(label, sizeof label, "%s, %d:%02d", run->level.name, seconds / SECONDS_PER_MINUTE,
             seconds % SECONDS_PER_MINUTE);
    store_origin(&copy, request->paths, request->origin);
    describe_heading(&archive, &copy, &(int){run->game.rules->number}, label);
    level_save_write(&archive, &run->level);
    game_save_write(&archive, &run->game);
    archive_finish(&archive);
    return archive_require(&archive, ftell(stream) <= (long)SAVE_MAX_MIB * BYTES_PER_MIB,
                           "it is too large");
}

bool save_write(const Paths *paths, const Run *run, const char *path, Error *error)
{
    if (game_mode(&run->game)->is_shared)
        return error_set(error, "cannot write %s: a game in a room cannot be saved", path);
    return safe_file_write(path, write_run,
                           &(SaveRequest){paths, run, ORIGIN_MOVABLE, SAVE_VERSION}, error);
}

static FileData write_to_memory(SaveRequest request)
{
    FileData data;
    FILE *stream = file_data_open(&data);
    Error ignored; /* the text stops at the fault, so save_from_memory reports it */

    write_run(stream, &request, &ignored);
    file_data_close(stream);
    return data;
}

FileData save_to_memory(const Run *run)
{
    return write_to_memory((SaveRequest){NULL, run, ORIGIN_WHOLE, SAVE_VERSION});
}

FileData save_for_sharing(const Paths *paths, const Run *run, int version)
{
    return write_to_memory((SaveRequest){paths, run, ORIGIN_ANONYMOUS, version});
}

/* A recording that is named with a level has its art from that, wherever it was made. */
static bool find_replayed_floor(Run *run, const Paths *paths)
{
    Campaign campaign;
    Error ignored; /* the command line has been checked */
    const bool is_found =
        campaign_open(&campaign, paths, paths->input.replayed, &ignored) &&
        campaign_find_floor(&campaign, int_clamp(run->floor, 1, campaign.floor_count), run->map,
                            &ignored);

    campaign_free(&campaign);
    return is_found;
}

static bool restore_level(Archive *archive, const Paths *paths, Run *run, bool is_shared)
{
    const bool is_replayed = is_shared && !archive->failed && paths->input.replayed != NULL &&
                             find_replayed_floor(run, paths);
    ArtIndex index = is_replayed ? art_index_beside(run->map) : (ArtIndex){0};

    /* The game's own maps lie beside its directory of art. */
    const bool has_art = level_restore(
        archive, (ArtSource){.level = &run->level,
                             .level_path = run->map[0] != '\0' ? run->map : paths->art,
                             .stock_directory = paths->art,
                             .index = &index});
    art_index_free(&index);
    return has_art;
}

static bool read_run(Archive *archive, const Paths *paths, Run *run)
{
    char label[SAVE_LABEL_CAPACITY];
    int rules = 0;
    Error ignored;

    describe_heading(archive, run, &rules, label);
    archive_require(archive, rules >= run->first_rules, "its rule sets are out of order");
    archive_require(archive, run->legend[0] == '\0' || mark_legend_check(run->legend, &ignored),
                    "its legend is not one");
    utf8_make_printable(run->story);
    run->save_version = archive->version;

    /* Before version 3 a recording had the whole path, as a save did. */
    const bool is_shared = text_has_prefix(run->map, anonymous_root) || archive->version <= 2;
    restore_origin(run->source, paths, run->save_version);
    restore_origin(run->map, paths, run->save_version);

    const bool has_art = restore_level(archive, paths, run, is_shared);
    if (archive->failed)
        return false;

    /* Damage can look like missing art, so the art is blamed only if the rest of the file holds. */
    GameSetup setup = game_setup(DEFAULT_SKILL, 0);
    const int newest_rules = setup.rules->number;

    setup.rules = rule_sets_find(int_min(rules, newest_rules));
    game_init(&run->game, &run->level, setup);
    game_save_read(archive, &run->game);
    if (!archive_finish(archive))
        return false;
    if (rules > newest_rules) {
        error_at(archive->error, file_location_start(archive->text->path),
                 "rule set %d needs a newer dimhall; this one has up to %d", rules, newest_rules);
        archive->error->kind = ERROR_NEWER_VERSION;
        return false;
    }
    if (!has_art)
        archive->error->kind = ERROR_OTHER;
    return has_art;
}

Run *save_from_memory(const Paths *paths, FileData data, const char *name, Error *error)
{
    TextFile text;

    if (!text_parse(&text, data, name, error))
        return NULL;

    Archive archive = archive_for_reading(&text, signature, SAVE_VERSION, error);
    Run *run = NEW(Run, 1);
    const bool succeeded = read_run(&archive, paths, run);

    text_free(&text);
    if (succeeded)
        return run;
    run_free(run);
    return NULL;
}

Run *save_read(const Paths *paths, const char *path, Error *error)
{
    FileData data;

    if (!file_read(&data, path, SAVE_MAX_MIB, error))
        return NULL;

    Run *run = save_from_memory(paths, data, path, error);
    if (run == NULL || !game_mode(&run->game)->is_shared)
        return run;
    error_at(error, file_location_start(path), "is the state of a room, not a saved game");
    error->kind = ERROR_DAMAGED;
    run_free(run);
    return NULL;
}

bool save_peek(const char *path, SaveHeading *heading)
{
    Error ignored;
    TextFile text;
    Run run = {0};

    if (!text_read(&text, path, SAVE_MAX_MIB, &ignored))
        return false;

    Archive archive = archive_for_reading(&text, signature, SAVE_VERSION, &ignored);
    describe_heading(&archive, &run, &(int){0}, heading->label);
    utf8_make_printable(heading->label);
    heading->has_many_floors = run.floor_count > 1;
    heading->kind = run.kind;
    heading->seed = run.seed;
    memcpy(heading->event, run.event, sizeof run.event);
    heading->ranking = run.ranking;
    heading->recording = run.recording.id;
    text_free(&text);
    return !archive.failed;
}
