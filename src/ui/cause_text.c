#include "ui/cause_text.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *label; /* NULL where it is the enemy's name */
    const char *death; /* an enemy's or a player's name follows, and then `after` */
    const char *after;
} causes[CAUSE_KIND_COUNT] = {
    [CAUSE_NONE] = {"", "Fallen", NULL},
    [CAUSE_ENEMY] = {NULL, "Killed by ", ""},
    [CAUSE_FIREBALL] = {"fireball", "Burnt by ", "'s fireball"},
    [CAUSE_BURST] = {"burst", "Caught by ", "'s dying burst"},
    [CAUSE_PLAYER] = {"", "Put out by ", ""},
    [CAUSE_LAVA] = {"lava", "Burnt by lava", NULL},
    [CAUSE_FIRE] = {"burning oil", "Burnt by oil that was alight", NULL},
    [CAUSE_FALLING_LAMP] = {"falling lamp", "Struck by a falling lamp", NULL},
};

const char *cause_text_label(const Game *game, Cause cause)
{
    return causes[cause.kind].label != NULL
               ? causes[cause.kind].label
               : rules_enemy_info(game->rules, (EnemyKind)cause.who).name;
}

void cause_text_describe_death(const Game *game, Cause cause, const PlayerName names[],
                               char text[CAUSE_TEXT_CAPACITY])
{
    const char *after = causes[cause.kind].after;
    const char *article = "";
    const char *name = "";

    if (cause.kind == CAUSE_PLAYER) {
        name = names != NULL ? names[cause.who % GAME_MAX_PLAYERS].text : "another player";
    } else if (after != NULL && game->rules->enemies[cause.who].is_boss) {
        name = rules_enemy_info(game->rules, (EnemyKind)cause.who).title;
    } else if (after != NULL) {
        name = rules_enemy_info(game->rules, (EnemyKind)cause.who).name;
        article = strchr("aeiouAEIOU", name[0]) != NULL ? "an " : "a ";
    }
    snprintf(text, CAUSE_TEXT_CAPACITY, "%s%s%s%s", causes[cause.kind].death, article, name,
             after != NULL ? after : "");
}
