/* The pages that report on games: the tally, a death, the ending, the saves and the scores. */
#ifndef DIMHALL_APP_RECORDS_H
#define DIMHALL_APP_RECORDS_H

#include "app/pages.h"

void records_build_tally(const Play *play, Menu *menu);
void records_build_fallen(const Play *play, Menu *menu);
void records_build_ending(const Play *play, Menu *menu);
void records_build_save(const Play *play, Menu *menu);
void records_build_load(const Play *play, Menu *menu);
void records_build_scores(const Play *play, Menu *menu);

#endif
