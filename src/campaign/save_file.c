#include "campaign/save_file.h"

#include "campaign/campaign.h"
#include "base/memory.h"
#include "base/safe_file.h"
#include "base/utf8.h"
#include "game/game_save.h"
#include "level/level_save.h"

#include <stdlib.h>

static const char signature[] = "dimhall-save";

static void walk_heading(Archive *archive, Quest *quest, char label[SAVE_LABEL_CAPACITY])
{
    const Field fields[] = {
        FIELD("floor", Quest, floor, 1, CAMPAIGN_MOST_FLOORS),
        FIELD("floors", Quest, floor_count, 1, CAMPAIGN_MOST_FLOORS),
        FIELD("id", Quest, id, 0, INT64_MAX),
    };

    archive_text(archive, "label", label, SAVE_LABEL_CAPACITY);
    archive_text(archive, "source", quest->source, sizeof quest->source);
    archive_text(archive, "map", quest->map, sizeof quest->map);
    archive_rows(archive, TABLE("quest", Quest, fields), quest, 1);
}

static void write_quest(FILE *stream, const void *context)
{
    const Quest *quest = context;
    const int seconds = quest->game.ticks / GAME_TICKS_PER_SECOND;
    Archive archive = archive_for_writing(stream, signature, SAVE_VERSION);
    Quest copy = *quest;
    char label[SAVE_LABEL_CAPACITY];

    snprintf(label, sizeof label, "%s, %d:%02d", quest->level.name, seconds / SECONDS_PER_MINUTE,
             seconds % SECONDS_PER_MINUTE);
    walk_heading(&archive, &copy, label);
    record_write(&archive, &quest->level);
    state_write(&archive, &quest->game);
    archive_finish(&archive);
}

bool save_write(const Quest *quest, const char *path, Error *error)
{
    return store_write(path, write_quest, quest, error);
}

FileData save_to_memory(const Quest *quest)
{
    FileData data = {0};
    FILE *stream = open_memstream(&data.bytes, &data.size);

    if (stream == NULL)
        abort();
    write_quest(stream, quest);
    fclose(stream);
    return data;
}

static bool read_quest(Archive *archive, const Paths *paths, Quest *quest)
{
    char label[SAVE_LABEL_CAPACITY];

    walk_heading(archive, quest, label);

    /* The game's own maps lie beside its directory of art. */
    const char *map = quest->map[0] != '\0' ? quest->map : paths->art;
    if (!reader_restore(&quest->level, archive, map, paths->art))
        return false;
    game_init(&quest->game, &quest->level, game_setup(SKILL_USUAL, 0));
    return state_read(archive, &quest->game) && archive_finish(archive);
}

/* Frees the text. */
static Quest *parse(const Paths *paths, Text *text, Error *error)
{
    Archive archive = archive_for_reading(text, signature, SAVE_VERSION, error);
    Quest *quest = NEW(Quest, 1);
    const bool read = read_quest(&archive, paths, quest);

    text_free(text);
    if (read)
        return quest;
    quest_free(quest);
    return NULL;
}

Quest *save_read(const Paths *paths, const char *path, Error *error)
{
    Text text;
    Quest *quest = text_read(&text, path, SAVE_MOST_MIB, error) ? parse(paths, &text, error) : NULL;

    if (quest == NULL || quest->game.mode == GAME_ALONE)
        return quest;
    error_at(error, place_start(path), "is the state of a room, not a saved game");
    quest_free(quest);
    return NULL;
}

Quest *save_from_memory(const Paths *paths, FileData data, Error *error)
{
    Text text;

    return text_parse(&text, data, "the room's game", error) ? parse(paths, &text, error) : NULL;
}

bool save_peek(const char *path, SaveHeading *heading)
{
    Error ignored;
    Text text;
    Quest quest = {0};

    if (!text_read(&text, path, SAVE_MOST_MIB, &ignored))
        return false;

    Archive archive = archive_for_reading(&text, signature, SAVE_VERSION, &ignored);
    walk_heading(&archive, &quest, heading->label);
    utf8_make_printable(heading->label);
    heading->has_many_floors = quest.floor_count > 1;
    text_free(&text);
    return !archive.failed;
}
