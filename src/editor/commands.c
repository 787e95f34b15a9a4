#include "editor/commands.h"

#include "editor/editor_session.h"
#include "editor/episode/episode_screens.h"
#include "editor/files/file_commands.h"
#include "editor/screens/option_screens.h"
#include "editor/screens/picker_screen.h"
#include "editor/tools.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

#include <stdlib.h>

/* It has one of the four ways to act. */
typedef struct {
    const char *key_name, *label;
    void (*edit)(Editor *editor, int argument);
    void (*use)(Editor *editor);
    void (*run)(const ScreenContext *context);
    const ScreenDef *opens;
    Key key;
    int argument;
} EditorCommand;

static void choose_tool(Editor *editor, int tool)
{
    tools_choose(editor, (Tool)tool);
}

static void lift(Editor *editor, int is_move)
{
    tools_lift(editor, is_move);
}

static void mirror(Editor *editor, int swaps_east_and_west)
{
    tools_mirror(editor, swaps_east_and_west);
}

static void turn_view(Editor *editor, int direction)
{
    editor->facing += (Angle)direction * ANGLE_EIGHTH;
}

static void toggle_lamps(Editor *editor)
{
    editor->lights_lamps = !editor->lights_lamps;
    EDITOR_SAY(editor, "The view shows %s",
               editor->lights_lamps ? "every lamp lit" : "the lamps as they begin");
}

static void play_from_cursor(const ScreenContext *context)
{
    editor_session_try(context, true);
}

static void play_from_start(const ScreenContext *context)
{
    editor_session_try(context, false);
}

static void keep_header_line(const ScreenContext *context, const char *text, int index)
{
    Editor *editor = editor_of(context);

    if (header_text_replace_line(&editor->document.map.header, index,
                                 text[0] != '\0' ? text : NULL))
        editor_commit(editor, true);
    else
        EDITOR_SAY(editor, "That line would end the header, so it was not changed");
}

/* A line of the header can name files, so a visitor to a host cannot type one. */
static void go_to_next_fault(const ScreenContext *context)
{
    Editor *editor = editor_of(context);

    editor_check(editor);
    if (editor->faults.count == 0) {
        EDITOR_SAY(editor, "There are no faults");
        return;
    }

    const int index = editor->next_fault++ % editor->faults.count;
    const Fault *fault = &editor->faults.faults[index];
    EDITOR_SAY(editor, "%d of %d: %s", index + 1, editor->faults.count, fault->message.text);
    if (fault->has_coord)
        editor_set_cursor(editor, fault->coord);
    if (fault->header_line < 0 || context->paths->is_hosted)
        return;

    char *line = header_text_line(&editor->document.map.header, fault->header_line);
    dialog_prompt(context, (Dialog){.title = "MEND THIS LINE",
                                    .text = line,

                                    .on_accept = keep_header_line,
                                    .argument = fault->header_line});
    free(line);
}

static const EditorCommand commands[] = {
    {"Tab", "Pick what to draw", .opens = &picker_screen, .key = KEY_TAB},
    {"E", "Options of this thing", .opens = &thing_options_screen, .key = 'e'},
    {"G", "The level's size and settings", .opens = &level_settings_screen, .key = 'g'},
    {"Ctrl-E", "The episode: floors, texts and rules", .run = episode_screens_open,
     .key = COMMAND_KEY_EPISODE},
    {"Z", "Draw things, floors or ceilings", .use = tools_next_layer, .key = 'z'},
    {"P", "Play from the cursor", .run = play_from_cursor, .key = 'p'},
    {"", "Play from the start", .run = play_from_start, .key = COMMAND_KEY_FROM_START},
    {"T", "Let the bot try", .run = editor_session_let_bot_try, .key = 't'},
    {"N", "Go to the next fault", .run = go_to_next_fault, .key = 'n'},
    {"Ctrl-S", "Save", .run = file_commands_save, .key = COMMAND_KEY_SAVE},
    {"", "Publish", .run = file_commands_publish, .key = COMMAND_KEY_PUBLISH},
    {"Q", "Leave", .run = file_commands_leave, .key = 'q'},
    {"U", "Undo", editor_move_in_history, .key = 'u', .argument = -1},
    {"Y", "Redo", editor_move_in_history, .key = 'y', .argument = 1},
    {"X", "Erase", .use = tools_erase, .key = 'x'},
    {"I", "Take this thing as the brush", .use = tools_pick_up, .key = 'i'},
    {"C", "Copy the selection", lift, .key = 'c', .argument = false},
    {"M", "Move the selection", lift, .key = 'm', .argument = true},
    {"H", "Mirror east and west", mirror, .key = 'h', .argument = true},
    {"J", "Mirror north and south", mirror, .key = 'j', .argument = false},
    {"+", "Raise", tools_raise, .key = '+', .argument = 1},
    {"-", "Lower", tools_raise, .key = '-', .argument = -1},
    {"*", "Open the sky, or roof it", .use = tools_toggle_sky, .key = '*'},
    {"K", "Light the lamps in the view", .use = toggle_lamps, .key = 'k'},
    {",", "Turn the view left", turn_view, .key = ',', .argument = -1},
    {".", "Turn the view right", turn_view, .key = '.', .argument = 1},
    {"B", "Brush", choose_tool, .key = 'b', .argument = TOOL_BRUSH},
    {"L", "Line", choose_tool, .key = 'l', .argument = TOOL_LINE},
    {"R", "Rectangle", choose_tool, .key = 'r', .argument = TOOL_RECTANGLE},
    {"O", "Room", choose_tool, .key = 'o', .argument = TOOL_ROOM},
    {"F", "Fill", choose_tool, .key = 'f', .argument = TOOL_FILL},
    {"V", "Select", choose_tool, .key = 'v', .argument = TOOL_SELECT},
    {"/", "Stair", choose_tool, .key = '/', .argument = TOOL_STAIR},
    {"&", "Join a sender to what it works", choose_tool, .key = '&', .argument = TOOL_JOIN},
};

static void perform(const ScreenContext *context, const EditorCommand *command)
{
    if (command->edit != NULL)
        command->edit(editor_of(context), command->argument);
    else if (command->use != NULL)
        command->use(editor_of(context));
    else if (command->run != NULL)
        command->run(context);
    else
        screen_stack_push(context->stack, command->opens);
}

static void choose_command(Screen *screen, int index)
{
    screen_stack_pop(screen->context->stack);
    perform(screen->context, &commands[index]);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "EDITOR";
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].key != COMMAND_KEY_PUBLISH || file_commands_can_publish(screen->context))
            menu_add_choice(menu, commands[i].label, commands[i].key_name, choose_command, i);
    }
    menu_add_back(menu);
}

static const ScreenDef commands_screen = {MENU_HANDLERS, .build_menu = build_menu};

bool commands_perform(const ScreenContext *context, Key key)
{
    if (key == KEY_ESCAPE || key == '?') {
        screen_stack_push(context->stack, &commands_screen);
        return true;
    }
    if (key >= '0' && key <= '9')
        tools_pick_height(editor_of(context), (int)(key - '0'));
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].key == (key == '=' ? '+' : key)) {
            perform(context, &commands[i]);
            return true;
        }
    }
    return false;
}
