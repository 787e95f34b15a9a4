#include "screens/menus/game_menus.h"

#include "input/hint_text.h"
#include "screens/menus/lobby_screens.h"
#include "screens/menus/save_screens.h"
#include "screens/menus/scores_screen.h"
#include "screens/settings/settings_screens.h"
#include "session/flow/game_switch.h"
#include "session/sources/room_source.h"

void menu_add_common_links(const ScreenContext *context, Menu *menu)
{
    if (save_slots_exist(context->flow->slots))
        menu_add_link(menu, "Load", &load_screen);
    menu_add_link(menu, "Play together", &rooms_screen);
    menu_add_link(menu, "Watch", &watch_screen);
    menu_add_link(menu, "Settings", &settings_screen);
    menu_add_link(menu, "Keys", &bindings_screen);
    menu_add_link(menu, "Best scores", &scores_screen);
}

void menu_add_title_link(const ScreenContext *context, Menu *menu)
{
    const Session *session = &context->flow->session;
    const bool is_in_room = session_is_multiplayer(session) && !session_is_spectating(session);
    const char *label = is_in_room ? "Leave the room" : "Title screen";

    menu_add(menu, label, "", (MenuAction){.change_game = game_switch_to_title});
}

void menu_add_quit(Menu *menu)
{
    menu_add(menu, "Quit", "", (MenuAction){.change_game = game_switch_to_shell});
}

/* Only at first: coming back from a question keeps the player's own choice. */
static void choose_default_skill(Screen *screen)
{
    bool *has_chosen = screen->state;

    if (!*has_chosen)
        screen->chosen_line = screen->context->flow->options.skill - MIN_SKILL;
    *has_chosen = true;
}

static void start_game(Screen *screen, int skill)
{
    game_switch_to_new(screen->context->flow, "", skill);
}

static void build_skills(const Screen *screen, Menu *menu)
{
    enum { MIN_COLS_FOR_REMARKS = 48 };
    static const char *const remarks[MAX_SKILL] = {
        "gentle, and kind to a slow link",
        "as it was meant",
        "more of them, and harder",
        "no mercy",
    };
    const bool has_remarks = screen->context->window->cols >= MIN_COLS_FOR_REMARKS;

    menu->panel.title = "HOW BRIGHT A LIGHT?";
    for (int skill = MIN_SKILL; skill <= MAX_SKILL; skill++)
        menu_add_choice(menu, skill_names[skill - MIN_SKILL],
                        has_remarks ? remarks[skill - MIN_SKILL] : "", start_game, skill);
}

const ScreenDef skill_screen = {MENU_HANDLERS, .build_menu = build_skills,
                                .state_size = sizeof(bool), .enter = choose_default_skill};

static bool can_restart(const Session *session)
{
    return session_is_played(session) && !session_is_multiplayer(session) &&
           session->run->source[0] != '\0' && !run_is_in_event(session->run);
}

static void toggle_door(Screen *screen, int door, int step)
{
    Client *client = screen->context->flow->session.source.client;

    (void)step;
    client_send_doors(client, client->closed_to ^ (uint32_t)door);
    screen_stack_invalidate(screen->context->stack);
}

static void add_door(Menu *menu, const Client *client, const char *label, int door)
{
    menu_add(menu, label, (client->closed_to & (uint32_t)door) != 0 ? "kept out" : "let in",
             (MenuAction){.adjust = toggle_door, .argument = door});
}

static void build_game_menu(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;
    const Client *client = context->flow->session.source.client;

    menu->panel.title = "MENU";
    menu_add_choice(menu, "Resume", "", menu_resume_game, 0);
    if (autosave_applies(&context->flow->autosave) && !run_has_one_life(context->flow->session.run))
        menu_add_link(menu, "Save", &save_screen);
    menu_add_common_links(context, menu);
    if (client != NULL && !session_is_spectating(&context->flow->session)) {
        add_door(menu, client, "Newcomers", ROOM_CLOSED_TO_NEWCOMERS);
        add_door(menu, client, "Watchers", ROOM_CLOSED_TO_WATCHERS);
    }
    if (can_restart(&context->flow->session))
        menu_add(menu, "Restart the level", "",
                 (MenuAction){.change_game = game_switch_to_restart});
    menu_add_link(menu, "New game", &skill_screen);
    menu_add_title_link(context, menu);
    menu_add_quit(menu);
}

