#include "screens/menus/save_screens.h"

#include "base/string_append.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"

/* Each of these screens has a SlotList as its state. */
static void list_slots(Screen *screen)
{
    save_slots_list(screen->context->flow->slots, screen->state);
}

static void format_slot(const SlotList *list, int slot, char text[PANEL_TEXT_CAPACITY])
{
    const SlotInfo *info = &list->slots[slot];
    const bool is_automatic = slot_is_automatic(slot);
    const char *contents = info->has_heading ? info->heading.label : "(cannot be read)";

    text[0] = '\0';
    string_append(text, PANEL_TEXT_CAPACITY, "%s %d  %s", is_automatic ? "Auto" : "Slot",
                  slot + 1 - (is_automatic ? MANUAL_SLOT_COUNT : 0),
                  info->is_used ? contents : "(empty)");
}

static void add_slot(Menu *menu, const SlotList *list, int slot, MenuChoice choose)
{
    char label[PANEL_TEXT_CAPACITY];
    char date[DATE_TEXT_CAPACITY] = "";

    format_slot(list, slot, label);
    if (list->slots[slot].is_used)
        menu_format_date(menu, list->slots[slot].written.tv_sec, DATE_WITH_TIME, date);
    menu_add_choice(menu, label, date, choose, slot);
}

static void ask_about_slot(const Screen *screen, int slot, const char *title, const char *accept,
                           DialogAnswer on_accept)
{
    char text[PANEL_TEXT_CAPACITY];

    format_slot(screen->state, slot, text);
    dialog_confirm(screen->context,
                   (Dialog){title, text, accept, .on_accept = on_accept, .argument = slot});
}

/* Returns how many there are. */
static int add_used_slots(const Screen *screen, Menu *menu, MenuChoice choose)
{
    const SlotList *list = screen->state;
    int count = 0;

    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (list->slots[slot].is_used) {
            add_slot(menu, list, slot, choose);
            count++;
        }
    }
    return count;
}

static void write_slot(const ScreenContext *context, const char *text, int slot)
{
    Error error;

    (void)text;
    session_mark_recording(&context->flow->session);
    if (save_slots_write(context->flow->slots, slot, context->flow->session.run, &error)) {
        autosave_mark_saved(&context->flow->autosave);
        screen_stack_close_all(context->stack);
        hud_set_news(&context->flow->hud, "Saved");
    } else {
        error_prefix(&error, "Not saved. ");
        dialog_tell_fault(context, error.text);
    }
    game_flow_report_saves(context->flow);
}

static void choose_slot_to_save(Screen *screen, int slot)
{
    const SlotList *list = screen->state;

    /* Another game may have saved there since the list was made. */
    list_slots(screen);

    /* A file with no heading is never lost by saving: it is set aside, or the save is refused. */
    if (list->slots[slot].has_heading)
        ask_about_slot(screen, slot, "REPLACE THIS SAVE?", "Replace it", write_slot);
    else
        write_slot(screen->context, "", slot);
}

static void build_save_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "SAVE";
    for (int slot = 0; slot < MANUAL_SLOT_COUNT; slot++)
        add_slot(menu, screen->state, slot, choose_slot_to_save);
    menu_add_back(menu);
}

const ScreenDef save_screen = {MENU_HANDLERS, .build_menu = build_save_menu,
                               .state_size = sizeof(SlotList), .enter = list_slots};

static void delete_slot(const ScreenContext *context, const char *text, int slot)
{
    Error error;

    (void)text;
    if (save_slots_delete(context->flow->slots, slot, &error)) {
        autosave_forget_saved(&context->flow->autosave);
        screen_stack_pop(context->stack);
    } else {
        error_prefix(&error, "Not deleted: ");
        dialog_tell_fault(context, error.text);
    }
}

static void choose_slot_to_delete(Screen *screen, int slot)
{
    /* Another game may have saved there since the list was made. */
    list_slots(screen);
    if (slot == screen->context->flow->autosave.slot)
        dialog_tell_fault(screen->context, "Not deleted: this game is saving there");
    else
        ask_about_slot(screen, slot, "DELETE THIS SAVE?", "Delete it", delete_slot);
}

static void build_delete_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "DELETE A SAVE";
    add_used_slots(screen, menu, choose_slot_to_delete);
    menu_add_back(menu);
}

static const ScreenDef delete_screen = {MENU_HANDLERS, .build_menu = build_delete_menu,
                                        .state_size = sizeof(SlotList), .enter = list_slots};

void save_screens_load(Screen *screen, int slot)
{
    game_switch_to_slot(screen->context->flow, slot);
}

static void build_load_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "LOAD";
    if (add_used_slots(screen, menu, save_screens_load) > 0)
        menu_add_link(menu, "Delete a save", &delete_screen);
    else
        panel_add(&menu->panel, "No game has been saved yet.", "");
    menu_add_back(menu);
}

const ScreenDef load_screen = {MENU_HANDLERS, .build_menu = build_load_menu,
                               .state_size = sizeof(SlotList), .enter = list_slots};

/* The caller has locked the slot. Only the save that the player was shown is ever replaced. */
static bool write_over(const Screen *screen, int slot, Error *error)
{
    const ScreenContext *context = screen->context;

    if (save_slots_has_changed(context->flow->slots, screen->state, slot))
        return error_set(error, "Another game has changed that autosave. Choose again.");
    return save_slots_write(context->flow->slots, slot, context->flow->session.run, error);
}

static void replace(Screen *screen, int slot)
{
    const ScreenContext *context = screen->context;
    Error error;

    if (!save_slots_try_lock(context->flow->slots, slot)) {
        dialog_tell_fault(context, "Another game is saving there.");
        return;
    }
    if (!write_over(screen, slot, &error)) {
        save_slots_unlock(context->flow->slots, slot);
        dialog_tell_fault(context, error.text);
        return;
    }
    autosave_use_slot(&context->flow->autosave, slot);
    autosave_mark_saved(&context->flow->autosave);
    screen_stack_pop(context->stack);
    game_flow_report_saves(context->flow);
}

static void build_autosaves_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "NO AUTOSAVE IS FREE";
    menu_add_choice(menu, "Keep them all, and play without one", "", menu_go_back, 0);
    menu_add_gap(menu);
    panel_add(&menu->panel, "Or replace:", "");
    for (int slot = MANUAL_SLOT_COUNT; slot < SLOT_COUNT; slot++)
        add_slot(menu, screen->state, slot, replace);
}

const ScreenDef autosaves_full_screen = {
    MENU_HANDLERS,
    .build_menu = build_autosaves_menu,
    .state_size = sizeof(SlotList),
    .enter = list_slots,
    .ignores_space = true,
};
