// make bench: the figures of docs/measuring.md, each beside its target, from one run.
#include "bench/figures.h"
#include "guide/build.h"
#include "guide/live.h"
#include "guide/machine.h"
#include "guide/recording.h"
#include "helpers/workspace.h"
#include "results/csv.h"
#include "support/clock.h"
#include "support/fail.h"
#include "support/files.h"

#include <math.h>

enum { RUNS = 3 };

// The largest value seen, and where. A NaN, once seen, stays.
typedef struct {
  double value;
  Text where;
} Worst;

static void consider(Worst *worst, double value, Text where) {
  if (isnan(value) || value > worst->value) {
    *worst = (Worst){value, where};
  }
}

static void report_worst(const char *what, Worst worst, double target) {
  report(what, worst.value, "<=", target, worst.where);
}

static void bench_timer(void) {
  const Text program = textf("build/%s/known-lengths", this_machine()->arch.s);
  if (!build(this_machine()->arch.s, &program, 1) ||
      shell(textf("%s --results %s.csv", program.s, program.s).s).status != 0) {
    die("%s does not build or run.", program.s);
  }
  Results results = load_results(textf("%s.csv", program.s).s);
  Worst error = {0};
  FOR_EACH_ROW(row, &results) {
    consider(&error, fabs(time_of(row) - figure(row, "x")), textf("at %s µs", row->name));
  }
  printf("%s · timer: %s\n", origin_text(&results).s, note(&results, "timer"));
  report_worst("the timer's error, in microseconds", error, 1);
  free_results(&results);
}

static struct {
  Worst sampling;
  Worst repeat;
  Worst wall_repeat;
  Worst host;
  Worst card;
  int repeated_cases;
  int unsteady_cases;
} seen;

static void consider_row(const Lab *lab, const Results runs[RUNS], const Row *first) {
  const Text where = textf("lab %02d, %s, %s", lab->number, first->variant, case_label(first).s);
  double least = INFINITY;
  double most = 0;
  for (size_t run = 0; run < RUNS; run++) {
    const Row *const row = find_row(&runs[run], first->variant, first->series, first->name);
    least = fmin(least, time_of(row));
    most = fmax(most, time_of(row));
    consider(&seen.host, figure(row, "host_mib"), where);
    consider(&seen.card, fmax(0, figure(row, "card_mib")), where); // none after a sticky error
    consider(&seen.sampling, time_of(row) <= 1000 ? figure(row, "sampling_ms") / 1e3 : 0, where);
  }
  if (first->status == RIGHT && least >= 50 && least <= 1000) {
    const bool by_wall = figure(first, "wall_clock") > 0;
    consider(by_wall ? &seen.wall_repeat : &seen.repeat, 100 * (most / least - 1), where);
    seen.repeated_cases++;
    if (most > 1.01 * least) {
      seen.unsteady_cases++;
      printf("        %s: from %.1f to %.1f µs\n", where.s, least, most);
    }
  }
}

static void bench_lab(const Lab *lab) {
  Variants variants = broken_and("fixed");
  // A reach that the lab's own cases cannot show has a program of its own: see tests.mk there.
  if (file_exists(textf("solutions/%s/bench.c", lab->name.s).s)) {
    variants.names[variants.count++] = textf("bench");
  }
  Results runs[RUNS] = {0};
  for (size_t run = 0; run < RUNS; run++) {
    if (!build_variants(lab, &variants) || !run_variants(lab, &variants, &runs[run])) {
      die("%s does not build or run. %s", lab->name.s, this_machine()->why.s);
    }
  }
  for (const Reach *reach = load_rubric(lab)->reaches; reach->title != NULL; reach++) {
    report(reach->title, reach->measure(&runs[0]), ">=", reach->wanted, lab->name);
  }
  FOR_EACH_ROW(row, &runs[0]) {
    if (!isnan(time_of(row))) {
      consider_row(lab, runs, row);
    }
  }
  for (size_t run = 0; run < RUNS; run++) {
    free_results(&runs[run]);
  }
}

static double seconds_for(Text script) {
  const double start = seconds_now();
  return shell(script.s).status == 0 ? seconds_now() - start : (double)NAN;
}

static void bench_checks(const Catalog *catalog) {
  FOR_EACH_LAB(lab, catalog) {
    (void)shell(textf("make check%02d", lab->number).s);
    const Text script = textf("cp %s %s && make check%02d", solution_file(lab, "fixed.cu").s,
                              lab_file(lab, "mine.cu").s, lab->number);
    report("a check after an edit, in seconds", seconds_for(script), "<=", 5, lab->name);
  }
}

static void bench_card(const Catalog *catalog) {
  bench_timer();
  FOR_EACH_LAB(lab, catalog) {
    bench_lab(lab);
  }
  report_worst("sampling a case of up to 1 ms, in seconds", seen.sampling, 0.25);
  report_worst("a median from run to run, in %", seen.repeat, 1);
  report_worst("the same by the wall clock, in %", seen.wall_repeat, 1);
  printf("        %d of %d medians repeat within 1%%\n", seen.repeated_cases - seen.unsteady_cases,
         seen.repeated_cases);
  report_worst("memory on the host, in MiB", seen.host, 2048);
  report_worst("memory on the card, in MiB", seen.card, 2048);
}

int main(void) {
  const Catalog *const catalog = chosen_labs();
  const bool has_gpu = this_machine()->level == HAS_GPU;
  if (has_gpu) {
    bench_diagnose();
    bench_card(catalog);
  } else {
    printf("%s Only one figure can be measured.\n", this_machine()->why.s);
  }
  enter_workspace(false);
  report("make lab03 from a clean tree, in seconds", seconds_for(textf("make lab03")),
         "<=", has_gpu ? 15 : 20, (Text){""});
  if (has_gpu) {
    bench_checks(catalog);
  }
  return all_reached ? EXIT_PASS : EXIT_FAIL;
}
