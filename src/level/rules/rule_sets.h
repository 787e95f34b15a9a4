/*
 * Every rule set that this program can play. Those under maps/rules are compiled in, and are read
 * on first use; one that has a fault ends the program. A set lasts as long as the process.
 */
#ifndef DIMHALL_LEVEL_RULES_RULE_SETS_H
#define DIMHALL_LEVEL_RULES_RULE_SETS_H

#include "base/text_file.h"
#include "level/rules/rule_set.h"

/* The lines of each file under maps/rules, in order. NULL ends a file, and another NULL the list.
 */
extern const char *const rule_set_lines[];

/* The latest, under which every new floor is played. */
const RuleSet *rule_sets_current(void);

/* NULL if there is none of that number. */
const RuleSet *rule_sets_find(int number);

/*
 * Makes a new current set of the present one and the changes in `text`, whose lines it cuts up. A
 * failure changes nothing.
 */
bool rule_sets_add(const TextFile *text, Error *error);

#endif
