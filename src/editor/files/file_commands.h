/* Saving, publishing, leaving and taking up drafts, with the questions that go with them. */
#ifndef DIMHALL_EDITOR_FILES_FILE_COMMANDS_H
#define DIMHALL_EDITOR_FILES_FILE_COMMANDS_H

#include "screens/screen.h"

/* Asks first if something else has changed the file, or if it is read-only. */
void file_commands_save(const ScreenContext *context);

/* Saves, and publishes the level on the host. */
void file_commands_publish(const ScreenContext *context);
bool file_commands_can_publish(const ScreenContext *context);

/* Asks first if there is unsaved work. */
void file_commands_leave(const ScreenContext *context);

/* The same, on the way to another file of the episode. */
void file_commands_go_to_floor(const ScreenContext *context, const char *file);

/* For an EditorLink. */
bool file_commands_may_quit(const ScreenContext *context);
bool file_commands_keep_work(const ScreenContext *context, Error *error);

/* Asks what is to become of unsaved work, when it is not plain that it should just come back. */
extern const ScreenDef drafts_screen;

#endif
