/* Looks over a level that was built from a grid: what cannot be reached, and what seems amiss. */
#ifndef DIMHALL_FORMATS_MAP_MAP_CHECK_H
#define DIMHALL_FORMATS_MAP_MAP_CHECK_H

#include "formats/faults.h"
#include "formats/level_format.h"
#include "formats/map/legend.h"
#include "formats/map/map_rows.h"

/* Adds faults if the options ask for reachability, and advice if their warnings want it. */
void map_check_level(const Level *level, const MapRows *rows, const Legend *legend,
                     ReadOptions options, Faults *faults);

#endif
