/* The pictures of things, each loaded once when it is first wanted. */
#ifndef DIMHALL_EDITOR_VIEW_GALLERY_H
#define DIMHALL_EDITOR_VIEW_GALLERY_H

#include "editor/document/document.h"
#include "ui/text_draw.h"

/* Starts with gallery_init. */
typedef struct {
    Level store;                    /* only its art is used; owned */
    Rgb colours[LEVEL_MAX_ART];     /* the mean of each; or 0 until it is needed */
    const char *level_path, *stock; /* borrowed */
} Gallery;

void gallery_init(Gallery *gallery, const char *level_path, const char *stock_directory);
void gallery_free(Gallery *gallery);

/* The name of the art that shows a thing in this document. Empty if it has none. */
void gallery_art_name(const Document *document, const RuleSet *rules, const Thing *thing,
                      char name[THING_WORD_CAPACITY]);

/* True if the art has transparent pixels, and so suits a prop. */
bool gallery_has_holes(Gallery *gallery, const char *art_name);

/* Grey if the art cannot be read. */
Rgb gallery_colour(Gallery *gallery, const char *art_name);

/* Fills an area with the art, or with its sketch where there are no blocks or few colours. */
void gallery_draw(Gallery *gallery, const char *art_name, const TextWriter *writer, Area area);

#endif
