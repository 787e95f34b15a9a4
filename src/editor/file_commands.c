#include "editor/file_commands.h"

#include "editor/editor_session.h"
#include "screens/confirm_screen.h"
#include "screens/menu.h"
#include "screens/notice_screen.h"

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
        notice_screen_tell(context, "NOT PUBLISHED", error.text);
}

static void write_file(const ScreenContext *context, const void *argument)
{
    const Sequel *sequel = argument;
    Error error;

    if (!editor_save(editor_of(context), &error))
        notice_screen_open(context, error.text);
    else if (*sequel == THEN_LEAVE)
        editor_session_leave(context);
    else if (*sequel == THEN_PUBLISH)
        publish(context);
}

static void save(const ScreenContext *context, Sequel sequel)
{
    if (!level_file_has_changed(&editor_of(context)->file)) {
        write_file(context, &sequel);
        return;
    }
    confirm_screen_open(context, &(Confirmation){.title = "REPLACE THE FILE?",
                                                 .text = "Something else has written it since it "
                                                         "was opened.",
                                                 .accept = "Replace it",
                                                 .on_accept = write_file,
                                                 .argument = &sequel,
                                                 .argument_size = sizeof sequel});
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
    if (!keeps_draft)
        level_file_remove_draft(screen->context->paths, editor_of(screen->context)->file.path);
    editor_session_leave(screen->context);
}

static void build_leave_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "NOT SAVED";
    menu_add(menu, "Save and leave", "", (MenuAction){.choose = save_and_leave});
    if (file_exists(editor_of(screen->context)->file.draft_path))
        menu_add(menu, "Leave, and keep the changes as a draft", "",
                 (MenuAction){.choose = leave_unsaved, .argument = true});
    menu_add(menu, "Throw the changes away", "", (MenuAction){.choose = leave_unsaved});
    menu_add_back(menu);
}

static const ScreenDef leave_screen = {MENU_HANDLERS, .build_menu = build_leave_menu};

void file_commands_leave(const ScreenContext *context)
{
    if (editor_of(context)->is_unsaved)
        screen_stack_push(context->stack, &leave_screen);
    else
        editor_session_leave(context);
}
