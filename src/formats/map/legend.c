#include "formats/map/legend.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

const char *const meaning_names[] = {
    [MEANS_FLOOR] = "floor",   [MEANS_WALL] = "wall",   [MEANS_DOOR] = "door",
    [MEANS_SECRET] = "secret", [MEANS_PROP] = "prop",   [MEANS_DECOR] = "decor",
    [MEANS_START] = "start",   [MEANS_EXIT] = "exit",   [MEANS_GOAL] = "goal",
    [MEANS_ITEM] = "item",     [MEANS_ENEMY] = "enemy", [MEANS_NOTE] = "note",
    [MEANS_LAMP] = "lamp",     [MEANS_GRATE] = "grate", NULL,
};

typedef enum {
    OPTION_FACING,
    OPTION_LIGHT,
    OPTION_CEILING,
    OPTION_LOCK,
    OPTION_STANCE,
    OPTION_SKILL,
    OPTION_TURN,
    OPTION_HAZARD,
    OPTION_LIT,
    OPTION_SIDE,
    OPTION_COUNT,
} Option;

static const char *const option_names[OPTION_COUNT + 1] = {
    [OPTION_FACING] = "facing", [OPTION_LIGHT] = "light",   [OPTION_CEILING] = "ceiling",
    [OPTION_LOCK] = "lock",     [OPTION_STANCE] = "stance", [OPTION_SKILL] = "skill",
    [OPTION_TURN] = "turn",     [OPTION_HAZARD] = "hazard", [OPTION_LIT] = "lit",
    [OPTION_SIDE] = "side",
};

/* Options that suit only one meaning. Elsewhere they would do nothing, so they are an error. */
static const struct {
    Option option;
    SymbolMeaning meaning;
} restrictions[] = {
    {.option = OPTION_LOCK, .meaning = MEANS_DOOR},
    {.option = OPTION_STANCE, .meaning = MEANS_ENEMY},
    {.option = OPTION_SKILL, .meaning = MEANS_ENEMY},
    {.option = OPTION_HAZARD, .meaning = MEANS_FLOOR},
    {.option = OPTION_LIT, .meaning = MEANS_LAMP},
};

static const char *const answer_names[] = {[false] = "no", [true] = "yes", NULL};

const LegendEntry *legend_find(const Legend *legend, wchar_t symbol)
{
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].symbol == symbol)
            return &legend->entries[i];
    }
    return NULL;
}

bool legend_add(Legend *legend, const LegendEntry *entry, FileLocation location, Error *error)
{
    if (legend_find(legend, entry->symbol) != NULL)
        return error_at(error, location, "this character is in the legend twice");
    if (legend->count == LEGEND_MAX_ENTRIES)
        return error_at(error, location, "too many different characters: the limit is %d",
                        LEGEND_MAX_ENTRIES);
    legend->entries[legend->count++] = *entry;
    return true;
}

static bool parse_value(LegendEntry *entry, Option option, const char *value, FileLocation location,
                        const ArtSource *art, Error *error)
{
    switch (option) {
    case OPTION_FACING:
        entry->has_facing = true;
        return text_choose_word(value, compass_names, &entry->facing, location, error);
    case OPTION_LIGHT:
        if (!rgb_parse(value, &entry->light))
            return error_at(error, location, "'%s' is not a colour; write light=#RRGGBB", value);
        return true;
    case OPTION_CEILING:
        entry->has_ceiling = true;
        return art_load(art, value, location, &entry->ceiling, error);
    case OPTION_SIDE:
        entry->has_side = true;
        return art_load(art, value, location, &entry->side, error);
    case OPTION_LOCK:
        return text_choose_word(value, lock_names, &entry->lock, location, error);
    case OPTION_STANCE:
        return text_choose_word(value, stance_names, &entry->stance, location, error);
    case OPTION_SKILL:
        if (!text_to_int(value, MIN_SKILL, MAX_SKILL, &entry->min_skill))
            return error_at(error, location, "skill is from %d to %d, not '%s'", MIN_SKILL,
                            MAX_SKILL, value);
        return true;
    case OPTION_TURN:
        entry->has_turn = true;
        return text_choose_word(value, compass_names, &entry->turn, location, error);
    case OPTION_HAZARD:
        return text_choose_word(value, hazard_names, &entry->hazard, location, error);
    case OPTION_LIT:
        return text_choose_word(value, answer_names, &entry->is_lit, location, error);
    case OPTION_COUNT:
        break;
    }
    assert(false && "not an option");
    return false;
}

