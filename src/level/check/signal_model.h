/*
 * The mechanisms of a level as an explorer has left them. A way that a signal works is crossed only
 * when the flood has nowhere else to go, so the model knows which the walk has relied on.
 */
#ifndef DIMHALL_LEVEL_CHECK_SIGNAL_MODEL_H
#define DIMHALL_LEVEL_CHECK_SIGNAL_MODEL_H

#include "level/flood_fill.h"
#include "level/mechanisms.h"

#include <limits.h>

/* By signal. */
typedef struct {
    uint8_t bits[(LEVEL_MAX_SIGNALS + 1) / CHAR_BIT];
} SignalSet;

typedef struct {
    SignalSet relied_on; /* the signals that the way here needed, once it is crossed */
    int pulls;
    bool has_sent, is_heard, is_crossed;
} ModelledMechanism;

/* Owns its arrays and its copy, which are NULL for a level with no mechanisms. */
typedef struct {
    const Level *design;
    Level *copy; /* with the floors where the signals have moved them */
    ModelledMechanism *mechanisms;
    uint16_t *crossings; /* by level_index: the last mechanism on the way to the tile, plus one */
    SignalTable signals;
    int skill; /* which decides the enemies that can send; MAX_SKILL at first */
} SignalModel;

typedef enum {
    SENT_NOTHING,
    SENT_SIGNAL,
    SENT_AND_CUT_OFF, /* a way that was crossed has moved, so the walk begins again at the sender */
} Sent;

void signal_model_init(SignalModel *model, const Level *level);
void signal_model_free(SignalModel *model);

/* Puts every mechanism as it is when only the `given` signals have been sent. */
void signal_model_reset(SignalModel *model, const SignalSet *given);

/* True for a door, gate, secret wall or lift that a signal works. */
bool signal_model_is_way(const Mechanism *mechanism);

/* Of the mechanism on a tile, which must have one. For a lift, that of its leader. */
const ModelledMechanism *signal_model_at(const SignalModel *model, TileCoord coord);

/* The signals without which the walk would not have come to the tile as it did. */
SignalSet signal_model_relied_on(const SignalModel *model, TileCoord coord);

void signal_set_put(SignalSet *set, int signal, bool is_member);

bool signal_set_includes(const SignalSet *set, const SignalSet *part);

/* The signals that some sender has sent. */
SignalSet signal_model_sent(const SignalModel *model);

/* Notes how the tiles of the flood from index `first` on were come to. */
void signal_model_note_crossings(SignalModel *model, const Flood *flood, int first);

/* Steps the flood on to every open way beside it. False if there is none. */
bool signal_model_cross(SignalModel *model, Flood *flood, FloodFilter filter);

/* Works every sender that the flood comes to, and stops at one that cuts it off at `place`. */
Sent signal_model_send(SignalModel *model, Flood *flood, FloodFilter filter, TileCoord *place);

/* The same for one lever that has been pulled before, and might open another way. */
Sent signal_model_pull_again(SignalModel *model, Flood *flood, FloodFilter filter,
                             TileCoord *place);

#endif
