// Which of the failed calls to speak of.
#include "diagnose/rules/rules.h"

enum { INVALID_VALUE = 1, NOT_READY = 600 };

// Many programs ask for less after an allocation fails, and libraries try what may not work.
static bool was_handled(const Run *run, const json_t *failure) {
  bool more_went_wrong = false;
  FOR_EACH_IN(other, json_object_get(run->process, "failures")) {
    more_went_wrong |= !flag_at(other, "is_allocation") && !flag_at(other, "was_read");
  }
  return ended_well(run->evidence) &&
         (flag_at(failure, "was_read") || (flag_at(failure, "is_allocation") && !more_went_wrong));
}

static Finding finding_for(const json_t *failure) {
  const char *const call = text_at(failure, "call");
  if (same(call, "cudaFree") && number_at(failure, "status") == INVALID_VALUE) {
    return (Finding){
        FAULT, "freed-host-pointer",
        .fix = "Give cudaFree only what cudaMalloc returned, and only once: not a host's pointer."};
  }
  if (starts_with(call, "cudaEventElapsedTime") && number_at(failure, "status") == NOT_READY) {
    return (Finding){FAULT, "timed-too-soon",
                     .fix = "Wait for the second event with cudaEventSynchronize first."};
  }
  return (Finding){FAULT, "failed-call",
                   .fix = "Check what every CUDA call returns, and mend this one first."};
}

static void judge_call(const Run *run, const json_t *failure, bool is_first) {
  Finding finding = finding_for(failure);
  finding.severity = was_handled(run, failure) ? NOTE : FAULT;
  const json_int_t bytes = number_at(failure, "bytes");
  const json_int_t count = number_at(failure, "count");
  add_finding(run->report, finding, "%s%s failed with \"%s\"%s.%s", text_at(failure, "call"),
              bytes != 0 ? textf(" of %s", bytes_text(bytes).s).s : "", text_at(failure, "error"),
              count > 1 ? textf(", %s", count_of(count, "time").s).s : "",
              is_first ? " It was the first call to fail." : "");
}

void judge_failures(const Run *run) {
  bool is_first = true;
  bool has_failed_call = false;
  FOR_EACH_IN(failure, json_object_get(run->process, "failures")) {
    const bool is_a_trial = flag_at(failure, "from_library") &&
                            (ended_well(run->evidence) || flag_at(failure, "was_read")) &&
                            !flag_at(failure, "is_allocation");
    if (flag_at(failure, "is_sticky")) {
      judge_kernel_fault(run, failure);
    } else if (flag_at(failure, "is_launch")) {
      judge_refusal(run, failure);
    } else if (!is_a_trial && !has_failed_call) { // later ones mostly follow from the first
      judge_call(run, failure, is_first);
      has_failed_call = !was_handled(run, failure);
    }
    is_first = false;
  }
}
