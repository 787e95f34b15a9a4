/* Saves for tests to find in the slots. */
#ifndef DIMHALL_TESTS_SUPPORT_SAVE_FIXTURE_H
#define DIMHALL_TESTS_SUPPORT_SAVE_FIXTURE_H

#include "campaign/save_slots.h"

/* A run of the game's own campaign that has stood for a while on a floor. The caller frees it. */
Run *save_fixture_run(int floor, int seconds);

/* Puts such a run in a slot of fixture_paths(), as newer than any that this wrote before. */
void save_fixture_write(int slot, int floor, int seconds);

/* Puts runs of a minute on floors 7, 2, 3, 4 and 5 in the automatic slots. */
void save_fixture_fill_autosaves(void);

/* Cuts a file to its first thousand bytes, and keeps its time. */
void save_fixture_cut_short(const char *path);

#endif
