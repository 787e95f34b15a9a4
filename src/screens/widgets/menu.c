#include "screens/widgets/menu.h"

#include <string.h>

void menu_add(Menu *menu, const char *label, const char *value, MenuAction action)
{
    if (menu->panel.line_count < MAX_PANEL_LINES)
        menu->actions[menu->panel.line_count] = action;
    panel_add(&menu->panel, label, value);
}

void menu_add_choice(Menu *menu, const char *label, const char *value, MenuChoice choose,
                     int argument)
{
    menu_add(menu, label, value, (MenuAction){.choose = choose, .argument = argument});
}

void menu_add_link(Menu *menu, const char *label, const ScreenDef *opens)
{
    menu_add(menu, label, "", (MenuAction){.opens = opens});
}

void menu_add_back(Menu *menu)
{
    menu_add_choice(menu, "Back", "", menu_go_back, 0);
}

void menu_add_gap(Menu *menu)
{
    panel_add(&menu->panel, "", "");
}

void menu_add_text(Menu *menu, const char *text)
{
    panel_add_text(&menu->panel, text, menu->window->cols);
    menu_add_gap(menu);
}

void menu_format_date(const Menu *menu, time_t when, DateDetail detail,
                      char text[DATE_TEXT_CAPACITY])
{
    enum { MIN_COLS_FOR_DATES = 76 };
    struct tm local;

    text[0] = '\0';
    if (menu->window->cols >= MIN_COLS_FOR_DATES && localtime_r(&when, &local) != NULL)
        strftime(text, DATE_TEXT_CAPACITY, detail == DATE_WITH_TIME ? "%Y-%m-%d %H:%M" : "%Y-%m-%d",
                 &local);
}

void menu_go_back(Screen *screen, int argument)
{
    (void)argument;
    screen_stack_pop(screen->context->stack);
}

/* A panel scrolls by its chosen line. */
void menu_allow_scrolling(Menu *menu)
{
    if (panel_rows(&menu->panel) <= menu->window->rows)
        return;
    for (int line = 0; line < menu->panel.line_count; line++)
        menu->actions[line].choose = menu_go_back;
}

void menu_resume_game(Screen *screen, int argument)
{
    (void)argument;
    screen_stack_close_all(screen->context->stack);
}

static bool can_be_chosen(const MenuAction *action)
{
    return action->opens != NULL || action->choose != NULL || action->adjust != NULL ||
           action->change_game != NULL;
}

void menu_build(const Screen *screen, Menu *menu)
{
    Panel *panel = &menu->panel;

    *menu = (Menu){.window = screen->context->window, .panel.chosen = PANEL_NO_LINE};
    screen->def->build_menu(screen, menu);
    for (int line = 0; line < panel->line_count && panel->chosen < screen->chosen_line; line++) {
        if (can_be_chosen(&menu->actions[line]))
            panel->chosen = line;
    }
}

/* What follows a comma is a figure, which may change while the line stands for the same thing. */
static bool is_same_line(const PanelLine *a, const PanelLine *b)
{
    const size_t length = strcspn(a->label, ",");

    return strcspn(b->label, ",") == length && strncmp(a->label, b->label, length) == 0;
}

void menu_refresh(Screen *screen)
{
    Menu before;
    Menu after;

    if (screen->def->build_menu == NULL) {
        screen->def->refresh(screen);
        return;
    }
    menu_build(screen, &before);
    screen->def->refresh(screen);
    menu_build(screen, &after);
    if (before.panel.line_count == after.panel.line_count &&
        memcmp(before.panel.lines, after.panel.lines, sizeof after.panel.lines) == 0)
        return;
    screen_stack_invalidate(screen->context->stack);
    for (int line = 0; line < after.panel.line_count && before.panel.chosen >= 0; line++) {
        if (is_same_line(&before.panel.lines[before.panel.chosen], &after.panel.lines[line])) {
            screen->chosen_line = line;
            return;
        }
    }
}

void menu_draw(const Screen *screen, const DrawTarget *target)
{
    Menu menu;

    menu_build(screen, &menu);
    panel_draw(&menu.panel, &target->writer);
}

