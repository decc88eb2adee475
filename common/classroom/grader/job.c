#include "classroom/grader/job.h"

#include "classroom/grader/sandbox.h"
#include "guide/live.h"
#include "guide/machine.h"
#include "guide/process.h"
#include "results/csv.h"
#include "support/fail.h"
#include "support/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BUILD_SECONDS = 120, RUN_SECONDS = 120, BYTES_LOGGED = 4000 };

Text kit_file(const Lab *lab) {
  return textf("build/%s/%s/kit.tar", this_machine()->arch.s, lab->name.s);
}

static Text job_file(const Job *job, const char *suffix) {
  return textf("%s/%s%s", job->folder.s, job->variant, suffix);
}

Job begin_job(const Plan *plan, const Lab *lab, const char *variant, const char *source) {
  Job job = {plan, lab, variant, textf("%s/XXXXXX", jobs_folder(plan).s)};
  const Text kit = kit_file(lab);
  const Command unpack = {
      .words = {"tar", "--no-same-owner", "--no-unquote", "-xf", kit.s, "-C", job.folder.s}};
  if ((mkdir(jobs_folder(plan).s, 0700) != 0 && errno != EEXIST) || mkdtemp(job.folder.s) == NULL ||
      run_command(&unpack) != 0) {
    die("Cannot set up a folder in %s. Is the disk full?", jobs_folder(plan).s);
  }
  copy_file(source, job_file(&job, ".cu").s);
  return job;
}

void end_job(const Job *job) {
  (void)remove_folder(job->folder.s);
}

static bool is_text(const Job *job) {
  size_t size = 0;
  char *const code = read_bytes(job_file(job, ".cu").s, &size);
  const bool has_no_zero = strlen(code) == size;
  free(code);
  return has_no_zero;
}

// Dying leaves no mark, so the code is not judged, and the next run tries it again.
static void die_if_not_its_fault(const Ending *ending) {
  static const char *const faults[] = {"No space left on device", "Disk quota exceeded",
                                       "Input/output error", "Killed", "Terminated"};
  for (size_t i = 0; i < COUNT_OF(faults) && same(ending->stopped.s, ""); i++) {
    if (strstr(ending->output, faults[i]) != NULL) {
      die("A build failed with \"%s\". Mend that, and grade again.", faults[i]);
    }
  }
}

static void log_complaints(const Ending *ending, FILE *log) {
  const char *const echo = strstr(ending->output, "make: *** [");
  const size_t length = echo != NULL ? (size_t)(echo - ending->output) : strlen(ending->output);
  fprintf(log, "%.*s%s\n", length < BYTES_LOGGED ? (int)length : BYTES_LOGGED, ending->output,
          ending->stopped.s);
  if (strstr(ending->output, "undefined reference") != NULL) {
    fputs("A function that lab.h declares is missing, or differs from it.\n", log);
  }
  if (strstr(ending->output, "No such file") != NULL) {
    fputs("The grader has no header of yours: keep all your code in the one file.\n", log);
  }
}

bool build_job(const Job *job, Results *results, FILE *log) {
  if (!is_text(job)) {
    fputs("The file is not UTF-8 text. If it is UTF-16, save it as UTF-8.\n", log);
    return false;
  }
  const Text arch = textf("ARCH=%s", this_machine()->arch.s);
  const Text variant = textf("VARIANT=%s", job->variant);
  // With nice, a timed run never waits for a core.
  const Ending ending =
      run_confined(job->folder.s,
                   (const char *[]){"nice", "make", "-rsf", "common/classroom/grader/job.mk",
                                    arch.s, variant.s, NULL},
                   BUILD_SECONDS);
  if (ending.status == 0) {
    inspect_file(job_file(job, ""), job->variant, this_machine()->arch.s, results);
  } else {
    die_if_not_its_fault(&ending);
    log_complaints(&ending, log);
  }
  free(ending.output);
  return ending.status == 0;
}

Results run_job(const Job *job, FILE *log) {
  const Text program = textf("./%s", job->variant);
  const Text seed = textf("%d", job->plan->seed);
  Command command = {.words = {program.s, "--results", "-", "--seed", seed.s,
                               same(job->variant, "broken") ? "--exhibits" : NULL}};
  add_option_from(&command, "--timer", "TIMER");
  add_option_from(&command, "--time-limit", "TIME_LIMIT");
  const Ending ending = run_confined(job->folder.s, command.words, RUN_SECONDS);
  // The harness prints its results last, after all that the code printed.
  char *const text = last_in(ending.output, "# format:");
  const size_t printed = text != NULL ? (size_t)(text - ending.output) : strlen(ending.output);
  if (printed > 0) {
    fprintf(log, "It printed:\n%.*s\n", printed < BYTES_LOGGED ? (int)printed : BYTES_LOGGED,
            ending.output);
  }
  Results results = {0};
  Text problem;
  if (text == NULL || !parse_results(text, &results, &problem)) {
    free_results(&results);
    results = (Results){0};
    set_note(&results, "ending",
             same(ending.stopped.s, "") ? "it ended before its cases did" : ending.stopped.s);
  }
  free(ending.output);
  return results;
}
