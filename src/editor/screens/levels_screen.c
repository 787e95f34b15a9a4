#include "editor/screens/levels_screen.h"

#include "base/memory.h"
#include "editor/editor_session.h"
#include "editor/files/file_commands.h"
#include "editor/screens/editor_screen.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"

#include <unistd.h>

/* Each of these screens has a LevelList as its state. */
static void list_levels(Screen *screen)
{
    own_levels_list(screen->state, screen->context->paths);
}

static void edit_path(const ScreenContext *context, const char *path, int unused)
{
    Error error;

    (void)unused;
    if (editor_open(editor_of(context), context->paths, path, 0, &error))
        editor_session_edit(context);
    else
        dialog_tell_fault(context, error.text);
}

/* A new level is saved at once, so that it is listed and counts against a host's quota. */
static void edit_own(const ScreenContext *context, const char *name)
{
    Editor *editor = editor_of(context);
    char path[PATH_CAPACITY];
    Error error;

    own_levels_path(context->paths, name, path);
    if (!editor_open(editor, context->paths, path, 0, &error) ||
        (!file_exists(path) &&
         !level_file_save(&editor->file, &editor->document, path, context->paths, &error))) {
        dialog_tell_fault(context, error.text);
        return;
    }
    snprintf(editor->own_name, sizeof editor->own_name, "%s", name);
    editor_session_edit(context);
}

static void edit_listed(Screen *screen, int index)
{
    const LevelList *list = screen->state;

    edit_own(screen->context, list->levels[index].name);
}

static void play_listed(Screen *screen, int index)
{
    const LevelList *list = screen->state;
    char path[PATH_CAPACITY];

    own_levels_path(screen->context->paths, list->levels[index].name, path);
    game_switch_to_new(screen->context->flow, path, screen->context->flow->options.skill);
}

static bool create_episode(const Paths *paths, const char *name, const char *title, Error *error)
{
    const FilePath directory = own_levels_episode_path(paths, name);
    EpisodeFile *file = NEW(EpisodeFile, 1);
    const bool is_made =
        level_file_create(path_of("%s/start.map", directory.text).text, title, error) &&
        episode_file_open(file, directory.text, error) &&
        episode_file_set(file, EPISODE_TITLE, title, error);

    episode_file_close(file);
    free(file);
    return is_made;
}

/* A name that is taken opens what has it. */
static void begin_level(const ScreenContext *context, const char *typed, int is_episode)
{
    char name[OWN_LEVEL_NAME_CAPACITY];
    char path[PATH_CAPACITY];
    Error error;

    own_levels_make_name(typed, name);
    own_levels_path(context->paths, name, path);
    if (name[0] == '\0')
        dialog_tell(context, "SORRY", OWN_LEVEL_NAME_ADVICE);
    else if (!own_levels_have_room(context->paths, &error) ||
             (is_episode && !file_exists(path) &&
              !create_episode(context->paths, name, typed, &error)))
        dialog_tell(context, "SORRY", error.text);
    else
        edit_own(context, name);
}

static void ask_for_name(Screen *screen, int is_episode)
{
    dialog_prompt(screen->context,
                  (Dialog){.title = "A NAME FOR IT",
                           .text = "",
                           .limit = {OWN_LEVEL_NAME_CAPACITY - 1, EPISODE_NAME_CAPACITY - 1},
                           .on_accept = begin_level,
                           .argument = is_episode});
}

static void ask_for_path(Screen *screen, int unused)
{
    (void)unused;
    dialog_prompt(screen->context, (Dialog){.title = "THE FILE",
                                            .text = "",

                                            .on_accept = edit_path});
}

static void delete_map(const Paths *paths, const char *path)
{
    Drafts drafts;

    drafts_init(&drafts, paths, path, 0, path);
    drafts_remove_left(&drafts);
    unlink(path);
}

/* Pictures are the player's own work from elsewhere, so they stay, and the directory with them. */
static void delete_episode(const Paths *paths, const char *directory)
{
    for (DirectoryWalk file = directory_walk(directory); directory_next(&file);) {
        if (strcmp(path_suffix(file.name), ".map") == 0)
            delete_map(paths, file.path);
    }
    unlink(episode_path(directory).text);
    rmdir(directory);
}

static void delete_level(const ScreenContext *context, const char *name, int unused)
{
    const LevelEntry level = own_levels_entry(context->paths, name);
    char path[PATH_CAPACITY];
    char published[PATH_CAPACITY];

    (void)unused;
    own_levels_path(context->paths, name, path);
    own_levels_published_path(context->paths, &level, published);
    unlink(published);
    (file_is_directory(path) ? delete_episode : delete_map)(context->paths, path);
    screen_stack_pop(context->stack);
}

static void ask_to_delete(Screen *screen, int index)
{
    const LevelList *list = screen->state;

    dialog_confirm(screen->context, (Dialog){.title = "DELETE THIS LEVEL?",
                                             .text = list->levels[index].name,
                                             .accept = "Delete it",
                                             .on_accept = delete_level});
}

static void add_levels(const Screen *screen, Menu *menu, MenuChoice choose)
{
    const LevelList *list = screen->state;
    char path[PATH_CAPACITY];

    for (int i = 0; i < list->count; i++) {
        const LevelEntry level = own_levels_entry(screen->context->paths, list->levels[i].name);

        own_levels_published_path(screen->context->paths, &level, path);
        menu_add_choice(menu, level.name, file_exists(path) ? "published" : "", choose, i);
    }
}

static void build_delete_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "DELETE A LEVEL";
    add_levels(screen, menu, ask_to_delete);
    menu_add_back(menu);
}

static const ScreenDef delete_screen = {MENU_HANDLERS, .build_menu = build_delete_menu,
                                        .state_size = sizeof(LevelList), .enter = list_levels};

static void build_play_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "PLAY A LEVEL";
    add_levels(screen, menu, play_listed);
    menu_add_back(menu);
}

static const ScreenDef play_screen = {MENU_HANDLERS, .build_menu = build_play_menu,
                                      .state_size = sizeof(LevelList), .enter = list_levels};

static void build_menu(const Screen *screen, Menu *menu)
{
    const LevelList *list = screen->state;

    menu->panel.title = "YOUR LEVELS";
    add_levels(screen, menu, edit_listed);
    if (list->count > 0)
        menu_add_gap(menu);
    menu_add_choice(menu, "New level", "", ask_for_name, false);
    menu_add_choice(menu, "New episode", "", ask_for_name, true);
    if (!screen->context->paths->is_hosted)
        menu_add_choice(menu, "Open a file", "", ask_for_path, 0);
    if (list->count > 0) {
        menu_add_link(menu, "Play a level", &play_screen);
        menu_add_link(menu, "Delete a level", &delete_screen);
    }
    menu_add_back(menu);
}

static const ScreenDef levels_screen = {MENU_HANDLERS, .build_menu = build_menu,
                                        .state_size = sizeof(LevelList), .enter = list_levels};

EditorLink levels_screen_link(Editor *editor)
{
    return (EditorLink){.state = editor,
                        .levels_screen = &levels_screen,
                        .screen = &editor_screen,
                        .end_trial = editor_session_end_trial,
                        .may_quit = file_commands_may_quit,
                        .keep_work = file_commands_keep_work};
}
