/* The bot as a source of commands. */
#ifndef DIMHALL_SESSION_SOURCES_BOT_SOURCE_H
#define DIMHALL_SESSION_SOURCES_BOT_SOURCE_H

#include "session/sources/command_source.h"

/* The caller closes it, or hands it to a session. */
CommandSource bot_source_new(void);

#endif
