// What it costs a program to be watched by pitfall diagnose.
#include "bench/figures.h"
#include "guide/build.h"
#include "guide/machine.h"
#include "helpers/workspace.h"
#include "support/clock.h"
#include "support/fail.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  double launching; // seconds
  double whole;
  double megabytes;
  int findings;
} Cost;

static const char watched[] = "build/pitfall diagnose --";

static Text launcher(void) {
  return textf("build/%s/diagnose/launches", this_machine()->arch.s);
}

static Cost cost_of(const char *prefix, const char *arguments) {
  const double start = seconds_now();
  const Ran ran = shell(textf("%s %s %s", prefix, launcher().s, arguments).s);
  char *rest = NULL;
  Cost cost = {.whole = seconds_now() - start, .launching = strtod(ran.output, &rest)};
  cost.megabytes = strtod(rest, NULL) * 1024 / 1e6;
  if (ran.status > EXIT_FAIL || cost.megabytes == 0) {
    die("%s did not run, or was not watched:\n%s", launcher().s, ran.output);
  }
  for (const char *fix = strstr(ran.output, "Fix:"); fix != NULL; fix = strstr(fix + 1, "Fix:")) {
    cost.findings++;
  }
  return cost;
}

// The quickest of three runs each, taken in turns.
static void compare_times(const char *arguments, const char *how) {
  Cost alone = {.launching = INFINITY};
  Cost seen = alone;
  for (int run = 0; run < 3; run++) {
    const Cost first = cost_of("", arguments);
    const Cost second = cost_of(watched, arguments);
    alone = first.launching < alone.launching ? first : alone;
    seen = second.launching < seen.launching ? second : seen;
  }
  report("time that diagnose adds to launches, in %", 100 * (seen.launching / alone.launching - 1),
         "<=", 5,
         textf("%s; and %.2f s to start and report", how,
               seen.whole - seen.launching - (alone.whole - alone.launching)));
}

void bench_diagnose(void) {
  const Text targets[] = {launcher(), textf("build/diagnose")};
  if (!build(this_machine()->arch.s, targets, COUNT_OF(targets))) {
    die("%s does not build.", launcher().s);
  }
  compare_times("5000 100", "100 µs kernels in a row");
  compare_times("5000 100 wait", "the same, waiting for each");
  const Cost alone = cost_of("", "1000000 0");
  const Cost million = cost_of(watched, "1000000 0");
  report("memory that it adds to a million, in MB", million.megabytes - alone.megabytes, "<=", 50,
         textf("%.1f MB more than for a thousand",
               million.megabytes - cost_of(watched, "1000 0").megabytes));
  report("its findings on them", million.findings, "==", 1, (Text){""});
}
