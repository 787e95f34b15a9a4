/* The editor, driven by keys. Each test has a process of its own, and so its own `ui`. */
#ifndef DIMHALL_TESTS_UNIT_EDITOR_EDITOR_FIXTURE_H
#define DIMHALL_TESTS_UNIT_EDITOR_EDITOR_FIXTURE_H

#include "unit/screens/frontend_fixture.h"

extern TestUi ui;

void open_file(const char *path);

/* Opens it as a.map. */
void open_text(const char *text);

/* '>', '<', '^' and '_' are the arrows. */
void type(const char *keys);

void press_control(Key letter);

/* Presses Ctrl-S, and returns the file. */
const char *save(void);

/* The same, from after the line "grid". */
const char *saved_grid(void);

#endif
