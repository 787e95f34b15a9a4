#include "screens/widgets/notice_screen.h"

#include "campaign/save_slots.h"
#include "host/host_log.h"
#include "host/host_motd.h"
#include "screens/widgets/menu.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *title; /* a literal */
    char text[SAVE_REPORT_CAPACITY];
} Notice;

static void build_menu(const Screen *screen, Menu *menu)
{
    const Notice *notice = screen->state;

    menu->panel.title = notice->title;
    if (strchr(notice->text, '\n') != NULL)
        panel_add_lines(&menu->panel, notice->text, screen->context->window->cols);
    else
        panel_add_text(&menu->panel, notice->text, screen->context->window->cols);
    menu_add_gap(menu);
    menu_add_back(menu);
    menu_allow_scrolling(menu, screen->context->window);
}

const ScreenDef notice_screen = {MENU_HANDLERS, .build_menu = build_menu,
                                 .state_size = sizeof(Notice)};

void notice_screen_tell(const ScreenContext *context, const char *title, const char *text)
{
    Notice *notice = screen_stack_push(context->stack, &notice_screen);

    notice->title = title;
    snprintf(notice->text, sizeof notice->text, "%s", text);
}

void notice_screen_open(const ScreenContext *context, const char *text)
{
    host_log_add(context->paths, HOST_FAULT, &context->settings->name, text);
    notice_screen_tell(context, "SORRY", text);
}

void notice_screen_show_motd(const ScreenContext *context)
{
    char text[MOTD_CAPACITY];
    Error error;

    if (!host_motd_read(context->paths, text, &error))
        host_log_add(context->paths, HOST_FAULT, &context->settings->name, error.text);
    else if (text[0] != '\0')
        notice_screen_tell(context, "WELCOME", text);
}