const ScreenDef game_menu_screen = {MENU_HANDLERS, .build_menu = build_game_menu};

static void add_lenses(const Screen *screen, Menu *menu)
{
    const Player *player = run_player(screen->context->flow->session.run);

    for (LensKind lens = 0; lens < LENS_COUNT; lens++) {
        if (player_has_lens(player, lens))
            panel_add(&menu->panel, lens_info[lens].title, lens_info[lens].effect);
    }
    if (player->inventory.lenses != 0)
        menu_add_gap(menu);
}

/* Neither the story nor a hint stays over the view, so this is where they can be read again. */
static void add_note(const ScreenContext *context, Menu *menu, const char *text)
{
    char expanded[HUD_MESSAGE_CAPACITY];

    if (text[0] == '\0')
        return;
    hint_text_expand(context->keymap, text, expanded, sizeof expanded);
    panel_add_text(&menu->panel, expanded, context->window->cols);
    menu_add_gap(menu);
}

static void build_pause(const Screen *screen, Menu *menu)
{
    char keys[KEY_LIST_CAPACITY];

    keymap_describe(screen->context->keymap, ACTION_PAUSE, 1, keys);
    menu->panel.title = "PAUSED";
    if (session_is_multiplayer(&screen->context->flow->session))
        panel_add(&menu->panel, "The others play on", "");
    add_note(screen->context, menu, screen->context->flow->session.run->level.story.text);
    add_note(screen->context, menu, screen->context->flow->hud.note_templates[NOTE_HINT]);
    add_lenses(screen, menu);
    menu_add_choice(menu, "Resume", keys, menu_resume_game, 0);
}

const ScreenDef pause_screen = {MENU_HANDLERS, .build_menu = build_pause, .allows_game_keys = true};

typedef struct {
    bool is_saved;
    Error fault;
} QuitState;

/* Trying is the only way to know whether the game can be saved. */
static void try_saving(Screen *screen)
{
    QuitState *state = screen->state;

    state->is_saved = autosave_write(&screen->context->flow->autosave, &state->fault);
    if (!state->is_saved)
        error_prefix(&state->fault, "Not saved: ");
}

static void leave(Screen *screen, int unused)
{
    (void)unused;
    screen_stack_exit(screen->context->stack);
}

static void build_quit(const Screen *screen, Menu *menu)
{
    const QuitState *state = screen->state;
    const char *label = "Yes, leave";

    menu->panel.title = "Quit?";
    if (!state->is_saved) {
        menu_add_text(menu, state->fault.text);
        label = "Yes, leave unsaved";
    } else if (autosave_applies(&screen->context->flow->autosave)) {
        label = "Yes, save and leave";
    }
    menu_add_choice(menu, label, "Y", leave, 0);
    menu_add_choice(menu, "No, play on", "N", menu_go_back, 0);
}

/* Q is beside W. After a fumble, the keys that the player goes on pressing must not confirm it. */
static bool is_key_of_play(const ScreenKey *key)
{
    const Key pressed = key->event.key;
    const bool is_menu_key =
        pressed == KEY_RETURN || pressed == KEY_ARROW_UP || pressed == KEY_ARROW_DOWN;

    return key->event.phase == KEY_PRESSED && !is_menu_key && action_is_held(key->action);
}

static bool take_quit_key(Screen *screen, const ScreenKey *key)
{
    if (menu_key_is_letter(key, 'y'))
        screen_stack_exit(screen->context->stack);
    else if (menu_key_is_letter(key, 'n') || is_key_of_play(key))
        screen_stack_pop(screen->context->stack);
    else
        return menu_key(screen, key);
    return true;
}

const ScreenDef quit_screen = {MENU_WITH_KEYS(take_quit_key), .state_size = sizeof(QuitState),
                               .enter = try_saving, .build_menu = build_quit,
                               .ignores_space = true};
