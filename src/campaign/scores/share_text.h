/* The few lines that a player can paste to others after a descent. */
#ifndef DIMHALL_CAMPAIGN_SCORES_SHARE_TEXT_H
#define DIMHALL_CAMPAIGN_SCORES_SHARE_TEXT_H

#include "campaign/run.h"

enum { SHARE_TEXT_COLS = 60, SHARE_TEXT_CAPACITY = 1024 };

/* Lines of at most SHARE_TEXT_COLS, each with its newline. The last is `invitation`, unless that is
 * empty. */
void share_text_format(const Run *run, const char *invitation, char text[SHARE_TEXT_CAPACITY]);

#endif
