// What the compiler made of a .cu file, as result rows.
#ifndef INSPECT_INSPECT_H
#define INSPECT_INSPECT_H

#include "results/results.h"

// Adds a row for each kernel, and for each device function that was not inlined.
// `ptx` is taken apart. `report` is what `nvcc -Xptxas -v` printed.
void add_compiled_rows(Results *results, const char *variant, const char *arch, char *ptx,
                       const char *report);

// The number before a unit, such as " registers", in what that report says of one function.
int ptxas_figure(const char *report, const char *symbol, const char *unit);

#endif
