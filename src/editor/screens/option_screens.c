#include "editor/screens/option_screens.h"

#include "base/string_append.h"
#include "editor/catalogue.h"
#include "editor/editor.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

#include <string.h>

/* The word `step` after `value` in a list that ends with NULL. Between its ends comes "". */
static const char *step_through(const char *const words[], const char *value, int step)
{
    int count = 0;

    while (words[count] != NULL)
        count++;

    const int found = text_find_word(value, words);
    const int index = ((found >= 0 ? found : count) + step + count + 1) % (count + 1);
    return index < count ? words[index] : "";
}

#define BIT(meaning) (1U << (meaning))

static const char *const skills[] = {"2", "3", "4", NULL};
static const char *const yes[] = {"yes", NULL};
static const char *const lights[] = {"#FFC070", "#FF9840", "#FF6020", "#C09030", "#40C070",
                                     "#5080FF", "#A060E0", "#C0C0C0", NULL};

/* The first word of some lists is the default, which is what an option that is not given means. */
static const struct {
    const char *name, *label, *unset;
    const char *const *values;
    unsigned meanings;
} options[] = {
    {"facing", "Facing", "by default", compass_names,
     BIT(MEANS_START) | BIT(MEANS_ENEMY) | BIT(MEANS_PROP) | BIT(MEANS_DECOR)},
    {"lock", "Lock", "none", lock_names + 1, BIT(MEANS_DOOR)},
    {"stance", "Stance", "stand", stance_names + 1, BIT(MEANS_ENEMY)},
    {"skill", "From skill", "1", skills, BIT(MEANS_ENEMY)},
    {"lit", "Lit at the start", "no", yes, BIT(MEANS_LAMP)},
    {"hazard", "Hazard", "none", hazard_names + 1, BIT(MEANS_FLOOR)},
    {"oil", "Spilt oil", "no", yes, BIT(MEANS_FLOOR)},
    {"open", "Open at the start", "no", yes, BIT(MEANS_GATE)},
    {"turn", "Patrols turn", "as they like", compass_names, BIT(MEANS_FLOOR)},
    {"light", "Light", "by default", lights, ~BIT(MEANS_NOTE)},
    {"ceiling", "Ceiling", "the level's", catalogue_ceilings,
     ~(BIT(MEANS_NOTE) | BIT(MEANS_WALL) | BIT(MEANS_EXIT) | BIT(MEANS_LEVER))},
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

    thing_option(&thing, options[index].name, value);
    replace_thing(editor, thing_with_option(&thing, options[index].name,
                                            step_through(options[index].values, value, step)));
}

static void step_secret_art(Screen *screen, int unused, int step)
{
    Editor *editor = editor_of(screen->context);
    const Thing thing = document_thing(&editor->document, editor->cursor);
    char art[THING_WORD_CAPACITY];

    (void)unused;
    thing_subject(&thing, art);
    replace_thing(editor, thing_with_subject(&thing, step_through(catalogue_walls, art, step)));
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
    for (int i = 0; i < COUNT_OF(options); i++) {
        thing_option(&thing, options[i].name, value);
        if (options[i].meanings & BIT(meaning))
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
    {"ambient", "Light, if no lamp is unlit", .values = ambients},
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
        keep_setting(screen->context, step_through(settings[index].values, value, step), index);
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
