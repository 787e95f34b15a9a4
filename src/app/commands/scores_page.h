/* The boards as one page of HTML, with no script and no outside file. */
#ifndef DIMHALL_APP_COMMANDS_SCORES_PAGE_H
#define DIMHALL_APP_COMMANDS_SCORES_PAGE_H

#include "campaign/scores/boards.h"

/* With `is_whole`, it has events and a daily that nobody has tried too, and only recent dailies. */
void scores_page_write(FILE *stream, const Boards *boards, const Paths *paths, bool is_whole);

#endif
