#include "formats/map/legend.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "level/level_rules.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const meaning_names[] = {
    [MEANS_FLOOR] = "floor",   [MEANS_WALL] = "wall",           [MEANS_DOOR] = "door",
    [MEANS_SECRET] = "secret", [MEANS_PROP] = "prop",           [MEANS_DECOR] = "decor",
    [MEANS_START] = "start",   [MEANS_EXIT] = "exit",           [MEANS_GOAL] = "goal",
    [MEANS_ITEM] = "item",     [MEANS_ENEMY] = "enemy",         [MEANS_NOTE] = "note",
    [MEANS_LAMP] = "lamp",     [MEANS_GRATE] = "grate",         [MEANS_GATE] = "gate",
    [MEANS_LEVER] = "lever",   [MEANS_PLATE] = "plate",         [MEANS_LIFT] = "lift",
    [MEANS_CASK] = "cask",     [MEANS_BARRICADE] = "barricade", NULL,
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
    OPTION_FOOTING,
    OPTION_OIL,
    OPTION_OPEN,
    OPTION_TO,
    OPTION_PEN,
    OPTION_SECOND,
    OPTION_SEND,
    OPTION_ON,
    OPTION_ON_ALL,
    OPTION_AFTER,
    OPTION_DROP,
    OPTION_SIZE,
    OPTION_LEADS,
    OPTION_COUNT,
} Option;

static const char *const option_names[OPTION_COUNT + 1] = {
    [OPTION_FACING] = "facing", [OPTION_LIGHT] = "light",     [OPTION_CEILING] = "ceiling",
    [OPTION_LOCK] = "lock",     [OPTION_STANCE] = "stance",   [OPTION_SKILL] = "skill",
    [OPTION_TURN] = "turn",     [OPTION_HAZARD] = "hazard",   [OPTION_LIT] = "lit",
    [OPTION_SIDE] = "side",     [OPTION_FOOTING] = "footing", [OPTION_OIL] = "oil",
    [OPTION_OPEN] = "open",     [OPTION_TO] = "to",           [OPTION_SEND] = "send",
    [OPTION_ON] = "on",         [OPTION_ON_ALL] = "on-all",   [OPTION_AFTER] = "after",
    [OPTION_PEN] = "pen",       [OPTION_SECOND] = "second",   [OPTION_DROP] = "drop",
    [OPTION_SIZE] = "size",     [OPTION_LEADS] = "leads",
};

#define BIT(meaning) (1U << (meaning))

enum {
    FLOORS = BIT(MEANS_FLOOR) | BIT(MEANS_LIFT),
    SENDERS = BIT(MEANS_LEVER) | BIT(MEANS_PLATE) | BIT(MEANS_NOTE) | BIT(MEANS_FLOOR) |
              BIT(MEANS_LAMP) | BIT(MEANS_ITEM) | BIT(MEANS_ENEMY) | BIT(MEANS_CASK) |
              BIT(MEANS_BARRICADE),
    HEARERS = BIT(MEANS_DOOR) | BIT(MEANS_GATE) | BIT(MEANS_SECRET) | BIT(MEANS_EXIT) |
              BIT(MEANS_GOAL) | BIT(MEANS_LIFT) | BIT(MEANS_LAMP) | BIT(MEANS_ENEMY) |
              BIT(MEANS_NOTE) | BIT(MEANS_FLOOR),
};

/* The meanings that an option suits, or 0 for all. Elsewhere it would do nothing, so is an error.
 */
