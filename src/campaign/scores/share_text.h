/* The few lines that a player can paste to others after a descent. */
#ifndef DIMHALL_CAMPAIGN_SCORES_SHARE_TEXT_H
#define DIMHALL_CAMPAIGN_SCORES_SHARE_TEXT_H

#include "campaign/run.h"

enum { SHARE_TEXT_CAPACITY = 256 };

/* ASCII lines of at most 56 columns, each with its newline. */
void share_text_format(const Run *run, char text[SHARE_TEXT_CAPACITY]);

#endif
