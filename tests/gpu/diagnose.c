// pitfall diagnose on live runs. It leaves their traces in build/traces/.
#include "diagnose/cases.h"
#include "diagnose/run/run.h"
#include "guide/build.h"
#include "guide/machine.h"
#include "guide/process.h"
#include "helpers/checks.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// In a child, since a process watches only one run.
static json_t *trace_of(const Trial *trial) {
  const Text path = textf("build/traces/%s.json", trial->name);
  const pid_t child = fflush(NULL) == 0 ? fork() : -1;
  if (child == 0) {
    const Command command = command_from("", trial->command);
    if (freopen("/dev/null", "w", stdout) != NULL && freopen("/dev/null", "w", stderr) != NULL) {
      save_json(path.s, watch_program((char *const *)command.words, trial->sanitize));
      exit(0);
    }
    exit(1);
  }
  int status = 1;
  cr_assert(child > 0 && waitpid(child, &status, 0) == child && status == 0, "%s", trial->name);
  return load_json(path.s);
}

static void try_live(const Trial *trials) {
  skip_unless(this_machine()->level == HAS_GPU, this_machine()->why.s);
  const Text target = textf("every-trial");
  cr_assert(build(this_machine()->arch.s, &target, 1));
  cr_assert_eq(setenv("BUILT", textf("build/%s", this_machine()->arch.s).s, 1), 0);
  const bool has_torch = shell("python3 -m pip show torch").status == 0;
  for (const Trial *trial = trials; trial->name != NULL; trial++) {
    json_t *const trace = starts_with(trial->name, "torch") && !has_torch ? NULL : trace_of(trial);
    if (trace == NULL || json_object_get(trace, "sanitizer_trouble") != NULL) {
      fprintf(stderr, "Skipped %s: %s\n", trial->name,
              trace == NULL ? "there is no PyTorch" : text_at(trace, "sanitizer_trouble"));
    } else {
      expect_diagnosis(trial, trace);
    }
    json_decref(trace);
  }
}

Test(gpu, diagnose_names_the_lab_of_a_broken_version_and_spares_the_fixed) {
  try_live(lab_trials);
}

Test(gpu, diagnose_is_right_on_reported_bugs_and_their_mended_twins) {
  try_live(report_trials);
}

Test(gpu, diagnose_is_right_on_habits_awkward_programs_and_pytorch) {
  try_live(other_trials);
}
