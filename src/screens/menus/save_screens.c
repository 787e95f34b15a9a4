#include "screens/menus/save_screens.h"

#include "screens/widgets/confirm_screen.h"
#include "screens/widgets/menu_format.h"
#include "screens/widgets/notice_screen.h"
#include "session/flow/game_switch.h"

/* Each of these screens has a SlotList as its state. */
static void list_slots(Screen *screen)
{
    save_slots_list(screen->context->flow->slots, screen->state);
}

/* Fills in the text and the argument of `confirmation` from the slot. */
static void ask_about_slot(const Screen *screen, int slot, Confirmation confirmation)
{
    char text[PANEL_TEXT_CAPACITY];

    menu_format_slot(screen->state, slot, text);
    confirmation.text = text;
    confirmation.argument = &slot;
    confirmation.argument_size = sizeof slot;
    confirm_screen_open(screen->context, &confirmation);
}

/* Returns how many there are. */
static int add_used_slots(const Screen *screen, Menu *menu,
                          void (*choose)(Screen *screen, int slot))
{
    const SlotList *list = screen->state;
    int count = 0;

    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (list->slots[slot].is_used) {
            menu_add_slot(menu, screen->context->window, list, slot, choose);
            count++;
        }
    }
    return count;
}

static void write_slot(const ScreenContext *context, const void *argument)
{
    const int *slot = argument;
    Error error;

    session_mark_recording(&context->flow->session);
    if (save_slots_write(context->flow->slots, *slot, context->flow->session.run, &error)) {
        autosave_mark_saved(&context->flow->autosave);
        screen_stack_close_all(context->stack);
        hud_set_news(&context->flow->hud, "Saved");
    } else {
        error_prefix(&error, "Not saved. ");
        notice_screen_open(context, error.text);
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
        ask_about_slot(screen, slot,
                       (Confirmation){.title = "REPLACE THIS SAVE?",
                                      .accept = "Replace it",
                                      .on_accept = write_slot});
    else
        write_slot(screen->context, &slot);
}

static void build_save_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "SAVE";
    for (int slot = 0; slot < MANUAL_SLOT_COUNT; slot++)
        menu_add_slot(menu, screen->context->window, screen->state, slot, choose_slot_to_save);
    menu_add_back(menu);
}

const ScreenDef save_screen = {MENU_HANDLERS, .build_menu = build_save_menu,
                               .state_size = sizeof(SlotList), .enter = list_slots};

static void delete_slot(const ScreenContext *context, const void *argument)
{
    const int *slot = argument;
    Error error;

    if (save_slots_delete(context->flow->slots, *slot, &error)) {
        autosave_forget_saved(&context->flow->autosave);
        screen_stack_pop(context->stack);
    } else {
        error_prefix(&error, "Not deleted: ");
        notice_screen_open(context, error.text);
    }
}

static void choose_slot_to_delete(Screen *screen, int slot)
{
    /* Another game may have saved there since the list was made. */
    list_slots(screen);
    if (slot == screen->context->flow->autosave.slot)
        notice_screen_open(screen->context, "Not deleted: this game is saving there");
    else
        ask_about_slot(screen, slot,
                       (Confirmation){.title = "DELETE THIS SAVE?",
                                      .accept = "Delete it",
                                      .on_accept = delete_slot});
}

static void build_delete_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "DELETE A SAVE";
    add_used_slots(screen, menu, choose_slot_to_delete);
    menu_add_back(menu);
}

static const ScreenDef delete_screen = {MENU_HANDLERS, .build_menu = build_delete_menu,
                                        .state_size = sizeof(SlotList), .enter = list_slots};

static void choose_slot_to_load(Screen *screen, int slot)
{
    game_switch_to_slot(screen->context->flow, slot);
}

static void build_load_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "LOAD";
    if (add_used_slots(screen, menu, choose_slot_to_load) > 0)
        menu_add_link(menu, "Delete a save", &delete_screen);
    else
        panel_add(&menu->panel, "No game has been saved yet.", "");
    menu_add_back(menu);
}

const ScreenDef load_screen = {MENU_HANDLERS, .build_menu = build_load_menu,
                               .state_size = sizeof(SlotList), .enter = list_slots};
