#include "editor/screens/picker_screen.h"

#include "editor/catalogue.h"
#include "editor/editor.h"
#include "editor/tools.h"
#include "level/actor_art.h"
#include "screens/screen_stack.h"

/* A card is a picture over its name. */
enum { CARD_COLS = 13, CARD_ROWS = 7, PICTURE_COLS = 12, FIRST_ROW = 1 };

/* After the stock things come those of the level's own legend, and the pictures beside it. */
enum { OWN_SHELF = SHELF_COUNT, ART_SHELF, LAST_SHELF = ART_SHELF };

typedef struct {
    int shelf;
    ShelfContents contents;
    int chosen;
} Picker;

static int count_things(const Screen *screen)
{
    const Picker *picker = screen->state;

    return picker->shelf == OWN_SHELF ? editor_of(screen->context)->document.entry_count
                                      : picker->contents.count;
}

static const Thing *thing_at(const Screen *screen, int index)
{
    const Picker *picker = screen->state;

    return picker->shelf == OWN_SHELF ? &editor_of(screen->context)->document.entries[index].thing
                                      : &picker->contents.things[index];
}

/* Such a picture shows by itself, in the place of a stock one or as a pose of an added enemy. */
static bool is_actors(const RuleSet *rules, const char *name)
{
    for (int i = 0; i < rules->own_enemy_count; i++) {
        const char *art = rules->own_enemies[i].art;

        if (text_has_prefix(name, art) && (name[strlen(art)] == '\0' || name[strlen(art)] == '-'))
            return true;
    }
    return actor_art_find_part(name, &(ActorArtPart){0});
}

/* A picture is offered as each kind of thing that it suits. A legend cannot name one with a blank.
 */
static void fill_with_own_art(Editor *editor, ShelfContents *contents)
{
    static const char *const kinds[][4] = {{"wall", "floor", "door", NULL},
                                           {"prop", "decor", NULL}};
    NameList files = art_list_beside(editor->file.path);

    for (int i = 0; i < files.count; i++) {
        const bool is_plain = strcmp(path_suffix(files.names[i]), ".xpm") == 0;
        const FilePath name = is_plain ? path_title(files.names[i]) : path_of("%s", files.names[i]);

        if (strpbrk(name.text, " \t=#") != NULL ||
            is_actors(editor_rules(editor), path_title(files.names[i]).text))
            continue;
        for (const char *const *kind = kinds[gallery_has_holes(&editor->gallery, name.text)];
             *kind != NULL; kind++)
            catalogue_add_thing(contents, *kind, name.text);
    }
    name_list_free(&files);
}

static void show_shelf(Screen *screen, int shelf)
{
    Picker *picker = screen->state;
    Editor *editor = editor_of(screen->context);
    const RuleSet *rules = editor_rules(editor);

    picker->shelf = shelf % (LAST_SHELF + 1);
    picker->chosen = 0;
    picker->contents.count = 0;
    if (picker->shelf < SHELF_COUNT)
        catalogue_fill_shelf((Shelf)picker->shelf, &picker->contents);
    for (int i = 0; i < rules->own_enemy_count && picker->shelf == SHELF_ENEMIES; i++)
        catalogue_add_thing(&picker->contents, "enemy", rules->own_enemies[i].name);
    if (picker->shelf == ART_SHELF)
        fill_with_own_art(editor, &picker->contents);
    for (int i = 0; i < count_things(screen); i++) {
        if (thing_equal(thing_at(screen, i), &editor->brush))
            picker->chosen = i;
    }
}

static void enter(Screen *screen)
{
    show_shelf(screen, (int)catalogue_shelf_of(thing_meaning(&editor_of(screen->context)->brush)));
}

typedef struct {
    int across, per_page, first;
} Page;

static Page page_of(const Screen *screen)
{
    const Window *window = screen->context->window;
    const Picker *picker = screen->state;
    const int across = int_max(window->cols / CARD_COLS, 1);
    const int per_page = across * int_max((window->rows - 2) / CARD_ROWS, 1);

    return (Page){across, per_page, picker->chosen / per_page * per_page};
}

static void choose(Screen *screen)
{
    const Picker *picker = screen->state;
    Editor *editor = editor_of(screen->context);

    if (picker->chosen < count_things(screen))
        tools_pick(editor, *thing_at(screen, picker->chosen));
    screen_stack_pop(screen->context->stack);
}

static void move_choice(Screen *screen, int step)
{
    Picker *picker = screen->state;

    picker->chosen = int_clamp(picker->chosen + step, 0, int_max(count_things(screen) - 1, 0));
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    const Picker *picker = screen->state;
    const Key pressed = key->event.key;
    const int across = page_of(screen).across;
    const int steps[] = {-across, across, 1, -1};

    if (key->event.phase == KEY_RELEASED)
        return true;
    screen_stack_invalidate(screen->context->stack);
    if (pressed >= KEY_ARROW_UP && pressed <= KEY_ARROW_LEFT)
        move_choice(screen, steps[pressed - KEY_ARROW_UP]);
    else if (pressed == KEY_TAB)
        show_shelf(screen, picker->shelf + 1);
    else if (pressed >= '1' && pressed <= '1' + LAST_SHELF)
        show_shelf(screen, (int)(pressed - '1'));
    else if (pressed == KEY_RETURN || pressed == ' ')
        choose(screen);
    else if (pressed == KEY_ESCAPE)
        screen_stack_pop(screen->context->stack);
    return true;
}

