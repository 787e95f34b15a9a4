#include "game/game_rules.h"

#include "base/memory.h"
#include "level/level_rules.h"
#include "level/rules/rule_reader.h"

/* Rules are the same for everyone, so a lens changes none where players fight each other. */
static unsigned lenses_in_force(const Game *game)
{
    unsigned lenses = 0;

    for (int i = 0; i < game->player_count && !game->rule_set->modes[game->mode].players_fight; i++)
        lenses |= game->players[i].inventory.lenses;
    return lenses;
}

bool game_rules_are_stale(const Game *game)
{
    return lenses_in_force(game) != game->rule_lenses;
}

void game_rules_derive(Game *game)
{
    const Level *level = game->world.level;
    Error ignored; /* a lens's changes were tried when its rule set was read */

    game->rules = game->rule_set;
    game->rule_lenses = lenses_in_force(game);
    if (game->rule_lenses == 0 && level->episode_rules[0] == '\0' && level->rule_changes[0] == '\0')
        return;
    if (game->changed_rules == NULL)
        game->changed_rules = NEW(RuleSet, 1);
    *game->changed_rules = *game->rule_set;
    game->rules = game->changed_rules;
    level_rules_apply(level, game->changed_rules);
    for (LensKind lens = 0; lens < LENS_COUNT; lens++) {
        if ((game->rule_lenses >> lens & 1) != 0)
            rule_reader_change(game->changed_rules, game->rule_set->lenses[lens].changes,
                               file_location_start("rules"), &ignored);
    }
}
