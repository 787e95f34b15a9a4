#include "editor/episode/episode_screens.h"

#include "editor/editor.h"
#include "editor/episode/rules_screens.h"
#include "editor/files/file_commands.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

enum { TEXT_COLS = 56 };

/* The floor screen's state is the number of its floor, and so is the page screen's; or this. */
enum { THE_ENDING = 0 };

static EpisodeFile *file_of(const ScreenContext *context)
{
    return &editor_of(context)->episode;
}

static int floor_of(const Screen *screen)
{
    return int_min(*(const int *)screen->state, file_of(screen->context)->floors.count);
}

static FilePath cut_to_fit(const char *text)
{
    FilePath shown = path_of("%s", text[0] != '\0' ? text : "-");

    utf8_make_printable(shown.text);
    text_cut(shown.text, TEXT_COLS);
    return shown;
}

static void keep_paragraph(const ScreenContext *context, const char *text, int line)
{
    Error error;

    rules_screens_report(context, episode_file_set_line(file_of(context), line, text, &error),
                         &error);
}

static void add_paragraph(const ScreenContext *context, const char *text, int floor)
{
    EpisodeFile *file = file_of(context);
    Error error;

    rules_screens_report(context,
                         floor == THE_ENDING ? episode_file_set(file, EPISODE_ENDING, text, &error)
                                             : episode_file_add_text(file, floor, text, &error),
                         &error);
}

static int line_of_page(const Screen *screen)
{
    return floor_of(screen) == THE_ENDING
               ? EPISODE_NO_LINE
               : file_of(screen->context)->floors.entries[floor_of(screen) - 1].line;
}

/* Only as much can be typed as the page has room for, since what is refused would be lost. */
static void ask_for_paragraph(Screen *screen, int line)
{
    const Episode *episode = &file_of(screen->context)->episode;
    const char *old = line != EPISODE_NO_LINE ? episode->lines[line].value : "";
    const bool has_page = floor_of(screen) == THE_ENDING || line_of_page(screen) != EPISODE_NO_LINE;
    const size_t used = has_page ? strlen(episode_page(episode, line_of_page(screen)).text) : 0;
    const int room = EPISODE_PAGE_CAPACITY - (int)(used - strlen(old) + sizeof "\n\n\n\n");

    dialog_prompt(screen->context,
                  (Dialog){.title = "A PARAGRAPH",
                           .text = old,
                           .limit.bytes = int_max(room, 1),
                           .on_accept = line != EPISODE_NO_LINE ? keep_paragraph : add_paragraph,
                           .argument = line != EPISODE_NO_LINE ? line : floor_of(screen)});
}

static void build_page(const Screen *screen, Menu *menu)
{
    const Episode *episode = &file_of(screen->context)->episode;
    const bool is_ending = floor_of(screen) == THE_ENDING;

    menu->panel.title = is_ending ? "THE ENDING" : "SHOWN BEFORE THE FLOOR";
    for (int i = 0; i < episode->line_count; i++) {
        if ((is_ending || line_of_page(screen) != EPISODE_NO_LINE) &&
            episode_page_has_line(episode, line_of_page(screen), i))
            menu_add_choice(menu, cut_to_fit(episode->lines[i].value).text, "", ask_for_paragraph,
                            i);
    }
    menu_add_choice(menu, "Add a paragraph", "", ask_for_paragraph, EPISODE_NO_LINE);
    menu_add_back(menu);
}

static const ScreenDef page_editor_screen = {MENU_HANDLERS, .build_menu = build_page,
                                             .state_size = sizeof(int)};

static void open_page(Screen *screen, int floor)
{
    *(int *)screen_stack_push(screen->context->stack, &page_editor_screen) = floor;
}

static void edit_floor(Screen *screen, int floor)
{
    const ScreenContext *context = screen->context;
    const FilePath name = path_of("%s", file_of(context)->floors.entries[floor - 1].file);

    screen_stack_close_all(context->stack);
    file_commands_go_to_floor(context, name.text);
}

static void move_floor(Screen *screen, int unused, int step)
{
    EpisodeFile *file = file_of(screen->context);
    const int from = floor_of(screen);
    Error error;

    (void)unused;
    if (from + step >= 1 && from + step <= file->floors.count &&
        rules_screens_report(screen->context,
                             episode_file_swap_floors(file, int_min(from, from + step), &error),
                             &error))
        *(int *)screen->state = from + step;
}

static void set_floor_kind(Screen *screen, int kind)
{
    const ScreenContext *context = screen->context;
    const int floor = floor_of(screen);
    Error error;

    if (kind == EPISODE_REMARK)
        screen_stack_pop(context->stack);
    rules_screens_report(
        context, episode_file_set_floor(file_of(context), floor, (EpisodeLineKind)kind, &error),
        &error);
}

static void build_floor(const Screen *screen, Menu *menu)
{
    const FloorList *floors = &file_of(screen->context)->floors;
    const int floor = floor_of(screen);

    menu->panel.title = "A FLOOR";
    if (floor > 0) {
        const bool is_secret = floors->entries[floor - 1].is_secret;

        menu_add_text(menu, cut_to_fit(floors->entries[floor - 1].file).text);
        menu_add_choice(menu, "Edit it", "", edit_floor, floor);
        menu_add(menu, "Its place, by Left and Right",
                 path_of("%d of %d", floor, floors->count).text,
                 (MenuAction){.adjust = move_floor});
        menu_add_choice(menu, "Text before it", "", open_page, floor);
        menu_add_choice(menu, "Secret: only an exit leads here", is_secret ? "yes" : "no",
                        set_floor_kind, is_secret ? EPISODE_FLOOR : EPISODE_SECRET_FLOOR);
    }
    if (floors->count > 1)
        menu_add_choice(menu, "Leave it out, and keep its file", "", set_floor_kind,
                        EPISODE_REMARK);
    menu_add_back(menu);
}

