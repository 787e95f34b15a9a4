/* The names that a rule set may give values to, and the range of each. */
#ifndef DIMHALL_LEVEL_RULES_RULE_FIELDS_H
#define DIMHALL_LEVEL_RULES_RULE_FIELDS_H

#include "level/rules/rule_set.h"

typedef enum {
    RULE_NUMBER,  /* an int, or an array of them */
    RULE_TILES,   /* a Fixed, written with up to three decimal places */
    RULE_WORD,    /* an enum */
    RULE_WORDS,   /* an unsigned, in which bit n stands for word n */
    RULE_FLAG,    /* a bool, written as yes or no */
    RULE_CHANGES, /* an array of RULE_CHANGES_CAPACITY chars, as for rule_reader_change */
} RuleType;

typedef struct {
    const char *name;
    size_t offset, size;
    RuleType type;
    int min, max;  /* of a number, or in whole tiles */
    bool is_fixed; /* it says what kind of thing its row is, so only a rule set may give it */
    const char *const *(*words)(void);
} RuleField;

/* The rows of one kind of thing. */
typedef struct {
    const char *const *(*row_names)(void);
    size_t offset, row_size; /* of the array in a RuleSet */
    const RuleField *fields;
    int field_count;
    bool is_fixed; /* as if each of its fields were */
} RuleTable;

/* The members of a RuleSet that belong to no row, as a table of one row without a name. */
extern const RuleTable rule_tunings;

/* What a heading may begin with, then NULL; and the table for each. */
extern const char *const rule_table_names[];
extern const RuleTable rule_tables[];

typedef struct {
    char text[RULE_CHANGES_CAPACITY];
} RuleText;

/* A field's value in one row, as a rule set would give it. The field is not of RULE_CHANGES. */
RuleText rule_fields_format(const RuleSet *rules, const RuleTable *table, int row,
                            const RuleField *field);

/* What ranges cannot say: how values, each of them in range, disagree. NULL if they do not. */
const char *rule_fields_find_conflict(const RuleSet *rules);

#endif
