#include "editor/screens/option_screens.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "editor/catalogue.h"
#include "editor/document/links.h"
#include "editor/editor.h"
#include "formats/map/map_header.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

#include <string.h>

const char *option_screens_step(const char *const words[], const char *value, int step)
{
    int count = 0;

    while (words[count] != NULL)
        count++;

    const int found = text_find_word(value, words);
    const int index = ((found >= 0 ? found : count) + step + count + 1) % (count + 1);
    return index < count ? words[index] : "";
}

const char *option_screens_step_list(const NameList *list, const char *value, int step)
{
    const char **words = NEW(const char *, list->count + 1);

    for (int i = 0; i < list->count; i++)
        words[i] = list->names[i];

    const char *word = option_screens_step(words, value, step);
    free((void *)words);
    return word;
}

#define BIT(meaning) (1U << (meaning))

static const char *const skills[] = {"2", "3", "4", NULL};
static const char *const yes[] = {"yes", NULL};
static const char *const sizes[] = {"125", "150", "200", "300", "400", "25", "50", "75", NULL};
static const char *const seconds[] = {"1", "2", "3", "5", "10", "20", "30", "60", NULL};
static const char *const lights[] = {"#FFC070", "#FF9840", "#FF6020", "#C09030", "#40C070",
                                     "#5080FF", "#A060E0", "#C0C0C0", NULL};

static void list_drops(const Editor *editor, NameList *list)
{
    (void)editor;
    name_list_add(list, "none");
    for (ItemKind kind = 0; kind < ITEM_COUNT; kind++) {
        if (kind != ITEM_LENS)
            name_list_add(list, item_info[kind].name);
    }
}

static void list_floors(const Editor *editor, NameList *list)
{
    const FloorList *floors = &editor->episode.floors;

    for (int i = 0; i < floors->count; i++) {
        if (i + 1 != editor_floor(editor) && strchr(floors->entries[i].file, ' ') == NULL)
            name_list_add(list, path_title(floors->entries[i].file).text);
    }
    name_list_add(list, "end");
}

static void list_heights(const Editor *editor, NameList *list)
{
    (void)editor;
    for (int height = 0; height <= LEVEL_MAX_HEIGHT; height++)
        name_list_add(list, path_of("%d", height).text);
}

/* An option that is not given has its default, so each list of values leaves that out. */
static const struct {
    const char *name, *label, *unset;
    const char *const *values;
    unsigned meanings; /* or 0, for whatever hears a signal */
    void (*list_values)(const Editor *editor, NameList *list); /* if it has no `values` */
} options[] = {
    {"facing", "Facing", "by default", compass_names,
     BIT(MEANS_START) | BIT(MEANS_ENEMY) | BIT(MEANS_PROP) | BIT(MEANS_DECOR), NULL},
    {"lock", "Lock", "none", lock_names + 1, BIT(MEANS_DOOR), NULL},
    {"stance", "Stance", "stand", stance_names + 1, BIT(MEANS_ENEMY), NULL},
    {"skill", "From skill", "1", skills, BIT(MEANS_ENEMY), NULL},
    {"drop", "Drops", "as its kind does", NULL, BIT(MEANS_ENEMY), list_drops},
    {"size", "Size, in percent", "100", sizes, BIT(MEANS_PROP) | BIT(MEANS_DECOR), NULL},
    {"leads", "Leads to", "the next floor", NULL, BIT(MEANS_EXIT) | BIT(MEANS_GOAL), list_floors},
    {"to", "Travels to height", "-", NULL, BIT(MEANS_LIFT), list_heights},
    {"lit", "Lit at the start", "no", yes, BIT(MEANS_LAMP), NULL},
    {"hazard", "Hazard", "none", hazard_names + 1, BIT(MEANS_FLOOR), NULL},
    {"oil", "Spilt oil", "no", yes, BIT(MEANS_FLOOR), NULL},
    {"open", "Open at the start", "no", yes, BIT(MEANS_GATE), NULL},
    {"turn", "Patrols turn", "as they like", compass_names, BIT(MEANS_FLOOR), NULL},
    {"light", "Light", "by default", lights, ~BIT(MEANS_NOTE), NULL},
    {"ceiling", "Ceiling", "the level's", catalogue_ceilings,
     ~(BIT(MEANS_NOTE) | BIT(MEANS_WALL) | BIT(MEANS_EXIT) | BIT(MEANS_LEVER)), NULL},
    {"after", "Seconds after its signal", "0", seconds, 0, NULL},
};

