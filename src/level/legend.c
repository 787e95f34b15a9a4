#include "level/legend.h"

#include <string.h>

static const char *const meaning_names[] = {"floor", "wall",  "door",  "secret",
                                            "prop",  "decor", "start", NULL};

typedef enum { OPTION_FACING, OPTION_LIGHT, OPTION_CEILING } Option;

static const char *const option_names[] = {"facing", "light", "ceiling", NULL};

const LegendEntry *legend_find(const Legend *legend, wchar_t symbol)
{
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].symbol == symbol)
            return &legend->entries[i];
    }
    return NULL;
}

bool legend_add(Legend *legend, const LegendEntry *entry, Place place, Error *error)
{
    if (legend_find(legend, entry->symbol) != NULL)
        return error_at(error, place, "this character is in the legend twice");
    if (legend->count == LEGEND_MOST_ENTRIES)
        return error_at(error, place, "too many different characters: the limit is %d",
                        LEGEND_MOST_ENTRIES);
    legend->entries[legend->count++] = *entry;
    return true;
}

static bool parse_option(LegendEntry *entry, char *word, Place place, const ArtSource *art,
                         Error *error)
{
    char *name = word;
    char *value = NULL;
    const int option =
        text_split_setting(word, &name, &value) ? text_find_word(name, option_names) : -1;

    switch (option) {
    case OPTION_FACING: {
        const int facing = text_find_word(value, compass_names);

        if (facing < 0)
            return error_at(error, place, "facing is north, east, south or west, not '%s'", value);
        entry->facing = (Compass)facing;
        entry->has_facing = true;
        return true;
    }
    case OPTION_LIGHT:
        return rgb_parse(value, &entry->light) ||
               error_at(error, place, "'%s' is not a colour; write light=#RRGGBB", value);
    case OPTION_CEILING:
        entry->has_ceiling = true;
        return art_load(art, value, place, &entry->ceiling, error);
    default:
        return error_at(error, place, "expected facing=, light= or ceiling=, not '%s'", name);
    }
}

bool legend_parse_entry(LegendEntry *entry, const Text *text, int index, char *value,
                        const ArtSource *art, Error *error)
{
    const Place kind_place = text_place(text, index, value);
    char *word = text_next_word(&value);
    const int meaning = word != NULL ? text_find_word(word, meaning_names) : -1;

    if (meaning < 0)
        return error_at(error, kind_place,
                        "expected wall, floor, door, secret, prop, decor or start");
    entry->meaning = (Meaning)meaning;

    while ((word = text_next_word(&value)) != NULL) {
        const Place place = text_place(text, index, word);
        const bool names_art = !entry->has_art && meaning != MEANS_START && !strchr(word, '=');

        if (names_art ? !art_load(art, word, place, &entry->art, error)
                      : !parse_option(entry, word, place, art, error))
            return false;
        entry->has_art |= names_art;
    }
    if (!entry->has_art && (meaning == MEANS_PROP || meaning == MEANS_DECOR))
        return error_at(error, kind_place, "name a picture, as in '%s barrel'",
                        meaning_names[meaning]);
    return true;
}