static const ScreenDef floor_screen = {MENU_HANDLERS, .build_menu = build_floor,
                                       .state_size = sizeof(int)};

static void open_floor(Screen *screen, int floor)
{
    *(int *)screen_stack_push(screen->context->stack, &floor_screen) = floor;
}

static void bring_back(Screen *screen, int index)
{
    EpisodeFile *file = file_of(screen->context);
    Error error;

    rules_screens_report(screen->context,
                         episode_file_add_floor(file, file->floors.left_out.names[index], &error),
                         &error);
}

static void add_floor(const ScreenContext *context, const char *typed, int unused)
{
    EpisodeFile *file = file_of(context);
    char name[OWN_LEVEL_NAME_CAPACITY];
    FilePath path;
    Error error;

    (void)unused;
    own_levels_make_name(typed, name);
    path_join(path.text, file->directory.text, path_of("%s.map", name).text);
    if (name[0] == '\0' || file_exists(path.text)) {
        dialog_tell(context, "SORRY",
                    name[0] == '\0' ? OWN_LEVEL_NAME_ADVICE : "That name is taken.");
        return;
    }
    if (rules_screens_report(context,
                             editor_has_room_for_floor(editor_of(context), &error) &&
                                 level_file_create(path.text, typed, &error) &&
                                 episode_file_add_floor(file, path_base_name(path.text), &error),
                             &error)) {
        screen_stack_close_all(context->stack);
        file_commands_go_to_floor(context, path_base_name(path.text));
    }
}

static void ask_for_floor(Screen *screen, int unused)
{
    (void)unused;
    dialog_prompt(screen->context, (Dialog){.title = "A NAME FOR THE FLOOR",
                                            .text = "",
                                            .limit.letters = OWN_LEVEL_NAME_CAPACITY - 1,
                                            .on_accept = add_floor});
}

static void keep_setting(const ScreenContext *context, const char *text, int kind)
{
    Error error;

    rules_screens_report(
        context, episode_file_set(file_of(context), (EpisodeLineKind)kind, text, &error), &error);
}

static void ask_for_setting(Screen *screen, int kind)
{
    dialog_prompt(
        screen->context,
        (Dialog){.title = kind == EPISODE_TITLE ? "THE EPISODE'S TITLE" : "ITS AUTHOR",
                 .text = episode_setting(&file_of(screen->context)->episode, (EpisodeLineKind)kind),
                 .limit.bytes = EPISODE_NAME_CAPACITY - 1,
                 .on_accept = keep_setting,
                 .argument = kind});
}

static void build_episode(const Screen *screen, Menu *menu)
{
    enum { OTHER_LINES = 8 };
    const Editor *editor = editor_of(screen->context);
    const FloorList *floors = &editor->episode.floors;
    const Episode *episode = &editor->episode.episode;

    menu->panel.title = "THE EPISODE";
    for (int i = 0; i < floors->count + floors->left_out.count && i < MAX_PANEL_LINES - OTHER_LINES;
         i++) {
        const bool is_listed = i < floors->count;
        const char *file =
            is_listed ? floors->entries[i].file : floors->left_out.names[i - floors->count];
        const FilePath name = cut_to_fit(path_title(file).text);
        const char *mark = i + 1 == editor_floor(editor) ? "(open)" : "";

        if (is_listed)
            menu_add_choice(
                menu, path_of("%d %s", i + 1, name.text).text,
                path_of("%s%s", floors->entries[i].is_secret ? "secret " : "", mark).text,
                open_floor, i + 1);
        else
            menu_add_choice(menu, name.text, "left out; Enter adds it", bring_back,
                            i - floors->count);
    }
    menu_add_choice(menu, "Add a floor", "", ask_for_floor, 0);
    menu_add_gap(menu);
    menu_add_choice(menu, "Title", cut_to_fit(episode_setting(episode, EPISODE_TITLE)).text,
                    ask_for_setting, EPISODE_TITLE);
    menu_add_choice(menu, "Author", cut_to_fit(episode_setting(episode, EPISODE_AUTHOR)).text,
                    ask_for_setting, EPISODE_AUTHOR);
    menu_add_choice(menu, "Ending", cut_to_fit(episode_setting(episode, EPISODE_ENDING)).text,
                    open_page, THE_ENDING);
    menu_add_link(menu, "Enemies and rules", &episode_rules_screen);
    menu_add_back(menu);
}

static const ScreenDef episode_screen = {MENU_HANDLERS, .build_menu = build_episode};

/* An episode's first floor is saved now, so that there is one to list. */
void episode_screens_open(const ScreenContext *context)
{
    Editor *editor = editor_of(context);
    Error error;

    if (!episode_file_is_open(&editor->episode))
        EDITOR_SAY(editor, "This level stands alone. An episode is a directory of them");
    else if ((file_exists(editor->file.path) || editor_save(editor, &error)) &&
             editor_read_episode(editor, &error))
        screen_stack_push(context->stack, &episode_screen);
    else
        dialog_tell_fault(context, error.text);
}