static const unsigned restrictions[OPTION_COUNT] = {
    [OPTION_LOCK] = BIT(MEANS_DOOR),
    [OPTION_STANCE] = BIT(MEANS_ENEMY),
    [OPTION_SKILL] = BIT(MEANS_ENEMY),
    [OPTION_HAZARD] = FLOORS,
    [OPTION_LIT] = BIT(MEANS_LAMP),
    [OPTION_FOOTING] = FLOORS,
    [OPTION_OIL] = FLOORS,
    [OPTION_OPEN] = BIT(MEANS_GATE),
    [OPTION_TO] = BIT(MEANS_LIFT),
    [OPTION_SEND] = SENDERS,
    [OPTION_ON] = HEARERS,
    [OPTION_ON_ALL] = HEARERS,
    [OPTION_AFTER] = HEARERS,
    [OPTION_PEN] = FLOORS,
    [OPTION_SECOND] = BIT(MEANS_EXIT),
    [OPTION_DROP] = BIT(MEANS_ENEMY),
    [OPTION_SIZE] = BIT(MEANS_PROP) | BIT(MEANS_DECOR),
    [OPTION_LEADS] = BIT(MEANS_EXIT) | BIT(MEANS_GOAL),
};

/* The line of a legend that is being read. */
typedef struct {
    Legend *legend;
    LegendEntry *entry;
    const ArtSource *art;
    Error *error;
} Parser;

static const char *const answer_names[] = {[false] = "no", [true] = "yes", NULL};

static bool option_suits(int option, SymbolMeaning meaning)
{
    return restrictions[option] == 0 || (restrictions[option] & BIT(meaning)) != 0;
}

bool legend_option_suits(const char *name, SymbolMeaning meaning)
{
    const int option = text_find_word(name, option_names);

    return option >= 0 && option_suits(option, meaning);
}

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

/* Names differ in more than their letter case. */
static bool parse_signal(const Parser *parser, const char *name, int *signal, FileLocation location)
{
    Legend *legend = parser->legend;

    if (*signal != NO_SIGNAL)
        return error_at(parser->error, location, "a cell can send one signal, and hear one");
    if (*name == '\0' || strlen(name) >= SIGNAL_NAME_CAPACITY)
        return error_at(parser->error, location, "a signal's name has from 1 to %d bytes",
                        SIGNAL_NAME_CAPACITY - 1);
    for (*signal = 1; *signal <= legend->signal_count; ++*signal) {
        if (strcasecmp(name, legend->signal_names[*signal]) == 0)
            return true;
    }
    if (legend->signal_count == LEVEL_MAX_SIGNALS)
        return error_at(parser->error, location, "too many signals: the limit is %d",
                        LEVEL_MAX_SIGNALS);
    snprintf(legend->signal_names[++legend->signal_count], SIGNAL_NAME_CAPACITY, "%s", name);
    return true;
}

/* It is a number, or one digit of base 36 as in the grid of floors. */
static bool parse_height(const char *value, int *height, FileLocation location, Error *error)
{
    enum { BASE = LEVEL_MAX_HEIGHT + 1 };
    char *end = NULL;

    *height = (int)strtol(value, &end, BASE);
    if ((end == value + 1 && *end == '\0') || text_to_int(value, 0, LEVEL_MAX_HEIGHT, height))
        return true;
    return error_at(error, location, "'%s' is not a height; write 0 to %d, or a to z", value,
                    LEVEL_MAX_HEIGHT);
}

static bool parse_drop(const char *value, int *drop, FileLocation location, Error *error)
{
    int kind = 0;

    *drop = DROPS_NOTHING;
    if (strcasecmp(value, "none") == 0)
        return true;
    if (!text_choose_word(value, item_names(), &kind, location, error))
        return false;
    *drop = kind + 1;
    return kind != ITEM_LENS || error_at(error, location, "an enemy cannot drop a lens");
}

static bool parse_size(const char *value, int *percent, FileLocation location, Error *error)
{
    const FilePath number = path_of("%.*s", (int)strcspn(value, "%"), value);

    return text_to_int(number.text, PROP_MIN_PERCENT, PROP_MAX_PERCENT, percent) ||
           error_at(error, location, "size is a percentage of a cell, from %d to %d, not '%s'",
                    PROP_MIN_PERCENT, PROP_MAX_PERCENT, value);
}

