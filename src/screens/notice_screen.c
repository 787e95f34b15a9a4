#include "screens/notice_screen.h"

#include "screens/menu.h"

#include <stdio.h>

typedef struct {
    char text[SAVE_REPORT_CAPACITY];
} Notice;

static void build_menu(const Screen *screen, Menu *menu)
{
    const Notice *notice = screen->state;

    menu->panel.title = "SORRY";
    panel_add_text(&menu->panel, notice->text, screen->context->window->cols);
    menu_add_gap(menu);
    menu_add_back(menu);
    menu_allow_scrolling(menu, screen->context->window);
}

const ScreenDef notice_screen = {MENU_HANDLERS, .build_menu = build_menu,
                                 .state_size = sizeof(Notice)};

void notice_screen_open(const ScreenContext *context, const char *text)
{
    Notice *notice = screen_stack_push(context->stack, &notice_screen);

    snprintf(notice->text, sizeof notice->text, "%s", text);
}

void notice_screen_report_saves(const ScreenContext *context)
{
    if (context->slots->report[0] == '\0')
        return;
    notice_screen_open(context, context->slots->report);
    save_slots_clear_report(context->slots);
}
