#include "editor/episode/episode_file.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "formats/map/map_text.h"
#include "level/rules/rule_reader.h"
#include "level/rules/rule_sets.h"

#include <stdlib.h>
#include <strings.h>

static const char empty_text[] = EPISODE_SIGNATURE " 1\n";

/* Parses `text`, which it takes over, as the file of `file->directory`. */
static bool take_text(EpisodeFile *file, FileData text, Error *error)
{
    const FilePath path = episode_path(file->directory.text);
    const FileData parsed =
        text.bytes != NULL ? text : file_data_copy(empty_text, strlen(empty_text));
    const bool is_read = episode_parse(&file->episode, parsed, path.text, error);

    file->text = text;
    file->rules = *rule_sets_current();
    if (text.bytes == NULL)
        free(parsed.bytes);
    return is_read && rule_reader_amend(&file->rules, file->episode.rules, path.text, error) &&
           (!file_exists(file->directory.text) ||
            floor_list_read(&file->floors, file->directory.text, &file->episode, error));
}

static bool read_text(FileData *text, const char *directory, Error *error)
{
    const FilePath path = episode_path(directory);

    *text = (FileData){0};
    return !file_exists(path.text) || file_read(text, path.text, EPISODE_MAX_MIB, error);
}

/* Puts `changed` in the place of `file` if it `holds`, and otherwise frees it. */
static bool settle(EpisodeFile *file, EpisodeFile *changed, bool holds)
{
    episode_file_close(holds ? file : changed);
    if (holds)
        *file = *changed;
    free(changed);
    return holds;
}

bool episode_file_open(EpisodeFile *file, const char *directory, Error *error)
{
    EpisodeFile *opened = NEW(EpisodeFile, 1);
    FileData text;

    opened->directory = path_of("%s", directory);
    return settle(file, opened,
                  read_text(&text, directory, error) && take_text(opened, text, error));
}

void episode_file_close(EpisodeFile *file)
{
    free(file->text.bytes);
    episode_free(&file->episode);
    floor_list_free(&file->floors);
    *file = (EpisodeFile){0};
}

/* What is to become of the file's lines. Each text is owned, and has no ending; NULL is none. */
typedef struct {
    EpisodeFile *file;
    const char *bytes; /* of the file as it is */
    struct {
        NameList before; /* lines to be put above it */
        char *replacement;
        bool is_removed;
    } * lines; /* with one more, for the end */
} Edit;

static Edit begin_edit(EpisodeFile *file)
{
    return (Edit){.file = file,
                  .bytes = file->text.bytes != NULL ? file->text.bytes : empty_text,
                  .lines =
                      memory_new((size_t)file->episode.line_count + 1, sizeof *((Edit){0}).lines)};
}

/* A line as its author wrote it, without its ending. */
static FilePath raw_line(const Edit *edit, int index)
{
    const char *start = edit->bytes + text_line_offset(&edit->file->episode.file, index);

    return path_of("%.*s", (int)strcspn(start, "\r\n"), start);
}

static void insert(Edit *edit, int before, const char *key, const char *value)
{
    name_list_add(&edit->lines[before].before,
                  value != NULL ? path_of("%s = %s", key, value).text : key);
}

/* Puts `text` in the place of `part`, which is a piece of that line as it was parsed. */
static void replace(Edit *edit, int index, const char *part, const char *text)
{
    const TextFile *parsed = &edit->file->episode.file;
    const char *line = edit->bytes + text_line_offset(parsed, index);
    const char *start = edit->bytes + text_offset(parsed, edit->bytes, index, part);
    const char *end = edit->bytes + text_offset(parsed, edit->bytes, index, part + strlen(part));
    const FilePath joined = path_of("%.*s%s%s%.*s", (int)(start - line), line, text,
                                    *end == '#' ? "  " : "", (int)strcspn(end, "\r\n"), end);

    edit->lines[index].replacement = file_data_copy(joined.text, strlen(joined.text)).bytes;
}

static FileData spell_edit(const Edit *edit)
{
    const Episode *episode = &edit->file->episode;
    const char *newline = strstr(edit->bytes, "\r\n") != NULL ? "\r\n" : "\n";
    FileData text;
    FILE *stream = file_data_open(&text);

    for (int i = 0; i <= episode->line_count; i++) {
        const char *start = edit->bytes + text_line_offset(&episode->file, i);

        for (int k = 0; k < edit->lines[i].before.count; k++)
            fprintf(stream, "%s%s", edit->lines[i].before.names[k], newline);
        if (edit->lines[i].replacement != NULL)
            fprintf(stream, "%s%s", edit->lines[i].replacement, newline);
        else if (*start != '\0' && !edit->lines[i].is_removed)
            fprintf(stream, "%.*s%s", (int)strcspn(start, "\r\n"), start, newline);
        name_list_free(&edit->lines[i].before);
        free(edit->lines[i].replacement);
    }
    free(edit->lines);
    file_data_close(stream);
    return text;
}

