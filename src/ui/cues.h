/* The marks round the crosshair, which say where something happened without need of sound. */
#ifndef DIMHALL_UI_CUES_H
#define DIMHALL_UI_CUES_H

#include "cells/span.h"
#include "game/game.h"
#include "ui/text_draw.h"

enum { MAX_CUES = 6 };

/* Each has a row in cues.c. Where two fall on one side, the later kind is shown. */
typedef enum {
    CUE_NONE,
    CUE_DOOR_SHUT,
    CUE_DOOR_OPEN,
    CUE_LAMP_OUT,
    CUE_CLATTER,
    CUE_BLAZE,
    CUE_SIGNAL,
    CUE_PLAYER_ATTACK,
    CUE_BUMP,
    CUE_GIVE_UP,
    CUE_SUSPICION,
    CUE_ALERT,
    CUE_REINFORCEMENT,
    CUE_SIGHTING,
    CUE_WIND_UP,
    CUE_ATTACK,
    CUE_FIRE,
    CUE_CHARGE,
    CUE_WOUND,
} CueKind;

/* It is unused while ticks_left is 0. */
typedef struct {
    CueKind kind;
    Vec source;
    char label[OWN_ENEMY_TEXT_CAPACITY]; /* shown after the text of its kind; or empty */
    int ticks_left;
} Cue;

/* Starts zeroed. */
typedef struct {
    Cue marks[MAX_CUES];
} Cues;

/* True for an enemy or its attack, and false for a mere noise. */
bool cue_is_threat(CueKind kind);

/* False if it needs no mark, since the player can see the source or cannot hear it. The cue's
 * ticks_left is ignored. */
bool cues_add(Cues *cues, Cue cue, const Player *player);

/* Takes away the marks of a kind. Returns whether there were any. */
bool cues_remove(Cues *cues, CueKind kind);

/* Counts one tick. Returns whether a mark has just run out. */
bool cues_tick(Cues *cues);

bool cues_show(const Cues *cues, CueKind kind);
bool cues_show_threat(const Cues *cues);

/* The way that a mark of `source` points, in words such as "to your left". */
const char *cues_name_way(const Player *player, Vec source);

/* Draws them on a ring within `rows`: ahead is up, and behind is down. */
void cues_draw(const Cues *cues, const TextWriter *writer, Span rows, const Player *player);

#endif
