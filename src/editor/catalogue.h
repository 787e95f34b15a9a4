/* Every thing that the stock art can show, on shelves for the picker. */
#ifndef DIMHALL_EDITOR_CATALOGUE_H
#define DIMHALL_EDITOR_CATALOGUE_H

#include "editor/document/thing.h"

typedef enum {
    SHELF_WALLS,
    SHELF_FLOORS,
    SHELF_WAYS, /* doors, secrets, the start and exits */
    SHELF_PROPS,
    SHELF_LAMPS,
    SHELF_ITEMS,
    SHELF_ENEMIES,
    SHELF_COUNT,
} Shelf;

enum { MAX_SHELF_THINGS = 192 };

typedef struct {
    Thing things[MAX_SHELF_THINGS];
    int count;
} ShelfContents;

extern const char *const shelf_names[SHELF_COUNT];

/* Stock art that suits each setting of a level. Each list ends with NULL. */
extern const char *const catalogue_walls[];
extern const char *const catalogue_floors[];
extern const char *const catalogue_ceilings[];

void catalogue_fill_shelf(Shelf shelf, ShelfContents *contents);

/* Adds "KIND SUBJECT", unless the shelf is full. */
void catalogue_add_thing(ShelfContents *contents, const char *kind, const char *subject);

Shelf catalogue_shelf_of(SymbolMeaning meaning);

/* ASCII characters that would suggest the thing in a grid, the best first. */
const wchar_t *catalogue_symbols_for(const Thing *thing);

/* A map that has one of everything, so that a palette made for it suits any level. Free it. */
FileData catalogue_showcase(void);

#endif