static bool parse_option(LegendEntry *entry, char *word, FileLocation location,
                         const ArtSource *art, Error *error)
{
    char *name = NULL;
    char *value = NULL;
    int option = 0;

    if (!text_split_setting(word, &name, &value))
        return error_at(error, location, "expected an option such as facing=east, not '%s'", word);
    if (!text_choose_word(name, option_names, &option, location, error))
        return false;
    for (int i = 0; i < COUNT_OF(restrictions); i++) {
        if ((int)restrictions[i].option == option && restrictions[i].meaning != entry->meaning)
            return error_at(error, location, "%s= is only for the kind '%s'", option_names[option],
                            meaning_names[restrictions[i].meaning]);
    }
    return parse_value(entry, (Option)option, value, location, art, error);
}

static bool add_note(LegendEntry *entry, Level *level, const char *words, FileLocation location,
                     Error *error)
{
    if (level->note_count == LEVEL_MAX_NOTES)
        return error_at(error, location, "too many notes: the limit is %d", LEVEL_MAX_NOTES);
    APPEND(level->notes, level->note_count, (Note){0});
    entry->note = level->note_count;
    return legend_parse_note(&level->notes[entry->note - 1], words, location, error);
}

bool legend_parse_note(Note *note, const char *words, FileLocation location, Error *error)
{
    if (snprintf(note->text, sizeof note->text, "%s", words) >= (int)sizeof note->text)
        return error_at(error, location, "the text is longer than %d bytes",
                        LEVEL_NOTE_CAPACITY - 1);
    utf8_make_printable(note->text);
    return true;
}

/* Cuts the next word, which must be one of `words`. */
static bool parse_choice(const TextFile *text, int index, char **cursor, const char *const words[],
                         int *choice, Error *error)
{
    const FileLocation location = text_location(text, index, text_skip_blanks(*cursor));
    const char *word = text_next_word(cursor);

    return text_choose_word(word != NULL ? word : "", words, choice, location, error);
}

/* NULL for a meaning that is not followed by a kind. */
static const char *const *kind_names_of(SymbolMeaning meaning)
{
    switch (meaning) {
    case MEANS_ITEM:
        return item_names();
    case MEANS_ENEMY:
        return enemy_names();
    case MEANS_LAMP:
        return lamp_names();
    default:
        return NULL;
    }
}

bool legend_parse_entry(LegendEntry *entry, const TextFile *text, int index, char *value,
                        const ArtSource *art, Error *error)
{
    const FileLocation kind_location = text_location(text, index, value);
    int meaning = 0;

    if (!parse_choice(text, index, &value, meaning_names, &meaning, error))
        return false;
    entry->meaning = (SymbolMeaning)meaning;
    entry->min_skill = MIN_SKILL;
    if (meaning == MEANS_NOTE)
        return add_note(entry, art->level, text_skip_blanks(value), kind_location, error);

    const char *const *kind_names = kind_names_of(entry->meaning);
    const bool has_kind = kind_names != NULL;
    if (has_kind && !parse_choice(text, index, &value, kind_names, &entry->kind, error))
        return false;

    const bool takes_art = !has_kind && meaning != MEANS_START;
    for (char *word = text_next_word(&value); word != NULL; word = text_next_word(&value)) {
        const FileLocation location = text_location(text, index, word);
        const bool names_art = takes_art && !entry->has_art && strchr(word, '=') == NULL;

        if (names_art) {
            if (!art_load(art, word, location, &entry->art, error))
                return false;
            entry->has_art = true;
        } else if (!parse_option(entry, word, location, art, error)) {
            return false;
        }
    }
    if (!entry->has_art && (meaning == MEANS_PROP || meaning == MEANS_DECOR))
        return error_at(error, kind_location, "name a picture, as in '%s barrel'",
                        meaning_names[meaning]);
    return true;
}
