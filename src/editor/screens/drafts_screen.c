#include "editor/screens/drafts_screen.h"

#include "editor/editor.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

static void list_drafts(Screen *screen)
{
    drafts_list(&editor_of(screen->context)->file.drafts, screen->state);
}

static void open_draft(Screen *screen, int index)
{
    const DraftList *list = screen->state;
    Error error;

    screen_stack_pop(screen->context->stack);
    if (!editor_take_draft(editor_of(screen->context), &list->drafts[index], &error))
        dialog_tell_fault(screen->context, error.text);
}

static void remove_drafts(const ScreenContext *context, const char *text, int unused)
{
    (void)text;
    (void)unused;
    drafts_remove_left(&editor_of(context)->file.drafts);
    screen_stack_pop(context->stack);
}

static void ask_to_remove(Screen *screen, int unused)
{
    (void)unused;
    dialog_confirm(screen->context,
                   (Dialog){.title = "THROW IT AWAY?",
                            .text = "All of this unsaved work would be gone for good.",
                            .accept = "Throw it away",
                            .on_accept = remove_drafts});
}

static const char *explain(const DraftList *list)
{
    if (list->count > 1)
        return "This file has several drafts. Those that you do not open are kept.";
    if (list->drafts[0].base == DRAFT_BASE_UNKNOWN)
        return "The file may have changed since this draft was made. Both are kept.";
    return "The file has changed since this draft was made. Both are kept.";
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const DraftList *list = screen->state;
    char date[DATE_TEXT_CAPACITY];

    menu->panel.title = "UNSAVED WORK";
    menu_add_text(menu, explain(list));
    menu_add_choice(menu, "Open the file as it is now", "", menu_go_back, 0);
    for (int i = 0; i < list->count; i++) {
        menu_format_date(menu, (time_t)list->drafts[i].written, DATE_WITH_TIME, date);
        menu_add_choice(menu, "Open the draft", date, open_draft, i);
    }
    menu_add_choice(menu, list->count > 1 ? "Throw the drafts away" : "Throw the draft away", "",
                    ask_to_remove, 0);
}

const ScreenDef drafts_screen = {MENU_HANDLERS, .build_menu = build_menu,
                                 .state_size = sizeof(DraftList), .enter = list_drafts};
