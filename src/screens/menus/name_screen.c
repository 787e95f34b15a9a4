#include "screens/menus/name_screen.h"

#include "host/host_home.h"
#include "host/host_names.h"
#include "screens/settings/settings_change.h"
#include "screens/widgets/line_editor.h"
#include "screens/widgets/menu.h"
#include "screens/widgets/notice_screen.h"

static void enter(Screen *screen)
{
    line_editor_init(screen->state, screen->context->settings->name.text,
                     (LineLimit){.letters = PLAYER_NAME_MAX_LETTERS});
}

/* On a host, it tells the player if the name cannot be theirs. */
static bool claim_name(const ScreenContext *context, const PlayerName *name)
{
    char key[KEY_ID_CAPACITY];
    Error error;

    snprintf(key, sizeof key, "%s", paths_key_id(context->paths));
    if (!context->paths->is_hosted)
        return true;
    if (host_sanction_is_on(context->paths->state, SANCTION_MUTE))
        error_set(&error, "The host has muted you, so your name stays as it is.");
    else if (host_names_claim(context->paths, key, name, &error) == NAME_GRANTED)
        return true;
    notice_screen_tell(context, "SORRY", error.text);
    return false;
}

static void keep_name(const Screen *screen)
{
    Settings changed = *screen->context->settings;
    char text[LINE_EDITOR_CAPACITY];

    line_editor_text(screen->state, text);
    changed.name = player_name_from(text);
    if (changed.name.text[0] != '\0' && claim_name(screen->context, &changed.name))
        settings_change(screen->context, &changed);
    if (screen->context->stack->top->def->refresh != NULL)
        menu_refresh(screen->context->stack->top);
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    const LineEditResult result = line_editor_key(screen->state, &key->event);

    if (result == LINE_CHANGED)
        screen_stack_invalidate(screen->context->stack);
    else if (result != LINE_UNCHANGED)
        screen_stack_pop(screen->context->stack);
    if (result == LINE_ACCEPTED)
        keep_name(screen);
    return true;
}

static void build_menu(const Screen *screen, Menu *menu)
{
    char text[LINE_EDITOR_CAPACITY];

    line_editor_text_with_cursor(screen->state, text);
    menu->panel.title = "YOUR NAME";
    panel_add(&menu->panel, text, "");
    panel_add(&menu->panel, "", "Enter keeps it");
}

const ScreenDef name_screen = {
    .state_size = sizeof(LineEditor),
    .enter = enter,
    .key = take_key,
    .mouse = menu_mouse,
    .draw = menu_draw,
    .build_menu = build_menu,
    .takes_text = true,
};
