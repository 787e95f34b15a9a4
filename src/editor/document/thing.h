/* What a tile holds, as the right-hand side of a line of a legend: "enemy hound facing=west". */
#ifndef DIMHALL_EDITOR_DOCUMENT_THING_H
#define DIMHALL_EDITOR_DOCUMENT_THING_H

#include "formats/map/legend.h"

enum { THING_CAPACITY = 2 * LEVEL_NOTE_CAPACITY, THING_WORD_CAPACITY = LEVEL_NAME_CAPACITY };

/* Printable, and with one space between words, but for those of a note. */
typedef struct {
    char text[THING_CAPACITY];
} Thing;

Thing thing_from(const char *text);
bool thing_equal(const Thing *a, const Thing *b);

/* MEANS_FLOOR if the first word is not a kind. */
SymbolMeaning thing_meaning(const Thing *thing);

/* The word after the first, unless that is an option: the art, or the kind of enemy. Or empty. */
void thing_subject(const Thing *thing, char word[THING_WORD_CAPACITY]);

/* An empty `subject` removes it. It is not for a note. */
Thing thing_with_subject(const Thing *thing, const char *subject);

/* Empty if it is not given. */
void thing_option(const Thing *thing, const char *name, char value[THING_WORD_CAPACITY]);

/* An empty `value` removes the option. */
Thing thing_with_option(const Thing *thing, const char *name, const char *value);

/* With its directions as in a mirror that swaps east and west, or else north and south. */
Thing thing_mirrored(const Thing *thing, bool swaps_east_and_west);

/* True if a player cannot stand there. */
bool thing_blocks(const Thing *thing);

#endif