static bool parse_destination(const Parser *parser, const char *name, FileLocation location)
{
    const FloorList *floors = parser->legend->floors;
    const int floor = floors != NULL ? floor_list_find(floors, name) : 0;
    int index = 0;

    parser->entry->exit = EXIT_FINAL;
    if (floor == 0)
        return floors == NULL || strcasecmp(name, "end") == 0 ||
               error_at(parser->error, location,
                        "there is no floor '%s'; name the file of one, or write leads=end", name);
    assert(parser->art != NULL); /* only a goal has none, and it cannot lead anywhere */

    Level *level = parser->art->level;
    while (index < level->named_floor_count && level->named_floors[index] != floor)
        index++;
    if (index == LEVEL_MAX_NAMED_EXITS)
        return error_at(parser->error, location, "the exits of one floor can name only %d others",
                        LEVEL_MAX_NAMED_EXITS);
    level->named_floors[index] = floor;
    level->named_floor_count = int_max(level->named_floor_count, index + 1);
    parser->entry->exit = (ExitKind)(EXIT_NAMED + index);
    return true;
}

static bool parse_value(const Parser *parser, Option option, const char *value,
                        FileLocation location)
{
    LegendEntry *entry = parser->entry;
    const ArtSource *art = parser->art;
    Error *error = parser->error;
    const struct {
        const char *const *words;
        int *choice;
    } choices[OPTION_COUNT] = {[OPTION_FACING] = {compass_names, &entry->facing},
                               [OPTION_TURN] = {compass_names, &entry->turn},
                               [OPTION_LOCK] = {lock_names, &entry->lock},
                               [OPTION_STANCE] = {stance_names, &entry->stance},
                               [OPTION_HAZARD] = {hazard_names, &entry->hazard},
                               [OPTION_FOOTING] = {footing_names, &entry->footing},
                               [OPTION_LIT] = {answer_names, &entry->is_lit},
                               [OPTION_OIL] = {answer_names, &entry->has_oil},
                               [OPTION_OPEN] = {answer_names, &entry->begins_open},
                               [OPTION_PEN] = {answer_names, &entry->is_pen},
                               [OPTION_SECOND] = {answer_names, &entry->is_second}};

    entry->has_facing |= option == OPTION_FACING;
    entry->has_turn |= option == OPTION_TURN;
    entry->has_footing |= option == OPTION_FOOTING;
    switch (option) {
    case OPTION_LIGHT:
        return rgb_parse(value, &entry->light) ||
               error_at(error, location, "'%s' is not a colour; write light=#RRGGBB", value);
    case OPTION_CEILING:
        entry->has_ceiling = true;
        return art_load(art, value, location, &entry->ceiling, error);
    case OPTION_SIDE:
        entry->has_side = true;
        return art_load(art, value, location, &entry->side, error);
    case OPTION_SKILL:
        return text_to_int(value, MIN_SKILL, MAX_SKILL, &entry->min_skill) ||
               error_at(error, location, "skill is from %d to %d, not '%s'", MIN_SKILL, MAX_SKILL,
                        value);
    case OPTION_AFTER:
        if (!text_to_int(value, 1, LEVEL_MAX_DELAY_SECONDS, &entry->delay_seconds))
            return error_at(error, location, "after is seconds, from 1 to %d, not '%s'",
                            LEVEL_MAX_DELAY_SECONDS, value);
        return true;
    case OPTION_TO:
        entry->has_to_height = true;
        return parse_height(value, &entry->to_height, location, error);
    case OPTION_DROP:
        return parse_drop(value, &entry->drop, location, error);
    case OPTION_SIZE:
        return parse_size(value, &entry->size_percent, location, error);
    case OPTION_LEADS:
        return parse_destination(parser, value, location);
    case OPTION_SEND:
        return parse_signal(parser, value, &entry->sends, location);
    case OPTION_ON:
    case OPTION_ON_ALL:
        entry->needs_all = option == OPTION_ON_ALL;
        return parse_signal(parser, value, &entry->hears, location);
    default:
        return text_choose_word(value, choices[option].words, choices[option].choice, location,
                                error);
    }
}