static bool check_unchanged(const EpisodeFile *file, Error *error)
{
    FileData now;

    if (!read_text(&now, file->directory.text, error))
        return false;

    const bool is_same = file_data_equal(now, file->text);
    free(now.bytes);
    if (file->episode.path == NULL)
        return error_set(error, "%s holds something else; give that another name", EPISODE_FILE);
    return is_same || error_set(error, "something else has changed %s; try again", EPISODE_FILE);
}

static bool finish_edit(const Edit *edit, Error *error)
{
    EpisodeFile *file = edit->file;
    EpisodeFile *changed = NEW(EpisodeFile, 1);

    changed->directory = file->directory;

    const bool is_sound = take_text(changed, spell_edit(edit), error);
    return settle(
        file, changed,
        check_unchanged(file, error) && is_sound &&
            safe_file_write_bytes(episode_path(file->directory.text).text, changed->text, error));
}

/* The line after the last of this kind or an earlier one, which keeps a new file in a good order.
 */
static int find_place(const Episode *episode, EpisodeLineKind kind)
{
    int place = int_min(episode->signature_line + 1, episode->line_count);

    for (int i = place; i < episode->line_count; i++) {
        if (episode->lines[i].kind <= kind && episode->lines[i].heading == EPISODE_NO_LINE)
            place = i + 1;
    }
    return place;
}

static FilePath as_prose(const char *text)
{
    FilePath prose = path_of("%s", text);

    map_text_protect_prose(prose.text);
    return prose;
}

bool episode_file_set_line(EpisodeFile *file, int line, const char *value, Error *error)
{
    const FilePath prose = as_prose(value);
    Edit edit = begin_edit(file);

    edit.lines[line].is_removed = prose.text[0] == '\0';
    if (prose.text[0] != '\0')
        replace(&edit, line, file->episode.lines[line].value, prose.text);
    return finish_edit(&edit, error);
}

static bool add_line(EpisodeFile *file, int before, const char *key, const char *value,
                     Error *error)
{
    const FilePath prose = as_prose(value);
    Edit edit = begin_edit(file);

    if (prose.text[0] != '\0')
        insert(&edit, before, key, prose.text);
    return finish_edit(&edit, error);
}

/* The line after the last of a kind that may stand anywhere; or else its usual place. */
static int find_end_of(const Episode *episode, EpisodeLineKind first, EpisodeLineKind last)
{
    for (int i = episode->line_count - 1; i >= 0; i--) {
        if (episode->lines[i].kind >= first && episode->lines[i].kind <= last)
            return i + 1;
    }
    return find_place(episode, last);
}

bool episode_file_set(EpisodeFile *file, EpisodeLineKind kind, const char *value, Error *error)
{
    const int line = episode_find(&file->episode, kind);

    if (line != EPISODE_NO_LINE && kind != EPISODE_ENDING)
        return episode_file_set_line(file, line, value, error);
    return add_line(file, find_end_of(&file->episode, kind, kind), episode_setting_names[kind],
                    value, error);
}

static FilePath name_floor(const char *file)
{
    return strcmp(path_suffix(file), ".map") == 0 ? path_title(file) : path_of("%s", file);
}

/* Floors that stand in the order of their names are listed, before anything is said of one. */
static bool list_floors(EpisodeFile *file, Error *error)
{
    if (file->floors.count == 0 || file->floors.entries[0].line != EPISODE_NO_LINE)
        return true;

    Edit edit = begin_edit(file);
    for (int i = 0; i < file->floors.count; i++)
        insert(&edit, find_place(&file->episode, EPISODE_FLOOR), "floor",
               name_floor(file->floors.entries[i].file).text);
    return finish_edit(&edit, error);
}

static int line_of_floor(const EpisodeFile *file, int floor)
{
    return file->floors.entries[floor - 1].line;
}

/* Its text stands anywhere after the floor before it. */
static bool is_line_of(const EpisodeFile *file, int index, int floor)
{
    return index == line_of_floor(file, floor) ||
           (file->episode.lines[index].kind == EPISODE_TEXT && index < line_of_floor(file, floor) &&
            (floor == 1 || index > line_of_floor(file, floor - 1)));
}

