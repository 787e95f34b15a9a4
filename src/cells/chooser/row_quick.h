/* Chooses a row's cells without loss and without a search, for when bytes are plentiful. */
#ifndef DIMHALL_CELLS_CHOOSER_ROW_QUICK_H
#define DIMHALL_CELLS_CHOOSER_ROW_QUICK_H

#include "cells/chooser/row_search.h"

/* For the direct screen only. The price and tolerance are not used; the bytes are a rough guess. */
RowSolution row_quick_solve(const CostModel *model, const RowProblem *problem);

#endif