static bool refuse_option(Option option, FileLocation location, Error *error)
{
    const char *suited[MEANS_COUNT + 1] = {NULL};
    char list[ERROR_CAPACITY];
    int count = 0;

    for (SymbolMeaning meaning = 0; meaning < MEANS_COUNT; meaning++) {
        if ((restrictions[option] & BIT(meaning)) != 0)
            suited[count++] = meaning_names[meaning];
    }
    text_list_words(suited, list);
    return error_at(error, location, "%s= is only for the kind '%s'", option_names[option], list);
}

static bool parse_option(const Parser *parser, char *word, FileLocation location)
{
    char *name = NULL;
    char *value = NULL;
    int option = 0;

    if (!text_split_setting(word, &name, &value))
        return error_at(parser->error, location, "expected an option such as facing=east, not '%s'",
                        word);
    if (!text_choose_word(name, option_names, &option, location, parser->error))
        return false;
    if (!option_suits(option, parser->entry->meaning))
        return refuse_option((Option)option, location, parser->error);
    return parse_value(parser, (Option)option, value, location);
}

/* What prose may have before or after it. Each list ends with a NULL name. */
typedef struct {
    const char *name;
    Option option;
} ProseOption;

static const ProseOption note_options[] = {{"send", OPTION_SEND},
                                           {"on", OPTION_ON},
                                           {"on-all", OPTION_ON_ALL},
                                           {"after", OPTION_AFTER},
                                           {0}};
static const ProseOption goal_options[] = {
    {"until", OPTION_ON}, {"until-all", OPTION_ON_ALL}, {"after", OPTION_AFTER}, {0}};

static const ProseOption *find_prose_option(const ProseOption options[], const char *word)
{
    for (const ProseOption *option = options; option->name != NULL; option++) {
        const size_t length = strlen(option->name);

        if (strncasecmp(word, option->name, length) == 0 && word[length] == '=')
            return option;
    }
    return NULL;
}

