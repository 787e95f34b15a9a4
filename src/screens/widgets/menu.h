/* Input and drawing for a screen that is a panel of lines to choose from. */
#ifndef DIMHALL_SCREENS_WIDGETS_MENU_H
#define DIMHALL_SCREENS_WIDGETS_MENU_H

#include "base/date.h"
#include "screens/screen_stack.h"
#include "ui/panel.h"

typedef enum { DATE_ALONE, DATE_WITH_TIME } DateDetail;

typedef void (*MenuChoice)(Screen *screen, int argument);

/* What a line does. A line that does nothing cannot be chosen. */
typedef struct {
    const ScreenDef *opens;
    MenuChoice choose;
    void (*adjust)(Screen *screen, int argument, int step); /* 1 for Enter and Right, -1 for Left */
    void (*change_game)(GameFlow *flow);
    int argument;
} MenuAction;

/* Built afresh for each key and each frame. */
struct Menu {
    const Window *window; /* borrowed */
    Panel panel;
    MenuAction actions[MAX_PANEL_LINES];
};

/* For the initialiser of a ScreenDef that has `build_menu` and perhaps keys of its own. */
#define MENU_WITH_KEYS(take_key) .key = (take_key), .mouse = menu_mouse, .draw = menu_draw
#define MENU_HANDLERS MENU_WITH_KEYS(menu_key)

bool menu_key(Screen *screen, const ScreenKey *key);
void menu_mouse(Screen *screen, const MouseEvent *event, bool is_of_drag);
void menu_draw(const Screen *screen, const DrawTarget *target);

/* The screen's menu as it stands. The chosen line is one that can be chosen, if any can. */
void menu_build(const Screen *screen, Menu *menu);

/* Calls the screen's `refresh`. The choice stays on its line, if that has only moved. */
void menu_refresh(Screen *screen);

/* Lines past MAX_PANEL_LINES are ignored. */
void menu_add(Menu *menu, const char *label, const char *value, MenuAction action);
void menu_add_choice(Menu *menu, const char *label, const char *value, MenuChoice choose,
                     int argument);
void menu_add_link(Menu *menu, const char *label, const ScreenDef *opens);
void menu_add_back(Menu *menu);
void menu_add_gap(Menu *menu);

/* Adds text that is wrapped to the window, and a gap after it. */
void menu_add_text(Menu *menu, const char *text);

/* In local time. Empty in a window too narrow for a column of dates. */
void menu_format_date(const Menu *menu, time_t when, DateDetail detail,
                      char text[DATE_TEXT_CAPACITY]);

/* Lets a panel that is mostly text be scrolled if it is too tall: every line then closes it. */
void menu_allow_scrolling(Menu *menu);

/* For MenuAction.choose: closes this screen. */
void menu_go_back(Screen *screen, int argument);

/* For MenuAction.choose: closes every screen, and returns to the game. */
void menu_resume_game(Screen *screen, int argument);

/* True if the key has just gone down and is this letter, by position on a non-Latin keyboard. */
bool menu_key_is_letter(const ScreenKey *key, Key letter);

#endif
