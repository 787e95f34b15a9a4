/* Lets a reader go on after a fault, for a caller who wants to hear of them all. */
#ifndef DIMHALL_FORMATS_FAULTS_H
#define DIMHALL_FORMATS_FAULTS_H

#include "level/warnings.h"

/* Starts zeroed, but for the two pointers, which are borrowed. */
typedef struct {
    Error *first;       /* gets the first fault */
    Warnings *warnings; /* gets the others, if it wants advice; may be NULL */
    int count;
    bool has_stand_ins; /* a faulty tile was read as floor, so reachability is not checked */
} Faults;

/* Takes an error that has its location. Returns whether the reader is to go on. */
bool faults_add(Faults *faults, const Error *fault);

/* As faults_add, for a fault that is worded here. */
bool faults_add_at(Faults *faults, FileLocation location, const char *format, ...) PRINTF_LIKE(3);

/* Adds a fault that there is no going on from. Returns false. */
bool faults_add_last(Faults *faults, const Error *fault);

#endif