/* Cuts the options out of `*words`. */
static bool parse_options_of_prose(const Parser *parser, const ProseOption options[], char **words,
                                   FileLocation location)
{
    for (*words = text_skip_blanks(*words); !parser->legend->is_old;) {
        char *last = *words + strlen(*words);
        const char *word = NULL;

        while (last > *words && !isblank((unsigned char)last[-1]))
            last--;
        if (find_prose_option(options, *words) != NULL) {
            word = text_next_word(words);
            *words = text_skip_blanks(*words);
        } else if (last > *words && (*last == '\0' || find_prose_option(options, last) != NULL)) {
            word = last;
            last[-1] = '\0';
        } else {
            break;
        }
        if (*word != '\0' && !parse_value(parser, find_prose_option(options, word)->option,
                                          strchr(word, '=') + 1, location))
            return false;
    }
    return true;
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
static const char *const *kind_names_of(SymbolMeaning meaning, const EnemyNames *enemies)
{
    switch (meaning) {
    case MEANS_ITEM:
        return item_names();
    case MEANS_ENEMY:
        return enemies->names;
    case MEANS_LAMP:
        return lamp_names();
    default:
        return NULL;
    }
}

/* What is wrong with an entry as a whole, or NULL. */
static const char *find_conflict(const LegendEntry *entry)
{
    if (entry->meaning == MEANS_LIFT && !entry->has_to_height)
        return "say how high the lift goes, as in 'lift to=4'";
    if (entry->meaning == MEANS_LIFT && entry->hazard == HAZARD_LAVA)
        return "a lift cannot be of lava";
    if (entry->has_oil && entry->hazard == HAZARD_LAVA)
        return "oil cannot lie on lava";
    if (entry->lock != LOCK_NONE && entry->hears != NO_SIGNAL)
        return "a door has a lock or a signal, and not both";
    if (entry->delay_seconds > 0 && entry->hears == NO_SIGNAL)
        return "after= needs a signal to count from";
    if (entry->meaning == MEANS_FLOOR && entry->hears != NO_SIGNAL && !entry->is_pen)
        return "a floor hears a signal only with pen=yes";
    return NULL;
}

static bool check_conflicts(const Parser *parser, FileLocation location)
{
    const char *conflict = find_conflict(parser->entry);

    return conflict == NULL || error_at(parser->error, location, "%s", conflict);
}

bool legend_parse_entry(Legend *legend, LegendEntry *entry, const TextFile *text, int index,
                        char *value, const ArtSource *art, Error *error)
{
    const FileLocation kind_location = text_location(text, index, value);
    const Parser parser = {legend, entry, art, error};
    int meaning = 0;

    if (!parse_choice(text, index, &value, meaning_names, &meaning, error))
        return false;
    entry->meaning = (SymbolMeaning)meaning;
    entry->min_skill = MIN_SKILL;
    if (meaning == MEANS_NOTE)
        return parse_options_of_prose(&parser, note_options, &value, kind_location) &&
               add_note(entry, art->level, value, kind_location, error) &&
               check_conflicts(&parser, kind_location);

    const EnemyNames enemies = rules_enemy_names(level_rules(art->level));
    const char *const *kind_names = kind_names_of(entry->meaning, &enemies);
    const bool has_kind = kind_names != NULL;
    if (has_kind && !parse_choice(text, index, &value, kind_names, &entry->kind, error))
        return false;
    if (meaning == MEANS_ENEMY)
        entry->kind = (int)enemy_kind_at(entry->kind);

    const bool takes_art =
        !has_kind && meaning != MEANS_START && meaning != MEANS_CASK && meaning != MEANS_BARRICADE;
    for (char *word = text_next_word(&value); word != NULL; word = text_next_word(&value)) {
        const FileLocation location = text_location(text, index, word);
        const bool names_art = takes_art && !entry->has_art && strchr(word, '=') == NULL;

        if (names_art) {
            if (!art_load(art, word, location, &entry->art, error))
                return false;
            entry->has_art = true;
        } else if (!parse_option(&parser, word, location)) {
            return false;
        }
    }
    if (!entry->has_art && (meaning == MEANS_PROP || meaning == MEANS_DECOR))
        return error_at(error, kind_location, "name a picture, as in '%s barrel'",
                        meaning_names[meaning]);
    return check_conflicts(&parser, kind_location);
}

bool legend_parse_goal(Legend *legend, LevelGoal *goal, char *value, FileLocation location,
                       Error *error)
{
    LegendEntry entry = {.meaning = MEANS_NOTE};
    const Parser parser = {.legend = legend, .entry = &entry, .error = error};

    if (legend->is_old)
        return error_at(error, location, "a goal needs version 3; change the first line");
    if (!parse_options_of_prose(&parser, goal_options, &value, location) ||
        !check_conflicts(&parser, location))
        return false;
    if (strchr(value, '=') != NULL)
        return error_at(error, location, "a goal's options are until=, until-all= and after=");
    if (*value == '\0' || strlen(value) >= sizeof goal->text)
        return error_at(error, location, "a goal's text has from 1 to %d bytes",
                        LEVEL_GOAL_CAPACITY - 1);
    *goal = (LevelGoal){.until = {.hears = entry.hears,
                                  .needs_all = entry.needs_all,
                                  .delay_seconds = entry.delay_seconds}};
    snprintf(goal->text, sizeof goal->text, "%s", value);
    utf8_make_printable(goal->text);
    legend->goal_locations[entry.hears] = location;
    return true;
}
