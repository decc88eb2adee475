// What the parts of make bench share.
#ifndef BENCH_FIGURES_H
#define BENCH_FIGURES_H

#include "support/text.h"

extern bool all_reached;

// Prints a figure beside its target. The relation is "<=", "==" or ">=".
void report(const char *what, double value, const char *relation, double target, Text where);

void bench_diagnose(void);

#endif
