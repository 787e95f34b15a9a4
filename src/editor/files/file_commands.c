#include "editor/files/file_commands.h"

#include "base/string_append.h"
#include "editor/editor_session.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

typedef enum { THEN_STAY, THEN_LEAVE, THEN_PUBLISH } Sequel;

static void publish(const ScreenContext *context)
{
    Editor *editor = editor_of(context);
    Error error;

    if (editor->faults.count > editor->faults.warning_count)
        EDITOR_SAY(editor, "It cannot be published with a fault. N goes to each");
    else if (own_levels_publish(context->paths, editor->own_name, &error))
        EDITOR_SAY(editor, "Published: it is now among the Other levels");
    else
        dialog_tell(context, "NOT PUBLISHED", error.text);
}

static void write_file(const ScreenContext *context, bool is_copy, Sequel sequel)
{
    Error error;

    if (!(is_copy ? editor_save_copy : editor_save)(editor_of(context), &error))
        dialog_tell_fault(context, error.text);
    else if (sequel == THEN_LEAVE)
        editor_session_leave(context);
    else if (sequel == THEN_PUBLISH)
        publish(context);
}

static void resolve_conflict(Screen *screen, int is_copy)
{
    const Sequel *sequel = screen->state;

    screen_stack_pop(screen->context->stack);
    write_file(screen->context, is_copy, *sequel);
}

static void build_conflict_menu(const Screen *screen, Menu *menu)
{
    const Editor *editor = editor_of(screen->context);
    const bool is_read_only = file_is_read_only(editor->file.path);
    char label[PANEL_TEXT_CAPACITY] = "";
    char path[PATH_CAPACITY];

    editor_find_copy_path(editor, path);
    string_append(label, sizeof label, "Keep both: save as %s", path_base_name(path));
    utf8_make_printable(label);
    menu->panel.title = is_read_only ? "THE FILE IS READ-ONLY" : "REPLACE THE FILE?";
    if (!is_read_only) {
        menu_add_text(menu, "It has changes that are not in this work.");
    }
    menu_add_choice(menu, label, "", resolve_conflict, true);
    if (!is_read_only)
        menu_add_choice(menu, "Replace it", "", resolve_conflict, 0);
    menu_add_back(menu);
}

static const ScreenDef conflict_screen = {MENU_HANDLERS, .build_menu = build_conflict_menu,
                                          .state_size = sizeof(Sequel)};

static void save(const ScreenContext *context, Sequel sequel)
{
    const Editor *editor = editor_of(context);

    if (level_file_has_changed(&editor->file) ||
        (editor->is_unsaved && file_is_read_only(editor->file.path)))
        *(Sequel *)screen_stack_push(context->stack, &conflict_screen) = sequel;
    else
        write_file(context, false, sequel);
}

void file_commands_save(const ScreenContext *context)
{
    save(context, THEN_STAY);
}

bool file_commands_can_publish(const ScreenContext *context)
{
    return editor_of(context)->own_name[0] != '\0' &&
           own_levels_feature_is_on(context->paths, HOST_PUBLISHING);
}

void file_commands_publish(const ScreenContext *context)
{
    save(context, THEN_PUBLISH);
}

static void save_and_leave(Screen *screen, int unused)
{
    (void)unused;
    screen_stack_pop(screen->context->stack);
    save(screen->context, THEN_LEAVE);
}

static void leave_unsaved(Screen *screen, int keeps_draft)
{
    Editor *editor = editor_of(screen->context);

    if (!keeps_draft)
        held_file_remove(&editor->file.drafts.own);
    editor->lacks_draft = false;
    editor_session_leave(screen->context);
}

static void build_leave_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "NOT SAVED";
    if (editor_of(screen->context)->lacks_draft) {
        panel_add(&menu->panel, "There is no room for a draft.", "");
        menu_add_gap(menu);
    }
    menu_add_choice(menu, "Save and leave", "", save_and_leave, 0);
    if (!editor_of(screen->context)->lacks_draft)
        menu_add_choice(menu, "Leave, and keep the changes as a draft", "", leave_unsaved, true);
    menu_add_choice(menu, "Throw the changes away", "", leave_unsaved, 0);
    menu_add_back(menu);
}

static const ScreenDef leave_screen = {MENU_HANDLERS, .build_menu = build_leave_menu};

void file_commands_go_to_floor(const ScreenContext *context, const char *file)
{
    Editor *editor = editor_of(context);

    if (strcmp(file, path_base_name(editor->file.path)) == 0)
        return;
    editor->next_floor = path_of("%s", file);
    if (editor->is_unsaved)
        screen_stack_push(context->stack, &leave_screen);
    else
        editor_session_leave(context);
}

void file_commands_leave(const ScreenContext *context)
{
    file_commands_go_to_floor(context, "");
}

bool file_commands_may_quit(const ScreenContext *context)
{
    if (!editor_of(context)->lacks_draft || context->stack->top->def == &leave_screen)
        return true;
    file_commands_leave(context);
    return false;
}

bool file_commands_keep_work(const ScreenContext *context, Error *error)
{
    Editor *editor = editor_of(context);

    if (!editor->lacks_draft ||
        level_file_keep_draft(&editor->file, &editor->document, &editor->is_unsaved))
        return true;
    if (!editor_save_copy(editor, error))
        return error_prefix(error, "there was no room for a draft, and your changes are lost. ");
    return error_set(error, "there was no room for a draft, so your changes are in %s",
                     editor->file.path);
}

static void list_drafts(Screen *screen)
{
    drafts_list(&editor_of(screen->context)->file.drafts, screen->state);
}

static void open_draft(Screen *screen, int index)
{
    const DraftList *list = screen->state;
    Error error;

    screen_stack_pop(screen->context->stack);
    if (!editor_take_draft(editor_of(screen->context), &list->drafts[index], &error))
        dialog_tell_fault(screen->context, error.text);
}

static void remove_drafts(const ScreenContext *context, const char *text, int unused)
{
    (void)text;
    (void)unused;
    drafts_remove_left(&editor_of(context)->file.drafts);
    screen_stack_pop(context->stack);
}

static void ask_to_remove(Screen *screen, int unused)
{
    (void)unused;
    dialog_confirm(screen->context,
                   (Dialog){.title = "THROW IT AWAY?",
                            .text = "All of this unsaved work would be gone for good.",
                            .accept = "Throw it away",
                            .on_accept = remove_drafts});
}

static const char *explain_drafts(const DraftList *list)
{
    if (list->count > 1)
        return "This file has several drafts. Those that you do not open are kept.";
    if (list->drafts[0].base == DRAFT_BASE_UNKNOWN)
        return "The file may have changed since this draft was made. Both are kept.";
    return "The file has changed since this draft was made. Both are kept.";
}

static void build_drafts_menu(const Screen *screen, Menu *menu)
{
    const DraftList *list = screen->state;
    char date[DATE_TEXT_CAPACITY];

    menu->panel.title = "UNSAVED WORK";
    menu_add_text(menu, explain_drafts(list));
    menu_add_choice(menu, "Open the file as it is now", "", menu_go_back, 0);
    for (int i = 0; i < list->count; i++) {
        menu_format_date(menu, (time_t)list->drafts[i].written, DATE_WITH_TIME, date);
        menu_add_choice(menu, "Open the draft", date, open_draft, i);
    }
    menu_add_choice(menu, list->count > 1 ? "Throw the drafts away" : "Throw the draft away", "",
                    ask_to_remove, 0);
}

const ScreenDef drafts_screen = {MENU_HANDLERS, .build_menu = build_drafts_menu,
                                 .state_size = sizeof(DraftList), .enter = list_drafts};
