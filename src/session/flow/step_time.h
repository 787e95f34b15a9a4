/* Step time: a solo game's clock runs, at its usual rate, only while the player acts. */
#ifndef DIMHALL_SESSION_FLOW_STEP_TIME_H
#define DIMHALL_SESSION_FLOW_STEP_TIME_H

#include "config/settings.h"
#include "session/session.h"
#include "session/sources/key_source.h"

/* True if the setting is on, and the player is playing alone. */
bool step_time_is_on(const Session *session, const Settings *settings);

/* True if it is on, and the game is waiting for the player. */
bool step_time_is_waiting(const Session *session, const Settings *settings, const KeySource *keys);

#endif
