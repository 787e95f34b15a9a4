/* Lets a reader go on after a fault, for a caller who wants to hear of them all. */
#ifndef DIMHALL_FORMATS_FAULTS_H
#define DIMHALL_FORMATS_FAULTS_H

#include "level/warnings.h"

/* Starts zeroed, but for the two pointers, which are borrowed. */
typedef struct {
    Error *first;       /* gets the first fault */
    Warnings *warnings; /* gets the others, if it wants advice; may be NULL */
    int count;
    bool has_stand_ins; /* floor stands in for something, so a walk through the level proves nothing
                         */
} Faults;

/* Takes an error that has its location. Returns whether the reader is to go on. */
bool faults_add(Faults *faults, const Error *fault);

/* Adds a fault that there is no going on from. Returns false. */
bool faults_add_last(Faults *faults, const Error *fault);

#endif
