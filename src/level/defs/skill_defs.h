/* The skills that a game can be played at, each as one row of data. */
#ifndef DIMHALL_LEVEL_DEFS_SKILL_DEFS_H
#define DIMHALL_LEVEL_DEFS_SKILL_DEFS_H

enum { SKILL_MIN = 1, SKILL_DEFAULT = 2, SKILL_MAX = 4 };

typedef struct {
    const char *title;
    int damage_percent; /* how much of the damage dealt to a player is taken */
} SkillDef;

/* `skill` is from SKILL_MIN to SKILL_MAX. */
const SkillDef *skill_def(int skill);

#endif
