#include "unit/editor/editor_fixture.h"

#include "editor/editor_session.h"
#include "editor/screens/editor_screen.h"

TestUi ui;

void open_file(const char *path)
{
    Error error;

    ui_open(&ui, fixture_write("backdrop", ">.\n"), ROLE_TITLE);
    ck_assert_msg(editor_open(ui.editor, fixture_paths(), path, 0, &error), "%s", error.text);
    editor_session_edit(&ui.frontend.context);
    ck_assert(ui_is_on(&ui, &editor_screen));
}

void open_text(const char *text)
{
    open_file(fixture_write("a.map", text));
}

void type(const char *keys)
{
    static const char arrows[] = "^_><";

    for (; *keys != '\0'; keys++) {
        const char *arrow = strchr(arrows, *keys);
        const Key key = arrow != NULL ? KEY_ARROW_UP + (Key)(arrow - arrows) : (Key)*keys;
        const Event event = {
            .kind = EVENT_KEY,
            .key = {.key = key, .symbol = key, .typed = key <= '~' && key >= ' ' ? key : KEY_NONE}};

        frontend_event(&ui.frontend, &event, 0);
        ui_send_key(&ui, key, KEY_RELEASED);
    }
}

void press_control(Key letter)
{
    const Event event = {.kind = EVENT_KEY,
                         .key = {.key = letter, .symbol = letter, .mods = MOD_CONTROL}};

    frontend_event(&ui.frontend, &event, 0);
}

const char *save(void)
{
    press_control('s');
    return fixture_read(ui.editor->file.path);
}

const char *saved_grid(void)
{
    return strstr(save(), "grid\n") + strlen("grid\n");
}
