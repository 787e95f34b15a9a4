#include "editor/screens/picker_screen.h"

#include "editor/catalogue.h"
#include "editor/editor.h"
#include "screens/screen_stack.h"

/* A card is a picture over its name. The last shelf holds the things of the level's own legend. */
enum { CARD_COLS = 13, CARD_ROWS = 7, PICTURE_COLS = 12, FIRST_ROW = 1, OWN_SHELF = SHELF_COUNT };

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

static void show_shelf(Screen *screen, int shelf)
{
    Picker *picker = screen->state;

    picker->shelf = shelf % (OWN_SHELF + 1);
    picker->chosen = 0;
    if (picker->shelf != OWN_SHELF)
        catalogue_fill_shelf((Shelf)picker->shelf, &picker->contents);
    for (int i = 0; i < count_things(screen); i++) {
        if (thing_equal(thing_at(screen, i), &editor_of(screen->context)->brush))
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
        editor_set_brush(editor, *thing_at(screen, picker->chosen));

    /* A room is of wall and floor, and a selection of nothing, so other things need the brush. */
    const Shelf shelf = catalogue_shelf_of(thing_meaning(&editor->brush));
    if (editor->tool == TOOL_SELECT || (shelf != SHELF_WALLS && shelf != SHELF_FLOORS)) {
        editor_cancel(editor);
        editor->tool = TOOL_BRUSH;
    }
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
    else if (pressed >= '1' && pressed <= '1' + OWN_SHELF)
        show_shelf(screen, (int)(pressed - '1'));
    else if (pressed == KEY_RETURN || pressed == ' ')
        choose(screen);
    else if (pressed == KEY_ESCAPE)
        screen_stack_pop(screen->context->stack);
    return true;
}

static void format_tab(int shelf, char text[THING_WORD_CAPACITY])
{
    snprintf(text, THING_WORD_CAPACITY, " %d %s", shelf + 1,
             shelf == OWN_SHELF ? "This level" : shelf_names[shelf]);
}

static void click_tab(Screen *screen, int col)
{
    char text[THING_WORD_CAPACITY];

    for (int shelf = 0; shelf <= OWN_SHELF && col >= 0; shelf++) {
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

    gallery_art_name(&editor->document, thing_at(screen, index), text);
    if (label_row < writer->grid->rows)
        gallery_draw(&editor->gallery, text, writer, area);
    format_label(thing_at(screen, index), text);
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
    for (int shelf = 0; shelf <= OWN_SHELF; shelf++) {
        format_tab(shelf, text);
        col = text_draw(writer, col, 0, text, shelf == picker->shelf ? TEXT_CHOSEN : TEXT_FAINT);
    }
    for (int i = 0; i < page.per_page && page.first + i < count; i++)
        draw_card(screen, writer, page.first + i,
                  (Area){1 + i % page.across * CARD_COLS, FIRST_ROW + i / page.across * CARD_ROWS,
                         PICTURE_COLS, CARD_ROWS - 1});
    if (count == 0)
        return;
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
