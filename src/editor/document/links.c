#include "editor/document/links.h"

#include "base/memory.h"
#include "editor/document/painting.h"

#include <strings.h>

typedef struct {
    char text[THING_WORD_CAPACITY];
} SignalName;

static SignalName sent_by(const Thing *thing)
{
    SignalName name;

    thing_option(thing, "send", name.text);
    return name;
}

static SignalName heard_by(const Thing *thing)
{
    SignalName name;

    thing_option(thing, "on", name.text);
    if (name.text[0] == '\0')
        thing_option(thing, "on-all", name.text);
    return name;
}

static bool is_same_signal(SignalName a, SignalName b)
{
    return a.text[0] != '\0' && strcasecmp(a.text, b.text) == 0;
}

bool links_can_send(const Thing *thing)
{
    return legend_option_suits("send", thing_meaning(thing));
}

bool links_hears(const Thing *thing)
{
    return heard_by(thing).text[0] != '\0';
}

bool links_has_signal(const Thing *thing)
{
    return sent_by(thing).text[0] != '\0' || links_hears(thing);
}

/* The tiles whose things send this signal, or hear it. The caller frees their coords. */
static Region find_tiles(const Document *document, SignalName (*signal_of)(const Thing *),
                         SignalName name)
{
    bool matches[LEGEND_MAX_ENTRIES + 1];
    bool has_match = false;
    Region found = {0};

    for (int i = 0; i < document->entry_count; i++) {
        matches[i] = is_same_signal(name, signal_of(&document->entries[i].thing));
        has_match |= matches[i];
    }
    for (int i = 0; i < tile_rect_area(document_bounds(document)) && has_match; i++) {
        const SymbolEntry *entry = document_entry(document, document->map.cells[i].symbol);

        if (entry != NULL && matches[entry - document->entries])
            APPEND(found.coords, found.count, tile_rect_coord(document_bounds(document), i));
    }
    return found;
}

static int count_tiles(const Document *document, SignalName (*signal_of)(const Thing *),
                       SignalName name)
{
    const Region found = find_tiles(document, signal_of, name);

    free(found.coords);
    return found.count;
}

/* It is named for its sender, so that the text reads well: "lever-4-7". */
static SignalName make_name(const Document *document, TileCoord sender)
{
    const Thing thing = document_thing(document, sender);
    SignalName name;

    for (int tries = 0;; tries++) {
        snprintf(name.text, sizeof name.text, "%s-%d-%d", meaning_names[thing_meaning(&thing)],
                 sender.x, sender.y + tries);
        if (count_tiles(document, sent_by, name) + count_tiles(document, heard_by, name) == 0)
            return name;
    }
}

static bool is_heard_by_goal(const Document *document, SignalName name)
{
    ParsedHeader parsed;
    bool is_heard = false;

    header_text_parse(&document->map.header, &parsed);
    for (int i = 0; i < parsed.text.header_count; i++) {
        const MapLine *line = &parsed.text.header[i];
        const bool is_goal = line->kind == MAP_LINE_SETTING && strcasecmp(line->key, "goal") == 0;
        char *cursor = line->value;

        for (char *word = NULL; is_goal && (word = text_next_word(&cursor)) != NULL;)
            is_heard |=
                strchr(word, '=') != NULL && strcasecmp(strchr(word, '=') + 1, name.text) == 0;
    }
    header_text_free_parsed(&parsed);
    return is_heard;
}

static bool put(Document *document, TileCoord coord, Thing thing)
{
    return painting_figure(document, (Figure){SHAPE_LINE, coord, coord}, &thing);
}

static Thing deafened(Thing thing)
{
    static const char *const options[] = {"on", "on-all", "after"};

    for (int i = 0; i < COUNT_OF(options); i++)
        thing = thing_with_option(&thing, options[i], "");
    return thing;
}

