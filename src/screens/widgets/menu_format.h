/* How menus show dates, times and save slots. */
#ifndef DIMHALL_SCREENS_WIDGETS_MENU_FORMAT_H
#define DIMHALL_SCREENS_WIDGETS_MENU_FORMAT_H

#include "base/date.h"
#include "campaign/save_slots.h"
#include "screens/widgets/menu.h"

typedef enum { DATE_ALONE, DATE_WITH_TIME } DateDetail;

/* In local time. Empty in a window too narrow for a column of dates. */
void menu_format_date(const Window *window, time_t when, DateDetail detail,
                      char text[DATE_TEXT_CAPACITY]);

/* The slot's name and what it holds: "Auto 2  The Kennels, 1:30". */
void menu_format_slot(const SlotList *list, int slot, char text[PANEL_TEXT_CAPACITY]);

/* A line for a slot, with its date, that calls `choose` with the slot. */
void menu_add_slot(Menu *menu, const Window *window, const SlotList *list, int slot,
                   void (*choose)(Screen *screen, int slot));

#endif
