// A kernel died. The card says neither which nor where, so the suspects are those that were
// launched since the program last waited, and the cause is the likeliest that their code allows.
#include "diagnose/rules/fixes.h"
#include "diagnose/rules/rules.h"
#include "support/fail.h"

enum {
  ILLEGAL_ADDRESS = 700,
  TIMED_OUT = 702,
  ASSERTED = 710,
  MISALIGNED = 716,
  LAUNCH_FAILURE = 719,
  NAMED_SUSPECTS = 3
};

typedef struct {
  const char *id; // NULL if this is not the cause
  Text seen;
  const char *fix;
} Cause;

static bool is_bad_access(const json_t *failure) {
  return number_at(failure, "status") == ILLEGAL_ADDRESS ||
         number_at(failure, "status") == LAUNCH_FAILURE;
}

static Cause cause_in(const Run *run, const json_t *failure, const json_t *kernel) {
  const json_t *const code = json_object_get(kernel, "code");
  const Text name = name_of(kernel);
  if (is_bad_access(failure) && number_at(kernel, "host_argument") > 0 &&
      !flag_at(run->process, "reads_pageable")) {
    return (Cause){"host-pointer",
                   textf("Argument %lld of %s, %#llx, points into the host's memory, which this "
                         "card cannot reach.",
                         number_at(kernel, "host_argument"), name.s,
                         number_at(kernel, "host_address")),
                   FIX_HOST_POINTER};
  }
  if (is_bad_access(failure) && flag_at(code, "calls_malloc")) {
    return (Cause){"heap-exhausted",
                   textf("%s calls malloc, which returns NULL once the heap's %s are used up.",
                         name.s, bytes_text(number_at(kernel, "heap_bytes")).s),
                   FIX_MALLOC};
  }
  if (number_at(failure, "status") != ASSERTED && number_at(failure, "status") != TIMED_OUT &&
      flag_at(code, "recurses")) {
    return (Cause){"stack-overflow",
                   textf("%s calls a function that calls itself, and a thread's stack has only %s.",
                         name.s, bytes_text(number_at(kernel, "stack_bytes")).s),
                   FIX_STACK};
  }
  return (Cause){0};
}

static Cause cause_by_error(const Run *run, const json_t *failure) {
  const json_int_t status = number_at(failure, "status");
  const json_int_t largest = number_at(run->process, "largest_allocation");
  const json_t *const first = json_array_get(json_object_get(run->process, "failures"), 0);
  if (status == MISALIGNED) {
    return (Cause){"misaligned", textf("An address was no multiple of the size of the access."),
                   FIX_MISALIGNED};
  }
  if (status == ASSERTED) {
    return (Cause){"kernel-fault", textf("The assert printed its line, and its thread."),
                   "Mend what the assert checks; it is often an index in the input."};
  }
  if (status != ILLEGAL_ADDRESS) {
    return (Cause){"kernel-fault", textf("The card stopped it."),
                   "Run again with --sanitize, which names the line."};
  }
  if (flag_at(first, "is_allocation") && !flag_at(first, "was_read")) {
    return (Cause){"null-pointer",
                   textf("An allocation had failed, so it may have been given NULL."),
                   "Check what every CUDA call returns."};
  }
  if (largest > INT32_MAX) {
    return (Cause){
        "wrapped-index",
        textf("One allocation has %s, so a 32-bit index may have wrapped; --sanitize can tell.",
              bytes_text(largest).s),
        FIX_WRAPPED};
  }
  return (Cause){"illegal-address",
                 textf("An index is far out of bounds, or a pointer is not the card's."),
                 "Run again with --sanitize, which names the line and tells them apart."};
}

static Text suspects_text(const json_t *suspects) {
  const size_t count = json_array_size(suspects);
  Text names = name_of(json_array_get(suspects, 0));
  for (size_t i = 1; i < count && i < NAMED_SUSPECTS; i++) {
    names = textf("%s or %s", names.s, name_of(json_array_get(suspects, i)).s);
  }
  return count > NAMED_SUSPECTS ? textf("%s, or one of %zu more,", names.s, count - NAMED_SUSPECTS)
                                : names;
}

static bool sanitizer_saw_it(const Run *run) {
  FOR_EACH_IN(report, json_object_get(run->evidence, "sanitizer")) {
    if (!same(text_at(report, "what"), "Race")) {
      return true;
    }
  }
  return false;
}

void judge_kernel_fault(const Run *run, const json_t *failure) {
  json_t *const suspects = allocated(json_array());
  const json_t *culprit = NULL;
  Cause cause = {0};
  FOR_EACH_IN(kernel, run->kernels) {
    if (flag_at(kernel, "suspect")) {
      append(suspects, json_incref(kernel));
      culprit = cause.id == NULL ? kernel : culprit;
      cause = cause.id == NULL ? cause_in(run, failure, kernel) : cause;
    }
  }
  if (cause.id == NULL) {
    culprit = json_array_size(suspects) == 1 ? culprit : NULL;
    cause = cause_by_error(run, failure);
  }
  const json_int_t repeats = number_at(failure, "count") - 1;
  if (!sanitizer_saw_it(run)) { // which knows better
    add_finding(run->report, (Finding){FAULT, cause.id, code_or_symbol(culprit), .fix = cause.fix},
                "%s died with \"%s\", which %s was the first to report%s. %s",
                suspects_text(suspects).s, text_at(failure, "error"), text_at(failure, "call"),
                repeats > 0 ? textf("; %s only repeated it", count_of(repeats, "later call").s).s
                            : "",
                cause.seen.s);
  }
  json_decref(suspects);
}