static void replace_thing(Editor *editor, Thing thing)
{
    const Figure tile = {.shape = SHAPE_LINE, .from = editor->cursor, .to = editor->cursor};

    editor_set_brush(editor, thing);
    editor_commit(editor, painting_figure(&editor->document, tile, &thing));
}

static void step_option(Screen *screen, int index, int step)
{
    Editor *editor = editor_of(screen->context);
    const Thing thing = document_thing(&editor->document, editor->cursor);
    char value[THING_WORD_CAPACITY];
    NameList list = {0};

    thing_option(&thing, options[index].name, value);
    if (options[index].values == NULL)
        options[index].list_values(editor, &list);
    replace_thing(editor,
                  thing_with_option(&thing, options[index].name,
                                    options[index].values != NULL
                                        ? option_screens_step(options[index].values, value, step)
                                        : option_screens_step_list(&list, value, step)));
    name_list_free(&list);
}

static void swap_any_and_all(Screen *screen, int needs_all)
{
    Editor *editor = editor_of(screen->context);
    Thing thing = document_thing(&editor->document, editor->cursor);
    char signal[THING_WORD_CAPACITY];

    thing_option(&thing, needs_all ? "on-all" : "on", signal);
    thing = thing_with_option(&thing, needs_all ? "on-all" : "on", "");
    replace_thing(editor, thing_with_option(&thing, needs_all ? "on" : "on-all", signal));
}

static void step_secret_art(Screen *screen, int unused, int step)
{
    Editor *editor = editor_of(screen->context);
    const Thing thing = document_thing(&editor->document, editor->cursor);
    char art[THING_WORD_CAPACITY];

    (void)unused;
    thing_subject(&thing, art);
    replace_thing(editor,
                  thing_with_subject(&thing, option_screens_step(catalogue_walls, art, step)));
}

static void keep_note(const ScreenContext *context, const char *words, int unused)
{
    char text[THING_CAPACITY] = "";

    (void)unused;
    string_append(text, sizeof text, "note %s", words);
    map_text_protect_prose(text);
    replace_thing(editor_of(context), thing_from(text));
}

static void ask_for_note(Screen *screen, int unused)
{
    const Editor *editor = editor_of(screen->context);
    const Thing thing = document_thing(&editor->document, editor->cursor);
    const char *space = strchr(thing.text, ' ');

    (void)unused;
    dialog_prompt(screen->context, (Dialog){.title = "THE NOTE",
                                            .text = space != NULL ? space + 1 : "",
                                            .limit.bytes = LEVEL_NOTE_CAPACITY - 1,
                                            .on_accept = keep_note});
}

static void build_options(const Screen *screen, Menu *menu)
{
    const Editor *editor = editor_of(screen->context);
    const Thing thing = document_thing(&editor->document, editor->cursor);
    const SymbolMeaning meaning = thing_meaning(&thing);
    char value[THING_WORD_CAPACITY];

    menu->panel.title = "OPTIONS";
    menu_add_text(menu, thing.text);
    thing_subject(&thing, value);
    if (meaning == MEANS_NOTE)
        menu_add_choice(menu, "Change the text", "", ask_for_note, 0);
    if (meaning == MEANS_SECRET)
        menu_add(menu, "Looks like", value[0] != '\0' ? value : "the walls beside it",
                 (MenuAction){.adjust = step_secret_art});
    thing_option(&thing, "on-all", value);
    if (links_hears(&thing))
        menu_add_choice(menu, "Waits for", value[0] != '\0' ? "all its senders" : "any sender",
                        swap_any_and_all, value[0] != '\0');
    for (int i = 0; i < COUNT_OF(options); i++) {
        thing_option(&thing, options[i].name, value);
        if (options[i].meanings != 0 ? (options[i].meanings & BIT(meaning)) != 0
                                     : links_hears(&thing))
            menu_add(menu, options[i].label, value[0] != '\0' ? value : options[i].unset,
                     (MenuAction){.adjust = step_option, .argument = i});
    }
    menu_add_back(menu);
}

