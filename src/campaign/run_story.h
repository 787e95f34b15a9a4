/* The story of a descent as a row of marks, which dimhall-rules(7) explains. */
#ifndef DIMHALL_CAMPAIGN_RUN_STORY_H
#define DIMHALL_CAMPAIGN_RUN_STORY_H

#include "campaign/run.h"

/* The marks of its earlier floors, and then of this one as it stands. The oldest give way. */
void run_story_tell(const Run *run, char story[RUN_STORY_CAPACITY]);

#endif