static void format_tab(int shelf, char text[THING_WORD_CAPACITY])
{
    static const char *const last_names[] = {"In use", "Own art"};

    snprintf(text, THING_WORD_CAPACITY, " %d %s", shelf + 1,
             shelf >= OWN_SHELF ? last_names[shelf - OWN_SHELF] : shelf_names[shelf]);
}

static void click_tab(Screen *screen, int col)
{
    char text[THING_WORD_CAPACITY];

    for (int shelf = 0; shelf <= LAST_SHELF && col >= 0; shelf++) {
        format_tab(shelf, text);
        col -= text_width(text);
        if (col < 0)
            show_shelf(screen, shelf);
    }
}

static void take_mouse(Screen *screen, const MouseEvent *event, bool is_of_drag)
{
    Picker *picker = screen->state;
    const Page page = page_of(screen);
    const int card = (event->row - FIRST_ROW) / CARD_ROWS * page.across + event->col / CARD_COLS;

    screen_stack_invalidate(screen->context->stack);
    if (event->phase == MOUSE_WHEEL_UP || event->phase == MOUSE_WHEEL_DOWN)
        move_choice(screen, event->phase == MOUSE_WHEEL_UP ? -page.across : page.across);
    if (!is_of_drag || event->phase != MOUSE_RELEASED || event->col < 0)
        return;
    if (event->row < FIRST_ROW) {
        click_tab(screen, event->col);
    } else if (card < page.per_page && page.first + card < count_things(screen)) {
        picker->chosen = page.first + card;
        choose(screen);
    } else {
        screen_stack_pop(screen->context->stack);
    }
}

/* What tells it from the others on its shelf. */
static void format_label(const Thing *thing, char label[THING_WORD_CAPACITY])
{
    const SymbolMeaning meaning = thing_meaning(thing);
    char word[THING_WORD_CAPACITY];

    thing_subject(thing, label);
    thing_option(thing, "lock", word);
    if (word[0] != '\0')
        snprintf(label, THING_WORD_CAPACITY, "%.*s door", PICTURE_COLS, word);
    else if (label[0] == '\0' || meaning == MEANS_GOAL)
        snprintf(label, THING_WORD_CAPACITY, "%s", meaning_names[meaning]);
    text_cut(label, PICTURE_COLS);
}

static void draw_card(const Screen *screen, const TextWriter *writer, int index, Area area)
{
    const Picker *picker = screen->state;
    Editor *editor = editor_of(screen->context);
    const TextStyle style = index == picker->chosen ? TEXT_CHOSEN : TEXT_PLAIN;
    const int label_row = area.row + area.rows;
    char text[THING_WORD_CAPACITY];

    gallery_art_name(&editor->document, editor_rules(editor), thing_at(screen, index), text);
    if (label_row < writer->grid->rows)
        gallery_draw(&editor->gallery, text, writer, area);
    format_label(thing_at(screen, index), text);
    if (picker->shelf == ART_SHELF)
        snprintf(text, sizeof text, "as %s", meaning_names[thing_meaning(thing_at(screen, index))]);
    text_draw_fill(writer, (Area){area.col, label_row, area.cols, 1}, style);
    text_draw(writer, area.col + (area.cols - text_width(text)) / 2, label_row, text, style);
}

static void draw(const Screen *screen, const DrawTarget *target)
{
    const TextWriter *writer = &target->writer;
    const Picker *picker = screen->state;
    const Page page = page_of(screen);
    const int count = count_things(screen);
    char text[THING_CAPACITY + THING_WORD_CAPACITY];
    int col = 0;

    text_draw_clear(writer);
    for (int shelf = 0; shelf <= LAST_SHELF; shelf++) {
        format_tab(shelf, text);
        col = text_draw(writer, col, 0, text, shelf == picker->shelf ? TEXT_CHOSEN : TEXT_FAINT);
    }
    for (int i = 0; i < page.per_page && page.first + i < count; i++)
        draw_card(screen, writer, page.first + i,
                  (Area){1 + i % page.across * CARD_COLS, FIRST_ROW + i / page.across * CARD_ROWS,
                         PICTURE_COLS, CARD_ROWS - 1});
    if (count == 0) {
        text_draw(writer, 1, FIRST_ROW + 1,
                  "XPM and PNG pictures beside the map's file would be here.", TEXT_FAINT);
        return;
    }
    snprintf(text, sizeof text, "%d of %d: %s", picker->chosen + 1, count,
             thing_at(screen, picker->chosen)->text);
    col = text_draw(writer, 1, writer->grid->rows - 1, text, TEXT_STRONG);
    text_draw(writer, col + 2, writer->grid->rows - 1, "Enter picks  Tab next shelf", TEXT_FAINT);
}

static Hash picture_signature(Screen *screen, Renderer *renderer)
{
    const Picker *picker = screen->state;

    (void)renderer;
    return hash_add(hash_add(hash_text("picker"), picker->shelf), page_of(screen).first);
}

const ScreenDef picker_screen = {
    .state_size = sizeof(Picker),
    .enter = enter,
    .key = take_key,
    .mouse = take_mouse,
    .draw = draw,
    .picture_signature = picture_signature,
};
