/* The skills that a game can be played at, each as one row of data. */
#ifndef DIMHALL_LEVEL_RULES_SKILL_DEFS_H
#define DIMHALL_LEVEL_RULES_SKILL_DEFS_H

enum { MIN_SKILL = 1, DEFAULT_SKILL = 2, MAX_SKILL = 4 };

typedef struct {
    const char *title;
    int damage_percent; /* how much of the damage dealt to a player is taken */
    int rest_percent;   /* of the rest that an enemy takes between attacks */
} SkillDef;

/* `skill` is from MIN_SKILL to MAX_SKILL. */
const SkillDef *skill_def(int skill);

#endif
