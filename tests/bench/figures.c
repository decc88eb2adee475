#include "bench/figures.h"

#include <stdio.h>

bool all_reached = true;

void report(const char *what, double value, const char *relation, double target, Text where) {
  const bool reached = value == target || (same(relation, "<=") && value < target) ||
                       (same(relation, ">=") && value > target);
  all_reached = all_reached && reached;
  printf("%-7s %-44s %8.4g %s %-5g %s\n", reached ? "reached" : "SHORT", what, value, relation,
         target, where.s);
  fflush(stdout);
}
