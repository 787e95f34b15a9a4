#include "formats/episode/episode.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "base/utf8.h"
#include "base/vfs.h"
#include "formats/map/map_text.h"
#include "level/rules/rule_reader.h"
#include "level/rules/rule_sets.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

const char *const episode_setting_names[] = {
    [EPISODE_TITLE] = "title",   [EPISODE_AUTHOR] = "author",
    [EPISODE_SCENE] = "scene",   [EPISODE_FLOOR] = "floor",
    [EPISODE_TEXT] = "text",     [EPISODE_SECRET_FLOOR] = "secret-floor",
    [EPISODE_ENDING] = "ending", NULL};

static const char paragraph_break[] = "\n\n";

FilePath episode_path(const char *directory)
{
    static const char *const spellings[] = {"EPISODE.TXT", "Episode.txt", EPISODE_FILE};
    FilePath path;

    for (int i = 0; i < COUNT_OF(spellings); i++) {
        path_join(path.text, directory, spellings[i]);
        if (vfs_exists(path.text))
            break;
    }
    return path;
}

static EpisodeLine parse_line(char *text, int heading)
{
    static const char *const prose[] = {"title", "author", "text", "ending", NULL};
    char *start = text_skip_blanks(text);

    if (*start == '[' && *text_skip_blanks(start + 1) != '=') {
        text_cut_comment(start, false);
        return (EpisodeLine){.kind = EPISODE_HEADING, .key = start, .heading = heading};
    }

    const MapLine parsed = map_text_parse_line(text, prose);
    const int setting =
        parsed.kind == MAP_LINE_SETTING ? text_find_word(parsed.key, episode_setting_names) : -1;
    EpisodeLine line = {EPISODE_RULE, parsed.key, parsed.value, parsed.symbol, heading};

    /* Under a heading, a title is an enemy's. */
    if (setting >= 0 && (setting != EPISODE_TITLE || heading == EPISODE_NO_LINE))
        line.kind = (EpisodeLineKind)setting;
    else if (parsed.kind == MAP_LINE_LEGEND || parsed.kind == MAP_LINE_REMARK)
        line.kind = parsed.kind == MAP_LINE_LEGEND ? EPISODE_LEGEND : EPISODE_REMARK;
    return line;
}

static void parse_lines(Episode *episode, int signature_line)
{
    int heading = EPISODE_NO_LINE;

    episode->signature_line = signature_line;
    episode->line_count = episode->file.line_count;
    episode->lines = NEW(EpisodeLine, episode->line_count);
    for (int i = 0; i < episode->line_count; i++) {
        episode->lines[i] = i > signature_line
                                ? parse_line(episode->file.lines[i], heading)
                                : (EpisodeLine){.kind = EPISODE_REMARK, .heading = heading};
        if (episode->lines[i].kind == EPISODE_HEADING)
            heading = i;
    }
}

bool episode_page_has_line(const Episode *episode, int floor_line, int index)
{
    if (floor_line == EPISODE_NO_LINE || episode->lines[index].kind != EPISODE_TEXT)
        return floor_line == EPISODE_NO_LINE && episode->lines[index].kind == EPISODE_ENDING;
    while (index < floor_line && !episode_line_is_floor(&episode->lines[index]))
        index++;
    return index == floor_line;
}

static bool is_in_legend_above(const Episode *episode, int index)
{
    for (int i = 0; i < index; i++) {
        if (episode->lines[i].symbol == episode->lines[index].symbol)
            return true;
    }
    return false;
}

static bool check_settings(const Episode *episode, Error *error)
{
    size_t page_bytes[EPISODE_LEGEND] = {0};
    FileLocation last_text = {0};

    for (int i = 0; i < episode->line_count; i++) {
        const EpisodeLine *line = &episode->lines[i];

        if (line->kind == EPISODE_LEGEND && is_in_legend_above(episode, i))
            return error_at(error, text_location(&episode->file, i, line->key),
                            "this character is in the legend twice");
        if (line->kind >= EPISODE_LEGEND)
            continue;

        const FileLocation location = text_location(&episode->file, i, line->key);
        const bool is_single = line->kind <= EPISODE_SCENE;
        if (is_single && episode_find(episode, line->kind) != i)
            return error_at(error, location, "'%s' is set twice", line->key);
        if (line->kind <= EPISODE_AUTHOR && strlen(line->value) >= EPISODE_NAME_CAPACITY)
            return error_at(error, location, "the %s is longer than %d bytes", line->key,
                            EPISODE_NAME_CAPACITY - 1);
        if (line->kind >= EPISODE_TEXT)
            page_bytes[line->kind] += strlen(line->value) + strlen(paragraph_break);
        if (page_bytes[line->kind] >= EPISODE_PAGE_CAPACITY)
            return error_at(error, location, "one page of text holds at most %d bytes",
                            EPISODE_PAGE_CAPACITY - 1 - (int)strlen(paragraph_break));
        if (line->kind == EPISODE_TEXT)
            last_text = location;
        if (episode_line_is_floor(line))
            page_bytes[EPISODE_TEXT] = 0;
        else if (line->kind != EPISODE_SCENE)
            utf8_make_printable(line->value);
    }
    return page_bytes[EPISODE_TEXT] == 0 ||
           error_at(error, last_text,
                    "no 'floor =' follows this text; after the last, write 'ending ='");
}

