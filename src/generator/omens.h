/* Each run of the descent has an omen, which bends a rule. maps/descent/README gives the format. */
#ifndef DIMHALL_GENERATOR_OMENS_H
#define DIMHALL_GENERATOR_OMENS_H

#include "base/error.h"
#include "level/kinds.h"

enum { MAX_OMENS = 32, OMEN_MAX_TITLE = 14 };

/* Its strings are borrowed from the lines that it was read from. */
typedef struct {
    const char *title;
    const char *story; /* a sentence that says what it does */
    const char *rules; /* as for rule_reader_change */
    const char *swaps; /* pairs of marks, a space apart, of which the first becomes the second */
    EnemyKind tenant;  /* who lives on every floor; or ENEMY_COUNT */
    bool hides_moon;
} Omen;

typedef struct {
    Omen omens[MAX_OMENS];
    int count;
} OmenList;

/* The lines of maps/descent/omens.txt, then NULL. The Makefile writes the definition. */
extern const char *const omen_lines[];

/* `lines` ends with NULL, and must outlive the list. An error names the omen at fault. */
bool omens_read(OmenList *list, const char *const lines[], Error *error);

/* Those that are compiled in, which are read on first use. */
const OmenList *omens_stock(void);

/* They take turns, so none comes again before all the others have. `day` is not negative. */
const Omen *omens_of_day(int day);

#endif
