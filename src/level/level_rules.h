/* The rules as a level changes them: by the lines of its episode, and then by its own. */
#ifndef DIMHALL_LEVEL_LEVEL_RULES_H
#define DIMHALL_LEVEL_LEVEL_RULES_H

#include "level/level.h"

/* Changes were tried when they were read. One that fails now, as in a forged save, does nothing. */
void level_rules_apply(const Level *level, RuleSet *rules);

/* Call it whenever the level's changes have been set. */
void level_rules_derive(Level *level);

/* The current rule set with those changes, which decides the level's art and its proof. */
const RuleSet *level_rules(const Level *level);

#endif
