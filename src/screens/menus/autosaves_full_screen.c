#include "screens/menus/autosaves_full_screen.h"

#include "screens/widgets/menu_format.h"
#include "screens/widgets/notice_screen.h"
#include "session/flow/game_flow.h"

static void enter(Screen *screen)
{
    save_slots_list(screen->context->flow->slots, screen->state);
}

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
        notice_screen_open(context, "Another game is saving there.");
        return;
    }
    if (!write_over(screen, slot, &error)) {
        save_slots_unlock(context->flow->slots, slot);
        notice_screen_open(context, error.text);
        return;
    }
    autosave_use_slot(&context->flow->autosave, slot);
    autosave_mark_saved(&context->flow->autosave);
    screen_stack_pop(context->stack);
    game_flow_report_saves(context->flow);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const Window *window = screen->context->window;

    menu->panel.title = "NO AUTOSAVE IS FREE";
    menu_add(menu, "Keep them all, and play without one", "", (MenuAction){.choose = menu_go_back});
    menu_add_gap(menu);
    panel_add(&menu->panel, "Or replace:", "");
    for (int slot = MANUAL_SLOT_COUNT; slot < SLOT_COUNT; slot++)
        menu_add_slot(menu, window, screen->state, slot, replace);
}

const ScreenDef autosaves_full_screen = {
    MENU_HANDLERS,  .build_menu = build_menu, .state_size = sizeof(SlotList),
    .enter = enter, .ignores_space = true,
};