/* Spacing and the case of names are evened out, so that they do not change a level's fingerprint.
 */
static bool keep_rule(Episode *episode, const EpisodeLine *line)
{
    const size_t start = strlen(episode->rules);

    string_append(episode->rules, sizeof episode->rules, "%s", line->key);
    for (char *at = episode->rules + start; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    string_append(episode->rules, sizeof episode->rules, "%s%s\n", line->value != NULL ? " = " : "",
                  line->value != NULL ? line->value : "");
    return strlen(episode->rules) + UTF8_MAX_BYTES < sizeof episode->rules;
}

/* The rules are tried as a text with the same lines, so that a fault is put in its place. */
static bool read_rules(Episode *episode, Error *error)
{
    RuleSet tried = *rule_sets_current();
    FileData text;
    FILE *stream = file_data_open(&text);
    bool fits = true;

    for (int i = 0; i < episode->line_count; i++) {
        const EpisodeLine *line = &episode->lines[i];

        if (line->kind == EPISODE_HEADING || line->kind == EPISODE_RULE) {
            fprintf(stream, "%s%s%s", line->key, line->value != NULL ? " = " : "",
                    line->value != NULL ? line->value : "");
            fits = fits && keep_rule(episode, line);
        }
        fputc('\n', stream);
    }
    file_data_close(stream);

    const bool holds = rule_reader_amend(&tried, text.bytes, episode->path, error);
    free(text.bytes);
    return holds && (fits || error_at(error, file_location_start(episode->path),
                                      "has too many rules: the limit is about %d bytes",
                                      LEVEL_EPISODE_RULES_CAPACITY));
}

/* Someone's notes may have the same name, and a directory with those plays as it always has. */
static bool is_meant_as_episode(const Episode *episode)
{
    for (EpisodeLineKind kind = 0; kind < EPISODE_LEGEND; kind++) {
        if (episode_find(episode, kind) != EPISODE_NO_LINE)
            return true;
    }
    return episode_find(episode, EPISODE_HEADING) != EPISODE_NO_LINE &&
           episode_find(episode, EPISODE_RULE) != EPISODE_NO_LINE &&
           episode->lines[episode_find(episode, EPISODE_RULE)].value != NULL;
}

bool episode_parse(Episode *episode, FileData text, const char *path, Error *error)
{
    *episode = (Episode){.path = file_data_copy(path, strlen(path)).bytes};
    if (!text_parse_copy(&episode->file, text.bytes, text.size, episode->path, error))
        return false;

    if (episode->file.line_count > EPISODE_MAX_LINES)
        return error_at(error, file_location_start(path), "has too many lines: the limit is %d",
                        EPISODE_MAX_LINES);

    const int signature_line = map_text_find_signature(&episode->file, EPISODE_SIGNATURE);
    parse_lines(episode, signature_line);
    if (signature_line != MAP_NO_LINE)
        return map_text_check_version(&episode->file, signature_line, EPISODE_SIGNATURE,
                                      EPISODE_VERSION, error) &&
               check_settings(episode, error) && read_rules(episode, error);
    if (is_meant_as_episode(episode))
        return error_at(error, file_location_start(path), "it must begin with the line '%s %d'",
                        EPISODE_SIGNATURE, EPISODE_VERSION);
    episode_free(episode);
    return true;
}

bool episode_read(Episode *episode, const char *directory, Error *error)
{
    const FilePath path = episode_path(directory);
    FileData text;

    *episode = (Episode){0};
    if (!vfs_exists(path.text))
        return true;
    if (!vfs_read(&text, path.text, EPISODE_MAX_MIB, error))
        return false;

    const bool is_read = episode_parse(episode, text, path.text, error);
    free(text.bytes);
    return is_read;
}

void episode_free(Episode *episode)
{
    text_free(&episode->file);
    free(episode->path);
    free(episode->lines);
    *episode = (Episode){0};
}

int episode_find(const Episode *episode, EpisodeLineKind kind)
{
    for (int i = 0; i < episode->line_count; i++) {
        if (episode->lines[i].kind == kind)
            return i;
    }
    return EPISODE_NO_LINE;
}

const char *episode_setting(const Episode *episode, EpisodeLineKind kind)
{
    const int index = episode_find(episode, kind);

    return index != EPISODE_NO_LINE ? episode->lines[index].value : "";
}

EpisodePage episode_page(const Episode *episode, int floor_line)
{
    EpisodePage page = {""};

    for (int i = 0; i < episode->line_count; i++) {
        if (episode_page_has_line(episode, floor_line, i))
            string_append(page.text, sizeof page.text, "%s%s",
                          page.text[0] != '\0' ? paragraph_break : "", episode->lines[i].value);
    }
    return page;
}