bool episode_file_add_text(EpisodeFile *file, int floor, const char *text, Error *error)
{
    return list_floors(file, error) &&
           add_line(file, line_of_floor(file, floor), "text", text, error);
}

bool episode_file_add_floor(EpisodeFile *file, const char *name, Error *error)
{
    const FilePath listed = name_floor(name);

    return list_floors(file, error) &&
           add_line(file, find_end_of(&file->episode, EPISODE_FLOOR, EPISODE_TEXT), "floor",
                    listed.text, error);
}

bool episode_file_swap_floors(EpisodeFile *file, int floor, Error *error)
{
    if (!list_floors(file, error))
        return false;

    Edit edit = begin_edit(file);
    int first = 0;
    while (!is_line_of(file, first, floor))
        first++;
    for (int i = first; i < file->episode.line_count; i++) {
        edit.lines[i].is_removed = is_line_of(file, i, floor + 1);
        if (edit.lines[i].is_removed)
            insert(&edit, first, raw_line(&edit, i).text, NULL);
    }
    return finish_edit(&edit, error);
}

/* What is left out becomes a comment, so that its text is not lost. */
bool episode_file_set_floor(EpisodeFile *file, int floor, EpisodeLineKind kind, Error *error)
{
    if (!list_floors(file, error))
        return false;

    Edit edit = begin_edit(file);
    for (int i = 0; i < file->episode.line_count; i++) {
        const char *key = file->episode.lines[i].key;

        if (kind == EPISODE_REMARK && is_line_of(file, i, floor))
            replace(&edit, i, key, path_of("# %s", key).text);
        else if (i == line_of_floor(file, floor))
            replace(&edit, i, key, episode_setting_names[kind]);
    }
    return finish_edit(&edit, error);
}

/* The last heading of a row, whose rules win over those of any earlier; or EPISODE_NO_LINE. */
static int find_heading(const Episode *episode, const char *row)
{
    for (int i = episode->line_count - 1; i >= 0; i--) {
        if (episode->lines[i].kind != EPISODE_HEADING)
            continue;

        FilePath words = path_of("%.*s", (int)strcspn(episode->lines[i].key + 1, "]"),
                                 episode->lines[i].key + 1);
        char *cursor = words.text;
        const char *kind = text_next_word(&cursor);
        if (strcasecmp(path_of("%s %s", kind, text_next_word(&cursor)).text, row) == 0)
            return i;
    }
    return EPISODE_NO_LINE;
}

bool episode_file_set_rule(EpisodeFile *file, const char *row, const char *name, const char *value,
                           Error *error)
{
    const Episode *episode = &file->episode;
    const int heading = find_heading(episode, row);
    const bool has_place = heading != EPISODE_NO_LINE || row[0] == '\0';
    int place = row[0] == '\0' ? find_place(episode, EPISODE_LEGEND) : heading + 1;

    for (int i = 0; i < episode->line_count && has_place; i++) {
        if (episode->lines[i].kind != EPISODE_RULE || episode->lines[i].heading != heading)
            continue;
        if (strcasecmp(episode->lines[i].key, name) == 0)
            return episode_file_set_line(file, i, value, error);
        place = i + 1;
    }
    if (has_place || value[0] == '\0')
        return add_line(file, place, name, value, error);

    Edit edit = begin_edit(file);
    insert(&edit, episode->line_count, "", NULL);
    insert(&edit, episode->line_count, path_of("[%s]", row).text, NULL);
    insert(&edit, episode->line_count, name, as_prose(value).text);
    return finish_edit(&edit, error);
}

bool episode_file_set_enemy(EpisodeFile *file, const char *name, const char *like, Error *error)
{
    const Episode *episode = &file->episode;
    const int heading = rules_enemy_is_own(&file->rules, name)
                            ? find_heading(episode, path_of("enemy %s", name).text)
                            : EPISODE_NO_LINE;
    const FilePath line = path_of("[enemy %s like %s]", name, like);
    Edit edit = begin_edit(file);

    if (heading == EPISODE_NO_LINE) {
        insert(&edit, episode->line_count, "", NULL);
        insert(&edit, episode->line_count, line.text, NULL);
    } else if (like[0] != '\0') {
        replace(&edit, heading, episode->lines[heading].key, line.text);
    }
    for (int i = 0; i < episode->line_count && like[0] == '\0'; i++)
        edit.lines[i].is_removed = i == heading || (episode->lines[i].kind == EPISODE_RULE &&
                                                    episode->lines[i].heading == heading);
    return finish_edit(&edit, error);
}
