/* Deals out the posts of a draft: the tiles that its rooms offer for items and enemies. */
#ifndef DIMHALL_GENERATOR_POSTS_H
#define DIMHALL_GENERATOR_POSTS_H

#include "generator/floor_draft.h"

enum { MAX_POSTS = 512 };

typedef struct {
    TileCoord coord;
    char mark; /* as the room draws it */
} Post;

typedef struct {
    Post posts[MAX_POSTS];
    int count;
    int next; /* it goes on past `count` */
} PostDeck;

/* The posts that have any of `marks`, shuffled so that every room has one before any has two. */
void posts_collect(PostDeck *deck, const FloorDraft *draft, const char *marks, Rng *rng);

/* Drops the posts of every other room from a deck that has not been dealt from. */
void posts_keep_room(PostDeck *deck, const FloorDraft *draft, const PlacedRoom *room);

/*
 * Finds a tile with one of `marks` for something that every player must be able to come to. It is
 * in an ordinary room that is not among `shunned`, in which bit n stands for room n, and which
 * gains that room. A wall has bare floor in front of it. False if there is none.
 */
bool posts_find_site(const FloorDraft *draft, const char *marks, unsigned *shunned, TileCoord *site,
                     Rng *rng);

/*
 * Gives the next post, going round the deck again and again. One that has been used is moved to
 * bare floor nearby. False if no such floor is left.
 */
bool posts_deal(PostDeck *deck, const FloorDraft *draft, Post *post);

#endif
