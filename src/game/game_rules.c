#include "game/game_rules.h"

#include "base/memory.h"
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

/* Changes were tried when they were read. One that fails now, as in a forged save, does nothing. */
static void change(Game *game, const char *changes)
{
    Error ignored;

    if (changes[0] == '\0')
        return;
    if (game->changed_rules == NULL)
        game->changed_rules = NEW(RuleSet, 1);
    *game->changed_rules = *game->rules;
    game->rules = game->changed_rules;
    rule_reader_change(game->changed_rules, changes, file_location_start("rules"), &ignored);
}

void game_rules_derive(Game *game)
{
    game->rules = game->rule_set;
    game->rule_lenses = lenses_in_force(game);
    change(game, game->world.level->rule_changes);
    for (LensKind lens = 0; lens < LENS_COUNT; lens++) {
        if ((game->rule_lenses >> lens & 1) != 0)
            change(game, game->rule_set->lenses[lens].changes);
    }
}
