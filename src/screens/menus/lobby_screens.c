#include "screens/menus/lobby_screens.h"

#include "base/string_append.h"
#include "host/host_levels.h"
#include "host/own_levels.h"
#include "room/room_join.h"
#include "screens/menus/name_screen.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"

typedef struct {
    HostLevels levels;
    LevelList published;
    RoomList rooms;
} Lobby;

static void list_levels(Screen *screen)
{
    Lobby *lobby = screen->state;

    host_levels_list(&lobby->levels, screen->context->paths);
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

    path_join(path, screen->context->paths->levels, lobby->levels.files[index]);
}

static void add_levels(const Screen *screen, Menu *menu, const char *prefix,
                       void (*choose)(Screen *screen, int index))
{
    const Lobby *lobby = screen->state;

    for (int i = 0; i < lobby->levels.count; i++) {
        char label[PANEL_TEXT_CAPACITY] = "";

        string_append(label, sizeof label, "%s%s", prefix, lobby->levels.files[i]);
        utf8_make_printable(label);
        menu_add(menu, label, "", (MenuAction){.choose = choose, .argument = i});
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

    string_append(label, sizeof label, "Join %s, %d of %d", room->name, room->human_count,
                  GAME_MAX_PLAYERS);
    text_wrap(&whole_description, DESCRIPTION_COLS, description, sizeof description);
    menu_add(menu, label, description, (MenuAction){.choose = join_listed_room, .argument = index});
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
        menu_add(menu, label, "", (MenuAction){.choose = start_room, .argument = mode});
    }
    add_levels(screen, menu, "Start co-op in ", start_coop_in_level);
    menu_add(menu, "Your name", screen->context->settings->name.text,
             (MenuAction){.opens = &name_screen});
    menu_add_back(menu);
}

const ScreenDef rooms_screen = {MENU_HANDLERS, .build_menu = build_rooms_menu,
                                .state_size = sizeof(Lobby), .enter = list_levels_and_rooms,
                                .refresh = list_levels_and_rooms};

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
        menu_add(menu, level->name, credit, (MenuAction){.choose = play_published, .argument = i});
    }
    menu_add_back(menu);
}

const ScreenDef host_levels_screen = {MENU_HANDLERS, .build_menu = build_levels_menu,
                                      .state_size = sizeof(Lobby),
                                      .enter = list_levels_and_published};
