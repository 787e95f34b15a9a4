#include "screens/menus/lobby_screens.h"

#include "base/string_append.h"
#include "host/host_levels.h"
#include "host/own_levels.h"
#include "room/room_join.h"
#include "screens/settings/settings_screens.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"
#include "session/sources/watch_source.h"

/* So many of the host's levels are shown at a time, which leaves a menu room for the rest. */
enum { PAGE_LEVELS = 16 };

typedef struct {
    NameList levels; /* owned */
    int first_level; /* the index of the first on the page */
    LevelList published;
    RoomList rooms;
} Lobby;

static void free_lobby(Screen *screen)
{
    Lobby *lobby = screen->state;

    name_list_free(&lobby->levels);
}

static void list_levels(Screen *screen)
{
    Lobby *lobby = screen->state;

    name_list_free(&lobby->levels);
    lobby->levels = host_levels_list(screen->context->paths);
    lobby->first_level = lobby->first_level < lobby->levels.count ? lobby->first_level : 0;
}

static void list_levels_and_rooms(Screen *screen)
{
    Lobby *lobby = screen->state;

    list_levels(screen);
    room_directory_list(&screen->context->paths->room_directory, &lobby->rooms);
}

static void find_level(const Screen *screen, int index, char path[PATH_CAPACITY])
{
    const Lobby *lobby = screen->state;

    path_join(path, screen->context->paths->levels, lobby->levels.names[index]);
}

static void turn_page(Screen *screen, int unused, int step)
{
    Lobby *lobby = screen->state;
    const int pages = (lobby->levels.count + PAGE_LEVELS - 1) / PAGE_LEVELS;

    (void)unused;
    lobby->first_level = (lobby->first_level / PAGE_LEVELS + step + pages) % pages * PAGE_LEVELS;
    screen_stack_invalidate(screen->context->stack);
}

static void add_levels(const Screen *screen, Menu *menu, const char *prefix, MenuChoice choose)
{
    const Lobby *lobby = screen->state;
    const int end = int_min(lobby->first_level + PAGE_LEVELS, lobby->levels.count);

    if (lobby->levels.count > PAGE_LEVELS)
        menu_add(menu, "< More levels >",
                 path_of("%d to %d of %d", lobby->first_level + 1, end, lobby->levels.count).text,
                 (MenuAction){.adjust = turn_page});
    for (int i = lobby->first_level; i < end; i++) {
        char label[PANEL_TEXT_CAPACITY] = "";

        string_append(label, sizeof label, "%s%s", prefix, lobby->levels.names[i]);
        utf8_make_printable(label);
        menu_add_choice(menu, label, "", choose, i);
    }
}

static void enter_room(const Screen *screen, const char *room, GameMode mode)
{
    char source[PATH_CAPACITY];

    room_default_source(screen->context->paths, mode, source);
    game_switch_to_room(screen->context->flow, room, mode, source);
}

/* A room that has emptied since it was listed begins again, as a deathmatch. */
static void join_listed_room(Screen *screen, int index)
{
    const Lobby *lobby = screen->state;

    enter_room(screen, lobby->rooms.rooms[index].name, GAME_DEATHMATCH);
}

static void start_room(Screen *screen, int mode)
{
    enter_room(screen, "", (GameMode)mode);
}

static void start_coop_in_level(Screen *screen, int index)
{
    char source[PATH_CAPACITY];

    find_level(screen, index, source);
    game_switch_to_room(screen->context->flow, "", GAME_COOP, source);
}

static void add_room(Menu *menu, const RoomInfo *room, int index)
{
    enum { DESCRIPTION_COLS = 46 };
    const char *whole_description = room->description;
    char label[PANEL_TEXT_CAPACITY] = "";
    char description[PANEL_TEXT_CAPACITY] = "";

    text_wrap(&whole_description, DESCRIPTION_COLS, description, sizeof description);
    if (room->is_other_version) {
        panel_add(&menu->panel, room->name, description);
        return;
    }
    string_append(label, sizeof label, "Join %s, %d of %d", room->name, room->human_count,
                  GAME_MAX_PLAYERS);
    menu_add_choice(menu, label, description, join_listed_room, index);
}