const ScreenDef thing_options_screen = {MENU_HANDLERS, .build_menu = build_options};

static const char *const ambients[] = {"#303040", "#585858", "#B0A898", NULL};

/* One with no list of values is typed. */
static const struct {
    const char *name, *label, *title;
    const char *const *values;
    LineLimit limit;
} settings[] = {
    {"name", "Name", "THE LEVEL'S NAME", .limit.bytes = LEVEL_NAME_CAPACITY - 1},
    {"author", "Author", "ITS AUTHOR", .limit.bytes = LINE_EDITOR_MAX_BYTES},
    {"story", "Story", "SHOWN ON ARRIVAL", .limit.bytes = LEVEL_NOTE_CAPACITY - 1},
    {"par", "Par", "PAR, SUCH AS 1:30", .limit.letters = 5},
    {"music", "Music", .values = music_names},
    {"floor", "Floor", .values = catalogue_floors},
    {"ceiling", "Ceiling", .values = catalogue_ceilings},
    {"wall", "Outer wall", .values = catalogue_walls},
    {"moon", "Moon, in the", .values = map_moon_names},
    {"ambient", "Light, if no lamp is unlit", .values = ambients},
    {"goal", "Goal", "SHOWN IN THE STATUS BAR", .limit.bytes = 2 * LEVEL_GOAL_CAPACITY},
};

static void keep_setting(const ScreenContext *context, const char *text, int index)
{
    Editor *editor = editor_of(context);
    char value[LINE_EDITOR_CAPACITY];

    snprintf(value, sizeof value, "%s", text);
    map_text_protect_prose(value);
    header_text_set_setting(&editor->document.map.header, settings[index].name, value);
    editor_commit(editor, true);
}

static void change_setting(Screen *screen, int index, int step)
{
    const Editor *editor = editor_of(screen->context);
    char *value = header_text_setting(&editor->document.map.header, settings[index].name);

    if (settings[index].values != NULL)
        keep_setting(screen->context, option_screens_step(settings[index].values, value, step),
                     index);
    else
        dialog_prompt(screen->context, (Dialog){.title = settings[index].title,
                                                .text = value,
                                                .limit = settings[index].limit,
                                                .on_accept = keep_setting,
                                                .argument = index});
    free(value);
}

static void keep_size(const ScreenContext *context, const char *text, int unused)
{
    Editor *editor = editor_of(context);
    const int max = editor_max_side(editor);
    const size_t length = strcspn(text, "xX");
    char first[THING_WORD_CAPACITY];
    int width = 0;
    int height = 0;

    (void)unused;
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    editor_cancel(editor);
    if (text[length] != '\0' && text_to_int(first, 1, max, &width) &&
        text_to_int(text + length + 1, 1, max, &height))
        editor_commit(editor, document_resize(&editor->document, width, height));
    else
        EDITOR_SAY(editor, "A size is from 1x1 to %dx%d, not '%s'", max, max, text);
}

static void ask_for_size(Screen *screen, int unused)
{
    (void)unused;
    dialog_prompt(screen->context, (Dialog){.title = "SIZE, SUCH AS 40x30",
                                            .text = "",
                                            .limit.letters = sizeof "1024x1024" - 1,
                                            .on_accept = keep_size});
}

static void build_settings(const Screen *screen, Menu *menu)
{
    enum { VALUE_COLS = 32 };
    const MapContents *map = &editor_of(screen->context)->document.map;
    char size[PANEL_TEXT_CAPACITY];

    menu->panel.title = "THE LEVEL";
    snprintf(size, sizeof size, "%dx%d", map->width, map->height);
    menu_add_choice(menu, "Size", size, ask_for_size, 0);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        char *value = header_text_setting(&map->header, settings[i].name);

        utf8_make_printable(value);
        text_cut(value, VALUE_COLS);
        menu_add(menu, settings[i].label, value[0] != '\0' ? value : "-",
                 (MenuAction){.adjust = change_setting, .argument = i});
        free(value);
    }
    menu_add_back(menu);
}

const ScreenDef level_settings_screen = {MENU_HANDLERS, .build_menu = build_settings};