static void perform(Screen *screen, const MenuAction *action)
{
    if (action->opens != NULL)
        screen_stack_push(screen->context->stack, action->opens);
    else if (action->adjust != NULL)
        action->adjust(screen, action->argument, 1);
    else if (action->change_game != NULL)
        action->change_game(screen->context->flow);
    else
        action->choose(screen, action->argument);
}

static void move_choice(Screen *screen, const Menu *menu, int step)
{
    const int count = menu->panel.line_count;
    int line = menu->panel.chosen;

    if (line == PANEL_NO_LINE)
        return;
    do
        line = (line + step + count) % count;
    while (!can_be_chosen(&menu->actions[line]));

    /* A finger that is still walking must not wrap round to a line that leaves the game. */
    if (screen->def->ignores_space && step < 0 && line > menu->panel.chosen)
        return;
    screen->chosen_line = line;
    audio_play(screen->context->audio, SOUND_MENU, (PlaybackParams){.pitch = 1, .gain = 1});
}

static void escape(const Screen *screen)
{
    if (screen->def->opens_on_escape != NULL)
        screen_stack_push(screen->context->stack, screen->def->opens_on_escape);
    else
        screen_stack_pop(screen->context->stack);
}

static bool take_key(Screen *screen, const Menu *menu, const ScreenKey *key)
{
    static const MenuAction back = {.choose = menu_go_back};
    const int line = menu->panel.chosen;
    const MenuAction *action = line != PANEL_NO_LINE ? &menu->actions[line] : &back;
    const Key pressed = key->event.key;

    if (pressed == KEY_ESCAPE)
        escape(screen);
    else if (pressed == KEY_RETURN || (pressed == ' ' && !screen->def->ignores_space))
        perform(screen, action);
    else if (pressed == KEY_ARROW_UP || key->action == ACTION_FORWARD)
        move_choice(screen, menu, -1);
    else if (pressed == KEY_ARROW_DOWN || key->action == ACTION_BACK)
        move_choice(screen, menu, 1);
    else if ((pressed == KEY_ARROW_LEFT || pressed == KEY_ARROW_RIGHT) && action->adjust != NULL)
        action->adjust(screen, action->argument, pressed == KEY_ARROW_LEFT ? -1 : 1);
    else
        return false;
    return true;
}

bool menu_key(Screen *screen, const ScreenKey *key)
{
    const bool is_held_step =
        action_axis(key->action) == AXIS_WALK && key->event.phase != KEY_RELEASED;
    Menu menu;

    if (key->is_chord || !(key->is_fresh || is_held_step))
        return false;
    screen_stack_invalidate(screen->context->stack);
    menu_build(screen, &menu);
    return take_key(screen, &menu, key);
}

bool menu_key_is_letter(const ScreenKey *key, Key letter)
{
    const KeyEvent *event = &key->event;
    const Key meant = event->symbol > '~' ? event->key : event->symbol;

    return key->is_fresh && !key->is_chord && meant == letter;
}

void menu_mouse(Screen *screen, const MouseEvent *event, bool is_of_drag)
{
    const Window *window = screen->context->window;
    const bool is_wheel = event->phase == MOUSE_WHEEL_UP || event->phase == MOUSE_WHEEL_DOWN;
    const bool is_click = is_of_drag && event->phase == MOUSE_RELEASED;
    Menu menu;

    if (!is_wheel && !is_click)
        return;
    screen_stack_invalidate(screen->context->stack);
    menu_build(screen, &menu);
    if (is_wheel) {
        move_choice(screen, &menu, event->phase == MOUSE_WHEEL_UP ? -1 : 1);
        return;
    }

    const int line = panel_line_at(&menu.panel, window->cols, window->rows, event->col, event->row);
    if (line == PANEL_NO_LINE || menu.panel.chosen == PANEL_NO_LINE) {
        screen_stack_pop(screen->context->stack);
    } else if (can_be_chosen(&menu.actions[line])) {
        screen->chosen_line = line;
        perform(screen, &menu.actions[line]);
    }
}