static void build_rooms_menu(const Screen *screen, Menu *menu)
{
    const Lobby *lobby = screen->state;

    menu->panel.title = "PLAY TOGETHER";
    for (int i = 0; i < lobby->rooms.count; i++)
        add_room(menu, &lobby->rooms.rooms[i], i);
    for (int mode = GAME_MODE_COUNT - 1; mode > GAME_SOLO; mode--) {
        char label[PANEL_TEXT_CAPACITY];

        snprintf(label, sizeof label, "Start %s", mode_info[mode].title);
        menu_add_choice(menu, label, "", start_room, mode);
    }
    add_levels(screen, menu, "Start co-op in ", start_coop_in_level);
    menu_add(menu, "Your name", screen->context->settings->name.text,
             (MenuAction){.opens = &name_screen});
    menu_add_back(menu);
}

const ScreenDef rooms_screen = {MENU_HANDLERS,
                                .build_menu = build_rooms_menu,
                                .state_size = sizeof(Lobby),
                                .enter = list_levels_and_rooms,
                                .refresh = list_levels_and_rooms,
                                .free = free_lobby};

static void play_level(Screen *screen, int index)
{
    char source[PATH_CAPACITY];

    find_level(screen, index, source);
    game_switch_to_new(screen->context->flow, source, screen->context->flow->options.skill);
}

static void list_levels_and_published(Screen *screen)
{
    Lobby *lobby = screen->state;

    list_levels(screen);
    own_levels_list_published(&lobby->published, screen->context->paths);
}

static void play_published(Screen *screen, int index)
{
    const Lobby *lobby = screen->state;
    char source[PATH_CAPACITY];

    own_levels_published_path(screen->context->paths, &lobby->published.levels[index], source);
    game_switch_to_new(screen->context->flow, source, screen->context->flow->options.skill);
}

static void build_levels_menu(const Screen *screen, Menu *menu)
{
    const Lobby *lobby = screen->state;

    menu->panel.title = "OTHER LEVELS";
    add_levels(screen, menu, "", play_level);
    for (int i = 0; i < lobby->published.count; i++) {
        const LevelEntry *level = &lobby->published.levels[i];
        char credit[PANEL_TEXT_CAPACITY];

        snprintf(credit, sizeof credit, "by %s", level->author.text);
        menu_add_choice(menu, level->name, credit, play_published, i);
    }
    menu_add_back(menu);
}

const ScreenDef host_levels_screen = {MENU_HANDLERS, .build_menu = build_levels_menu,
                                      .state_size = sizeof(Lobby),
                                      .enter = list_levels_and_published, .free = free_lobby};

static void free_games(Screen *screen)
{
    presence_list_free(screen->state);
}

static void list_games(Screen *screen)
{
    PresenceList *list = screen->state;

    presence_list_free(list);
    *list = presence_list_games(screen->context->paths);
}

static void watch(Screen *screen, int pid)
{
    game_switch_to_watching(screen->context->flow, pid);
}

static void add_game(Menu *menu, const Presence *player)
{
    enum { DESCRIPTION_COLS = 54 };
    char text[PANEL_TEXT_CAPACITY] = "";

    if (!watch_source_is_allowed(player)) {
        panel_add(&menu->panel, player->player.text, "allows no watchers");
        return;
    }
    string_append(text, sizeof text, "%s, %s", player->game, player->level_name);
    text_cut(text, DESCRIPTION_COLS);
    menu_add_choice(menu, player->player.text, text, watch, player->pid);
}

static void build_watch_menu(const Screen *screen, Menu *menu)
{
    enum { MAX_SHOWN = MAX_PANEL_LINES - 2 };
    const PresenceList *list = screen->state;

    menu->panel.title = "WATCH";
    for (int i = 0; i < int_min(list->count, MAX_SHOWN); i++)
        add_game(menu, &list->presences[i]);
    if (list->count == 0)
        panel_add(&menu->panel, "Nobody else is playing just now.", "");
    menu_add_gap(menu);
    menu_add_back(menu);
}

const ScreenDef watch_screen = {
    MENU_HANDLERS,       .build_menu = build_watch_menu, .state_size = sizeof(PresenceList),
    .enter = list_games, .refresh = list_games,          .free = free_games,
};
