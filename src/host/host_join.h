/* Makes two keys one player. The joined key's home then only points to the other's. */
#ifndef DIMHALL_HOST_HOST_JOIN_H
#define DIMHALL_HOST_HOST_JOIN_H

#include "campaign/paths.h"

enum { JOIN_CODE_CAPACITY = 10, JOIN_CODE_MINUTES = 10 };

/*
 * The player with the id `kept` takes over the scores, names, saves and muting of `joined`. It
 * fails, in words for either player and changing nothing, if that would lose anything.
 */
bool host_join_keys(const Paths *paths, const char *kept, const char *joined, Error *error);

/* A code with which one other key can join the visitor's. It replaces any that they had. */
bool host_join_make_code(const Paths *paths, char code[JOIN_CODE_CAPACITY], Error *error);

/* Joins the visitor's key to the one that made the code. Their process must then end. */
bool host_join_by_code(const Paths *paths, const char *typed, Error *error);

#endif
