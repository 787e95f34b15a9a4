/* A whole interactive game, driven by keys and clicks with no terminal and no clock. */
#ifndef DIMHALL_TESTS_UNIT_SCREENS_FRONTEND_FIXTURE_H
#define DIMHALL_TESTS_UNIT_SCREENS_FRONTEND_FIXTURE_H

#include "editor/editor.h"
#include "screens/frontend.h"
#include "support/fixture.h"
#include "support/runner.h"

enum { UI_COLS = 80, UI_ROWS = 24 };

/* It must not be moved. */
typedef struct {
    SaveSlots slots;
    Frontend frontend;
    Capabilities capabilities; /* of its window */
    Editor *editor;            /* owned */
} TestUi;

/* On the first floor of `source`, in a terminal that reports releases. */
void ui_open(TestUi *ui, const char *source, SessionRole role);
void ui_open_seeded(TestUi *ui, const char *source, SessionRole role, uint64_t seed);

/* On a floor of the keep, with a new game's kit. Moves into a new directory, which has no saves. */
void ui_open_keep(TestUi *ui, int floor, uint64_t seed);

/* As the loop does after a second has passed. */
void ui_run_upkeep(TestUi *ui);

/* Saves nothing. */
void ui_close(TestUi *ui);

static inline Run *ui_run(const TestUi *ui)
{
    return ui->frontend.flow.session.run;
}

static inline bool ui_is_on(const TestUi *ui, const ScreenDef *screen)
{
    return ui->frontend.stack.top->def == screen;
}

void ui_send_key(TestUi *ui, Key key, KeyPhase phase);
void ui_send_key_at(TestUi *ui, Key key, KeyPhase phase, Micros now);
void ui_tap(TestUi *ui, Key key);

/* Stops early if a panel comes up, or if step time waits for the player. */
void ui_tick(TestUi *ui, int ticks);

/* Draws the window, and returns its rows with '\n' after each. Valid until the next call. */
const char *ui_screen_text(TestUi *ui);

/* From -180 to 180, clockwise from east. */
double ui_facing_degrees(const TestUi *ui);

/* Holds the forward key until a panel comes up, or for ten seconds. */
void ui_walk_on(TestUi *ui);

/* Moves down the menu to the line that begins with `label`, and presses Enter. */
void ui_choose(TestUi *ui, const char *label);

/* The value on the menu's line that has `label` in it. Valid until the next call. */
const char *ui_value(const TestUi *ui, const char *label);

/* The menu's title and labels, with a space after each. Valid until the next call. */
const char *ui_menu_text(const TestUi *ui);

/* Writes a campaign of two short floors, and returns its directory. */
const char *ui_write_two_floors(void);

#endif
