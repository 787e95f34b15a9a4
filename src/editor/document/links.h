/* A link is a sender and a tile that hears its signal. The editor names the signals itself. */
#ifndef DIMHALL_EDITOR_DOCUMENT_LINKS_H
#define DIMHALL_EDITOR_DOCUMENT_LINKS_H

#include "editor/document/document.h"

enum { MAX_LISTED_LINKS = 256 };

typedef struct {
    TileCoord sender, hearer;
} Link;

typedef struct {
    Link links[MAX_LISTED_LINKS];
    int count;
} LinkList;

typedef enum {
    LINK_JOINED,
    LINK_JOINED_AMBUSH, /* the hearer is an enemy, which now waits unseen */
    LINK_PARTED,
    LINK_CANNOT_HEAR,
    LINK_IS_LOCKED,
    LINK_NO_ROOM, /* in the legend; a part may have been done */
} LinkResult;

bool links_can_send(const Thing *thing);

bool links_hears(const Thing *thing);

/* True if the thing sends or hears a signal. */
bool links_has_signal(const Thing *thing);

/* Joins two different tiles, or parts them if they are joined. The first can send. */
LinkResult links_toggle(Document *document, Link link);

/* The first MAX_LISTED_LINKS: all of them, or with a `focus` those that have an end there. */
void links_list(const Document *document, const TileCoord *focus, LinkList *list);

#endif