/* An end keeps its signal while it has another partner. */
static bool part(Document *document, Link link, SignalName name)
{
    const Thing sender = document_thing(document, link.sender);
    const bool has_other_hearer = count_tiles(document, heard_by, name) > 1;
    const bool has_other_sender = count_tiles(document, sent_by, name) > 1;
    const bool keeps_sending =
        has_other_hearer || (!has_other_sender && is_heard_by_goal(document, name));
    Thing hearer = deafened(document_thing(document, link.hearer));
    char stance[THING_WORD_CAPACITY];

    thing_option(&hearer, "stance", stance);
    if (strcasecmp(stance, stance_names[STANCE_RESERVE]) == 0)
        hearer = thing_with_option(&hearer, "stance", "");
    return (keeps_sending || put(document, link.sender, thing_with_option(&sender, "send", ""))) &&
           ((has_other_sender && !has_other_hearer) || put(document, link.hearer, hearer));
}

static LinkResult join(Document *document, Link link)
{
    const Thing sender = document_thing(document, link.sender);
    Thing hearer = document_thing(document, link.hearer);
    SignalName name = sent_by(&sender);
    char stance[THING_WORD_CAPACITY];

    if (count_tiles(document, heard_by, name) == 0 && heard_by(&hearer).text[0] != '\0' &&
        !is_heard_by_goal(document, name))
        name = heard_by(&hearer);
    if (name.text[0] == '\0')
        name = make_name(document, link.sender);
    if (!is_same_signal(name, heard_by(&hearer))) {
        hearer = deafened(hearer);
        hearer = thing_with_option(&hearer, "on", name.text);
    }
    thing_option(&hearer, "stance", stance);

    const bool is_ambush = thing_meaning(&hearer) == MEANS_ENEMY && stance[0] == '\0';
    if (is_ambush)
        hearer = thing_with_option(&hearer, "stance", stance_names[STANCE_RESERVE]);
    if (!put(document, link.sender, thing_with_option(&sender, "send", name.text)) ||
        !put(document, link.hearer, hearer))
        return LINK_NO_ROOM;
    return is_ambush ? LINK_JOINED_AMBUSH : LINK_JOINED;
}

LinkResult links_toggle(Document *document, Link link)
{
    const Thing sender = document_thing(document, link.sender);
    const Thing hearer = document_thing(document, link.hearer);
    const SymbolMeaning meaning = thing_meaning(&hearer);
    char lock[THING_WORD_CAPACITY];
    char pen[THING_WORD_CAPACITY];

    thing_option(&hearer, "lock", lock);
    thing_option(&hearer, "pen", pen);
    if (!legend_option_suits("on", meaning) || (meaning == MEANS_FLOOR && pen[0] == '\0'))
        return LINK_CANNOT_HEAR;
    if (text_find_word(lock, lock_names) > LOCK_NONE)
        return LINK_IS_LOCKED;
    if (!is_same_signal(sent_by(&sender), heard_by(&hearer)))
        return join(document, link);
    return part(document, link, sent_by(&sender)) ? LINK_PARTED : LINK_NO_ROOM;
}

static void list_signal(const Document *document, SignalName name, const TileCoord *focus,
                        LinkList *list)
{
    const Region senders = find_tiles(document, sent_by, name);
    const Region hearers = find_tiles(document, heard_by, name);

    for (int i = 0; i < senders.count && list->count < MAX_LISTED_LINKS; i++) {
        for (int k = 0; k < hearers.count && list->count < MAX_LISTED_LINKS; k++) {
            const Link link = {senders.coords[i], hearers.coords[k]};

            if (focus == NULL || coord_equal(*focus, link.sender) ||
                coord_equal(*focus, link.hearer))
                list->links[list->count++] = link;
        }
    }
    free(senders.coords);
    free(hearers.coords);
}

void links_list(const Document *document, const TileCoord *focus, LinkList *list)
{
    const Thing focused = document_thing(document, focus != NULL ? *focus : (TileCoord){0, 0});

    list->count = 0;
    for (int i = 0; i < document->entry_count; i++) {
        const SignalName name = sent_by(&document->entries[i].thing);
        bool is_wanted =
            name.text[0] != '\0' && (focus == NULL || is_same_signal(name, sent_by(&focused)) ||
                                     is_same_signal(name, heard_by(&focused)));

        for (int earlier = 0; earlier < i && is_wanted; earlier++)
            is_wanted = !is_same_signal(name, sent_by(&document->entries[earlier].thing));
        if (is_wanted)
            list_signal(document, name, focus, list);
    }
}
