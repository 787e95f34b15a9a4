#include "screens/widgets/menu_format.h"

#include "base/string_append.h"

#include <stdio.h>

void menu_format_date(const Window *window, time_t when, DateDetail detail,
                      char text[DATE_TEXT_CAPACITY])
{
    enum { MIN_COLS_FOR_DATES = 76 };
    struct tm local;

    text[0] = '\0';
    if (window->cols >= MIN_COLS_FOR_DATES && localtime_r(&when, &local) != NULL)
        strftime(text, DATE_TEXT_CAPACITY, detail == DATE_WITH_TIME ? "%Y-%m-%d %H:%M" : "%Y-%m-%d",
                 &local);
}

static const char *contents_of(const SlotInfo *info)
{
    if (!info->is_used)
        return "(empty)";
    return info->has_heading ? info->heading.label : "(cannot be read)";
}

void menu_format_slot(const SlotList *list, int slot, char text[PANEL_TEXT_CAPACITY])
{
    if (slot_is_automatic(slot))
        snprintf(text, PANEL_TEXT_CAPACITY, "Auto %d", slot - MANUAL_SLOT_COUNT + 1);
    else
        snprintf(text, PANEL_TEXT_CAPACITY, "Slot %d", slot + 1);
    string_append(text, PANEL_TEXT_CAPACITY, "  %s", contents_of(&list->slots[slot]));
}

void menu_add_slot(Menu *menu, const Window *window, const SlotList *list, int slot,
                   void (*choose)(Screen *screen, int slot))
{
    const SlotInfo *info = &list->slots[slot];
    char label[PANEL_TEXT_CAPACITY];
    char date[DATE_TEXT_CAPACITY] = "";

    menu_format_slot(list, slot, label);
    if (info->is_used)
        menu_format_date(window, info->written.tv_sec, DATE_WITH_TIME, date);
    menu_add(menu, label, date, (MenuAction){.choose = choose, .argument = slot});
}
