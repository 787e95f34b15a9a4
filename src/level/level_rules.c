#include "level/level_rules.h"

#include "base/memory.h"
#include "level/rules/rule_reader.h"
#include "level/rules/rule_sets.h"

void level_rules_apply(const Level *level, RuleSet *rules)
{
    Error ignored;

    rule_reader_amend(rules, level->episode_rules, "rules", &ignored);
    rule_reader_change(rules, level->rule_changes, file_location_start("rules"), &ignored);
}

void level_rules_derive(Level *level)
{
    if (level->episode_rules[0] == '\0' && level->rule_changes[0] == '\0')
        return;
    if (level->rules == NULL)
        level->rules = NEW(RuleSet, 1);
    *level->rules = *rule_sets_current();
    level_rules_apply(level, level->rules);
}

const RuleSet *level_rules(const Level *level)
{
    return level->rules != NULL ? level->rules : rule_sets_current();
}
