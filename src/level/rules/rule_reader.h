/* Reads the text of a rule set, which dimhall-hacking(7) describes. */
#ifndef DIMHALL_LEVEL_RULES_RULE_READER_H
#define DIMHALL_LEVEL_RULES_RULE_READER_H

#include "base/text_file.h"
#include "level/rules/rule_set.h"

/*
 * Changes `rules` as the text says, and cuts up the text's lines. After a failure, whose error
 * gives the place, `rules` is fit for nothing.
 */
bool rule_reader_apply(RuleSet *rules, const TextFile *text, Error *error);

/*
 * Makes the changes of an episode, a level or a lens: lines as in a rule set, which may also add
 * enemies. A failure changes nothing, and is put down to that line of the file `path`.
 */
bool rule_reader_amend(RuleSet *rules, const char *lines, const char *path, Error *error);

/*
 * The same for one line, in which a semicolon stands for the end of a line, and a heading needs
 * none: "max_oil = 5; [enemy hound] damage = 20; chase_speed = 5". A failure is put down to
 * `location`.
 */
bool rule_reader_change(RuleSet *rules, const char *changes, FileLocation location, Error *error);

#endif
